"""Writes what a player sees into the arrays of `layout`."""

from __future__ import annotations

import threading
from typing import Any, Final, final

import numpy as np
from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.encoding.layout import (
    ACTIONS,
    EVENT_ROWS,
    PAGE_SIZE,
    PLAYER_ROWS,
    first_on_page,
    legal_actions,
    pages,
    shapes,
)
from mtg_env.encoding.packing import (
    LARGEST,
    PLAYER_COUNTERS,
    SHORT,
    clip,
    column,
    counter_kinds,
    halves,
    later_traits,
    node_halves,
    node_top_and_word,
    top_of_card,
    traits,
    word,
    zeros,
)
from mtg_env.encoding.rows import Rows
from mtg_env.language.nodes.changes import PreventDamage, Regenerate
from mtg_env.language.terms import Event, Format
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.history import HISTORY, amount_in, card_and_kind_in, card_in, player_in
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import own_decision
from mtg_env.state.state import EVERYONE, State

Observation = dict[str, np.ndarray[Any, Any]]


class _GamePart:
    """The words of `game`."""

    TURN: Final = 0
    ROWS: Final = 1
    QUESTION: Final = 2
    NODE: Final = 3
    PAGES: Final = 4
    LATER_NODE: Final = 5
    LISTS: Final = 6
    ASKED_FOR: Final = 7


class _PlayerPart:
    """The words of a row of `players`."""

    LIFE: Final = 0
    SIZES: Final = 1
    TARGETING: Final = 2
    TRAITS: Final = 3  # the last column is its shields
    MANA: Final = 4
    MORE_MANA: Final = 5
    COMMANDER_DAMAGE: Final = 6
    LATER_TRAITS: Final = 7
    COUNTER_KINDS: Final = 8
    PARTNER_DAMAGE: Final = 9
    TURNS: Final = 10  # the first column is the tax on a partner


_GAME_WORDS: Final = 8
_PLAYER_WORDS: Final = 11
_OPTION_WORDS: Final = 2
_EVENT_WORDS: Final = 2
_TOPS: Final = 4096  # a power of two
_ONE_COPY: Final = 1 << 48
_HALF: Final = (1 << 32) - 1  # of a word
_MOST_DRAWN: Final = 8  # at once, beyond which counting again is as quick


@final
class Tally:
    """A word for each different card of a list, with its count. They are in the order of their
    ids, which says nothing of the order of the list.
    """

    def __init__(self) -> None:
        self.cards: list[GameObject] = []
        self.words = zeros(0)
        self.size: i64 = 0

    def follow(self, cards: list[GameObject], counter: CardCounter) -> bool:
        """Makes it the tally of these cards, and says whether it may have changed."""
        drawn: i64 = len(self.cards) - len(cards)
        if 0 < drawn <= _MOST_DRAWN and len(self.cards) <= LARGEST:
            for _ in range(drawn):
                self._take_out(halves(self.cards.pop().card.id))
        if self.cards == cards:
            return drawn != 0
        self.cards = cards.copy()
        self.words = counter.words_for(cards)
        self.size = len(self.words)
        return True

    def _take_out(self, card: i64) -> None:
        words = self.words
        at: i64 = 0
        while words[at] & _HALF != card:
            at += 1
        words[at] -= _ONE_COPY
        if column(words[at], 3) == 0:
            self.size -= 1
            for later in range(at, self.size):
                words[later] = words[later + 1]


@final
class CardCounter:
    """Counts cards by their faces' numbers, since a dict is slow."""

    def __init__(self) -> None:
        self.counts = zeros(0)  # all 0 between calls
        self.id_columns = zeros(0)

    def words_for(self, cards: list[GameObject]) -> vec[i64]:
        keys = zeros(0)  # ascending: a face's id, and below it its number
        for card in cards:
            face = card.card
            number = face.number
            while len(self.counts) <= number:
                self.counts = append(self.counts, 0)
                self.id_columns = append(self.id_columns, 0)
            count = self.counts[number]
            self.counts[number] = count + 1
            if count == 0:
                keys = _inserted(keys, face.id << 32 | number)
        for place in range(len(keys)):
            id, number = keys[place] >> 32, keys[place] & _HALF
            if self.id_columns[number] == 0:
                self.id_columns[number] = halves(id) | top_of_card(id) << 32
            keys[place] = self.id_columns[number] | clip(self.counts[number]) << 48
            self.counts[number] = 0
        return keys


def _inserted(ascending: vec[i64], key: i64) -> vec[i64]:
    place: i64 = len(ascending)
    ascending = append(ascending, key)
    while place > 0 and (before := ascending[place - 1]) > key:
        ascending[place] = before
        place -= 1
    ascending[place] = key
    return ascending


@final
class Listing:
    """An array of many observations, whose rows are those of some tallies."""

    def __init__(self, slots: i64, capacity: i64) -> None:
        self.capacity = capacity
        self.words = zeros(slots * capacity)
        self.filled = zeros(slots)  # by slot: how many rows are not zero

    def write(self, slot: i64, first: i64, tally: Tally) -> i64:
        """From the row `first`, as far as there is room. Returns the row after."""
        words, rows = self.words, tally.words
        start = slot * self.capacity + first
        count = min(tally.size, self.capacity - first)
        for row in range(count):
            words[start + row] = rows[row]
        return first + count

    def end(self, slot: i64, rows: i64) -> None:
        for row in range(rows, self.filled[slot]):
            self.words[slot * self.capacity + row] = 0
        self.filled[slot] = rows


@final
class Kept:
    """What the lists of one slot were made from. Its own lists are by seat."""

    def __init__(self) -> None:
        self.lists: list[list[GameObject]] = []  # the match's
        self.decks: list[Tally] = []
        self.libraries: list[Tally] = []
        self.deck_rows = zeros(PLAYER_ROWS)
        self.unlisted: i64 = 0  # of the decks' rows
        self.seat: i64 = -1


@final
class CardLists:
    """Writes `library` and `decks`. They seldom change, so each is kept until it does."""

    def __init__(self, slots: i64, library_rows: i64, deck_rows: i64) -> None:
        self.library = Listing(slots, library_rows)
        self.decks = Listing(slots, deck_rows)
        self.kept = [Kept() for _ in range(slots)]
        self.counter = CardCounter()

        # Of the observation last written.
        self.deck_rows = zeros(PLAYER_ROWS)  # by seat
        self.unlisted: i64 = 0

    def write(self, slot: i64, state: State, seat: i64, unseen: list[GameObject]) -> None:
        """The `unseen` cards count as in the library, or their absence would say what they are."""
        kept = self.kept[slot]
        if kept.lists is not state.match.libraries:
            kept = self.kept[slot] = _kept_for(state.match.libraries, self.counter)
        library, tally = state.players[seat].library, kept.libraries[seat]
        cards = library if len(unseen) == 0 else unseen + library
        if tally.follow(cards, self.counter) or kept.seat != seat:
            self.library.end(slot, self.library.write(slot, 0, tally))
        if kept.seat != seat:
            self._write_decks(slot, kept, seat)
        self.deck_rows = kept.deck_rows
        self.unlisted = kept.unlisted + tally.size - self.library.filled[slot]

    def _write_decks(self, slot: i64, kept: Kept, seat: i64) -> None:
        kept.seat = seat
        kept.unlisted = 0
        seats: i64 = len(kept.decks)
        row: i64 = 0
        for offset in range(seats):
            owner = (seat + offset) % seats
            kept.deck_rows[owner] = self.decks.write(slot, row, kept.decks[owner]) - row
            kept.unlisted += kept.decks[owner].size - kept.deck_rows[owner]
            row += kept.deck_rows[owner]
        self.decks.end(slot, row)


def _kept_for(lists: list[list[GameObject]], counter: CardCounter) -> Kept:
    kept = Kept()
    kept.lists = lists
    for cards in lists:
        deck = Tally()
        deck.follow(cards, counter)
        kept.decks.append(deck)
        kept.libraries.append(Tally())
    return kept


@final
class Encoder:
    """Holds `slots` observations, with the shapes of a `Format`."""

    def __init__(self, slots: i64, format: int = Format.DUEL) -> None:
        sizes = shapes(format)
        self.game = zeros(slots * _GAME_WORDS)
        self.players = zeros(slots * PLAYER_ROWS * _PLAYER_WORDS)
        self.player_rows = zeros(slots)  # by slot: how many rows are not zero
        self.rows = Rows(slots, sizes["objects"][0])
        self.options = zeros(slots * ACTIONS * _OPTION_WORDS)
        self.option_rows = zeros(slots)  # by slot: how many rows are not zero
        self.events = zeros(slots * EVENT_ROWS * _EVENT_WORDS)
        self.tops = zeros(_TOPS)  # by some bits of a card's id: its two columns, and its top
        self.lists = CardLists(slots, sizes["library"][0], sizes["decks"][0])
        buffers: list[Any] = [self.game, self.players, self.rows.words, self.options, self.events]
        buffers += [self.lists.library.words, self.lists.decks.words]
        self.views: Observation = {
            name: np.frombuffer(words, np.int16).reshape(slots, *sizes[name])
            for name, words in zip(sizes, buffers, strict=True)
        }

    def arrays(self) -> Observation:
        """Copies, with a first axis for the slot."""
        return {name: view.copy() for name, view in self.views.items()}

    def most_rows(self) -> dict[str, int]:
        """That any slot uses, of each array that is mostly padding."""
        return {
            "objects": _most(self.rows.filled),
            "options": _most(self.option_rows),
            "library": _most(self.lists.library.filled),
            "decks": _most(self.lists.decks.filled),
        }

    def write(self, slot: i64, state: State, seat: i64, turns: i64) -> i64:
        """Writes a view after `turns` turns of the page. Returns how many actions are legal."""
        decision = own_decision(state, seat)
        picks: tuple[int, ...] = () if decision is None else decision.picks
        rows = self.rows
        rows.begin(slot, state, seat, picks)
        rows.add_zones(state)
        self._add_asked_about(state, decision, turns)
        if rows.left_out > 0:
            rows.begin(slot, state, seat, picks)
            self._add_asked_about(state, decision, turns)
            rows.add_zones(state)
        rows.finish(state)
        self.lists.write(slot, state, seat, rows.unseen)
        self._write_players(slot, state)
        for place in range(len(state.stack)):
            self._link_targets(slot, state.stack[-1 - place])
        if state.in_force.replacing & (Event.IS_DEALT_DAMAGE | Event.IS_DESTROYED):
            self._count_shields(slot, state)
        self._write_events(slot, state)
        self._write_game(slot, state, decision, turns)
        return self._write_options(slot, state, decision, turns)

    def _add_asked_about(self, state: State, decision: Decision | None, turns: i64) -> None:
        if decision is None:
            return
        self.rows.add_by_id(state, decision.source.id)
        self.rows.add_by_id(state, decision.about.id)
        count: i64 = len(decision.options)
        first = first_on_page(count, turns)
        for place in range(first, first + (count if count <= ACTIONS else i64(PAGE_SIZE))):
            self.rows.add_by_id(state, decision.options[place].subject.id)

    def _link_targets(self, slot: i64, subject: GameObject) -> None:
        row = self.rows.row_of(subject.id)
        if row < 0:
            return
        words = self.rows.words
        own = self.rows.targeting_at(row)
        for chosen_mode in subject.choices.modes:
            for targets in chosen_mode.targets:
                for id in targets:
                    target = self.rows.reference(id)
                    if column(words[own], 0) == 0:
                        words[own] |= target & SHORT
                    if target > 0:
                        at = self.rows.targeting_at(target - 1)
                        if column(words[at], 1) == 0:
                            words[at] |= word(0, row + 1, 0, 0)
                    elif target < 0:
                        at = _player_at(slot, -1 - target) + _PlayerPart.TARGETING
                        if column(self.players[at], 3) == 0:
                            self.players[at] |= word(0, 0, 0, row + 1)

    def _count_shields(self, slot: i64, state: State) -> None:
        for effect in state.effects:
            if isinstance(effect.changes[0], (PreventDamage, Regenerate)):
                for id in effect.ids:
                    shielded = self.rows.reference(id)
                    words = self.rows.words if shielded > 0 else self.players
                    if shielded > 0:
                        at = self.rows.targeting_at(shielded - 1)
                    elif shielded < 0:
                        at = _player_at(slot, -1 - shielded) + _PlayerPart.TRAITS
                    else:
                        continue
                    before = column(words[at], 3)
                    words[at] += word(0, 0, 0, clip(before + max(i64(1), effect.shield)) - before)

    def _write_players(self, slot: i64, state: State) -> None:
        words = self.players
        for player in state.players:
            at = _player_at(slot, self.rows.relative(player.seat))
            avatar = player.avatar
            ally = not state.are_opponents(player.seat, self.rows.seat)
            counters = avatar.counters
            picked = self.rows.place_among_picks(avatar.id)
            listed = self.lists.deck_rows[player.seat]
            words[at + _PlayerPart.LIFE] = word(
                not state.is_out(player.seat), ally, clip(player.life), clip(counters.poison)
            )
            words[at + _PlayerPart.SIZES] = word(
                len(player.hand), len(player.library), len(player.graveyard), clip(counters.energy)
            )
            words[at + _PlayerPart.TARGETING] = word(
                player.lands_played, player.mulligans, picked, 0
            )
            words[at + _PlayerPart.TRAITS] = traits(avatar.keywords, avatar.restrictions, 0)
            words[at + _PlayerPart.MANA] = 0
            words[at + _PlayerPart.MORE_MANA] = word(0, 0, clip(player.commander_tax), listed)
            words[at + _PlayerPart.COMMANDER_DAMAGE] = 0
            words[at + _PlayerPart.PARTNER_DAMAGE] = 0
            counts = player.turns_to_skip | player.turns_after_next | player.partner_tax
            is_free = player.controller < 0 and player.next_controller < 0
            is_usual = is_free and counts == 0 and len(state.extra_turns) == 0
            words[at + _PlayerPart.TURNS] = i64(0) if is_usual else self._turns(state, player)
            if len(player.commander_damage) > 0:
                self._write_commander_damage(at, player)
            words[at + _PlayerPart.LATER_TRAITS] = later_traits(
                avatar.keywords, avatar.restrictions, clip(spells_cast(state, 1 << player.seat))
            )
            has_others = counters.total > counters.poison + counters.energy
            words[at + _PlayerPart.COUNTER_KINDS] = (
                counter_kinds(counters, PLAYER_COUNTERS) if has_others else i64(0)
            )
            if len(player.pool) > 0:
                self._write_pool(at + _PlayerPart.MANA, player)
        seats = self.rows.seats
        for at in range(_player_at(slot, seats), _player_at(slot, self.player_rows[slot])):
            words[at] = 0
        self.player_rows[slot] = seats

    def _turns(self, state: State, player: Player) -> i64:
        """Extra turns count for one each, and those to be skipped for minus one."""
        turns = player.turns_after_next - player.turns_to_skip
        if len(state.extra_turns) > 0:
            turns += state.extra_turns.count(player.team)
        now = self.rows.relative(player.controller) + 1 if player.controller >= 0 else i64(0)
        later = player.next_controller
        later = self.rows.relative(later) + 1 if later >= 0 else i64(0)
        return word(clip(player.partner_tax), clip(turns), now, later)

    def _write_commander_damage(self, at: i64, player: Player) -> None:
        seats = self.rows.seats
        for slot in range(i64(len(player.commander_damage))):
            part: i64 = _PlayerPart.COMMANDER_DAMAGE if slot < seats else _PlayerPart.PARTNER_DAMAGE
            damage = clip(player.commander_damage[slot])
            self.players[at + part] |= damage << self.rows.relative(slot % seats) * 16

    def _write_pool(self, at: i64, player: Player) -> None:
        for mana in player.pool:
            for place in range(i64(6)):
                if mana.mask & (1 << place):
                    self.players[at + place // 4] += 1 << place % 4 * 16

    def _write_events(self, slot: i64, state: State) -> None:
        """The latest first."""
        words, tops = self.events, self.tops
        at = slot * EVENT_ROWS * _EVENT_WORDS
        history = state.history
        order = self.rows.order
        newest = state.happenings - 1
        end = at + EVENT_ROWS * _EVENT_WORDS
        for age in range(min(state.happenings, i64(EVENT_ROWS))):
            event = history[(newest - age) & (HISTORY - 1)]
            player = order >> player_in(event) * 4 & 15
            words[at] = card_and_kind_in(event) | player << 48
            card = event & _HALF
            known = tops[card & (_TOPS - 1)]
            if known >> 16 != card:
                known = tops[card & (_TOPS - 1)] = card << 16 | top_of_card(card_in(event))
            words[at + 1] = amount_in(event) | (known & SHORT) << 16
            at += _EVENT_WORDS
        while at < end:
            words[at] = 0
            at += 1

    def _write_game(self, slot: i64, state: State, decision: Decision | None, turns: i64) -> None:
        words = self.game
        at = slot * _GAME_WORDS
        words[at + _GamePart.TURN] = word(
            clip(state.turn), state.step, self.rows.relative(state.active), clip(len(state.stack))
        )
        words[at + _GamePart.ROWS] = word(
            self.rows.count, clip(self.rows.left_out), state.over, clip(len(state.delayed))
        )
        lists = self.lists
        words[at + _GamePart.LISTS] = word(
            lists.library.filled[slot], lists.decks.filled[slot], clip(lists.unlisted), 0
        )
        spells = word(0, 0, clip(spells_cast(state, EVERYONE)), state.daytime)
        words[at + _GamePart.ASKED_FOR] = 0
        if decision is None:
            words[at + _GamePart.QUESTION] = 0
            words[at + _GamePart.NODE] = 0
            words[at + _GamePart.PAGES] = word(0, 0, 0, state.match.format)
            words[at + _GamePart.LATER_NODE] = spells
            return
        source, about = (
            self.rows.reference(decision.source.id),
            self.rows.reference(decision.about.id),
        )
        count: i64 = len(decision.options)
        bounds = word(0, 0, clip(decision.low), clip(decision.high))
        words[at + _GamePart.QUESTION] = word(
            decision.kind, source, about, clip(len(decision.picks))
        )
        if decision.controlled >= 0:
            words[at + _GamePart.ASKED_FOR] = self.rows.relative(decision.controlled)
        words[at + _GamePart.NODE] = node_halves(decision.node) | bounds
        words[at + _GamePart.PAGES] = word(
            clip(count), turns % pages(count), pages(count), state.match.format
        )
        words[at + _GamePart.LATER_NODE] = node_top_and_word(decision.node) | spells

    def _write_options(self, slot: i64, state: State, decision: Decision | None, turns: i64) -> i64:
        words = self.options
        start = slot * ACTIONS * _OPTION_WORDS
        legal: i64 = 0
        if decision is not None:
            count: i64 = len(decision.options)
            legal = legal_actions(count, turns)
            first = first_on_page(count, turns)
            for row in range(legal):
                at = start + row * _OPTION_WORDS
                if row == PAGE_SIZE and count > ACTIONS:
                    words[at] = Act.PAGE
                    words[at + 1] = 0
                    continue
                option = decision.options[first + row]
                subject = self.rows.reference(option.subject.id)
                words[at] = word(option.act, subject, 0, 0) | node_halves(option.node) << 32
                numbers = word(clip(option.number), clip(option.last), 0, 0)
                words[at + 1] = numbers | node_top_and_word(option.node) << 32
        stop = start + self.option_rows[slot] * _OPTION_WORDS
        for at in range(start + legal * _OPTION_WORDS, stop):
            words[at] = 0
        self.option_rows[slot] = legal
        return legal


def _most(numbers: vec[i64]) -> i64:
    most: i64 = 0
    for number in numbers:
        most = max(most, number)
    return most


def _player_at(slot: i64, row: i64) -> i64:
    return (slot * PLAYER_ROWS + row) * _PLAYER_WORDS


def spells_cast(state: State, seats: i64) -> i64:
    """This turn, by a mask of seats. Only a game with a card that asks keeps count."""
    count: i64 = 0
    for past in state.this_turn:
        if past.event & Event.IS_CAST and seats >> past.that.owner & 1:
            count += 1
    return count


_BY_THREAD: Final = threading.local()


def observe(state: State, seat: i64, turns: i64 = 0, format: int | None = None) -> Observation:
    """With the shapes of the game's own format, unless given a larger one."""
    if not hasattr(_BY_THREAD, "encoders"):
        _BY_THREAD.encoders = {}
    encoders: dict[int, tuple[Encoder, Observation]] = _BY_THREAD.encoders
    shaped_as: int = state.match.format if format is None else format
    if shaped_as not in encoders:
        made = Encoder(1, shaped_as)
        encoders[shaped_as] = made, {name: view[0] for name, view in made.views.items()}
    encoder, views = encoders[shaped_as]
    encoder.write(0, state, seat, turns)
    return {name: view.copy() for name, view in views.items()}
