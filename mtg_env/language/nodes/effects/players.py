"""Instructions about players and their turns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.queries import Amount, Selector
from mtg_env.language.terms import Sets, Step, Uses

ROLL: Final = "roll one or more dice"  # as the name of `Event.ACTS`


@final
@dataclass(frozen=True)
class GainLife(Effect):
    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class LoseLife(Effect):
    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class Draw(Effect):
    who: Selector
    count: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class Designate(Effect):
    """Each player gains a designation, by default the one that has this ability, or its next level.

    It is a card of `Type.DESIGNATION`, whose abilities work as an emblem's do.
    """

    who: Selector
    designation: Card | None = None

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Venture(Effect):
    """You go on to a next room of the dungeon that you are in, or else enter this one (701.49)."""

    dungeon: Card

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class ExchangeLife(Effect):
    """Between the two players named."""

    who: Selector


@final
@dataclass(frozen=True)
class FlipCoins(Effect):
    """Each player flips one. Those who get tails become `THEM`."""

    who: Selector


@final
@dataclass(frozen=True)
class FlipSeveral(Effect):
    """You flip `count` coins, or with none, until you lose a flip. `Result` is how many you win."""

    count: Amount | None = None

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class RollDice(Effect):
    """You roll dice, whose total becomes `Result` (706)."""

    sides: i64
    count: Amount
    counts_odd: bool = False  # `Result` is then how many of the results are odd

    def sets(self) -> i64:
        return 0

    def fault(self) -> str:
        return "" if self.sides > 1 else "a die needs at least two sides"


@final
@dataclass(frozen=True)
class ChooseNumber(Effect):
    """You choose `Result`. If `paying_life`, you pay that much, which is at most all you have."""

    low: i64 = 0
    high: i64 = 0
    paying_life: bool = False
    random: bool = False

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Result(Amount):
    """The number that was last rolled or chosen in this resolution. It replaces `THAT_MUCH`."""


@final
@dataclass(frozen=True)
class Vote(Effect):
    """Starting with you, each player votes (701.38). Those for the `first` word become `THEM`."""

    first: str
    second: str


@final
@dataclass(frozen=True)
class LoseGame(Effect):
    who: Selector


@final
@dataclass(frozen=True)
class SkipTurn(Effect):
    who: Selector
    combat: bool = False  # only their next combat phase
    count: Amount | None = None  # in place of one


@final
@dataclass(frozen=True)
class SkipStep(Effect):
    """They skip their next untap step or draw step."""

    who: Selector
    step: i64

    def sets(self) -> i64:
        return 0

    def fault(self) -> str:
        is_played = self.step == Step.UNTAP or self.step == Step.DRAW
        return "" if is_played else "only a next untap or draw step can be skipped"


@final
@dataclass(frozen=True)
class ExtraTurn(Effect):
    """After this one (500.7). `during`, which asks nothing, is followed as that turn begins."""

    who: Selector
    count: Amount
    during: Effect | None = None

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class EndTurn(Effect):
    """724.1"""


@final
@dataclass(frozen=True)
class ControlPlayer(Effect):
    """You control them during their next turn (723), which an `extra_turn` of theirs may follow."""

    who: Selector
    extra_turn: bool = False

    def sets(self) -> i64:
        return 0

    def uses(self) -> i64:
        return Uses.CONTROL


@final
@dataclass(frozen=True)
class WinGame(Effect):
    """Not while an opponent has `Special.CANT_LOSE`, which also keeps their opponents from it."""

    who: Selector


@final
@dataclass(frozen=True)
class SetLife(Effect):
    """They gain or lose what it takes to have this much life (119.5)."""

    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class ExtraCombat(Effect):
    """After this phase. With `main`, only after a main phase, and another follows it."""

    main: bool = False


@final
@dataclass(frozen=True)
class Restart(Effect):
    """Restarts the game (727). The `kept` cards stay in exile, then enter under your control."""

    kept: Selector


@final
@dataclass(frozen=True)
class PowerOfTwo(Amount):
    exponent: Amount
