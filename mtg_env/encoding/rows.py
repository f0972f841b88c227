"""Writes the `objects` array: a row for each thing that a player sees, shared by identical ones."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.encoding.layout import Shown
from mtg_env.encoding.packing import (
    LARGEST,
    OBJECT_COUNTERS,
    SHORT,
    bits,
    clip,
    code_of,
    column,
    counter_kinds,
    halves,
    later_traits,
    node_halves,
    node_top_and_word,
    subtype_columns,
    top_of_card,
    traits,
    word,
    zeros,
)
from mtg_env.encoding.relations import (
    chosen_by,
    event_objects,
    exiler_of,
    face_place,
    partner_of,
    times_used,
)
from mtg_env.language.nodes.queries import Stat
from mtg_env.language.terms import HIDDEN_ZONES, Status, Type, Uses, Zone
from mtg_env.state.decisions import word_node
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject, holds
from mtg_env.state.players import Player
from mtg_env.state.queries import stat_of
from mtg_env.state.sight import depth_of, known_in_hand, known_in_library, known_outside, seen_face
from mtg_env.state.state import State
from mtg_env.state.traits import mana_value_of


class Part:
    """The words of a row, each of which is four of the columns in `layout`."""

    CARD: Final = 0  # with its zone and controller
    KIND: Final = 1  # its count, types, colours and status
    STATS: Final = 2
    TRAITS: Final = 3
    COUNTERS: Final = 4
    LINKS: Final = 5
    CHOICES: Final = 6
    TARGETING: Final = 7
    FACE: Final = 8
    SUBTYPES: Final = 9
    LATER_TRAITS: Final = 10
    LATER_CHOICES: Final = 11
    COUNTER_KINDS: Final = 12
    LATER_LINKS: Final = 13


OBJECT_WORDS: Final = 14
_BUCKETS: Final = 512  # a power of two, and more than there are rows
_STAMP: Final = 1 << 16  # more than any row, or place among picks
_UNUSUAL: Final[i64] = ~LARGEST | Status.FACE_DOWN
_NEVER_PLAIN: Final = -1  # as a template's `KIND`
_ANYTHING: Final = -1  # as what a row holds
_PILES: Final[i64] = Zone.GRAVEYARD | Zone.EXILE


@final
class Rows:
    """Holds the rows of many observations, and writes one at a time."""

    def __init__(self, slots: i64, capacity: i64) -> None:
        self.capacity = capacity  # the rows of one observation
        self.words = zeros(slots * capacity * OBJECT_WORDS)
        self.filled = zeros(slots)  # by slot: how many rows are not zero

        # Most rows are as they were at the last decision, and are not written again.
        self.held = zeros(slots * capacity)  # by row: a plain object's key, `_ANYTHING`, or 0
        self.orders = zeros(slots)  # by slot: the `order` that its rows were written for

        # An entry of these two is a row plus `stamp`, and one from an earlier stamp is void.
        self.row_by_id = zeros(1024)
        self.row_by_bucket = zeros(_BUCKETS)
        self.keys = zeros(_BUCKETS)
        self.stamp: i64 = 0
        self.templates = zeros(0)  # a row for each face, by its number: see `_add_template`

        # The observation being written.
        self.slot: i64 = 0
        self.seat: i64 = 0
        self.seats: i64 = 0
        self.order: i64 = 0  # four bits for each seat: its place round the table from the viewer
        self.allies: i64 = 0
        self.first: i64 = 0  # its first row, among those of all slots
        self.same_viewer = False  # as the observation that it replaces
        self.count: i64 = 0
        self.left_out: i64 = 0
        self.picks = zeros(1024)  # by id: `stamp` plus its place among the picks, or 0 if apart
        self.picking = False  # whether any has an entry there, and so a row of its own
        self.resumed = False  # whether something in the zones may have a row already
        self.linked: vec[i64] = zeros(capacity)  # the objects whose rows refer to others
        self.linked_count: i64 = 0
        self.sharable: vec[i64] = zeros(capacity)  # those of their rows that another may share
        self.sharable_count: i64 = 0
        self.unseen: list[GameObject] = []  # the viewer's face-down cards that they do not know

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
        self.first = slot * self.capacity
        self.same_viewer = self.orders[slot] == self.order
        self.orders[slot] = 0  # until all its rows are for this viewer
        if len(self.unseen) > 0:
            self.unseen = []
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
        linked = self.linked_count
        for place in range(linked):
            subject = state.objects[self.linked[place]]
            at = self.at(self.row_of(subject.id))
            source = subject.source if subject.source != subject.id else i64(0)
            about = subject.choices.it if subject.zone == Zone.STACK else subject.combat_target
            words[at + Part.LINKS] = word(
                self.reference(subject.attached_to),
                self.reference(about),
                self.reference(source),
                column(words[at + Part.LINKS], 3),
            )
            exiler = self.reference(words[at + Part.LATER_LINKS])
            chosen = self.reference(chosen_by(subject)) if _has_chosen(subject) else i64(0)
            partner = partner_of(state, subject.id) if subject.status & Status.PAIRED else i64(0)
            words[at + Part.LATER_LINKS] = word(exiler, self.reference(partner), chosen, 0)
        for place in range(linked):
            subject = state.objects[self.linked[place]]
            if subject.zone == Zone.STACK and subject.choices.it:
                self._link_event(state, subject)
        for place in range(linked, self.linked_count):  # only an event refers to what has left
            self.row_by_id[self.linked[place]] = 0
        for row in range(self.count, self.filled[self.slot]):
            self._clear(row)
        self.filled[self.slot] = self.count
        self.orders[self.slot] = self.order

    def _link_event(self, state: State, trigger: GameObject) -> None:
        it, that = event_objects(state, trigger)
        links = word(0, 0, self._as_last_known(state, it), self._as_last_known(state, that))
        self.words[self.at(self.row_of(trigger.id)) + Part.LATER_LINKS] |= links

    def _as_last_known(self, state: State, subject: GameObject) -> i64:
        """A reference. What has left its zone gets a row, in no zone, if there is one to spare."""
        id = subject.id
        is_gone = id > self.seats and self.row_of(id) < 0 and not state.is_present(subject)
        if is_gone and self.count < self.capacity:
            at, linked = self.at(self.count), self.linked_count
            self._set_apart(id)
            self._add_unusual(state, subject, self._status(state, subject), 0)
            self.linked[linked] = id
            self.linked_count = linked + 1
            self.words[at + Part.CARD] &= ~word(0, 0, SHORT, 0)
            self.words[at + Part.LINKS] = 0
            self.words[at + Part.LATER_LINKS] = 0
        return self.reference(id)

    def _clear(self, row: i64) -> None:
        words = self.words
        at = self.at(row)
        if self.held[self.first + row] == _ANYTHING:
            self._clear_details(at)
        self.held[self.first + row] = 0
        words[at + Part.CARD] = 0
        words[at + Part.KIND] = 0
        words[at + Part.STATS] = 0
        words[at + Part.TRAITS] = 0
        words[at + Part.FACE] = 0
        words[at + Part.SUBTYPES] = 0

    def _clear_details(self, at: i64) -> None:
        """The words that are 0 for a plain object."""
        words = self.words
        words[at + Part.COUNTERS] = 0
        words[at + Part.LINKS] = 0
        words[at + Part.CHOICES] = 0
        words[at + Part.TARGETING] = 0
        words[at + Part.LATER_TRAITS] = 0
        words[at + Part.LATER_CHOICES] = 0
        words[at + Part.COUNTER_KINDS] = 0
        words[at + Part.LATER_LINKS] = 0

    def at(self, row: i64) -> i64:
        return (self.first + row) * OBJECT_WORDS

    def targeting_at(self, row: i64) -> i64:
        """The place of a word that the caller may then change."""
        self.held[self.first + row] = _ANYTHING
        return self.at(row) + Part.TARGETING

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
            self._add_exile(state)
        for id in state.phased_out:
            self._add(state, state.objects[id], 0)
        for card in state.players[self.seat].outside:
            self._add(state, card, 0)
        for offset in range(1, self.seats if state.match.uses & Uses.COMPANIONS else i64(0)):
            for card in known_outside(state, self.seat, self._player(state, offset)):
                self._add(state, card, 0)

    def _add_exile(self, state: State) -> None:
        if len(state.links) + len(state.exiled_until_leaves) == 0:
            self._add_all(state, list(state.exile))
            return
        for card in state.exile:
            if exiler_of(state, card.id) == 0:
                self._add_all(state, [card])
            elif self.row_of(card.id) < 0:
                self._add_unusual(state, card, self._status(state, card), 0)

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
            status = self._status(state, subject)
            if subject.zone == Zone.LIBRARY and self.picks[subject.id] < self.stamp:
                self._add_from_library(state, subject, status, depth)
            else:
                self._add_unusual(state, subject, status, depth)

    def _add_from_library(self, state: State, card: GameObject, status: i64, depth: i64) -> None:
        """A known card, which is plain but for its depth."""
        template = self._template_at(card.face)
        words, templates, row = self.words, self.templates, self.count
        kind = templates[template + Part.KIND]
        if kind == _NEVER_PLAIN or row == self.capacity:
            self._add_unusual(state, card, status, depth)
            return
        at, owner = self.at(row), self.relative(card.owner) << 48
        self.count = row + 1
        self.row_by_id[card.id] = self.stamp + row
        if self.held[self.first + row] == _ANYTHING:
            self._clear_details(at)
        self.held[self.first + row] = _ANYTHING
        words[at + Part.CARD] = templates[template + Part.CARD] | card.zone << 32 | owner
        words[at + Part.KIND] = kind | status << 48
        words[at + Part.STATS] = templates[template + Part.STATS]
        words[at + Part.TRAITS] = templates[template + Part.TRAITS] | owner
        words[at + Part.LINKS] = clip(depth) << 48
        words[at + Part.FACE] = templates[template + Part.FACE]
        words[at + Part.SUBTYPES] = templates[template + Part.SUBTYPES]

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
        stamp, first, unusual = self.stamp, self.first, _UNUSUAL
        resumed, picking = self.resumed, self.picking
        more_status = objects[0].zone & HIDDEN_ZONES != 0 or state.match.has_commanders
        for subject in objects:
            id = subject.id
            if resumed and row_by_id[id] >= stamp:
                continue
            status = self._status(state, subject) if more_status else subject.status
            number = subject.face.number
            marks = subject.damage | subject.attached_to | subject.combat_target
            if (
                marks | subject.counters.total | status & unusual
                or subject.altered
                or (number != subject.card.number and face_place(subject) > 0)
                or (picking and self.picks[id] >= stamp)
            ):
                self._add_unusual(state, subject, status, 0)
                continue
            zone = subject.zone
            owner = subject.owner
            key = number << 38 | status << 23 | zone << 8 | subject.controller << 4 | owner
            bucket = (number * 4 + status + zone + owner * 128) & (_BUCKETS - 1)
            found = row_by_bucket[bucket]
            while found >= stamp and keys[bucket] != key:
                bucket = (bucket + 1) & (_BUCKETS - 1)
                found = row_by_bucket[bucket]
            if found >= stamp:
                row_by_id[id] = found
                words[(first + found - stamp) * OBJECT_WORDS + Part.KIND] += 1
                continue
            template = number * OBJECT_WORDS
            kind = (
                self.templates[template + Part.KIND] if template < len(self.templates) else i64(0)
            )
            if kind <= 0:
                self._template_at(subject.face)
                kind = self.templates[template + Part.KIND]
                if kind == _NEVER_PLAIN:
                    self._add_unusual(state, subject, status, 0)
                    continue
            row = self.count
            if row == self.capacity:
                self.left_out += 1
                continue
            at = (first + row) * OBJECT_WORDS
            keys[bucket] = key
            row_by_id[id] = stamp + row
            if not status & Status.SINGLED_OUT:
                row_by_bucket[bucket] = stamp + row
            self.count = row + 1
            words[at + Part.KIND] = kind | (status & ~Status.SINGLED_OUT) << 48
            held = self.held[first + row]
            if held == key and self.same_viewer:
                continue
            templates = self.templates
            place = zone << 32 | self.relative(subject.controller) << 48
            words[at + Part.CARD] = templates[template + Part.CARD] | place
            words[at + Part.TRAITS] = templates[template + Part.TRAITS] | self.relative(owner) << 48
            if held != key:
                self.held[first + row] = key
                words[at + Part.STATS] = templates[template + Part.STATS]
                words[at + Part.FACE] = templates[template + Part.FACE]
                words[at + Part.SUBTYPES] = templates[template + Part.SUBTYPES]
                if held == _ANYTHING:
                    self._clear_details(at)

    def _add_template(self, face: Face) -> None:
        """A plain object's row, but for its place and status."""
        at = face.number * OBJECT_WORDS
        while len(self.templates) < at + OBJECT_WORDS:
            self.templates = append(self.templates, 0)
        words = self.templates
        subtypes, lands = subtype_columns(face.subtypes)
        stats = word(clip(face.power), clip(face.toughness), 0, clip(face.mana_value))
        words[at + Part.CARD] = halves(face.id)
        words[at + Part.KIND] = word(1, bits(face.types, 0), face.colors, 0)
        words[at + Part.STATS] = stats
        words[at + Part.TRAITS] = traits(face.keywords, 0, 0)
        words[at + Part.FACE] = word(top_of_card(face.id), 0, lands, bits(face.types, 15))
        words[at + Part.SUBTYPES] = subtypes
        if face.remembers or face.defined_power is not None or later_traits(face.keywords, 0, 0):
            words[at + Part.KIND] = _NEVER_PLAIN

    def _template_at(self, face: Face) -> i64:
        at = face.number * OBJECT_WORDS
        if at >= len(self.templates) or self.templates[at + Part.KIND] == 0:
            self._add_template(face)
        return at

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
        template = seen = self._template_at(face)
        side: i64 = 0
        mana_value = face.mana_value
        if status & Status.FACE_DOWN:
            seen = self._template_at(seen_face(state, self.seat, subject))
            self._note_if_unseen(state, subject)
        elif face is not subject.card:
            side = face_place(subject)
            mana_value = mana_value_of(subject) if side > 0 else mana_value
        templates = self.templates
        subtypes = templates[template + Part.SUBTYPES]
        lands = column(templates[template + Part.FACE], 2)
        if subject.subtypes is not face.subtypes:
            subtypes, lands = subtype_columns(subject.subtypes)
        exiler: i64 = 0
        if zone == Zone.EXILE or status & Status.PHASED_OUT:
            exiler = exiler_of(state, subject.id)
            zone &= Zone.EXILE  # what has phased out is treated as though it did not exist
        head = templates[seen + Part.CARD] | zone << 32 | self.relative(subject.controller) << 48
        types = subject.types
        kind = word(0, bits(types, 0), subject.colors, bits(status & ~Status.SINGLED_OUT, 0))
        stats = word(clip(power), clip(toughness), clip(subject.damage), clip(mana_value))
        abilities = traits(subject.keywords, subject.restrictions, self.relative(subject.owner))
        later_abilities = later_traits(subject.keywords, subject.restrictions, bits(status, 15))
        faces = word(column(templates[seen + Part.FACE], 0), side, lands, bits(types, 15))
        counts: i64 = 0
        kinds: i64 = 0
        if subject.has_counters():
            on = subject.counters
            others = on.total - on.plus_one - on.minus_one - on.loyalty
            counts = word(clip(on.plus_one), clip(on.minus_one), clip(on.loyalty), clip(others))
            kinds = counter_kinds(on, OBJECT_COUNTERS) if others > 0 else kinds
        links = subject.attached_to | subject.combat_target << 16 | clip(depth) << 48
        later_choices = bits(status, 30)
        if len(state.used) > 0 and zone == Zone.BATTLEFIELD:
            later_choices |= clip(times_used(state, subject)) << 48
        words = self.words
        alone = status & Status.SINGLED_OUT != 0 or self.picks[subject.id] >= self.stamp
        if not (alone or zone == Zone.STACK or _has_chosen(subject)):
            for place in range(self.sharable_count):
                at = self.at(self.sharable[place])
                if (
                    words[at + Part.CARD] == head
                    and words[at + Part.KIND] >> 16 == kind >> 16
                    and words[at + Part.STATS] == stats
                    and words[at + Part.TRAITS] == abilities
                    and words[at + Part.COUNTERS] == counts
                    and words[at + Part.LINKS] == links
                    and words[at + Part.FACE] == faces
                    and words[at + Part.SUBTYPES] == subtypes
                    and words[at + Part.LATER_TRAITS] == later_abilities
                    and words[at + Part.LATER_CHOICES] == later_choices
                    and words[at + Part.COUNTER_KINDS] == kinds
                    and words[at + Part.LATER_LINKS] == exiler
                ):
                    self.row_by_id[subject.id] = self.stamp + self.sharable[place]
                    words[at + Part.KIND] += 1
                    return
        row = self.count
        if row == self.capacity:
            self.left_out += 1
            return
        self.count += 1
        self.row_by_id[subject.id] = self.stamp + row
        self.held[self.first + row] = _ANYTHING
        if not alone:
            self.sharable[self.sharable_count] = row
            self.sharable_count += 1
        if links | status & Status.PAIRED or zone != Zone.BATTLEFIELD or _has_chosen(subject):
            self.linked[self.linked_count] = subject.id
            self.linked_count += 1
        choices: i64 = 0
        if zone == Zone.STACK:
            choices = _play_word(subject)
            later_choices |= node_top_and_word(subject.choices.ability) << 16
            if len(subject.choices.chosen) > 0:
                later_choices |= code_of(subject.choices.chosen) << 32
        elif face.remembers and len(subject.choices.chosen) > 0:
            chosen = word_node(subject.choices.chosen)
            choices = node_halves(chosen)
            later_choices |= node_top_and_word(chosen) << 16
        at = self.at(row)
        words[at + Part.CARD] = head
        words[at + Part.KIND] = kind | 1
        words[at + Part.STATS] = stats
        words[at + Part.TRAITS] = abilities
        words[at + Part.COUNTERS] = counts
        words[at + Part.LINKS] = links  # ids, until `finish`
        words[at + Part.CHOICES] = choices
        words[at + Part.TARGETING] = self.place_among_picks(subject.id) << 32
        words[at + Part.FACE] = faces
        words[at + Part.SUBTYPES] = subtypes
        words[at + Part.LATER_TRAITS] = later_abilities
        words[at + Part.LATER_CHOICES] = later_choices
        words[at + Part.COUNTER_KINDS] = kinds
        words[at + Part.LATER_LINKS] = exiler  # likewise

    def _note_if_unseen(self, state: State, subject: GameObject) -> None:
        if is_own_and_unseen(state, self.seat, subject) and not holds(self.unseen, subject):
            self.unseen.append(subject)


def is_own_and_unseen(state: State, seat: i64, subject: GameObject) -> bool:
    """Whether it is a face-down card that its owner cannot tell from those in their library."""
    return (
        subject.status & (Status.FACE_DOWN | Status.TOKEN) == Status.FACE_DOWN
        and subject.owner == seat
        and not state.knows(seat, subject)
        and (state.is_present(subject) or subject.id in state.phased_out)
    )


def _has_chosen(subject: GameObject) -> bool:
    remembers = subject.face.remembers or subject.types & Type.BATTLE != 0
    return remembers and subject.zone == Zone.BATTLEFIELD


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
