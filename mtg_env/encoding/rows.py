"""Writes the `objects` array: a row for each thing that a player sees, shared by identical ones."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.encoding.layout import OBJECT_ROWS, Shown
from mtg_env.encoding.packing import clip, halves, node_halves, traits, word, zeros
from mtg_env.language.queries import Stat
from mtg_env.language.terms import HIDDEN_ZONES, LOYALTY, MINUS_ONE, PLUS_ONE, Status, Zone
from mtg_env.state.decisions import word_node
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import stat_of
from mtg_env.state.sight import depth_of, known_in_hand, known_in_library, seen_face
from mtg_env.state.state import State

OBJECT_WORDS: Final = 8
_BUCKETS: Final = 256  # a power of two, and more than there are rows


@final
class Rows:
    """Holds the rows of many observations, and writes one at a time."""

    def __init__(self, slots: i64) -> None:
        self.words = zeros(slots * OBJECT_ROWS * OBJECT_WORDS)
        self.filled = zeros(slots)  # by slot: how many rows are not zero

        # An entry of these two is a row plus `stamp`, and one from an earlier stamp is void.
        self.row_by_id = zeros(1024)
        self.row_by_bucket = zeros(_BUCKETS)
        self.keys = zeros(_BUCKETS)
        self.stamp: i64 = 0

        # The observation being written.
        self.slot: i64 = 0
        self.seat: i64 = 0
        self.seats: i64 = 0
        self.allies: i64 = 0
        self.count: i64 = 0
        self.left_out: i64 = 0
        self.picks: tuple[int, ...] = ()
        self.picking = False
        self.resumed = False  # whether something in the zones may have a row already
        self.unusual: vec[i64] = zeros(OBJECT_ROWS)  # the objects with a row that is not plain
        self.unusual_count: i64 = 0

    def begin(self, slot: i64, state: State, seat: i64, picks: tuple[int, ...]) -> None:
        self.filled[self.slot] = max(self.filled[self.slot], self.count)
        while len(self.row_by_id) < len(state.objects):
            self.row_by_id = append(self.row_by_id, 0)
        self.stamp += _BUCKETS
        self.slot = slot
        self.seat = seat
        self.seats = len(state.players)
        self.allies = state.allies(seat)
        self.count = self.left_out = self.unusual_count = 0
        self.picks = picks
        self.picking = len(picks) > 0

    def finish(self, state: State) -> None:
        """Turns the ids in rows into references, and clears the rows left from before."""
        words = self.words
        for place in range(self.unusual_count):
            subject = state.objects[self.unusual[place]]
            at = self.at(self.row_of(subject.id))
            source = subject.source if subject.source != subject.id else i64(0)
            about = subject.play.it if subject.zone == Zone.STACK else subject.combat_target
            words[at + 5] = word(
                self.reference(subject.attached_to),
                self.reference(about),
                self.reference(source),
                words[at + 5] >> 48,
            )
        for at in range(self.at(self.count), self.at(self.filled[self.slot])):
            words[at] = 0
        self.filled[self.slot] = self.count

    def at(self, row: i64) -> i64:
        return (self.slot * OBJECT_ROWS + row) * OBJECT_WORDS

    def relative(self, seat: i64) -> i64:
        """0 for the viewer, then round the table."""
        return seat - self.seat if seat >= self.seat else seat - self.seat + self.seats

    def row_of(self, id: i64) -> i64:
        """Negative if it has none."""
        return self.row_by_id[id] - self.stamp

    def reference(self, id: i64) -> i64:
        """An object's row plus 1, or minus a player's row plus 1, or 0 for neither."""
        if id > self.seats:
            return max(i64(0), self.row_of(id) + 1)
        return i64(0) if id == 0 else -1 - self.relative(id - 1)

    def place_among_picks(self, id: i64) -> i64:
        for place in range(len(self.picks)):
            if self.picks[place] == id:
                return clip(place + 1)
        return 0

    def add_zones(self, state: State) -> None:
        """In the order in which they matter, since the last are left out if rows run short."""
        self.resumed = self.count > 0
        size: i64 = len(state.stack)
        for depth in range(1, size + 1):
            self._add(state, state.stack[size - depth], depth)
        for card in state.players[self.seat].hand:
            self._add(state, card, 0)
        for offset in range(1, self.seats):
            player = state.players[(self.seat + offset) % self.seats]
            if len(player.shown) > 0:
                for card in known_in_hand(state, self.seat, player):
                    self._add(state, card, 0)
        for permanent in state.battlefield:
            self._add(state, permanent, 0)
        for offset in range(self.seats if state.match.has_commanders else i64(0)):
            for card in state.players[(self.seat + offset) % self.seats].command:
                self._add(state, card, 0)
        for each in state.offstage:
            if each.zone == Zone.COMMAND:
                self._add(state, each, 0)
        for offset in range(self.seats):
            player = state.players[(self.seat + offset) % self.seats]
            for card in player.graveyard:
                self._add(state, card, 0)
            if len(player.shown) > 0:
                for card in known_in_library(state, self.seat, player):
                    self._add(state, card, depth_of(player.library, card))
        for card in state.exile:
            self._add(state, card, 0)

    def add_by_id(self, state: State, id: i64) -> None:
        """For what a question is about, which may be in no zone or in a library being searched."""
        if id > self.seats and self.row_of(id) < 0:
            subject = state.objects[id]
            depth: i64 = 0
            if subject.zone == Zone.STACK and subject in state.stack:
                depth = len(state.stack) - state.stack.index(subject)
            elif subject.zone == Zone.LIBRARY and state.knows(self.seat, subject):
                library = state.players[subject.owner].library
                depth = depth_of(library, subject) if state.is_present(subject) else depth
            self._add(state, subject, depth)

    def _add(self, state: State, subject: GameObject, depth: i64) -> None:
        """Most objects are plain: their face, place and status say all that there is to say."""
        if self.resumed and self.row_of(subject.id) >= 0:
            return
        status = subject.status
        if subject.zone & HIDDEN_ZONES and i64(state.known[subject.id]) & ~self.allies:
            status |= Shown.REVEALED
        if state.is_commander(subject):
            status |= Shown.COMMANDER
        picked = self.place_among_picks(subject.id) if self.picking else i64(0)
        marks = subject.damage | subject.attached_to | subject.combat_target | depth | picked
        if (
            marks | status & (Status.SINGLED_OUT | Status.FACE_DOWN)
            or subject.altered
            or subject.has_counters()
            or subject.face.remembers
            or subject.face.defined_power is not None
        ):
            self._add_unusual(state, subject, status, depth, picked)
        else:
            self._add_plain(subject, status)

    def _add_plain(self, subject: GameObject, status: i64) -> None:
        face = subject.face
        key = face.number << 32 | status << 16 | subject.zone << 8
        key |= subject.controller << 4 | subject.owner
        bucket = (face.number * 4 + status + subject.zone + subject.owner * 128) & (_BUCKETS - 1)
        while self.row_by_bucket[bucket] >= self.stamp:
            if self.keys[bucket] == key:
                self._share(subject, self.row_by_bucket[bucket] - self.stamp)
                return
            bucket = (bucket + 1) & (_BUCKETS - 1)
        if self.count == OBJECT_ROWS:
            self.left_out += 1
            return
        self.keys[bucket] = key
        self.row_by_bucket[bucket] = self.stamp + self.count
        words = self.words
        at = self._take_row(subject)
        words[at] = self._head(subject, face)
        words[at + 1] = word(1, face.types, face.colors, status)
        words[at + 2] = word(clip(face.power), clip(face.toughness), 0, face.mana_value)
        words[at + 3] = traits(face.keywords, 0, self.relative(subject.owner))
        words[at + 4] = 0
        words[at + 5] = 0
        words[at + 6] = 0
        words[at + 7] = 0

    def _add_unusual(
        self, state: State, subject: GameObject, status: i64, depth: i64, picked: i64
    ) -> None:
        face, zone = subject.face, subject.zone
        power, toughness = subject.power, subject.toughness
        if zone == Zone.BATTLEFIELD and subject.abilities is not face.abilities:
            status |= Shown.ABILITIES_CHANGED
        is_card = zone != Zone.BATTLEFIELD and subject.id == subject.source
        if is_card and face.defined_power is not None:
            power = stat_of(state, Stat.POWER, subject)
            toughness = stat_of(state, Stat.TOUGHNESS, subject)
        head = self._head(subject, seen_face(state, self.seat, subject))
        kind = word(0, subject.types, subject.colors, status & ~Status.SINGLED_OUT)
        stats = word(clip(power), clip(toughness), clip(subject.damage), face.mana_value)
        abilities = traits(subject.keywords, subject.restrictions, self.relative(subject.owner))
        counters = _counters_word(subject) if subject.has_counters() else i64(0)
        links = subject.attached_to | subject.combat_target << 16 | clip(depth) << 48
        words = self.words
        if not (status & Status.SINGLED_OUT or picked or zone == Zone.STACK or face.remembers):
            for place in range(self.unusual_count):
                row = self.row_of(self.unusual[place])
                at = self.at(row)
                if (
                    words[at] == head
                    and words[at + 1] >> 16 == kind >> 16
                    and words[at + 2] == stats
                    and words[at + 3] == abilities
                    and words[at + 4] == counters
                    and words[at + 5] == links
                    and words[at + 7] == 0
                    and not state.objects[self.unusual[place]].status & Status.SINGLED_OUT
                ):
                    self._share(subject, row)
                    return
        if self.count == OBJECT_ROWS:
            self.left_out += 1
            return
        self.unusual[self.unusual_count] = subject.id
        self.unusual_count += 1
        at = self._take_row(subject)
        words[at] = head
        words[at + 1] = kind | 1
        words[at + 2] = stats
        words[at + 3] = abilities
        words[at + 4] = counters
        words[at + 5] = links  # ids, until `finish`
        words[at + 6] = _play_word(subject) if zone == Zone.STACK else _chosen_word(subject)
        words[at + 7] = picked << 32

    def _head(self, subject: GameObject, face: Face) -> i64:
        place = subject.zone << 32 | self.relative(subject.controller) << 48
        return halves(face.id) | place

    def _take_row(self, subject: GameObject) -> i64:
        self.row_by_id[subject.id] = self.stamp + self.count
        self.count += 1
        return self.at(self.count - 1)

    def _share(self, subject: GameObject, row: i64) -> None:
        self.row_by_id[subject.id] = self.stamp + row
        self.words[self.at(row) + 1] += 1


def _counters_word(subject: GameObject) -> i64:
    plus = subject.count(PLUS_ONE)
    if plus > 0 and len(subject.counters) == 1:
        return clip(plus)
    minus, loyalty = subject.count(MINUS_ONE), subject.count(LOYALTY)
    others = -plus - minus - loyalty
    for count in subject.counters.values():
        others += count
    return word(clip(plus), clip(minus), clip(loyalty), clip(others))


def _chosen_word(subject: GameObject) -> i64:
    if not subject.face.remembers or len(subject.play.chosen) == 0:
        return 0
    return node_halves(word_node(subject.play.chosen))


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
    return node_halves(play.ability) | word(0, 0, clip(play.x or play.that_much), modes)
