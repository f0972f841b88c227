"""What a card or ability does, as a row of small integers that a policy can look up by id.

The rows are worked out from the nodes, so they carry over to cards that a policy never saw.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mtg_env.encoding.feature_columns import COUNTED, FEATURES, UNCOUNTED, column_for
from mtg_env.errors import InputError
from mtg_env.language.layouts import DOUBLE_FACED, ways_to_play, with_doors
from mtg_env.language.node_ids import ID_BITS, ID_MASK, long_id
from mtg_env.language.nodes import changes, effects
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
    Card,
    Change,
    Devoid,
    Effect,
    Enchant,
    Keywords,
    ManaAbility,
    Mode,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.costs import Cost, ManaCost, Verb
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Filter,
    Fixed,
    Reference,
    Role,
    Selector,
    Target,
    Times,
    Whose,
)
from mtg_env.language.terms import (
    ENERGY,
    LOYALTY,
    MINUS_ONE,
    PERMANENT_TYPES,
    PLUS_ONE,
    Color,
    Duration,
    Event,
    Keyword,
    Layout,
    Restriction,
    Special,
    Type,
    Zone,
    names_of,
    words_in,
)
from mtg_env.state.abilities import LAND_MANA
from mtg_env.state.faces import DISGUISED_CREATURE, FACE_DOWN_CREATURE

__all__ = ["COLUMNS", "FEATURES", "WIDTH", "FeatureTable", "feature_table", "join_ids"]

WIDTH: Final = 1024
"""The length of a row. The columns past the named ones are spares, and are 0."""

COLUMNS: Final = {name: column for column, name in enumerate(FEATURES)}

_KINDS: Final = (Card, Ability, Mode, Effect, Change, Target)
_COUNTERS: Final = {PLUS_ONE: "plus_counters", MINUS_ONE: "minus_counters", ENERGY: "energy_gained"}
_ROLES: Final = {Role.THIS: "this", Role.YOU: "you", Role.ATTACHED: "attached"}
_LIMIT: Final = 127
_TOO_NARROW: Final = frozenset(map(np.dtype, ("int16", "uint16", "float16", "float32")))

_Features = Iterator[tuple[str, int]]


@dataclass(frozen=True, eq=False)
class FeatureTable:
    """`rows[i]` is for `ids[i]` with `tops[i]`. The ids ascend from 0, whose row is all zeros.

    Where only their tops tell some apart, cards come first.
    """

    ids: NDArray[np.int32]
    rows: NDArray[np.int8]
    tops: NDArray[np.int16]

    def index(self, ids: ArrayLike) -> NDArray[np.intp]:
        """The row numbers for an array of ids or long ids, with 0 for any that it lacks."""
        wanted = np.asarray(ids)
        if wanted.dtype in _TOO_NARROW:
            raise InputError(
                f"an id has 30 bits, which {wanted.dtype} cannot hold; make ids from an "
                "observation's columns with join_ids(high, low)"
            )
        wanted = wanted.astype(np.int64, copy=False)
        short, top = (wanted & ID_MASK).astype(np.int32), wanted >> ID_BITS
        first, found = self.ids.searchsorted(short), np.zeros(wanted.shape, np.intp)
        for later in reversed(range(self._most_alike)):
            places = np.minimum(first + later, len(self.ids) - 1)
            fits = (self.ids[places] == short) & ((top == 0) | (self.tops[places] == top))
            found = np.where(fits, places, found)
        return found

    @cached_property
    def _most_alike(self) -> int:
        return int(np.unique(self.ids, return_counts=True)[1].max())

    def __getitem__(self, ids: ArrayLike) -> NDArray[np.int8]:
        """The rows for an array of ids: its shape, and then `WIDTH`."""
        return self.rows.take(self.index(ids), axis=0)


def join_ids(high: ArrayLike, low: ArrayLike, top: ArrayLike | None = None) -> NDArray[Any]:
    """The ids in columns of an observation, whether those are still int16 or now floats.

    They are int32, or with `top` long ids in int64.
    """
    ids: NDArray[Any] = np.asarray(high, np.int32) << 15 | np.asarray(low, np.int32)
    return ids if top is None else np.asarray(top, np.int64) << ID_BITS | ids


def feature_table(cards: Iterable[Card]) -> FeatureTable:
    """Rows for the cards, for their tokens and emblems, and for the parts of all of those.

    The parts are what an option can be about: abilities, modes, effects, changes and targets.
    """
    given = tuple(cards)
    for card in given:
        if not isinstance(card, Card):
            raise InputError(
                "a feature table is made from Card definitions, such as mtg_env.cards.find(name) "
                f"and deck.cards() give, not from {card!r:.80}"
            )
    by_id = nodes_by_id(given)
    rows = np.zeros((1 + len(by_id), WIDTH), np.int8)
    for row, node in zip(rows[1:], by_id.values(), strict=True):
        row[:] = features_of(node)
    return _table(np.array([0, *by_id], np.int64), rows)


def nodes_by_id(cards: tuple[Card, ...]) -> dict[int, Node]:
    """What has a row in the table of these cards, by long id."""
    ways = tuple(way for card in cards for way in ways_to_play(card))
    # A fused spell or a prototype has its card's name, and so its id.
    played_as = {way.face for way in ways if way.keyword in ("fuse", "prototype")}
    locked = [with_doors(card, 0) for card in cards if card.layout == Layout.ROOM]
    roots = (
        *cards,
        *ways,
        *locked,
        FACE_DOWN_CREATURE.card,
        DISGUISED_CREATURE.card,
        *LAND_MANA.values(),
    )
    nodes = {key_of(node): node for node in walk(roots) if isinstance(node, _KINDS)}
    ordered = [nodes[key] for key in sorted(nodes) if nodes[key] not in played_as]
    return {long_id(node): node for node in (*ordered, *cards) if long_id(node) & ID_MASK}


def merged(tables: Sequence[FeatureTable]) -> FeatureTable:
    """One table with the rows of them all."""
    every = [each.tops.astype(np.int64) << ID_BITS | each.ids for each in tables]
    long_ids, firsts = np.unique(np.concatenate(every), return_index=True)
    return _table(long_ids, np.concatenate([each.rows for each in tables])[firsts])


def _table(long_ids: NDArray[np.int64], rows: NDArray[np.int8]) -> FeatureTable:
    ids, tops = (long_ids & ID_MASK).astype(np.int32), (long_ids >> ID_BITS).astype(np.int16)
    order = np.lexsort((tops, -rows[:, COLUMNS["is_card"]], ids))
    return FeatureTable(ids[order], rows[order], tops[order])


def features_of(node: Node) -> NDArray[np.int8]:
    """The row of a card or a part of one: totals over its nodes, within ±127.

    The tokens and emblems that it makes have their own rows, and an amount that is not a fixed
    number counts as 1.
    """
    totals: Counter[str] = Counter()
    for name, value in _features(node):
        totals[name] += value
    row = np.zeros(WIDTH, np.int8)
    for name, total in totals.items():
        row[COLUMNS[name]] = max(-_LIMIT, min(_LIMIT, total))
    return row


def _features(root: Node) -> _Features:
    yield from ((f"is_{kind.__name__.lower()}", 1) for kind in _KINDS if isinstance(root, kind))
    own: tuple[Node, ...] = (root,)
    if isinstance(root, Card):
        yield from _printed(root)
        own = (*root.abilities, *(LAND_MANA[each] for each in root.subtypes if each in LAND_MANA))
        ways = ways_to_play(root)
        own += (*ways, *(each for way in ways[:2] if way.face for each in way.face.abilities))
        yield "BackFace", root.layout in DOUBLE_FACED
    elif isinstance(root, AlternativeCost) and root.face is not None:
        own += root.face.abilities
    for part in own:
        if isinstance(part, Keywords):
            yield from _bits("has_", part.mask, Keyword)
        nodes = list(walk(part, skip=Card))
        for node in nodes:
            if isinstance(node, COUNTED):
                if not isinstance(node, UNCOUNTED):
                    yield type(node).__name__, 1
                yield from _ability(node)
                yield from _effect(node)
                yield from _change(node)
                yield from _affected(node)
            else:
                yield from _detail(node)
        for target in _targets(part, nodes):
            yield from _target(target)


def _targets(part: Node, nodes: list[Node]) -> list[Target]:
    """Each once, although a mode both lists its targets and uses them."""
    listed = [target for node in nodes if isinstance(node, Mode) for target in node.targets]
    if isinstance(part, Ability | Mode):
        return listed
    return listed + [node for node in walk(part, skip=Ability) if isinstance(node, Target)]


def _bits(prefix: str, mask: int, terms: type) -> _Features:
    return ((column_for(prefix, word), 1) for word in words_in(mask, terms))


def _size(amount: Amount) -> int:
    if isinstance(amount, Times):
        return amount.factor * max(0, _size(amount.amount))
    return amount.value if isinstance(amount, Fixed) else 1


def _printed(card: Card) -> _Features:
    yield "mana_value", card.cost.value
    yield "power", card.power
    yield "toughness", card.toughness
    yield "loyalty", card.loyalty
    yield column_for("layout_", names_of(Layout)[card.layout]), bool(card.faces)
    yield from _bits("type_", card.types, Type)
    for subtype in ("Aura", "Equipment", "Vehicle"):
        yield f"subtype_{subtype.lower()}", subtype in card.subtypes
    yield from _bits(
        "color_", 0 if Devoid() in card.abilities else card.colors or card.cost.colors, Color
    )
    yield from _mana_cost(card.cost)


def _mana_cost(cost: ManaCost) -> _Features:
    yield "pay_generic", cost.generic
    yield "pay_x", cost.xs
    yield "pay_phyrexian", len(cost.or_life)
    for pip in (*cost.pips, *cost.or_life, *cost.or_two):
        yield from _bits("pay_", pip, Color)


def _ability(node: Node) -> _Features:
    if isinstance(node, Activated):
        yield "sorcery_speed", node.sorcery or node.cost.counter == LOYALTY
        yield "once_each_turn", node.once
    if isinstance(node, Triggered | Static | AdditionalCost | AlternativeCost):
        column = f"keyword_{node.keyword}"
        if column in COLUMNS:
            yield column, 1
    if isinstance(node, Ability):
        zone = getattr(node, "zone", 0)
        yield from _bits("from_", zone & (Zone.HAND | Zone.GRAVEYARD), Zone)
    if isinstance(node, ManaAbility | effects.AddMana):
        yield "mana_added", _size(node.amount)
        yield from _bits("adds_", node.mana, Color)
    if isinstance(node, Enchant):
        yield from _target(Target(node.filter))


def _effect(node: Node) -> _Features:
    match node:
        case effects.DealDamage():
            divided = node.to.divide if isinstance(node.to, Target) and not node.to.total else 0
            yield "damage", divided or _size(node.amount)
        case effects.GainLife():
            yield "life_gained", _size(node.amount)
        case effects.LoseLife():
            yield "life_lost", _size(node.amount)
        case effects.Draw():
            yield "cards_drawn", _size(node.count)
        case effects.Discard():
            yield "cards_discarded", _size(node.count)
        case effects.Scry():
            yield "cards_scried", _size(node.count)
        case effects.AddCounters() | changes.EntersWith():
            yield _COUNTERS.get(node.kind, "other_counters"), _size(node.count)
        case effects.RemoveCounters():
            yield _COUNTERS.get(node.kind, "other_counters"), -_size(node.count)
        case effects.PutOntoBattlefield() if node.counter:
            yield _COUNTERS.get(node.counter, "other_counters"), 1
        case effects.CreateTokens():
            yield "tokens", _size(node.count)
            yield "token_power", _size(node.size) if node.size else node.token.power
            yield "token_toughness", _size(node.size) if node.size else node.token.toughness
        case effects.Move() | effects.Distribute():
            yield from _bits("to_", node.zone, Zone)
            if isinstance(node, effects.Move):
                yield "exile_linked", node.linked
                yield "exile_until_leaves", node.until_leaves
        case effects.MayPay():
            yield "cost_mana", _size(node.generic) if node.generic else 0
            yield "cost_energy", _size(node.energy) if node.energy else 0
        case effects.CreateCopies():
            yield "tokens", 1
        case effects.Apply():
            yield "until_end_of_turn", node.duration == Duration.END_OF_TURN


def _change(node: Node) -> _Features:
    match node:
        case changes.Grant(ability=Keywords(mask=mask)):
            yield from _bits("grants_", mask, Keyword)
        case changes.Restrict():
            yield from _bits("", node.mask, Restriction)
        case changes.SpecialRule():
            yield from _bits("", node.mask, Special)
        case changes.SetPower():
            yield "base_power", _size(node.power)
        case changes.ModifyStats():
            yield "power_change", _size(node.power)
            yield "toughness_change", _size(node.toughness)
        case changes.SetStats():
            yield "base_power", _size(node.power)
            yield "base_toughness", _size(node.toughness)
        case changes.Devour():
            yield "devour", node.counters
        case changes.Amplify():
            yield "amplify", node.counters
        case changes.CostChange():
            yield "cost_change", node.generic


def _affected(node: Node) -> _Features:
    """What an instruction or a static ability acts on, where that is not a target."""
    selector: Selector | None = node.affected if isinstance(node, Static) else None
    if isinstance(node, Effect):
        selector = next((getattr(node, n) for n in ("to", "what", "who") if hasattr(node, n)), None)
    if isinstance(selector, Reference) and selector.role in _ROLES:
        yield f"affects_{_ROLES[selector.role]}", 1
    elif isinstance(selector, Filter):
        yield "affects_all", 1
        yield from _side("affects_all_", selector)


def _side(prefix: str, wanted: Filter) -> _Features:
    if wanted.whose:
        yield prefix + ("yours" if wanted.whose == Whose.YOURS else "opponents"), 1


def _detail(node: Node) -> _Features:
    match node:
        case Cost():
            yield from _cost(node)
        case Trigger():
            yield from _bits("on_", node.event, Event)
            yield "on_this", node.subject == Reference(Role.THIS)
        case Amount():
            yield "variable_amounts", not isinstance(node, Fixed)
        case Condition():
            yield "conditions", 1


def _cost(cost: Cost) -> _Features:
    yield "cost_mana", cost.mana.value
    yield "cost_x", cost.mana.xs
    yield "cost_tap", cost.tap
    yield "cost_untap", cost.untap
    yield "cost_energy", cost.energy
    yield "cost_life", cost.life
    yield "cost_loyalty" if cost.counter == LOYALTY else "cost_counters", -cost.counters
    for spend in cost.spends:
        verb = "tap_others" if spend.verb == Verb.TAP else names_of(Verb)[spend.verb]
        yield column_for("cost_", verb), -spend.counters or max(1, spend.count)
        yield "cost_this", spend.filter is None


def _target(target: Target) -> _Features:
    wanted = target.filter
    zones = wanted.zone or Zone.BATTLEFIELD
    yield "targets", target.high
    yield "targets_optional", target.high - target.low
    yield "targets_x", target.exactly_x
    if zones & Zone.BATTLEFIELD:
        types = (wanted.types | wanted.any_type) & PERMANENT_TYPES or PERMANENT_TYPES
        yield from _bits("target_", types & ~wanted.not_types, Type)
    yield "target_player", bool(zones & Zone.SEAT)
    yield from _bits("target_", zones & (Zone.STACK | Zone.GRAVEYARD), Zone)
    yield from _side("target_", wanted)
