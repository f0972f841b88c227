"""The arguments that every environment takes, checked."""

from __future__ import annotations

import operator
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, TypeAlias, TypeVar

from mtg_env.build import warn_if_interpreted
from mtg_env.card_files.pool import CardPool, CardsSpec, card_pool, check_together
from mtg_env.decks import DeckSpec, bundled_decks, load_deck
from mtg_env.engine.timeline import Timeline
from mtg_env.envs.env_spec import with_decks_and_cards
from mtg_env.errors import IllegalActionError, InputError, whole_number
from mtg_env.fastpath.batch import NO_STEP_LIMIT, Terms
from mtg_env.matches import seats_in
from mtg_env.state.match import Match

if TYPE_CHECKING:
    from mtg_env.scenario.starts import ScenarioSpec

Decks: TypeAlias = Sequence[DeckSpec | Sequence[DeckSpec]]
"""For each seat, a deck or a list of decks to draw from."""

_DEFAULT_DECKS: Final = ("red-green-energy", "red-white-vehicles")

T = TypeVar("T")


def terms_for(
    decks: Decks | None,
    scenario: ScenarioSpec | None,
    format: str,
    first: object,
    mana: str,
    max_turns: object,
    on_illegal: str,
    cards: CardsSpec | None = None,
) -> Terms:
    decks, cards = with_decks_and_cards(decks), with_decks_and_cards(cards)
    pool = card_pool(cards)
    if scenario is None:
        decks = default_decks(format) if decks is None else decks
        if cards is not None:
            seats_in(decks, format)
            decks = [_loaded(entry, pool) for entry in decks]
        terms = Terms(decks, format, first, mana, max_turns, on_illegal)
        drawn_from = [deck for seat in terms.pools for deck in seat]
        check_together(card for deck in drawn_from for card in deck.definitions.values())
        return terms
    from mtg_env.scenario.starts import find_starts  # other games need not wait for YAML to load

    for name, value in (("decks", decks), ("first", first)):
        if value is not None:
            raise InputError(f"a scenario says who has what and whose turn it is; leave out {name}")
    starts = find_starts(scenario, pool)
    for start in starts:
        if format not in ("duel", start.written.get("format")):
            raise InputError(f"scenario {start.name!r} has its own format; leave out format")
    boards = tuple((start.name, start.match(mana, max_turns)) for start in starts)
    warn_if_interpreted()
    _check_boards(boards)
    return Terms((), format, None, mana, max_turns, on_illegal, boards)


def _loaded(entry: Any, pool: CardPool) -> list[DeckSpec]:
    specs = entry if isinstance(entry, list | tuple) else [entry]
    return [load_deck(each, pool) for each in specs]


def _check_boards(boards: Sequence[tuple[str, Match]]) -> None:
    first, seats = boards[0][0], len(boards[0][1].decks)
    for name, match in boards:
        if len(match.decks) != seats:
            raise InputError(
                f"an environment's scenarios need the same number of players, but {first!r} "
                f"has {seats} and {name!r} has {len(match.decks)}"
            )
        if Timeline(match, 0, -1).state.over:
            raise InputError(f"scenario {name!r} ends before any player has a decision")


def default_decks(format: str) -> Sequence[str]:
    """Every format but the duel has four players."""
    if format == "commander":
        return bundled_decks("commander")[:4]
    return _DEFAULT_DECKS if format == "duel" else _DEFAULT_DECKS * 2


def checked_flag(flag: object, name: str) -> bool:
    if not isinstance(flag, bool):
        raise InputError(f"{name} must be True or False, not {flag!r:.80}")
    return flag


def step_limit(max_episode_steps: SupportsIndex | None) -> int:
    """For Gymnasium, -1 also stands for no limit."""
    if max_episode_steps is None or max_episode_steps == -1:
        return NO_STEP_LIMIT
    return whole_number(max_episode_steps, "max_episode_steps", 1, sys.maxsize)


def action_number(action: SupportsIndex | Any) -> int:
    """What is not a whole number is a mistake in the program, so it raises and never forfeits."""
    try:
        return operator.index(action)
    except TypeError:
        raise IllegalActionError(f"an action is a whole number, not {action!r:.80}") from None


def after_reset(started: T | None) -> T:
    if started is None:
        from gymnasium.error import ResetNeeded  # `mtg-env play` uses this module without it

        raise ResetNeeded("no game has started: call reset() first")
    return started
