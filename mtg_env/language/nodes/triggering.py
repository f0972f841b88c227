"""Nodes and names for what abilities trigger on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Selector
from mtg_env.language.terms import Zone


class Action:
    """The names of `Event.ACTS` that the engine itself raises."""

    # The subject is the player.
    SCRY: Final = "scry"
    SEARCH: Final = "search their library"
    PROLIFERATE: Final = "proliferate"
    CRIME: Final = "commit a crime"
    # The subject is what it is done to, and the player is `THAT`.
    PLAY: Final = "play"
    COPY: Final = "copy"
    ACTIVATE: Final = "activate"
    CREATE: Final = "create"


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
