"""One game, and one player's view of it."""

from __future__ import annotations

import json
import operator
from collections.abc import Sequence
from typing import Any, Protocol, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.build import VERSION
from mtg_env.deadline import is_missed, losers_of, winners_of
from mtg_env.decks import DeckSpec
from mtg_env.encoding.arrays import Observation, observe
from mtg_env.encoding.board import board_text
from mtg_env.encoding.choices import Decision
from mtg_env.engine.digest import digest
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import IllegalActionError, InputError
from mtg_env.fastpath.scoring import DEFAULT_LIMIT, CombatScores, score_combat
from mtg_env.matches import checked_seed, deck_lists, match_for, whole_number
from mtg_env.state.match import Match
from mtg_env.state.sight import own_decision
from mtg_env.state.state import State


class Agent(Protocol):
    def act(self, view: View) -> SupportsIndex:
        """The index of one of `view.decision.options`."""


@final
@mypyc_attr(serializable=True)
class Game:
    """A game between decks, each a bundled name, a path or a `Deck`.

    The same decks, seed and answers always give the same game. `first` is the seat that plays
    first, at random if None. With `mana="manual"`, players tap their own lands. A game that
    is not over after `max_turns` turns ends as truncated; the default is 100 for each side.

    `format` is "duel", "free-for-all", "two-headed-giant" or "commander", or free-for-all with a
    limited range of influence: "free-for-all-range-1" or "free-for-all-range-2". `cards` lists card
    files, or cards in the card language, that the decks may use.

    A `Game` knows everything. Give an agent `view(player)`, which holds no hidden card.
    """

    def __init__(
        self,
        decks: Sequence[DeckSpec],
        seed: SupportsIndex | None = None,
        *,
        format: object = "duel",
        first: SupportsIndex | None = None,
        mana: object = "auto",
        max_turns: SupportsIndex | None = None,
        cards: Any = None,
    ) -> None:
        match = match_for(decks, format, mana, max_turns, cards)
        starts = -1 if first is None else whole_number(first, "first", 0, len(match.decks) - 1)
        self._timeline = Timeline(match, checked_seed(seed), starts)

    @property
    def seed(self) -> int:
        """For a determinized game, that of its deal."""
        return self._timeline.told_seed()

    @property
    def players(self) -> int:
        return len(self._timeline.state.players)

    @property
    def turn(self) -> int:
        """Counts every player's turns, from 1. It is 0 during mulligans."""
        return self._timeline.state.turn

    @property
    def decision(self) -> Decision | None:
        """The open decision, or None once the game is over."""
        state = self._timeline.state
        return None if state.decision is None else Decision(state.decision, state)

    @property
    def decisions_made(self) -> int:
        """For a determinized game, since its deal."""
        return self._timeline.answers

    @property
    def is_over(self) -> bool:
        return self._timeline.state.over

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. There are none in a draw, or a truncated or unfinished game."""
        state = self._timeline.state
        return state.winners() if state.truncated is None else winners_of(state)

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats that have lost. With more than two sides, the game goes on without them."""
        state = self._timeline.state
        out = seats_out(state)
        return tuple([player.seat for player in state.players if out >> player.seat & 1 != 0])

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        state = self._timeline.state
        firsts = [player.seat for player in state.players if player.seat == player.team]
        return tuple([tuple([each.seat for each in state.team_of(seat)]) for seat in firsts])

    @property
    def truncated(self) -> str | None:
        """Why a limit stopped the game and whose action led to it, or None."""
        state = self._timeline.state
        if state.truncated is None or is_missed(state):
            return None
        if state.actor < 0:
            return state.truncated
        return f"{state.truncated}, after an action by player_{state.actor}"

    def step(self, option: SupportsIndex) -> None:
        """Takes the option with this index. Anything else raises, and changes nothing."""
        self._timeline.answer(option_index(self._timeline, option))

    def play(self, agents: Sequence[Agent]) -> int:
        """Plays to the end with an agent in each seat. Returns how many decisions they made."""
        timeline = self._timeline
        seated = list(agents)
        if len(seated) != len(timeline.state.players):
            raise InputError(f"this game needs {self.players} agents, not {len(seated)}")
        views = [View(timeline, seat) for seat in range(len(seated))]
        acts: list[Any] = [agent.act for agent in seated]
        before = timeline.answers
        decision = timeline.state.decision
        while decision is not None:
            seat = decision.player
            timeline.answer(option_index(timeline, acts[seat](views[seat])))
            decision = timeline.state.decision
        return timeline.answers - before

    def concede(self, player: SupportsIndex) -> None:
        if self.is_over:
            raise IllegalActionError("the game is over")
        seat = self._seat(player)
        if self._timeline.state.is_out(seat):
            raise IllegalActionError(f"player_{seat} has already left the game")
        self._timeline.concede(seat)

    def clone(self) -> Game:
        """An exact and independent copy, at any decision."""
        return game_on(self._timeline.copy())

    def determinize(self, player: SupportsIndex, seed: SupportsIndex | None = None) -> Game:
        """A copy in which all that `player` cannot know is dealt again, later shuffles too."""
        return self.view(player).determinize(seed)

    def view(self, player: SupportsIndex) -> View:
        """What one player may know. It follows the game as it goes on."""
        return View(self._timeline, self._seat(player))

    def observe(self, player: SupportsIndex) -> Observation:
        """One player's view as arrays, with the first page of their options."""
        return self.view(player).observe()

    def score_combat(self, limit: SupportsIndex = DEFAULT_LIMIT) -> CombatScores:
        """Every legal way to finish the open declaration of attackers or blockers, scored.

        It raises `TooManyCandidatesError` if the creatures' choices multiply to more than `limit`.
        """
        decision = self._timeline.state.decision
        if decision is None:
            raise InputError("the game is over, so nobody is declaring attackers or blockers")
        return score_combat(self._timeline.state, decision.asked(), limit)

    def _seat(self, player: object) -> i64:
        seats = len(self._timeline.state.players)
        if type(player) is int and 0 <= player < seats:
            return player
        return whole_number(player, "player", 0, seats - 1)

    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, object]) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        timeline = self._timeline
        if timeline.is_guess():
            return _pickle_guess(timeline)
        start = (timeline.state.match, timeline.seed, timeline.first)
        entries = timeline.entries(0, len(timeline.log))
        return _unpickle, (VERSION, *start, entries, digest(timeline.state, with_memory=True))

    def __repr__(self) -> str:
        now = "over" if self.is_over else repr(self.decision)[1:-1]
        return f"<Game on turn {self.turn}: {now}>"


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class View:
    """All that one player may know of a game. Get one from `Game.view`."""

    def __init__(self, timeline: Timeline, player: i64) -> None:
        self._timeline = timeline
        self._player = player

    @property
    def player(self) -> int:
        return self._player

    @property
    def decision(self) -> Decision | None:
        """The open decision, if it is this player's."""
        state = self._timeline.state
        decision = own_decision(state, self._player)
        return None if decision is None else Decision(decision, state)

    def observe(self) -> Observation:
        return observe(self._timeline.state, self._player)

    def determinize(self, seed: SupportsIndex | None = None) -> Game:
        """A game that this player cannot tell from the real one, to search in."""
        timeline = self._timeline.copy()
        timeline.deal_again(self._player, checked_seed(seed))
        return game_on(timeline)

    def score_combat(self, limit: SupportsIndex = DEFAULT_LIMIT) -> CombatScores:
        """As `Game.score_combat`, if the declaration is this player's."""
        return score_combat(self._timeline.state, self._player, limit)

    def deck_lists(self) -> list[dict[str, int]]:
        """For each seat, how many of each card it began with. They are open to every player."""
        return deck_lists(self._timeline.state.match)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is a view of a guess, so it holds no hidden card, and does not follow the game."""
        return _view_of, (self.determinize(0), self.player)

    def __str__(self) -> str:
        return board_text(self._timeline.state, self._player)


def game_on(timeline: Timeline) -> Game:
    game = Game.__new__(Game)
    game._timeline = timeline
    return game


def seats_out(state: State) -> i64:
    """The mask of the seats that have lost, by the rules or by a puzzle's deadline."""
    if state.truncated is None:
        return state.out
    return losers_of(state)


def option_index(timeline: Timeline, answer: Any) -> i64:
    """The answer as the index of an option of the open decision, or an error."""
    decision = timeline.state.decision
    if decision is None:
        raise IllegalActionError("the game is over")
    count = len(decision.options)
    try:
        index = answer if isinstance(answer, int) else operator.index(answer)
    except TypeError:
        index = -1
    if 0 <= index < count:
        return index
    raise IllegalActionError(
        f"{repr(answer)[:80]} is not an option: player_{decision.player} must answer "
        f"{str(Decision(decision, timeline.state))!r} with a whole number from 0 to {count - 1}"
    )


def _view_of(game: Game, player: int) -> View:
    return game.view(player)


def _pickle_guess(timeline: Timeline) -> tuple[Any, ...]:
    """As one text, since which objects a pickle shares could tell one guess from another."""
    from mtg_env.starts import start_of, timeline_from  # most programs store no guess

    start, entries = start_of(timeline), timeline.since_deal()
    loaded = timeline_from(start)
    loaded.replay(entries)
    position = digest(loaded.state, with_memory=True)
    return _unpickle_guess, (VERSION, json.dumps(start), entries, position)


def _unpickle_guess(version: str, start: str, entries: list[int], position: int) -> Game:
    from mtg_env.starts import timeline_from

    return _replayed(version, timeline_from(json.loads(start)), entries, position)


def _unpickle(
    version: str, match: Match, seed: int, first: int, entries: list[int], position: int
) -> Game:
    return _replayed(version, Timeline(match, seed, first), entries, position)


def _replayed(version: str, timeline: Timeline, entries: list[int], position: int) -> Game:
    """Other rules would make another game of the same answers, silently."""
    try:
        timeline.replay(entries)
    except (IndexError, AssertionError):
        position = -1
    if digest(timeline.state, with_memory=True) != position:
        raise InputError(
            f"this game was pickled by mtg-env {version}, and plays out differently under this "
            f"build ({VERSION}); pickles pass games between processes that run one build"
        )
    return game_on(timeline)
