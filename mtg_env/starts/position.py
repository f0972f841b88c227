"""A position between procedures as plain data, without what it remembers of hidden cards.

A state keeps every object that was ever made, and its ids say when and from where. Here there are
only the objects that something still refers to, numbered afresh. A hidden card that has left its
zone is blank, unless everyone saw what it was.
"""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mtg_env.card_files.definitions import node_data, node_from_data
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.zones.moves import is_seen
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, Zone
from mtg_env.starts.neutral_order import in_neutral_order
from mtg_env.state import history
from mtg_env.state.abilities import TURN_UP, Abilities
from mtg_env.state.counters import NO_COUNTERS, Counters
from mtg_env.state.faces import BLANK, Face, face_by_id, face_of
from mtg_env.state.match import Match, first_card_id
from mtg_env.state.objects import NO_CHOICES, NOTHING, ChosenMode, GameObject, StackChoices
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.players import Mana, Player
from mtg_env.state.random import Random
from mtg_env.state.state import CEASED, EVERYONE, PHASED, State
from mtg_env.state.statics import Continuous

FIELDS: Final[dict[type, dict[str, str]]] = {
    State: {
        "plain": "out multiplayer turn first_turn spells_last_turn step stage active priority "
        "passes clock serial rounds serial_at_round chain agreed happenings changed over "
        "truncated agenda extra_turns resumes_after daytime out_of_range",
        "ids": "declaring commanders_to_return phased_out newcomers echo_seen attackers blockers "
        "tapped_ahead pairs unordered links exiled_until_leaves further_blocks",
        "objects": "battlefield stack triggered exile off_battlefield_sources delayed",
    },
    Player: {
        "plain": "life lands_played mulligans turns_to_skip combats_to_skip actions "
        "drew_from_nothing lost commander_tax partner_tax commander_damage "
        "turns_after_next "
        "dungeons_completed "
        "turns "
        "names_cast "
        "steps_to_skip controller next_controller",
        "objects": "library hand graveyard outside command",
    },
    GameObject: {
        "plain": "controller base_controller types colors keywords restrictions power toughness "
        "status damage serial timestamp base_stats",
        "ids": "attached_to combat_target defending_player devoured merged attachments source",
    },
    StackChoices: {
        "plain": "x paid that_much this_way cast_from mana_spent mana_paid chosen texts chain "
        "interrupted outdated changed_hands",
        "ids": "spent it that them player",
    },
    Continuous: {
        "plain": "layers timestamp does duration power toughness shield counter turn",
        "ids": "by ids",
    },
    Occurrence: {"plain": "event amount counter aspects"},
}
"""The fields that are numbers or words, ids, or zones. The others are written one by one."""

Data = dict[str, Any]


def is_private(state: State, card: GameObject) -> bool:
    """Whether it is a card that some player may not know."""
    return not is_seen(card) and state.known[card.id] != EVERYONE


def left_outside(state: State, seat: int) -> list[GameObject]:
    """The cards that came into the game, as they were outside it. A new deal needs them."""
    gone = [
        each
        for each in (state.objects if state.match.sideboards or state.match.board else ())
        if each.zone == Zone.OUTSIDE and each.owner == seat and not state.is_present(each)
    ]
    return sorted(gone, key=lambda each: (each.card.id, state.known[each.id]))


class Tables:
    """The faces and nodes that data refers to by their places. A match's cards come first."""

    def __init__(self, match: Match, data: Data | None = None) -> None:
        self.faces = list(dict.fromkeys(match.faces))
        self._given = len(self.faces)
        self.nodes: list[Node] = []
        if data is not None:
            self.faces += [face_of(_card(each)) for each in data["faces"]]
            # The rules compare some nodes by identity, so those of cards are not made anew.
            own = {key_of(node): node for face in self.faces for node in walk(face.card)}
            own[key_of(TURN_UP)] = TURN_UP
            nodes = map(node_from_data, data["nodes"])
            self.nodes = [own.get(key_of(each), each) for each in nodes]

    def face(self, face: Face) -> int:
        if face not in self.faces:
            self.faces.append(face)
        return self.faces.index(face)

    def node(self, node: Node | None) -> int | None:
        if node is None:
            return None
        keys = [key_of(each) for each in self.nodes]
        if key_of(node) not in keys:
            self.nodes.append(node)
        return [*keys, key_of(node)].index(key_of(node))

    def node_at(self, place: int | None) -> Any:
        return None if place is None else self.nodes[place]

    def data(self) -> Data:
        return {
            "faces": [node_data(face.card) for face in self.faces[self._given :]],
            "nodes": [node_data(node) for node in self.nodes],
        }


def _card(data: Data) -> Card:
    card = node_from_data(data)
    if not isinstance(card, Card):
        raise TypeError("a face is not a card")
    return card


def _names(kind: type, sort: str) -> list[str]:
    return FIELDS[kind].get(sort, "").split()


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list | tuple) else value


class Writer:
    """With `blank`, the cards that some player may not know are left blank too."""

    def __init__(self, state: State, tables: Tables, blank: bool = False) -> None:
        self._state, self._tables, self._blank = state, tables, blank
        permanents = state.battlefield + state.by_ids(state.phased_out)
        self._parts = {id for each in permanents for id in each.merged}
        # It is written twice: the first time only finds the objects that are referred to.
        self._found: dict[int, None] = dict.fromkeys(range(first_card_id(len(state.players))))
        self.numbers: dict[int, int] = {}  # by old id
        self._write()
        self.numbers = {id: number for number, id in enumerate(self._in_order())}
        self.data = self._write()

    def _in_order(self) -> list[int]:
        """Hidden cards by their places, and then the others as they were made."""
        objects, players = self._state.objects, first_card_id(len(self._state.players))
        rest = list(self._found)[players:]
        hidden = [id for id in rest if objects[id].zone & HIDDEN_ZONES]
        return [*range(players), *hidden, *sorted(set(rest) - set(hidden))]

    def _write(self) -> Data:
        state = self._state
        data = {"players": [self._player(each) for each in state.players], **self._fields(state)}
        data["used"] = [[self._ids(source), key] for source, key in state.used]
        data["effects"] = [self._effect(each) for each in state.effects]
        data["this_turn"] = [self._occurrence(each) for each in state.this_turn]
        data["history"] = [self._event(each) for each in state.history]
        data["random"] = state.random.words()
        rows: list[Data] = []
        while len(rows) < len(self._found) - 1:
            ids = list(self.numbers or self._found)[len(rows) + 1 :]
            rows += [self._row(state.objects[id]) for id in ids]
        public = [id for id in self.numbers if not state.objects[id].zone & HIDDEN_ZONES]
        new = [self.numbers[id] for id in public if id >= state.first_new_id]
        return {**data, "first_new_id": min(new, default=len(self.numbers)), "objects": rows}

    def _ids(self, ids: Any, sees_hidden: bool = True) -> Any:
        if not isinstance(ids, int):
            return [self._ids(each, sees_hidden) for each in ids]
        if not sees_hidden and self._is_out_of_sight(self._state.objects[ids]):
            return 0
        self._found.setdefault(ids)
        return self.numbers.get(ids, 0)

    def _is_out_of_sight(self, card: GameObject) -> bool:
        """To refer to it would say which card of a hand or library it is, or that it has left."""
        return card.zone & HIDDEN_ZONES != 0 and not self._was_seen(card)

    def _was_seen(self, card: GameObject) -> bool:
        successor = self._state.successors[card.id]
        if successor > 0:
            return is_seen(self._state.objects[successor])
        return not is_private(self._state, card)

    def _fields(self, owner: Any, sees_hidden: bool = True) -> Data:
        kind = type(owner)
        data = {name: getattr(owner, name) for name in _names(kind, "plain")}
        for name in _names(kind, "ids"):
            data[name] = self._ids(getattr(owner, name), sees_hidden)
        for name in _names(kind, "objects"):
            data[name] = self._ids([each.id for each in getattr(owner, name)])
        return data

    def _player(self, player: Player) -> Data:
        data = self._fields(player)
        node = self._tables.node
        data["pool"] = [
            [it.mask, it.source_types, node(it.only), node(it.terms), self._ids(it.source)]
            for it in player.pool
        ]
        self._ids([each.id for each in left_outside(self._state, player.seat)])
        return data

    def _row(self, it: GameObject) -> Data:
        state = self._state
        successor = int(state.successors[it.id])
        is_there = successor in (0, PHASED) or it.id in self._parts
        if successor > 0:
            heir = state.objects[successor]
            is_lost = heir.zone & HIDDEN_ZONES != 0 and (
                is_private(state, heir) or not state.is_present(heir)
            )
            successor = CEASED if is_lost else self._ids(successor)
        counts = (is_there or it.zone == Zone.OUTSIDE) and not is_seen(it)
        known = int(state.known[it.id]) if counts else 0
        if is_seen(it) or known == EVERYONE:
            is_shown = True
        elif counts:
            is_shown = not self._blank
        else:
            is_shown = it.zone & HIDDEN_ZONES != 0 and self._was_seen(it)
        return {"successor": successor, "known": known, **self._object(it, is_shown, is_there)}

    def _object(self, it: GameObject, is_shown: bool, is_there: bool) -> Data:
        """It leaves out what the object would have if it were made anew."""
        face = self._tables.face
        card = it.card if is_shown else BLANK
        data: Data = {"card": face(card), "owner": it.owner, "zone": it.zone}
        if it.zone & HIDDEN_ZONES:
            return {**data, "status": it.status} if it.zone == Zone.OUTSIDE and it.status else data
        fields, plain = self._fields(it, is_there), GameObject(it.id, card, it.owner, it.zone)
        data |= {name: fields[name] for name in fields if getattr(it, name) != getattr(plain, name)}
        if it.altered and not it.zone & IN_PLAY:
            data["altered"] = True
        if it.face is not card:
            data["face"] = face(it.face)
        if is_shown and it.face_up_values is not card:
            data["face_up_values"] = face(it.face_up_values)
        if is_shown and it.own_values is not None:
            data["own_values"] = face(it.own_values)
        if it.subtypes != it.face.subtypes:
            data["subtypes"] = sorted(it.subtypes)
        if it.abilities is not it.face.abilities:
            data["abilities"] = [self._tables.node(each) for each in it.abilities.every]
        if it.has_counters():
            data["counters"] = list(it.counters.by_kind.items())
        if it.choices is not NO_CHOICES:
            data["choices"] = self._choices(it.choices, is_there)
        return data

    def _choices(self, choices: StackChoices, is_there: bool) -> Data:
        neutral = in_neutral_order(self._state, choices)
        data = self._fields(neutral, is_there)
        data["ability"] = self._tables.node(choices.ability)
        data["piles"] = [[pile, self._ids(id, is_there)] for pile, id in neutral.piles]
        data["modes"] = [self._mode(each) for each in choices.modes]
        if choices.resolving is not None:
            data["resolving"] = self._mode(choices.resolving)
        return data

    def _mode(self, chosen: ChosenMode) -> list[Any]:
        shares = chosen.shares and [[self._ids(id), share] for id, share in chosen.shares.items()]
        return [self._tables.node(chosen.mode), self._ids(chosen.targets), shares]

    def _effect(self, effect: Continuous) -> Data:
        changes = [self._tables.node(each) for each in effect.changes]
        selector = self._tables.node(effect.selector)
        nodes = {"selector": selector, "condition": self._tables.node(effect.condition)}
        return {**self._fields(effect), "changes": changes, **nodes}

    def _occurrence(self, occurrence: Occurrence) -> Data:
        """It has its own copies of its objects, as they were."""
        data = self._fields(occurrence)
        for name, it in (("subject", occurrence.subject), ("that", occurrence.that)):
            is_shown = self._was_seen(it) if it.zone & HIDDEN_ZONES else is_seen(it)
            data[name] = {"id": self._ids(it.id, False), **self._object(it, is_shown, False)}
        return data

    def _event(self, event: int) -> list[int]:
        card = history.card_in(event)
        face = self._tables.face(face_by_id(card) if card else BLANK)
        return [history.kind_in(event), history.player_in(event), face, history.amount_in(event)]


def read_state(match: Match, tables: Tables, data: Data) -> State:
    """It has no decision yet. Data that does not fit raises LookupError, TypeError or the like."""
    state = State(match, Random(0))
    state.random.restore(tuple(data["random"]))
    rows = data["objects"]
    state.objects = [NOTHING] + [_object(tables, id, row) for id, row in enumerate(rows, 1)]
    state.successors = vec[i32]([0] + [row["successor"] for row in rows])
    state.known = vec[i32]([0] * len(state.objects))
    for seat, row in enumerate(data["players"]):
        player = Player(seat, seat & state.team_mask, state.objects[seat + 1])
        _fill(player, row, state.objects)
        player.deck = [] if match.board else player.library.copy()
        player.pool = tuple(_mana(tables, *each) for each in row["pool"])
        state.seat(player)
    for it, row in zip(state.objects[1:], rows, strict=True):
        state.set_known(it, row["known"])
    _fill(state, data, state.objects)
    state.first_new_id = data["first_new_id"]
    state.used = _tuples(data["used"])
    state.effects = tuple(_effect(tables, each) for each in data["effects"])
    state.this_turn = tuple(_occurrence(tables, each) for each in data["this_turn"])
    events = [
        history.pack(kind, player, tables.faces[face].id, amount)
        for kind, player, face, amount in data["history"]
    ]
    state.history = vec[i64](events)
    refresh(state)
    state.changed = data["changed"]
    return state


def _fill(owner: Any, data: Data, objects: list[GameObject] | None = None) -> None:
    kind = type(owner)
    for name in _names(kind, "plain") + _names(kind, "ids"):
        if name in data:
            setattr(owner, name, _tuples(data[name]))
    for name in _names(kind, "objects"):
        assert objects is not None
        setattr(owner, name, type(getattr(owner, name))(objects[id] for id in data[name]))


def _object(tables: Tables, id: int, data: Data) -> GameObject:
    it = GameObject(id, tables.faces[data["card"]], data["owner"], data["zone"])
    _fill(it, data)
    it.altered = "altered" in data or it.zone & IN_PLAY != 0
    if "face" in data:
        it.face = tables.faces[data["face"]]
    if "face_up_values" in data:
        it.face_up_values = tables.faces[data["face_up_values"]]
    if "own_values" in data:
        it.own_values = tables.faces[data["own_values"]]
    it.subtypes = frozenset(data.get("subtypes", it.face.subtypes))
    it.abilities = it.face.abilities
    if "abilities" in data:
        it.abilities = Abilities(tuple(map(tables.node_at, data["abilities"])))
    it.counters = Counters(dict(data["counters"])) if "counters" in data else NO_COUNTERS
    if "choices" in data:
        it.choices = _choices(tables, data["choices"])
    return it


def _mana(
    tables: Tables, mask: int, by: int, only: int | None, terms: int | None = None, source: int = 0
) -> Mana:
    return Mana(mask, by, tables.node_at(only), tables.node_at(terms), source)


def _choices(tables: Tables, data: Data) -> StackChoices:
    choices = StackChoices(tables.node_at(data["ability"]))
    _fill(choices, data)
    choices.piles = _tuples(data["piles"])
    choices.modes = tuple(_mode(tables, *each) for each in data["modes"])
    if "resolving" in data:
        choices.resolving = _mode(tables, *data["resolving"])
    return choices


def _mode(tables: Tables, mode: int, targets: list[list[int]], shares: Any) -> ChosenMode:
    return ChosenMode(tables.node_at(mode), list(map(list, targets)), shares and dict(shares))


def _effect(tables: Tables, data: Data) -> Continuous:
    effect = Continuous(0, tuple(map(tables.node_at, data["changes"])), 0, 0)
    _fill(effect, data)
    effect.selector = tables.node_at(data["selector"])
    effect.condition = tables.node_at(data.get("condition"))
    return effect


def _occurrence(tables: Tables, data: Data) -> Occurrence:
    subject, that = (_object(tables, data[name]["id"], data[name]) for name in ("subject", "that"))
    occurrence = Occurrence(0, subject, that, 0, "")
    _fill(occurrence, data)
    return occurrence
