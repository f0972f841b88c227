"""Steps many games in one call, with their opponents, resets and observations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.deadline import is_missed
from mtg_env.decks import Deck, DeckSpec, load_deck
from mtg_env.decks.commander import for_format
from mtg_env.decks.legality import check_deck
from mtg_env.encoding.arrays import Encoder, Observation, observe
from mtg_env.encoding.layout import TURN_PAGE, largest, legal_actions, option_for
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import IllegalActionError, InputError, unknown
from mtg_env.fastpath.prefetch import GROUP, prefetch
from mtg_env.fastpath.waiting import deal_together, is_waiting, stop_deferring
from mtg_env.game import Agent, Game, View, game_on, option_index, seats_out
from mtg_env.matches import match_for, seats_in, whole_number
from mtg_env.state.match import Match
from mtg_env.state.random import Random

EVERY_SEAT: Final = -2
ANY_SEAT: Final = -1
NO_STEP_LIMIT: Final = -1
COMBATS: Final = ("compiled", "numpy")
_MOST_MATCHES_KEPT: Final = 4096
_MOST_FALSE_STARTS: Final = 100


class Outcome:
    """The columns of `Batch.outcomes`."""

    LEGAL: Final = 0  # how many actions are legal: the length of the mask's prefix
    SEAT: Final = 1  # whose view the observation is
    REWARD: Final = 2  # for the seat that acted
    TERMINATED: Final = 3
    TRUNCATED: Final = 4
    ILLEGAL: Final = 5
    RESULTS: Final = 6  # the mask of seats that won in this step, and above it of those that lost


_OUTCOMES: Final = 7


@final
class Terms:
    """How an environment's games are set up. An entry of `decks` may be a list to draw from.

    With `boards`, each game is one of those named scenarios, and there are no decks.
    """

    def __init__(
        self,
        decks: Sequence[DeckSpec | Sequence[DeckSpec]],
        format: Any,
        first: object,
        mana: Any,
        max_turns: object,
        on_illegal: Any,
        boards: tuple[tuple[str, Match], ...] = (),
    ) -> None:
        self.boards = boards
        self.seats: i64 = len(boards[0][1].decks) if len(boards) > 0 else seats_in(decks, format)
        self.pools: list[list[Deck]] = [_pool(entry, format) for entry in decks]
        self.sizes: list[int] = [len(pool) for pool in self.pools]  # of what each game draws from
        if len(boards) > 0:
            self.sizes = [len(boards)]
        self.first: i64 = -1 if first is None else whole_number(first, "first", 0, self.seats - 1)
        if on_illegal not in ("forfeit", "raise"):
            raise unknown("on_illegal", on_illegal, ("forfeit", "raise"))
        self.forfeits: bool = on_illegal == "forfeit"
        self.rules = (format, mana, max_turns)
        self.matches: dict[tuple[int, ...], Match] = {}
        formats: list[int] = [board[1].format for board in boards]
        self.format = largest([self.match((0,) * self.seats).format, *formats])  # of observations

    def match(self, drawn: tuple[int, ...]) -> Match:
        if len(self.boards) > 0:
            return self.boards[drawn[0]][1]
        match = self.matches.get(drawn)
        if match is None:
            if len(self.matches) >= _MOST_MATCHES_KEPT:
                self.matches.clear()
            decks = [self.pools[seat][drawn[seat]] for seat in range(self.seats)]
            match = self.matches[drawn] = match_for(decks, *self.rules)
        return match

    def __reduce__(self) -> tuple[Any, ...]:
        format, mana, max_turns = self.rules
        first = None if self.first < 0 else self.first
        on_illegal = "forfeit" if self.forfeits else "raise"
        return Terms, (self.pools, format, first, mana, max_turns, on_illegal, self.boards)

    def __deepcopy__(self, memo: dict[int, object]) -> Terms:
        return self


def _pool(entry: Any, format: str) -> list[Deck]:
    specs = entry if isinstance(entry, (list, tuple)) else [entry]
    decks = [for_format(load_deck(each), format) for each in specs]
    if len(decks) == 0:
        raise InputError("a seat's list of decks to draw from is empty")
    for deck in decks:
        check_deck(deck, format)
    return decks


def draw_seed(generator: Any) -> int:
    """From a NumPy generator, whose `integers` takes several times as long."""
    fraction: float = generator.random()
    return int(fraction * 2**53)


@final
@mypyc_attr(serializable=True)
class Table:
    """One game after another, played with paged actions.

    The caller plays `seat`, which may be `ANY_SEAT`, drawn for each game, or `EVERY_SEAT`.
    `make_opponent` takes a seed and gives the agent that plays the other seats. With one, the
    caller's episode ends when their seat is out, and the game is left as it then stands.

    `seed` decides the first game and the opponent. Each later game's is drawn from the NumPy
    `generator`, by default that of `seed`. An episode is truncated after `max_steps` actions.
    """

    def __init__(
        self,
        terms: Terms,
        seat: i64,
        make_opponent: Callable[[int], Agent] | None,
        seed: i64,
        generator: Any = None,
        max_steps: int = NO_STEP_LIMIT,
    ) -> None:
        self.terms = terms
        self.wanted_seat = seat
        self.generator: Any = np.random.default_rng(seed) if generator is None else generator
        self.max_steps: i64 = max_steps
        self.steps: i64 = 0  # of this episode
        random = Random(seed, 2)
        self.opponent = None if make_opponent is None else make_opponent(random.seed())
        self.drawn: tuple[int, ...] = ()  # which deck of each pool, or which board
        self.seat: i64 = 0  # whose decision is open or, once the episode is over, was last
        self.turns: i64 = 0  # of the page
        self.out_before: i64 = 0  # a mask of the seats that had lost before the last action
        self.timeline = self._new_timeline(random)
        self._begin(random)

    def _new_timeline(self, random: Random) -> Timeline:
        terms = self.terms
        self.drawn = tuple([random.below(size) for size in terms.sizes])
        self.seat = self.wanted_seat if self.wanted_seat >= 0 else random.below(terms.seats)
        return Timeline(terms.match(self.drawn), random.seed(), terms.first)

    def next_game(self) -> None:
        """The game that a new table would begin with, given the generator's next seed."""
        random = Random(draw_seed(self.generator), 2)
        if self.opponent is not None:
            random.seed()  # a new table's opponent would take this one
        self.out_before = self.steps = 0
        self.timeline = self._new_timeline(random)
        self._begin(random)

    def _begin(self, random: Random) -> None:
        """A scenario can be over before the caller is asked anything, and is then drawn again."""
        for _ in range(_MOST_FALSE_STARTS):
            self.play_on()
            if not self.is_over():
                return
            self.timeline = self._new_timeline(random)
        raise InputError(
            f"{_MOST_FALSE_STARTS} games in a row ended before your seat had a decision; "
            "choose another seat, opponent or scenario"
        )

    def scenario(self) -> str | None:
        return self.terms.boards[self.drawn[0]][0] if len(self.terms.boards) > 0 else None

    def game(self) -> Game:
        return game_on(self.timeline)

    def decks(self) -> tuple[Deck, ...]:
        return tuple([pool[self.drawn[seat]] for seat, pool in enumerate(self.terms.pools)])

    def _is_knocked_out(self) -> bool:
        state = self.timeline.state
        return state.out != 0 and self.opponent is not None and state.is_out(self.seat)

    def is_over(self) -> bool:
        """Whether the caller's episode is."""
        return self.timeline.state.over or self._is_knocked_out()

    def is_out_of_steps(self) -> bool:
        """The game may also be over."""
        return self.steps == self.max_steps

    def is_truncated(self) -> bool:
        """Whether one of the game's own limits has ended the episode."""
        state = self.timeline.state
        return state.truncated is not None and not (self._is_knocked_out() or is_missed(state))

    def legal(self) -> i64:
        """How many actions are legal, which is none once the episode is over."""
        decision = self.timeline.state.decision
        if decision is None or decision.player != self.seat:
            return 0
        return legal_actions(len(decision.options), self.turns)

    def _is_legal(self, action: int) -> bool:
        legal: int = self.legal()  # an action may be too large for 64 bits
        return 0 <= action < legal

    def observe(self, seat: i64) -> Observation:
        return observe(self.timeline.state, seat, self.turns, self.terms.format)

    def reward(self, seat: i64) -> i64:
        """For the last action. A seat is paid once, as it loses or wins."""
        state = self.timeline.state
        out = seats_out(state)
        if out != self.out_before and (out & ~self.out_before) >> seat & 1:
            return -1
        return 1 if state.over and seat in self.game().winners else 0

    def check(self, action: int) -> None:
        """Raises if the action is illegal and the terms say to raise."""
        decision = self.timeline.state.decision
        if decision is None:
            raise IllegalActionError("the game is over; reset the environment")
        if self.is_out_of_steps():
            raise IllegalActionError("the episode has had its last step; reset the environment")
        if decision.player != self.seat:
            if self._is_knocked_out():
                raise IllegalActionError(f"player_{self.seat} has lost; reset the environment")
            raise IllegalActionError(
                f"the game waits for player_{decision.player}, because the opponent failed or the "
                "game was stepped from outside; reset the environment"
            )
        if not self.terms.forfeits and not self._is_legal(action):
            raise IllegalActionError(
                f"action {action} is masked: the legal actions are 0 to {self.legal() - 1}"
            )

    def act(self, action: int) -> bool:
        """Returns whether the action was legal. An illegal one concedes."""
        self.check(action)
        timeline = self.timeline
        decision = timeline.state.decision
        assert decision is not None
        self.out_before = timeline.state.out
        self.steps += 1
        if not self._is_legal(action):
            timeline.concede(self.seat)
            self.play_on()
            return False
        index = option_for(action, len(decision.options), self.turns)
        if index == TURN_PAGE:
            self.turns += 1
        else:
            timeline.answer(index)
            self.play_on()
        return True

    def play_on(self) -> None:
        self.turns = 0
        timeline, opponent = self.timeline, self.opponent
        decision = timeline.state.decision
        while decision is not None and decision.player != self.seat:
            if decision.player == self.terms.seats:  # it waits for the batch
                return
            if opponent is None:
                self.seat = decision.player
                return
            if self._is_knocked_out():
                return
            timeline.answer(option_index(timeline, opponent.act(View(timeline, decision.player))))
            decision = timeline.state.decision

    def __reduce__(self) -> tuple[Any, ...]:
        lasting = (self.terms, self.wanted_seat, self.opponent, self.generator, self.max_steps)
        episode = (self.game(), self.drawn, self.seat, self.turns, self.steps)
        return _restored_table, (*lasting, *episode)


def _restored_table(
    terms: Terms,
    wanted_seat: int,
    opponent: Agent | None,
    generator: Any,
    max_steps: int,
    game: Game,
    drawn: tuple[int, ...],
    seat: int,
    turns: int,
    steps: int,
) -> Table:
    table = Table.__new__(Table)
    table.terms = terms
    table.wanted_seat = wanted_seat
    table.opponent = opponent
    table.generator = generator
    table.max_steps = max_steps
    table.timeline = game._timeline
    table.drawn = drawn
    table.seat = seat
    table.turns = turns
    table.steps = steps
    table.out_before = seats_out(table.timeline.state)
    return table


class Reset:
    """When an episode that has ended gives way to the next."""

    NEXT_STEP: Final = 0
    SAME_STEP: Final = 1
    NEVER: Final = 2


def checked_combat(combat: object) -> str:
    if not isinstance(combat, str) or combat not in COMBATS:
        raise unknown("combat", combat, COMBATS)
    return combat


@final
class Batch:
    """After each call, `observations` and `outcomes` give a row for each table.

    With `combat="numpy"`, the games that reach combat damage in one step wait for each other, and
    the kernel deals it. The games are the same either way.
    """

    def __init__(self, tables: list[Table], reset: i64, combat: object = "compiled") -> None:
        self.tables = tables
        self.reset = reset
        self.combat = checked_combat(combat)
        self.defers: bool = self.combat == "numpy"
        self.encoder = Encoder(len(tables), tables[0].terms.format if len(tables) > 0 else 0)
        self.words = vec[i64]([0] * (len(tables) * _OUTCOMES))
        words: Any = self.words
        self.view: np.ndarray[Any, Any] = np.frombuffer(words, np.int64).reshape(-1, _OUTCOMES)
        self.prefetched: i64 = 0
        # In the last step: a table's slot, its game, its last seat and its turns of the page.
        self.ended: list[tuple[int, Game, int, int]] = []
        for slot in range(len(tables)):
            self._report(slot, tables[slot].seat, True)

    def replace(self, slot: i64, table: Table) -> None:
        self.tables[slot] = table
        self._report(slot, table.seat, True)

    def next_game(self, slot: i64) -> None:
        table = self.tables[slot]
        table.next_game()
        self._report(slot, table.seat, True)

    def step(self, actions: list[int]) -> None:
        """If any action is refused, no game has moved."""
        if len(actions) != len(self.tables):
            raise InputError(f"expected {len(self.tables)} actions, not {len(actions)}")
        self._check(actions)
        self.ended = []
        if self.defers:
            self._step_together(actions)
            return
        for slot in range(len(self.tables)):
            if slot % GROUP == 0 and len(self.tables) > GROUP:
                group = self.tables[slot : slot + GROUP]
                self.prefetched = prefetch([table.timeline for table in group])
            table = self.tables[slot]
            if table.is_over() or table.is_out_of_steps():
                self.next_game(slot)
            else:
                seat = table.seat
                self._report(slot, seat, table.act(actions[slot]))

    def _step_together(self, actions: list[int]) -> None:
        waiting: list[tuple[int, int, bool]] = []  # a slot, who acted there, and whether legally
        try:
            for slot in range(len(self.tables)):
                table = self.tables[slot]
                if table.is_over() or table.is_out_of_steps():
                    self.next_game(slot)
                else:
                    table.timeline.state.defers_combat = True
                    seat = table.seat
                    self._report_or_wait((slot, seat, table.act(actions[slot])), waiting)
            while len(waiting) > 0:
                resumed, waiting = waiting, []
                deal_together([self.tables[each[0]].timeline.state for each in resumed])
                for each in resumed:
                    self.tables[each[0]].play_on()
                    self._report_or_wait(each, waiting)
        except BaseException:  # an opponent failed, and no game may be left waiting
            for table in self.tables:
                stop_deferring(table.timeline.state)
            raise
        self.ended.sort(key=_slot_of)

    def _report_or_wait(
        self, acted: tuple[int, int, bool], waiting: list[tuple[int, int, bool]]
    ) -> None:
        state = self.tables[acted[0]].timeline.state
        if is_waiting(state):
            waiting.append(acted)
        else:
            state.defers_combat = False
            self._report(acted[0], acted[1], acted[2])

    def _check(self, actions: list[int]) -> None:
        for slot in range(len(self.tables)):
            table = self.tables[slot]
            if self.reset != Reset.NEXT_STEP or not (table.is_over() or table.is_out_of_steps()):
                try:
                    table.check(actions[slot])
                except IllegalActionError as error:
                    raise IllegalActionError(f"env {slot}: {error}") from None

    def _report(self, slot: i64, actor: i64, legal: bool) -> None:
        table, words = self.tables[slot], self.words
        state = table.timeline.state
        at = slot * _OUTCOMES
        over, truncated = table.is_over(), table.is_truncated()
        results: i64 = (seats_out(state) & ~table.out_before) << table.terms.seats
        ended = over or table.is_out_of_steps()
        if ended:
            game = table.game()
            self.ended.append((slot, game, table.seat, table.turns))
            for winner in game.winners:
                results |= 1 << winner
        words[at + Outcome.REWARD] = table.reward(actor)
        words[at + Outcome.TERMINATED] = over and not truncated
        words[at + Outcome.TRUNCATED] = truncated or table.is_out_of_steps()
        words[at + Outcome.ILLEGAL] = not legal
        words[at + Outcome.RESULTS] = results
        if ended and self.reset == Reset.SAME_STEP:
            table.next_game()
        seat = table.seat
        words[at + Outcome.SEAT] = seat
        words[at + Outcome.LEGAL] = self.encoder.write(
            slot, table.timeline.state, seat, table.turns
        )

    def observations(self) -> Observation:
        return self.encoder.arrays()

    def outcomes(self) -> np.ndarray[Any, Any]:
        """A copy, whose columns are those of `Outcome`."""
        return self.view.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self.tables, self.reset, self.combat)


def _slot_of(ended: tuple[int, Game, int, int]) -> int:
    return ended[0]
