"""Continuous effects as the state holds them, and static abilities prepared to make them."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.language.nodes.abilities import Ability, Change, Static
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.changes import (
    AddChosenType,
    AddTypes,
    Amplify,
    ChangeCounters,
    CommanderMana,
    Control,
    Devour,
    EntersAsCopy,
    EntersChoosing,
    EntersTapped,
    EntersWith,
    ExileInstead,
    ExtraMana,
    Grant,
    LoseAbilities,
    LoseKeywords,
    ModifyStats,
    MultiplyDamage,
    MultiplyTokens,
    PreventDamage,
    ProtectionFromChosen,
    Redirect,
    Regenerate,
    Rule,
    SetColors,
    SetCreatureTypes,
    SetLandType,
    SetPower,
    SetStats,
    SwitchStats,
)
from mtg_env.language.nodes.queries import (
    Among,
    AttachedTo,
    BlockersOf,
    Both,
    CanEnchant,
    CanHold,
    CardOf,
    CountersOn,
    During,
    DuringCombat,
    Either,
    Filter,
    Fixed,
    Greatest,
    HasTrait,
    IsChosen,
    IsNewcomer,
    IsUnblocked,
    Named,
    Reference,
    Role,
    Selector,
    SharesColor,
    Stat,
    StatOf,
    ThisTurn,
    TopCards,
    TopUntil,
    Variable,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import PERMANENT_TYPES, Duration, Event, Layer, Zone

_THIS: Final = Reference(Role.THIS)
_CHANGING_ROLES: Final = (Role.DEFENDING_PLAYER, Role.EXILED)


def layer_of(change: Change) -> i64:
    if isinstance(change, ModifyStats):
        return Layer.MODIFY_STATS
    if isinstance(
        change, (Grant, LoseKeywords, LoseAbilities, ProtectionFromChosen, CommanderMana)
    ):
        return Layer.ABILITY
    if isinstance(change, (AddTypes, SetLandType, AddChosenType, SetCreatureTypes)):
        return Layer.TYPE
    if isinstance(change, (SetStats, SetPower)):
        return Layer.SET_STATS
    if isinstance(change, SetColors):
        return Layer.COLOR
    if isinstance(change, Control):
        return Layer.CONTROL
    return Layer.SWITCH_STATS if isinstance(change, SwitchStats) else Layer.RULES


def event_replaced_by(change: Change) -> i64:
    """The mask of the event that a change replaces, or 0."""
    if isinstance(
        change, (EntersTapped, EntersWith, EntersAsCopy, EntersChoosing, Devour, Amplify)
    ):
        return Event.ENTERS
    if isinstance(change, (PreventDamage, MultiplyDamage, Redirect)):
        return Event.IS_DEALT_DAMAGE
    if isinstance(change, ExileInstead):
        return change.event
    if isinstance(change, Regenerate):
        return Event.IS_DESTROYED
    if isinstance(change, ChangeCounters):
        return Event.GETS_COUNTERS
    if isinstance(change, MultiplyTokens):
        return Event.CREATES_TOKENS
    return 0


class Does:
    """Masks of what some changes do."""

    ALTER: Final = 1  # the objects that they affect
    MAKE_RULES: Final = 2  # which are looked up where they matter
    CHANGE_STATICS: Final = 4  # give or take away a static ability
    READ_SOURCE: Final = 8  # depend on the controller or the types of their source


def what_it_does(change: Change) -> i64:
    if isinstance(change, Grant):
        return Does.ALTER | (Does.CHANGE_STATICS if isinstance(change.ability, Static) else 0)
    if isinstance(change, (LoseAbilities, SetLandType)):
        return Does.ALTER | Does.CHANGE_STATICS
    if isinstance(change, (Control, ExtraMana)):
        return Does.ALTER | Does.READ_SOURCE
    return Does.MAKE_RULES if isinstance(change, Rule) else Does.ALTER


@final
class PreparedStatic:
    def __init__(self, ability: Static) -> None:
        self.ability = ability
        self.own: bool = ability.affected == _THIS
        self.layers: i64 = 0
        self.does: i64 = 0
        entering = True
        for change in ability.changes:
            self.layers |= layer_of(change)
            self.does |= what_it_does(change)
            entering = entering and event_replaced_by(change) == Event.ENTERS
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
        self.watches: i64 = 0  # the types of the permanents whose coming and going matter to it
        counted = tuple([change for change in ability.changes if not isinstance(change, Rule)])
        for node in walk((ability.affected, ability.condition, counted), Ability):
            if isinstance(node, Filter):
                self.watches |= node.types or node.any_type or PERMANENT_TYPES
            elif isinstance(node, Reference) and node != _THIS:
                self.watches |= PERMANENT_TYPES
        self.volatile = False
        for node in walk((ability.affected, ability.condition, ability.changes), Ability):
            self.volatile = self.volatile or _is_volatile(node)
        # Whether what it does to one permanent depends on more than that permanent and its source.
        self.measures: bool = len(counted) > 0 and not _is_local((ability.affected, counted))
        # Whether all that its condition and measures read is final before it begins to apply.
        read = (ability.affected, counted) if self.measures else ()
        self.reads_only_earlier: bool = True
        for node in walk((ability.condition, read), Ability):
            if _last_layer_read(node) >= self.layers & -self.layers:
                self.reads_only_earlier = False


def _is_local(tree: object) -> bool:
    for node in walk(tree, Ability):
        if isinstance(node, Filter):
            if node.status | node.not_status:
                return False
        elif isinstance(node, Reference):
            if node.role not in (Role.THIS, Role.ATTACHED, Role.YOU):
                return False
        elif not isinstance(node, (Change, Fixed, Either, IsChosen, Among, Both)):
            return False
    return True


def _last_layer_read(node: Node) -> i64:
    if isinstance(node, Filter):
        return Layer.ABILITY if _layers_read(node) & ~Layer.TYPE else Layer.TYPE
    if isinstance(node, (WithStat, StatOf, Greatest)):
        is_stats = node.stat == Stat.POWER or node.stat == Stat.TOUGHNESS
        return Layer.SWITCH_STATS if is_stats else Layer.TYPE
    if isinstance(node, (HasTrait, SharesColor, IsChosen)):
        return Layer.ABILITY
    return Layer.SWITCH_STATS if isinstance(node, (CanEnchant, CanHold)) else Layer.CONTROL


def _layers_read(description: Filter) -> i64:
    layers: i64 = Layer.TYPE
    if description.colors | description.not_colors:
        layers |= Layer.COLOR
    if description.keywords | description.not_keywords:
        layers |= Layer.ABILITY
    return layers


def _is_volatile(node: Node) -> bool:
    """Whether it reads something that can change while the battlefield stays as it is."""
    if isinstance(node, Filter):
        return bool(node.status | node.not_status | (node.zone & ~Zone.BATTLEFIELD))
    if isinstance(node, (StatOf, WithStat, CountersOn, WithCounter, TopCards, CardOf)):
        return True
    if isinstance(node, (ThisTurn, Greatest, BlockersOf, DuringCombat, AttachedTo, TopUntil)):
        return True
    if isinstance(node, Named):
        return node.variable == Variable.SPELLS_LAST_TURN
    if isinstance(node, (During, IsNewcomer, IsUnblocked)):
        return True
    return isinstance(node, Reference) and node.role in _CHANGING_ROLES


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
        # For a static ability, as the layers last found them.
        self.on = True
        self.began = False  # noted only where its source may have lost it since (613.6)
        self.measured: vec[i64] = vec[i64]()

    def is_plain(self) -> bool:
        """Whether it only alters what it affects, each by itself, until it is ended."""
        return self.does == Does.ALTER and self.duration != Duration.WHILE_TAPPED
