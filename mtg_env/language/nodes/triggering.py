"""Nodes and names for what abilities trigger on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect, Trigger
from mtg_env.language.nodes.changes import Rule
from mtg_env.language.nodes.queries import Amount, Selector, Test
from mtg_env.language.terms import Event, Layer, Reads, Zone


class Action:
    """The names of `Event.ACTS` that the engine itself raises."""

    # The subject is the player.
    SCRY: Final = "scry"
    SEARCH: Final = "search their library"
    PROLIFERATE: Final = "proliferate"
    CRIME: Final = "commit a crime"
    EXPEND: Final = "expend"  # the amount is the mana just spent on a spell
    MONSTROUS: Final = "become monstrous"  # the subject is the permanent, and the amount its X
    ATTACHED: Final = "become attached"  # the subject is the attachment, and `THAT` its host
    TRIGGER: Final = "trigger"  # the subject is an ability, and `THAT` what did it by entering
    # The subject is what it is done to, and the player is `THAT`.
    PLAY: Final = "play"
    COPY: Final = "copy"
    ACTIVATE: Final = "activate"
    CREATE: Final = "create"
    COUNTER: Final = "counter"  # `THAT` is the spell or ability that does it


# The `counter` of `Event.LEAVES`, for where it went, and of `Event.IS_MOVED`, for where it was.
ZONE_NAMES: Final[dict[int, str]] = {
    Zone.NOWHERE: "outside the game",
    Zone.OUTSIDE: "outside the game",
    Zone.BATTLEFIELD: "the battlefield",
    Zone.HAND: "a hand",
    Zone.STACK: "the stack",
    Zone.GRAVEYARD: "a graveyard",
    Zone.EXILE: "exile",
    Zone.LIBRARY: "a library",
    Zone.COMMAND: "the command zone",
}
# The `counter` of the events of damage.
COMBAT: Final = "combat"
NONCOMBAT: Final = "noncombat"
EXTRA_ACTIVATION: Final = 2  # as a key in `State.used`, for one that is yet to be made
MAX_SLOT: Final = 98  # of `Remember`, whose piles are numbered down from -1


@final
@dataclass(frozen=True)
class Acts(Effect):
    """Says that each player or object named has just taken an action, as `Event.ACTS`.

    The name is its verb in the plural: "explore", "become monstrous". It is not printed.
    """

    name: str
    who: Selector
    that: Selector | None = None
    amount: Amount | None = None

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class WouldAct(Effect):
    """Says that each permanent named is about to take an action, for `BeforeActing`."""

    name: str
    who: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class BeforeActing(Rule):
    """If it would take this action, you follow `effect` and then it does (614.1a)."""

    name: str
    effect: Effect


@final
@dataclass(frozen=True)
class MoreActivations(Effect):
    """This permanent's loyalty abilities can be activated so many more times this turn."""

    count: i64

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Remember(Effect):
    """Keeps objects for the delayed and reflexive abilities that are set up next (603.7c)."""

    what: Selector
    slot: i64

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Remembered(Selector):
    """What `Remember` kept. Slot 0 has the subjects of a trigger on "one or more"."""

    slot: i64 = 0

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS


@final
@dataclass(frozen=True)
class RememberX(Effect):
    """Makes an amount `X`, which delayed and reflexive abilities keep."""

    amount: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class RememberNumber(Effect):
    """Makes an amount `THAT_MUCH`."""

    amount: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class XOf(Amount):
    """The X that was chosen for a spell or ability."""

    of: Selector

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS


@final
@dataclass(frozen=True)
class Tally(Effect):
    """Adds one to `Tallied`."""

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Tallied(Amount):
    """How often this ability of this object has followed `Tally` this turn."""


@final
@dataclass(frozen=True)
class Resolving(Selector):
    """The spell or ability whose instructions are being followed, if any."""


@final
@dataclass(frozen=True)
class Defender(Selector):
    """The defending player for each of these attackers, even one that has left combat (508.5)."""

    of: Selector


@final
@dataclass(frozen=True)
class Attacked(Selector):
    """The player or planeswalker that this attacker is attacking, or was as it triggered."""

    of: Selector


@final
@dataclass(frozen=True)
class DrawnInDrawStep(Amount):
    """The cards that a player has drawn in this step, if it is their draw step, or else -1."""

    who: Selector

    def tracks(self) -> i64:
        return Event.DRAWS


@final
@dataclass(frozen=True)
class AbilityOf(Test):
    """It is an activated ability, and what is given here is true of it."""

    source: Selector | None = None
    loyalty: bool = False
    keyword: str = ""


@final
@dataclass(frozen=True)
class TriggersMore(Rule):
    """Its abilities trigger once more, on any event or only on one of these (603.2d)."""

    causes: tuple[Trigger, ...] = ()


@final
@dataclass(frozen=True)
class TriggersNever(Rule):
    """These events trigger none of its abilities."""

    causes: tuple[Trigger, ...]
