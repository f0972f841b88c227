"""Writes what a player sees into the arrays of `layout`, four columns to a word."""

from __future__ import annotations

from typing import Any, Final, final

import numpy as np
from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.encoding.layout import (
    ACTIONS,
    EVENT_ROWS,
    OBJECT_ROWS,
    PAGE_SIZE,
    PLAYER_ROWS,
    SHAPES,
    Shown,
    first_on_page,
    legal_actions,
    pages,
)
from mtg_env.language.changes import PreventDamage, Regenerate
from mtg_env.language.node import Node, key_of
from mtg_env.language.queries import Stat
from mtg_env.language.terms import (
    ENERGY,
    HIDDEN_ZONES,
    LOYALTY,
    MINUS_ONE,
    PLUS_ONE,
    POISON,
    Event,
    Status,
    Zone,
)
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.history import HISTORY, amount_in, card_in, kind_in, player_in
from mtg_env.state.objects import GameObject, Player
from mtg_env.state.queries import stat_of
from mtg_env.state.sight import known_in_hand, known_in_library, own_decision
from mtg_env.state.state import State

Observation = dict[str, np.ndarray[Any, Any]]

_GAME_WORDS: Final = 8
_PLAYER_WORDS: Final = 6
_OBJECT_WORDS: Final = 8
_OPTION_WORDS: Final = 2
_EVENT_WORDS: Final = 2
_SHORT: Final = 0xFFFF
_LARGEST: Final = 0x7FFF
_BUCKETS: Final = 256  # a power of two, and more than there are rows


def _word(first: i64, second: i64, third: i64, fourth: i64) -> i64:
    """Four numbers that each fit in 16 bits. Only the last keeps its sign, as the word's."""
    return first & _SHORT | (second & _SHORT) << 16 | (third & _SHORT) << 32 | fourth << 48


def _clip(number: i64) -> i64:
    return max(i64(-_LARGEST), min(number, i64(_LARGEST)))


def _halves(id: i64) -> i64:
    """The low 30 bits as two columns, high first."""
    return (id >> 15) & _LARGEST | (id & _LARGEST) << 16


def _node_halves(node: Node | None) -> i64:
    return 0 if node is None else _halves(key_of(node))


def _zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)


@final
class Encoder:
    """Holds `slots` observations. A reference is a row plus 1, or minus a player's row plus 1."""

    def __init__(self, slots: i64) -> None:
        self.slots = slots
        self.game = _zeros(slots * _GAME_WORDS)
        self.players = _zeros(slots * PLAYER_ROWS * _PLAYER_WORDS)
        self.objects = _zeros(slots * OBJECT_ROWS * _OBJECT_WORDS)
        self.options = _zeros(slots * ACTIONS * _OPTION_WORDS)
        self.events = _zeros(slots * EVENT_ROWS * _EVENT_WORDS)
        self.object_rows = _zeros(slots)  # how many each slot holds, and so must clear
        self.option_rows = _zeros(slots)

        # An entry of these two counts only if its upper bits are the current `stamp`.
        self.row_by_id = _zeros(1024)
        self.row_by_hash = _zeros(_BUCKETS)
        self.stamp: i64 = 0

        # The observation being written.
        self.seat: i64 = 0
        self.seats: i64 = 0
        self.start: i64 = 0
        self.rows: i64 = 0
        self.left_out: i64 = 0
        self.picks: tuple[int, ...] = ()
        self.linked: list[GameObject] = []  # those whose rows refer to others

    def arrays(self) -> Observation:
        """Copies, with a first axis for the slot."""
        buffers: list[Any] = [self.game, self.players, self.objects, self.options, self.events]
        return {
            name: np.frombuffer(words, np.int16).reshape(self.slots, *SHAPES[name]).copy()
            for name, words in zip(SHAPES, buffers, strict=True)
        }

    def write(self, slot: i64, state: State, seat: i64, turns: i64) -> i64:
        """Writes a view after `turns` turns of the page. Returns how many actions are legal."""
        decision = own_decision(state, seat)
        self.seat = seat
        self.seats = len(state.players)
        self.start = slot * OBJECT_ROWS * _OBJECT_WORDS
        self.picks = () if decision is None else decision.picks
        while len(self.row_by_id) < len(state.objects):
            self.row_by_id = append(self.row_by_id, 0)
        self._begin()
        self._add_zones(state)
        self._add_asked_about(state, decision, turns)
        used = self.rows
        if self.left_out > 0:
            self._begin()
            self._add_asked_about(state, decision, turns)
            self._add_zones(state)
        self._clear_rows(max(used, self.object_rows[slot]))
        self.object_rows[slot] = self.rows
        self._write_players(slot, state)
        self._link(slot, state)
        self._write_events(slot, state)
        self._write_game(slot, state, decision, turns)
        return self._write_options(slot, state, decision, turns)

    def _begin(self) -> None:
        self.stamp += _BUCKETS
        self.rows = 0
        self.left_out = 0
        if len(self.linked) > 0:
            self.linked = []

    def _clear_rows(self, stop: i64) -> None:
        objects = self.objects
        for place in range(self._at(self.rows), self._at(stop)):
            objects[place] = 0

    def _at(self, row: i64) -> i64:
        return self.start + row * _OBJECT_WORDS

    def _relative(self, seat: i64) -> i64:
        """0 for the viewer, then round the table."""
        return seat - self.seat if seat >= self.seat else seat - self.seat + self.seats

    def _row_of(self, id: i64) -> i64:
        """Negative if it has none."""
        return self.row_by_id[id] - self.stamp

    def _reference(self, id: i64) -> i64:
        if id <= self.seats:
            return 0 if id == 0 else -1 - self._relative(id - 1)
        return max(i64(0), self._row_of(id) + 1)

    def _place_among_picks(self, id: i64) -> i64:
        for place, picked in enumerate(self.picks):
            if picked == id:
                return place + 1
        return 0

    def _add_zones(self, state: State) -> None:
        """In the order in which they matter, since the last are left out if rows run short."""
        size: i64 = len(state.stack)
        for depth in range(1, size + 1):
            self._add(state, state.stack[size - depth], depth)
        for offset in range(self.seats):
            player = state.players[(self.seat + offset) % self.seats]
            if offset == 0 or len(player.shown) > 0:
                for card in known_in_hand(state, self.seat, player):
                    self._add(state, card, 0)
        for permanent in state.battlefield:
            self._add(state, permanent, 0)
        for each in state.offstage:
            self._add(state, each, 0)
        for offset in range(self.seats):
            player = state.players[(self.seat + offset) % self.seats]
            for card in player.graveyard:
                self._add(state, card, 0)
            if len(player.shown) > 0:
                for depth, card in known_in_library(state, self.seat, player):
                    self._add(state, card, depth)
        for card in state.exile:
            self._add(state, card, 0)

    def _add_asked_about(self, state: State, decision: Decision | None, turns: i64) -> None:
        if decision is None:
            return
        self._add_by_id(state, decision.source.id)
        self._add_by_id(state, decision.about.id)
        count: i64 = len(decision.options)
        first = first_on_page(count, turns)
        for place in range(first, first + (count if count <= ACTIONS else PAGE_SIZE)):
            self._add_by_id(state, decision.options[place].subject.id)

    def _add_by_id(self, state: State, id: i64) -> None:
        if id > self.seats and self._row_of(id) < 0:
            subject = state.objects[id]
            depth: i64 = 0
            if subject.zone == Zone.STACK and subject in state.stack:
                depth = len(state.stack) - state.stack.index(subject)
            elif subject.zone == Zone.LIBRARY:
                for found, card in known_in_library(state, self.seat, state.players[subject.owner]):
                    depth = found if card is subject else depth
            self._add(state, subject, depth)

    def _add(self, state: State, subject: GameObject, depth: i64) -> None:
        if self._row_of(subject.id) >= 0:
            return
        face, zone = subject.face, subject.zone
        status = subject.status & ~Status.SINGLED_OUT
        power, toughness = subject.power, subject.toughness
        if zone == Zone.BATTLEFIELD:
            if subject.altered and subject.abilities is not face.abilities:
                status |= Shown.ABILITIES_CHANGED
        else:
            if zone & HIDDEN_ZONES and i64(state.known[subject.id]) & ~(1 << self.seat):
                status |= Shown.REVEALED
            if face.defined_power is not None and subject.id == subject.source:
                power = stat_of(state, Stat.POWER, subject)
                toughness = stat_of(state, Stat.TOUGHNESS, subject)
        head = _halves(face.id) | zone << 32 | self._relative(subject.controller) << 48
        kind = _word(0, subject.types, subject.colors, status)
        stats = _word(_clip(power), _clip(toughness), _clip(subject.damage), face.mana_value)
        traits = _word(
            subject.keywords & _LARGEST,
            subject.keywords >> 15,
            subject.restrictions,
            self._relative(subject.owner),
        )
        counters = _counters_word(subject) if subject.has_counters() else 0
        links = subject.attached_to | subject.combat_target << 16 | _clip(depth) << 48
        picked = _clip(self._place_among_picks(subject.id)) << 32 if len(self.picks) > 0 else 0

        objects = self.objects
        bucket: i64 = -1
        if not subject.status & Status.SINGLED_OUT and zone != Zone.STACK:
            bucket = (face.id + zone + status * 7 + subject.controller * 64) & (_BUCKETS - 1)
            while self.row_by_hash[bucket] >= self.stamp:
                at = self._at(self.row_by_hash[bucket] - self.stamp)
                if (
                    objects[at] == head
                    and objects[at + 1] & ~_SHORT == kind
                    and objects[at + 2] == stats
                    and objects[at + 3] == traits
                    and objects[at + 4] == counters
                    and objects[at + 5] == links
                    and objects[at + 7] == picked
                ):
                    objects[at + 1] += 1
                    self.row_by_id[subject.id] = self.row_by_hash[bucket]
                    return
                bucket = (bucket + 1) & (_BUCKETS - 1)
        if self.rows == OBJECT_ROWS:
            self.left_out += 1
            return
        if bucket >= 0:
            self.row_by_hash[bucket] = self.stamp + self.rows
        self.row_by_id[subject.id] = self.stamp + self.rows
        at = self._at(self.rows)
        self.rows += 1
        objects[at] = head
        objects[at + 1] = kind | 1
        objects[at + 2] = stats
        objects[at + 3] = traits
        objects[at + 4] = counters
        objects[at + 5] = links  # ids, until `_link` makes references of them
        objects[at + 6] = _play_word(subject) if zone == Zone.STACK else 0
        objects[at + 7] = picked
        if subject.attached_to or subject.combat_target or zone == Zone.STACK:
            self.linked.append(subject)

    def _link(self, slot: i64, state: State) -> None:
        objects = self.objects
        for subject in self.linked:
            at = self._at(self._row_of(subject.id))
            objects[at + 5] = _word(
                self._reference(subject.attached_to),
                self._reference(subject.combat_target or subject.play.it),
                self._reference(subject.source) if subject.source != subject.id else 0,
                objects[at + 5] >> 48,
            )
            if subject.zone == Zone.STACK:
                self._link_targets(slot, subject)
        if state.in_force.replacing & (Event.IS_DEALT_DAMAGE | Event.IS_DESTROYED):
            self._count_shields(slot, state)

    def _link_targets(self, slot: i64, subject: GameObject) -> None:
        row = self._row_of(subject.id)
        at = self._at(row) + 7
        for aim in subject.play.aims:
            for targets in aim.targets:
                for id in targets:
                    target = self._reference(id)
                    if not self.objects[at] & _SHORT:
                        self.objects[at] |= target & _SHORT
                    if target > 0 and not self.objects[self._at(target - 1) + 7] >> 16 & _SHORT:
                        self.objects[self._at(target - 1) + 7] |= (row + 1) << 16
                    elif target < 0 and not self.players[_player_at(slot, -1 - target) + 2] >> 48:
                        self.players[_player_at(slot, -1 - target) + 2] |= (row + 1) << 48

    def _count_shields(self, slot: i64, state: State) -> None:
        for effect in state.effects:
            if isinstance(effect.changes[0], (PreventDamage, Regenerate)):
                for id in effect.ids:
                    shielded = self._reference(id)
                    words = self.objects if shielded > 0 else self.players
                    if shielded > 0:
                        at = self._at(shielded - 1) + 7
                    elif shielded < 0:
                        at = _player_at(slot, -1 - shielded) + 3
                    else:
                        continue
                    total = _clip((words[at] >> 48) + max(i64(1), effect.shield))
                    words[at] = words[at] & 0xFFFF_FFFF_FFFF | total << 48

    def _write_players(self, slot: i64, state: State) -> None:
        words = self.players
        for player in state.players:
            at = _player_at(slot, self._relative(player.seat))
            avatar = player.avatar
            ally = not state.are_opponents(player.seat, self.seat)
            poison, energy = _clip(avatar.count(POISON)), _clip(avatar.count(ENERGY))
            picked = _clip(self._place_among_picks(avatar.id))
            words[at] = _word(not player.lost, ally, _clip(player.life), poison)
            sizes = _word(len(player.hand), len(player.library), len(player.graveyard), energy)
            words[at + 1] = sizes
            words[at + 2] = _word(player.lands_played, player.mulligans, picked, 0)
            keywords = avatar.keywords
            words[at + 3] = _word(keywords & _LARGEST, keywords >> 15, avatar.restrictions, 0)
            words[at + 4] = 0
            words[at + 5] = 0
            if len(player.pool) > 0:
                self._write_pool(at + 4, player)

    def _write_pool(self, at: i64, player: Player) -> None:
        for mana in player.pool:
            for place in range(6):
                if mana.mask & (1 << place):
                    self.players[at + place // 4] += 1 << place % 4 * 16

    def _write_events(self, slot: i64, state: State) -> None:
        """The latest first."""
        words = self.events
        at = slot * EVENT_ROWS * _EVENT_WORDS
        history, latest = state.history, state.happenings - 1
        for age in range(i64(EVENT_ROWS)):
            event = history[(latest - age) & (HISTORY - 1)] if age <= latest else 0
            player = self._relative(player_in(event)) if event else 0
            words[at] = _halves(card_in(event)) | kind_in(event) << 32 | player << 48
            words[at + 1] = amount_in(event)
            at += _EVENT_WORDS

    def _write_game(self, slot: i64, state: State, decision: Decision | None, turns: i64) -> None:
        words = self.game
        at = slot * _GAME_WORDS
        active = self._relative(state.active)
        words[at] = _word(_clip(state.turn), state.step, active, _clip(len(state.stack)))
        words[at + 1] = _word(
            self.rows, _clip(self.left_out), state.over, _clip(len(state.delayed))
        )
        if decision is None:
            words[at + 2] = 0
            words[at + 3] = 0
            words[at + 4] = 0
            return
        source, about = self._reference(decision.source.id), self._reference(decision.about.id)
        count: i64 = len(decision.options)
        bounds = _word(0, 0, _clip(decision.low), _clip(decision.high))
        words[at + 2] = _word(decision.kind, source, about, _clip(len(decision.picks)))
        words[at + 3] = _node_halves(decision.node) | bounds
        words[at + 4] = _word(_clip(count), turns % pages(count), pages(count), 0)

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
                subject = self._reference(option.subject.id)
                words[at] = _word(option.act, subject, 0, 0) | _node_halves(option.node) << 32
                words[at + 1] = _word(_clip(option.number), _clip(option.last), 0, 0)
        stop = start + self.option_rows[slot] * _OPTION_WORDS
        for at in range(start + legal * _OPTION_WORDS, stop):
            words[at] = 0
        self.option_rows[slot] = legal
        return legal


def _player_at(slot: i64, row: i64) -> i64:
    return (slot * PLAYER_ROWS + row) * _PLAYER_WORDS


def _counters_word(subject: GameObject) -> i64:
    plus, minus, loyalty = subject.count(PLUS_ONE), subject.count(MINUS_ONE), subject.count(LOYALTY)
    others = -plus - minus - loyalty
    for count in subject.counters.values():
        others += count
    return _word(_clip(plus), _clip(minus), _clip(loyalty), _clip(others))


def _play_word(subject: GameObject) -> i64:
    """Its ability or alternative cost, X or its event's amount, and its modes and paid costs."""
    play = subject.play
    modes: i64 = 0
    script = subject.script()
    if script is not None and len(script.modes) > 1:
        for aim in play.aims:
            modes |= 1 << min(script.modes.index(aim.mode), 13)
    if len(play.paid) > 0:
        modes |= 1 << 14
    return _node_halves(play.ability) | _word(0, 0, _clip(play.x or play.that_much), modes)


_ALONE: Final = Encoder(1)


def observe(state: State, seat: i64, turns: i64 = 0) -> Observation:
    _ALONE.write(0, state, seat, turns)
    return {name: array[0] for name, array in _ALONE.arrays().items()}
