"""Continuous effects as the state holds them, and static abilities prepared to make them."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.language.nodes.abilities import Ability, Change, Effect, Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import (
    ActivatedAbilitiesOf,
    Rule,
)
from mtg_env.language.nodes.queries import (
    Condition,
    Filter,
    Reference,
    Role,
    Selector,
    Targets,
    WithStat,
)
from mtg_env.language.terms import PERMANENT_TYPES, Does, Duration, Event, Layer, Reads

# The durations under which an effect can begin or cease to apply with nothing said.
COMES_AND_GOES: Final[i64] = 1 << Duration.WHILE_TAPPED | 1 << Duration.THEIR_NEXT_TURN
_THIS: Final = Reference(Role.THIS)


@final
class PreparedStatic:
    def __init__(self, ability: Static) -> None:
        self.ability = ability
        self.own: bool = ability.affected == _THIS
        self.layers: i64 = 0
        self.does: i64 = 0
        entering = True
        for change in ability.changes:
            self.layers |= change.layer()
            self.does |= change.does()
            entering = entering and change.replaces() == Event.ENTERS
        # One that only says how its own permanent enters has no effect afterwards.
        self.lasting: bool = not (self.own and entering)
        self.defines_stats: bool = (
            self.own and ability.condition is None and self.layers == Layer.SET_STATS
        )
        if self.defines_stats:
            self.layers = Layer.DEFINE_STATS
        self.reads: i64 = Layer.CONTROL  # the layers whose results decide what it applies to
        for node in walk((ability.affected, ability.condition)):
            if isinstance(node, Filter):
                self.reads |= _layers_read(node)
            elif isinstance(node, WithStat):
                self.reads |= Layer.SET_STATS | Layer.MODIFY_STATS | Layer.SWITCH_STATS
        self.borrows: bool = any(isinstance(c, ActivatedAbilitiesOf) for c in ability.changes)
        if self.borrows:
            self.reads |= Layer.ABILITY
        self.watches: i64 = 0  # the types of the permanents whose coming and going matter to it
        counted = tuple([change for change in ability.changes if not isinstance(change, Rule)])
        for node in walk((ability.affected, ability.condition, counted), Ability):
            if isinstance(node, Filter):
                self.watches |= node.types or node.any_type or PERMANENT_TYPES
            elif isinstance(node, Reference) and node != _THIS:
                self.watches |= PERMANENT_TYPES
        whole = _reads((ability.affected, ability.condition, ability.changes))
        self.volatile: bool = whole & Reads.VOLATILE != 0
        self.reads_targets: bool = any(isinstance(n, Targets) for n in walk(ability.affected))
        # Whether what it does to one permanent depends on more than that permanent and its source.
        others = _reads((ability.affected, counted)) & Reads.OTHERS != 0
        self.measures: bool = len(counted) > 0 and others
        # Whether all that its condition and measures read is final before it begins to apply.
        read = (ability.affected, counted) if self.measures else ()
        layers_read = _reads((ability.condition, read)) & Reads.LAYERS
        self.reads_only_earlier: bool = layers_read < self.layers & -self.layers


def _reads(tree: object) -> i64:
    """Without the abilities and instructions inside it, which are read when they are used."""
    mask: i64 = 0
    for node in walk(tree, (Ability, Effect)):
        mask |= node.reads()
    return mask


def _layers_read(description: Filter) -> i64:
    layers: i64 = Layer.TYPE
    if description.colors | description.not_colors:
        layers |= Layer.COLOR
    if description.keywords | description.not_keywords:
        layers |= Layer.ABILITY
    return layers


@final
@mypyc_attr(acyclic=True)
class Continuous:
    """A continuous effect. Once in `State.effects` it is never changed: clones share it.

    It affects what `selector` names at each moment or, with no selector, the objects `ids`.
    """

    def __init__(self, by: i64, changes: tuple[Change, ...], layers: i64, timestamp: i64) -> None:
        self.by = by  # the object whose "you" and "this" it uses
        self.changes = changes
        self.layers = layers
        self.timestamp = timestamp
        self.does: i64 = Does.MAKE_RULES
        self.static: PreparedStatic | None = None
        self.selector: Selector | None = None
        self.ids: tuple[int, ...] = ()
        self.duration: i64 = Duration.INDEFINITE
        self.power: i64 = 0  # the amounts of its change of stats, locked in (608.2h)
        self.toughness: i64 = 0
        self.shield: i64 = 0  # the damage that it has yet to prevent, if that is limited
        self.counter = ""  # the kind that it lasts as long as
        self.condition: Condition | None = None  # likewise
        self.turn: i64 = 0  # in which it began
        # For a static ability, as the layers last found them.
        self.on = True
        self.began = False  # noted only where its source may have lost it since (613.6)
        self.measured: vec[i64] = vec[i64]()

    def is_plain(self) -> bool:
        """Whether it only alters what it affects, each by itself, until it is ended."""
        is_bound = 1 << self.duration & COMES_AND_GOES != 0 or self.duration == Duration.WHILE
        return self.does == Does.ALTER and not is_bound
