"""Writes the `objects` array: a row for each thing that a player sees, shared by identical ones."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.encoding.layout import OBJECT_ROWS, Shown
from mtg_env.encoding.packing import clip, halves, node_halves, traits, word, zeros
from mtg_env.language.nodes.queries import Stat
from mtg_env.language.terms import HIDDEN_ZONES, Status, Zone
from mtg_env.state.counters import Counters
from mtg_env.state.decisions import word_node
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import stat_of
from mtg_env.state.sight import depth_of, known_in_hand, known_in_library, seen_face
from mtg_env.state.state import State

OBJECT_WORDS: Final = 8
_BUCKETS: Final = 256  # a power of two, and more than there are rows
_STAMP: Final = 1 << 16  # more than any row, or place among picks
_TEMPLATE: Final = 4  # words
_UNUSUAL: Final[i64] = ~0x7FFF | Status.SINGLED_OUT | Status.FACE_DOWN
_NEVER_PLAIN: Final = -1
_PILES: Final[i64] = Zone.GRAVEYARD | Zone.EXILE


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
        self.templates = zeros(0)  # by the number of a face: see `_add_template`

        # The observation being written.
        self.slot: i64 = 0
        self.seat: i64 = 0
        self.seats: i64 = 0
        self.order: i64 = 0  # four bits for each seat: its place round the table from the viewer
        self.allies: i64 = 0
        self.start: i64 = 0  # of its words
        self.count: i64 = 0
        self.left_out: i64 = 0
        self.picks = zeros(1024)  # by id: `stamp` plus its place among the picks, or 0 if apart
        self.picking = False  # whether any has an entry there, and so a row of its own
        self.resumed = False  # whether something in the zones may have a row already
        self.linked: vec[i64] = zeros(OBJECT_ROWS)  # the objects whose rows refer to others
        self.linked_count: i64 = 0
        self.sharable: vec[i64] = zeros(OBJECT_ROWS)  # those of their rows that another may share
        self.sharable_count: i64 = 0

    def begin(self, slot: i64, state: State, seat: i64, picks: tuple[int, ...]) -> None:
        self.filled[self.slot] = max(self.filled[self.slot], self.count)
        while len(self.row_by_id) < len(state.objects):
            self.row_by_id = append(self.row_by_id, 0)
            self.picks = append(self.picks, 0)
        self.stamp += _STAMP
        self.slot = slot
        self.seat = seat
        self.seats = len(state.players)
        self.allies = state.allies(seat)
        self.order = 0
        for other in range(self.seats):
            self.order |= (
                other - seat if other >= seat else other - seat + self.seats
            ) << other * 4
        self.start = slot * OBJECT_ROWS * OBJECT_WORDS
        self.count = self.left_out = self.linked_count = self.sharable_count = 0
        self.picking = len(picks) > 0
        for each in state.stack:
            self._set_apart_for(state, each)
        for place in range(len(picks) - 1, -1, -1):
            self.picks[picks[place]] = self.stamp + clip(place + 1)

    def _set_apart_for(self, state: State, subject: GameObject) -> None:
        """The cards that a spell or ability refers to. Only permanents are marked by the rules."""
        if state.objects[subject.source].zone & _PILES:
            self._set_apart(subject.source)
        if state.objects[subject.choices.it].zone & _PILES:
            self._set_apart(subject.choices.it)
        for chosen_mode in subject.choices.modes:
            for targets in chosen_mode.targets:
                for id in targets:
                    if state.objects[id].zone & _PILES:
                        self._set_apart(id)

    def _set_apart(self, id: i64) -> None:
        self.picks[id] = max(self.picks[id], self.stamp)
        self.picking = True

    def finish(self, state: State) -> None:
        """Turns the ids in rows into references, and clears the rows left from before."""
        words = self.words
        for place in range(self.linked_count):
            subject = state.objects[self.linked[place]]
            at = self.at(self.row_of(subject.id))
            source = subject.source if subject.source != subject.id else i64(0)
            about = subject.choices.it if subject.zone == Zone.STACK else subject.combat_target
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
        return self.start + row * OBJECT_WORDS

    def relative(self, seat: i64) -> i64:
        """0 for the viewer, then round the table."""
        return self.order >> seat * 4 & 15

    def row_of(self, id: i64) -> i64:
        """Negative if it has none."""
        return self.row_by_id[id] - self.stamp

    def reference(self, id: i64) -> i64:
        """An object's row plus 1, or minus a player's row plus 1, or 0 for neither."""
        if id > self.seats:
            return max(i64(0), self.row_of(id) + 1)
        return i64(0) if id == 0 else -1 - self.relative(id - 1)

    def place_among_picks(self, id: i64) -> i64:
        return max(i64(0), self.picks[id] - self.stamp)

    def add_zones(self, state: State) -> None:
        """In the order in which they matter, since the last are left out if rows run short."""
        self.resumed = self.count > 0
        size: i64 = len(state.stack)
        for depth in range(1, size + 1):
            self._add(state, state.stack[size - depth], depth)
        self._add_all(state, state.players[self.seat].hand)
        for offset in range(1, self.seats):
            player = self._player(state, offset)
            if player.shown_to >> self.seat & 1:
                self._add_all(state, known_in_hand(state, self.seat, player))
        self._add_all(state, state.battlefield)
        for offset in range(self.seats if state.match.has_commanders else i64(0)):
            for card in self._player(state, offset).command:
                self._add(state, card, 0)
        for each in state.off_battlefield_sources:
            if each.zone == Zone.COMMAND:
                self._add(state, each, 0)
        for offset in range(self.seats):
            player = self._player(state, offset)
            self._add_all(state, player.graveyard)
            if player.shown_to >> self.seat & 1:
                for card in known_in_library(state, self.seat, player):
                    self._add(state, card, depth_of(player.library, card))
        if len(state.exile) > 0:
            self._add_all(state, list(state.exile))

    def _player(self, state: State, offset: i64) -> Player:
        seat = self.seat + offset
        return state.players[seat if seat < self.seats else seat - self.seats]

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
            elif subject.zone == Zone.BATTLEFIELD and (
                subject.serial == 0 or not state.is_present(subject)
            ):
                self._set_apart(id)  # it has yet to enter, or is gone
            self._add(state, subject, depth)

    def _add(self, state: State, subject: GameObject, depth: i64) -> None:
        if depth == 0:
            self._add_all(state, [subject])
        elif not (self.resumed and self.row_of(subject.id) >= 0):
            self._add_unusual(state, subject, self._status(state, subject), depth)

    def _status(self, state: State, subject: GameObject) -> i64:
        status = subject.status
        if subject.zone & HIDDEN_ZONES:
            known = i64(state.known[subject.id])
            # A search must not say which of the cards another player has seen.
            if known & ~self.allies and known >> self.seat & 1:
                status |= Shown.REVEALED
        return status | Shown.COMMANDER if state.is_commander(subject) else status

    def _add_all(self, state: State, objects: list[GameObject]) -> None:
        """Most objects are plain: their face, place and status say all that there is to say.

        They are all in one zone. Most of an observation's time is spent in this loop.
        """
        if len(objects) == 0:
            return
        words = self.words
        row_by_id = self.row_by_id
        row_by_bucket = self.row_by_bucket
        keys = self.keys
        templates = self.templates
        stamp = self.stamp
        more_status = objects[0].zone & HIDDEN_ZONES != 0 or state.match.has_commanders
        for subject in objects:
            id = subject.id
            if self.resumed and row_by_id[id] >= stamp:
                continue
            status = self._status(state, subject) if more_status else subject.status
            number = subject.face.number
            template = number * _TEMPLATE
            if template >= len(templates) or templates[template + 1] == 0:
                self._add_template(subject.face)
                templates = self.templates
            marks = subject.damage | subject.attached_to | subject.combat_target
            if (
                marks | subject.counters.total | status & _UNUSUAL
                or subject.altered
                or templates[template + 1] == _NEVER_PLAIN
                or (self.picking and self.picks[id] >= stamp)
            ):
                self._add_unusual(state, subject, status, 0)
                continue
            zone = subject.zone
            owner = subject.owner
            key = number << 32 | status << 16 | zone << 8 | subject.controller << 4 | owner
            bucket = (number * 4 + status + zone + owner * 128) & (_BUCKETS - 1)
            while row_by_bucket[bucket] >= stamp and keys[bucket] != key:
                bucket = (bucket + 1) & (_BUCKETS - 1)
            found = row_by_bucket[bucket]
            if found >= stamp:
                row_by_id[id] = found
                words[self.at(found - stamp) + 1] += 1
            elif self.count == OBJECT_ROWS:
                self.left_out += 1
            else:
                at = self.at(self.count)
                keys[bucket] = key
                row_by_id[id] = row_by_bucket[bucket] = stamp + self.count
                self.count += 1
                words[at] = (
                    templates[template] | zone << 32 | self.relative(subject.controller) << 48
                )
                words[at + 1] = templates[template + 1] | status << 48
                words[at + 2] = templates[template + 2]
                words[at + 3] = templates[template + 3] | self.relative(owner) << 48
                words[at + 4] = 0
                words[at + 5] = 0
                words[at + 6] = 0
                words[at + 7] = 0

    def _add_template(self, face: Face) -> None:
        """The first words of a plain object's row, but for its place and status."""
        at = face.number * _TEMPLATE
        while len(self.templates) < at + _TEMPLATE:
            self.templates = append(self.templates, 0)
        self.templates[at] = halves(face.id)
        self.templates[at + 1] = word(1, face.types, face.colors, 0)
        self.templates[at + 2] = word(clip(face.power), clip(face.toughness), 0, face.mana_value)
        self.templates[at + 3] = traits(face.keywords, 0, 0)
        if face.remembers or face.defined_power is not None:
            self.templates[at + 1] = _NEVER_PLAIN

    def _add_unusual(self, state: State, subject: GameObject, status: i64, depth: i64) -> None:
        face = subject.face
        zone = subject.zone
        power = subject.power
        toughness = subject.toughness
        if zone == Zone.BATTLEFIELD:
            if subject.abilities is not face.abilities:
                status |= Shown.ABILITIES_CHANGED
        elif subject.id == subject.source and face.defined_power is not None:
            power = stat_of(state, Stat.POWER, subject)
            toughness = stat_of(state, Stat.TOUGHNESS, subject)
        seen = seen_face(state, self.seat, subject).id if status & Status.FACE_DOWN else face.id
        head = halves(seen) | zone << 32 | self.relative(subject.controller) << 48
        kind = word(0, subject.types, subject.colors, status & 0x7FFF & ~Status.SINGLED_OUT)
        stats = word(clip(power), clip(toughness), clip(subject.damage), face.mana_value)
        abilities = traits(subject.keywords, subject.restrictions, self.relative(subject.owner))
        counters = _counters_word(subject.counters) if subject.has_counters() else i64(0)
        links = subject.attached_to | subject.combat_target << 16 | clip(depth) << 48
        picked = self.place_among_picks(subject.id)
        words = self.words
        alone = status & Status.SINGLED_OUT != 0 or self.picks[subject.id] >= self.stamp
        if not (alone or zone == Zone.STACK or face.remembers):
            for place in range(self.sharable_count):
                at = self.at(self.sharable[place])
                if (
                    words[at] == head
                    and words[at + 1] >> 16 == kind >> 16
                    and words[at + 2] == stats
                    and words[at + 3] == abilities
                    and words[at + 4] == counters
                    and words[at + 5] == links
                ):
                    self.row_by_id[subject.id] = self.stamp + self.sharable[place]
                    words[at + 1] += 1
                    return
        row = self.count
        if row == OBJECT_ROWS:
            self.left_out += 1
            return
        self.count += 1
        self.row_by_id[subject.id] = self.stamp + row
        if not alone:
            self.sharable[self.sharable_count] = row
            self.sharable_count += 1
        if subject.attached_to | subject.combat_target or zone != Zone.BATTLEFIELD:
            self.linked[self.linked_count] = subject.id
            self.linked_count += 1
        at = self.at(row)
        words[at] = head
        words[at + 1] = kind | 1
        words[at + 2] = stats
        words[at + 3] = abilities
        words[at + 4] = counters
        words[at + 5] = links  # ids, until `finish`
        words[at + 6] = _play_word(subject) if zone == Zone.STACK else _chosen_word(subject)
        words[at + 7] = picked << 32


def _counters_word(counters: Counters) -> i64:
    others = counters.total - counters.plus_one - counters.minus_one - counters.loyalty
    return word(
        clip(counters.plus_one), clip(counters.minus_one), clip(counters.loyalty), clip(others)
    )


def _chosen_word(subject: GameObject) -> i64:
    if not subject.face.remembers or len(subject.choices.chosen) == 0:
        return 0
    return node_halves(word_node(subject.choices.chosen))


def _play_word(subject: GameObject) -> i64:
    """Its ability or alternative cost, X or its event's amount, and its modes and paid costs."""
    choices = subject.choices
    modes: i64 = 0
    script = subject.script()
    if script is not None and len(script.modes) > 1:
        for chosen_mode in choices.modes:
            modes |= 1 << min(script.modes.index(chosen_mode.mode), 13)
    if len(choices.paid) > 0:
        modes |= 1 << 14
    return node_halves(choices.ability) | word(0, 0, clip(choices.x or choices.that_much), modes)
