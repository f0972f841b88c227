"""What tuning a deck found, as an object, as text and as JSON."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Final

from mtg_env.decks import Deck
from mtg_env.tournament.reports.comparison import Comparison
from mtg_env.tournament.reports.exports import JSON_VERSION, record_data
from mtg_env.tournament.reports.tables import RECORD_COLUMNS, cells, printable, table
from mtg_env.tournament.statistics.difference import Unfinished
from mtg_env.tournament.statistics.records import Standing
from mtg_env.tournament.statistics.results import Results

_MOST_SHOWN: Final = 10


@dataclass(frozen=True)
class Swap:
    copies: int
    removed: str
    added: str

    def __str__(self) -> str:
        return f"-{self.copies} {self.removed}, +{self.copies} {self.added}"


@dataclass(frozen=True)
class Tuning:
    """`confirmation` has the tuned deck as `a`, on fresh deals. It is None without a swap.

    `unfinished` counts the search's games that play did not decide. `unclear` has the swaps of its
    last step that would have helped, or not, according to how those ended.
    """

    deck: Deck
    swaps: tuple[Swap, ...]
    confirmation: Comparison | None
    unfinished: Unfinished = field(default_factory=Unfinished)
    unclear: tuple[Swap, ...] = ()
    is_interrupted: bool = False
    _step: Results | None = field(default=None, repr=False)  # the one that was interrupted

    @property
    def is_confirmed(self) -> bool:
        return self.confirmation is not None and self.confirmation.verdict == "a"

    def data(self) -> dict[str, object]:
        leaders = [{**asdict(each.entrant), **record_data(each)} for each in self._leaders()]
        return {
            "version": JSON_VERSION,
            "deck": self.deck.boards(),
            "swaps": list(map(asdict, self.swaps)),
            "confirmed": self.is_confirmed,
            "confirmation": None if self.confirmation is None else self.confirmation.data(),
            "unfinished": asdict(self.unfinished),
            "unclear": list(map(asdict, self.unclear)),
            "interrupted": self.is_interrupted,
            **({"leaders": leaders} if self.is_interrupted else {}),
        }

    def __str__(self) -> str:
        parts = [f"The search chose:{_lines(self.swaps)}"] if self.swaps else []
        if self.unclear:
            parts.append(
                "It is unclear whether these swaps help, since truncated games, errors or forfeits "
                f"could decide it, so none was made:{_lines(self.unclear[:_MOST_SHOWN])}"
                + (f"\n  and {more:,} more" if (more := len(self.unclear[_MOST_SHOWN:])) else "")
            )
        if not parts and not self.is_interrupted:
            parts.append("No swap did better than the deck as it is.")
        if self.unfinished:
            parts.append(f"Unfinished games in the search: {self.unfinished}.")
        if rows := [[each.entrant.deck, *cells(each)] for each in self._leaders()]:
            title = f"Step {len(self.swaps) + 1} so far: the deck as it is, and the best swaps\n"
            parts.append(title + table(["deck"], RECORD_COLUMNS, rows))
        if self.confirmation is not None:
            parts.append(f"On fresh deals:\n{self.confirmation}")
        return "\n\n".join(filter(None, [*parts, self._advice()]))

    def _advice(self) -> str:
        if self.is_confirmed:
            return "Confirmed."
        if self.is_interrupted:
            return "Not confirmed: it was interrupted."
        if self.confirmation is None:
            return ""
        if self.confirmation._hangs_on_unfinished:
            return f"Not confirmed: {self.confirmation.reason}."
        return "Not confirmed: the gain may have been luck."

    def _leaders(self) -> list[Standing]:
        """Swaps have played different numbers of games, so they go by the least they may win."""
        played = [each for each in self._step.standings if each.games] if self._step else []
        return sorted(played, key=lambda each: (each.index > 0, -each.interval[0]))[:_MOST_SHOWN]


def _lines(swaps: tuple[Swap, ...]) -> str:
    return "".join(f"\n  {printable(str(swap))}" for swap in swaps)
