"""Writes what a player sees into the arrays of `layout`."""

from __future__ import annotations

import threading
from typing import Any, Final, final

import numpy as np
from mypy_extensions import i64

from mtg_env.encoding.layout import (
    ACTIONS,
    EVENT_ROWS,
    PAGE_SIZE,
    PLAYER_ROWS,
    SHAPES,
    first_on_page,
    legal_actions,
    pages,
)
from mtg_env.encoding.packing import SHORT, clip, node_halves, traits, word, zeros
from mtg_env.encoding.rows import Rows
from mtg_env.language.nodes.changes import PreventDamage, Regenerate
from mtg_env.language.terms import Event
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.history import HISTORY, amount_in, card_and_kind_in, player_in
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import own_decision
from mtg_env.state.state import State

Observation = dict[str, np.ndarray[Any, Any]]

_GAME_WORDS: Final = 8
_PLAYER_WORDS: Final = 7
_OPTION_WORDS: Final = 2
_EVENT_WORDS: Final = 2


@final
class Encoder:
    """Holds `slots` observations."""

    def __init__(self, slots: i64) -> None:
        self.game = zeros(slots * _GAME_WORDS)
        self.players = zeros(slots * PLAYER_ROWS * _PLAYER_WORDS)
        self.player_rows = zeros(slots)  # by slot: how many rows are not zero
        self.rows = Rows(slots)
        self.options = zeros(slots * ACTIONS * _OPTION_WORDS)
        self.option_rows = zeros(slots)  # by slot: how many rows are not zero
        self.events = zeros(slots * EVENT_ROWS * _EVENT_WORDS)
        buffers: list[Any] = [self.game, self.players, self.rows.words, self.options, self.events]
        self.views: Observation = {
            name: np.frombuffer(words, np.int16).reshape(slots, *SHAPES[name])
            for name, words in zip(SHAPES, buffers, strict=True)
        }

    def arrays(self) -> Observation:
        """Copies, with a first axis for the slot."""
        return {name: view.copy() for name, view in self.views.items()}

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
        at = self.rows.at(row) + 7
        for chosen_mode in subject.choices.modes:
            for targets in chosen_mode.targets:
                for id in targets:
                    target = self.rows.reference(id)
                    if not self.rows.words[at] & SHORT:
                        self.rows.words[at] |= target & SHORT
                    if (
                        target > 0
                        and not self.rows.words[self.rows.at(target - 1) + 7] >> 16 & SHORT
                    ):
                        self.rows.words[self.rows.at(target - 1) + 7] |= (row + 1) << 16
                    elif target < 0 and not self.players[_player_at(slot, -1 - target) + 2] >> 48:
                        self.players[_player_at(slot, -1 - target) + 2] |= (row + 1) << 48

    def _count_shields(self, slot: i64, state: State) -> None:
        for effect in state.effects:
            if isinstance(effect.changes[0], (PreventDamage, Regenerate)):
                for id in effect.ids:
                    shielded = self.rows.reference(id)
                    words = self.rows.words if shielded > 0 else self.players
                    if shielded > 0:
                        at = self.rows.at(shielded - 1) + 7
                    elif shielded < 0:
                        at = _player_at(slot, -1 - shielded) + 3
                    else:
                        continue
                    total = clip((words[at] >> 48) + max(i64(1), effect.shield))
                    words[at] = words[at] & 0xFFFF_FFFF_FFFF | total << 48

    def _write_players(self, slot: i64, state: State) -> None:
        words = self.players
        for player in state.players:
            at = _player_at(slot, self.rows.relative(player.seat))
            avatar = player.avatar
            ally = not state.are_opponents(player.seat, self.rows.seat)
            poison = clip(avatar.counters.poison)
            energy = clip(avatar.counters.energy)
            picked = self.rows.place_among_picks(avatar.id)
            words[at] = word(not state.is_out(player.seat), ally, clip(player.life), poison)
            sizes = word(len(player.hand), len(player.library), len(player.graveyard), energy)
            words[at + 1] = sizes
            words[at + 2] = word(player.lands_played, player.mulligans, picked, 0)
            words[at + 3] = traits(avatar.keywords, avatar.restrictions, 0)
            words[at + 4] = 0
            words[at + 5] = clip(player.commander_tax) << 32
            words[at + 6] = 0
            for owner in range(len(player.commander_damage)):
                words[at + 6] |= (
                    clip(player.commander_damage[owner]) << self.rows.relative(owner) * 16
                )
            if len(player.pool) > 0:
                self._write_pool(at + 4, player)
        seats = self.rows.seats
        for at in range(_player_at(slot, seats), _player_at(slot, self.player_rows[slot])):
            words[at] = 0
        self.player_rows[slot] = seats

    def _write_pool(self, at: i64, player: Player) -> None:
        for mana in player.pool:
            for place in range(i64(6)):
                if mana.mask & (1 << place):
                    self.players[at + place // 4] += 1 << place % 4 * 16

    def _write_events(self, slot: i64, state: State) -> None:
        """The latest first."""
        words = self.events
        at = slot * EVENT_ROWS * _EVENT_WORDS
        history = state.history
        order = self.rows.order
        newest = state.happenings - 1
        end = at + EVENT_ROWS * _EVENT_WORDS
        for age in range(min(state.happenings, i64(EVENT_ROWS))):
            event = history[(newest - age) & (HISTORY - 1)]
            player = order >> player_in(event) * 4 & 15
            words[at] = card_and_kind_in(event) | player << 48
            words[at + 1] = amount_in(event)
            at += _EVENT_WORDS
        while at < end:
            words[at] = 0
            at += 1

    def _write_game(self, slot: i64, state: State, decision: Decision | None, turns: i64) -> None:
        words = self.game
        at = slot * _GAME_WORDS
        words[at] = word(
            clip(state.turn), state.step, self.rows.relative(state.active), clip(len(state.stack))
        )
        words[at + 1] = word(
            self.rows.count, clip(self.rows.left_out), state.over, clip(len(state.delayed))
        )
        if decision is None:
            words[at + 2] = 0
            words[at + 3] = 0
            words[at + 4] = word(0, 0, 0, state.match.format)
            return
        source, about = (
            self.rows.reference(decision.source.id),
            self.rows.reference(decision.about.id),
        )
        count: i64 = len(decision.options)
        bounds = word(0, 0, clip(decision.low), clip(decision.high))
        words[at + 2] = word(decision.kind, source, about, clip(len(decision.picks)))
        words[at + 3] = node_halves(decision.node) | bounds
        words[at + 4] = word(clip(count), turns % pages(count), pages(count), state.match.format)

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
                words[at + 1] = word(clip(option.number), clip(option.last), 0, 0)
        stop = start + self.option_rows[slot] * _OPTION_WORDS
        for at in range(start + legal * _OPTION_WORDS, stop):
            words[at] = 0
        self.option_rows[slot] = legal
        return legal


def _player_at(slot: i64, row: i64) -> i64:
    return (slot * PLAYER_ROWS + row) * _PLAYER_WORDS


_BY_THREAD: Final = threading.local()


def observe(state: State, seat: i64, turns: i64 = 0) -> Observation:
    if not hasattr(_BY_THREAD, "encoder"):
        _BY_THREAD.encoder = Encoder(1)
        _BY_THREAD.views = {name: view[0] for name, view in _BY_THREAD.encoder.views.items()}
    encoder: Encoder = _BY_THREAD.encoder
    views: Observation = _BY_THREAD.views
    encoder.write(0, state, seat, turns)
    return {name: view.copy() for name, view in views.items()}
