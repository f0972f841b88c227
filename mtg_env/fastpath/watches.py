"""Works out what could set off a trigger, or meet a replacement or static effect, in a combat.

The answers err only towards watching. They come from public faces alone, and from no condition
or description that the combat itself could change.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from mtg_env.fastpath.combat_arrays import Watch
from mtg_env.language.nodes import changes, queries
from mtg_env.language.nodes.abilities import Ability, Activated, Change, ManaAbility, Triggered
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.changes import (
    AttackTax,
    BlockedByAtLeast,
    BlockedOnlyBy,
    BlocksOnly,
    ChosenMana,
    CombatTax,
    CommanderMana,
    Goaded,
    Grant,
    MustBlock,
    Restrict,
    Rule,
    SpecialRule,
)
from mtg_env.language.nodes.combat import AsItAttacks
from mtg_env.language.nodes.prohibitions import (
    CantSearch,
    KeepsAuras,
    NoForcedSacrifice,
    UntapsAtMost,
)
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    AttachedTo,
    BlockersOf,
    Both,
    CardOf,
    Condition,
    ControllerOf,
    CountersOn,
    Filter,
    Greatest,
    OwnerOf,
    Reference,
    Role,
    Selector,
    Stat,
    StatOf,
    Test,
    ThisTurn,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import (
    BLOCKS_SEVERAL,
    POISON,
    PROTECTION,
    Does,
    Duration,
    Event,
    Keyword,
    Layer,
    Restriction,
    Special,
    Status,
    Step,
    Type,
    Zone,
)
from mtg_env.state.abilities import events_of
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, names
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_ATTACKS: Final[i64] = Watch.ATTACKS
_ATTACKS_ALONE: Final[i64] = Watch.ATTACKS_ALONE
_BLOCKS: Final[i64] = Watch.BLOCKS
_IS_BLOCKED: Final[i64] = Watch.IS_BLOCKED
_DAMAGES_CREATURE: Final[i64] = Watch.DAMAGES_CREATURE
_DAMAGES_DEFENDER: Final[i64] = Watch.DAMAGES_DEFENDER
_IS_DAMAGED: Final[i64] = Watch.IS_DAMAGED
_COUNTERS: Final[i64] = Watch.COUNTERS_CHANGE
_GAINS_LIFE: Final[i64] = Watch.GAINS_LIFE
_DIES: Final[i64] = Watch.DIES
_ANYTHING: Final[i64] = Watch.ANYTHING
_DECLARED: Final[i64] = _ATTACKS | _BLOCKS | _IS_BLOCKED

_DEALS: Final[i64] = Event.DEALS_DAMAGE | Event.DEALS_COMBAT_DAMAGE
_DEALS_TO: Final[i64] = Event.DEALS_DAMAGE_TO | Event.DEALS_COMBAT_DAMAGE_TO
_HURTS: Final[i64] = Event.IS_DEALT_DAMAGE | Event.LOSES_LIFE
_MARKS: Final[i64] = Event.GETS_COUNTERS | Event.LOSES_A_COUNTER
_LEAVES: Final[i64] = Event.LEAVES | Event.DIES | Event.IS_DESTROYED | Event.GOES_TO_GRAVEYARD
DAMAGE_EVENTS: Final[i64] = _DEALS | _DEALS_TO | _HURTS | _MARKS | Event.GAINS_LIFE
_STEPS: Final[i64] = (
    1 << Step.BLOCKERS | 1 << Step.FIRST_DAMAGE | 1 << Step.DAMAGE | 1 << Step.END_COMBAT
)
_SETTLED: Final[i64] = Status.TOKEN | Status.FACE_DOWN | Status.SICK  # no combat changes these
_THIS: Final = Reference(Role.THIS)
_ATTACHED: Final = Reference(Role.ATTACHED)

# A combat changes the answers of these only through their parts. Any other query is watched.
_STEADY: Final[frozenset[type]] = frozenset(
    {
        *(queries.All, Among, queries.AmountOf, queries.Between, Both, queries.CastFrom),
        *(queries.Conditional, queries.ControlledBy, ControllerOf, queries.Count, queries.During),
        *(queries.DuringCombat, queries.Either, queries.Except, queries.Exists, queries.Fails),
        *(queries.Fixed, queries.HasDesignation, queries.HasKeyword, queries.HasTrait),
        *(queries.IsAmong, queries.IsChosen, queries.IsNew, queries.ManaSpent, queries.ManaSymbols),
        *(queries.Named, queries.Not, queries.OwnedBy, OwnerOf, queries.Pile, queries.Plus),
        *(queries.SharesColor, queries.SharesCreatureType, queries.SharesName, queries.Target),
        *(queries.Targeted, queries.Times, queries.TimesPaid, queries.TopCards, queries.WasPaid),
    }
)
# The rules that are read below, or that no combat meets. With any other, every row is flagged.
_KNOWN_RULES: Final[frozenset[type]] = frozenset(
    {
        *(AsItAttacks, AttackTax, BlockedByAtLeast, BlockedOnlyBy, BlocksOnly, CombatTax, Goaded),
        *(MustBlock, SpecialRule, changes.CantAttackPlayers, changes.Elsewhere, changes.HandSize),
        *(changes.MustAttack, changes.IgnoreLandwalk, changes.Phasing, KeepsAuras),
        *(NoForcedSacrifice, changes.Rename, changes.GainEnchant),
        *(changes.TriggersAgain, CantSearch, UntapsAtMost),
    }
)
_OUT_OF_COMBAT: Final[i64] = (
    Does.CHANGE_COSTS | Does.PERMIT | Does.REQUIRE_TARGETS | Does.LIMIT_TARGETS
)
_KNOWN_SPECIALS: Final[i64] = (Special.ONLY_MANA_ABILITIES << 1) - 1
_KNOWN_KEYWORDS: Final[i64] = (Keyword.FLANKING << 1) - 1
_ASSIGNS_ODDLY: Final[i64] = Restriction.ASSIGNS_BY_TOUGHNESS | Restriction.ASSIGNS_NO_DAMAGE


def _is_unknown(change: Change) -> bool:
    if isinstance(change, SpecialRule):
        return change.mask & ~_KNOWN_SPECIALS != 0
    if isinstance(change, Restrict):
        return change.mask & (_ASSIGNS_ODDLY | Restriction.CANT_BLOCK_ALONE) != 0
    is_understood = change.replaces() != 0 or change.does() & _OUT_OF_COMBAT != 0
    return isinstance(change, Rule) and not is_understood and type(change) not in _KNOWN_RULES


def _watch_for(events: i64) -> i64:
    """What must happen to the subject of one of these events."""
    watch: i64 = 0
    if events & (Event.ATTACKS | Event.BECOMES_TAPPED):
        watch |= _ATTACKS
    if events & Event.ATTACKS_ALONE:
        watch |= _ATTACKS_ALONE
    if events & Event.BLOCKS:
        watch |= _BLOCKS
    if events & Event.BECOMES_BLOCKED:
        watch |= _IS_BLOCKED
    if events & (_DEALS | _DEALS_TO):
        watch |= _DAMAGES_CREATURE | _DAMAGES_DEFENDER
    if events & _HURTS:
        watch |= _IS_DAMAGED
    if events & Event.GAINS_LIFE:
        watch |= _GAINS_LIFE
    if events & _MARKS:
        watch |= _COUNTERS
    if events & (_LEAVES | Event.IS_MOVED):
        watch |= _DIES
    return watch


_LOOSENED: Final[dict[int, Filter]] = {}


def _loosened(wanted: Filter) -> Filter:
    """Without the parts that a combat can make true."""
    key = key_of(wanted)
    if key not in _LOOSENED:
        status = 0 if wanted.status & ~_SETTLED else wanted.status
        not_status = wanted.not_status & _SETTLED
        _LOOSENED[key] = replace(wanted, status=status, not_status=not_status, tests=())
    return _LOOSENED[key]


def _may_name(state: State, selector: Selector, subject: GameObject, by: GameObject) -> bool:
    """Whether a selector could name a permanent or player at some time in this combat."""
    if isinstance(selector, Filter):
        return names(state, _loosened(selector), subject, by)
    if isinstance(selector, Reference) and selector.role != Role.DEFENDING_PLAYER:
        return names(state, selector, subject, by)
    if isinstance(selector, (Reference, ControllerOf, OwnerOf)):
        return subject.types & Type.PLAYER != 0
    if isinstance(selector, Among):
        return _may_name(state, selector.of, subject, by)
    if isinstance(selector, Both):
        first = _may_name(state, selector.first, subject, by)
        return first or _may_name(state, selector.second, subject, by)
    return True


@final
class _Reading:
    """What could change the result of a selector, condition or change."""

    def __init__(self, root: Node) -> None:
        self.counted: list[Filter] = []  # it changes if one of these leaves
        self.declared: list[Filter] = []  # or if one of these attacks or blocks
        self.permanents: i64 = 0  # or if this happens to any permanent
        self.players: i64 = 0
        self.host = False  # or if what its source is attached to leaves
        for node in walk(root, Ability):
            self._read(node, node is root)

    def _read(self, node: Node, is_root: bool) -> None:
        if isinstance(node, Filter):
            if (node.status | node.not_status) & ~_SETTLED:
                self.declared.append(node)
            if node.zone & (Zone.GRAVEYARD | Zone.EXILE | Zone.COMMAND):
                self.permanents |= _DIES
            elif not is_root and not node.zone & Zone.SEAT:
                self.counted.append(node)
            elif not is_root and node.zone & Zone.BATTLEFIELD:
                self.permanents |= _DIES
        elif isinstance(node, (StatOf, Greatest, WithStat)):
            self._read_stat(node.stat)
        elif isinstance(node, (CountersOn, WithCounter)):
            self.permanents |= i64(0) if node.kind == POISON else _COUNTERS
            self.players |= _COUNTERS
        elif isinstance(node, ThisTurn):
            self.permanents |= _watch_for(node.event)
            self.players |= _watch_for(node.event)
        elif isinstance(node, BlockersOf):
            self.permanents |= _BLOCKS | _DIES
        elif isinstance(node, (AttachedTo, CardOf)):
            self.permanents |= _DIES
        elif isinstance(node, Reference):
            if node.role == Role.DEFENDING_PLAYER:
                self.declared.append(Filter())
            elif node.role == Role.ATTACHED:
                self.host = True
            elif node.role != Role.THIS and node.role != Role.YOU:
                self.permanents |= _DIES
        elif isinstance(node, (Selector, Test, Amount, Condition)) and type(node) not in _STEADY:
            self._read_anything()

    def _read_anything(self) -> None:
        self.permanents |= _ANYTHING
        self.players |= _ANYTHING

    def _read_stat(self, stat: i64) -> None:
        if stat == Stat.LIFE:
            self.players |= _IS_DAMAGED | _GAINS_LIFE
        elif stat == Stat.CREATURES:
            self.permanents |= _DIES
        elif stat == Stat.POWER or stat == Stat.TOUGHNESS:
            self.permanents |= _COUNTERS
        elif stat > Stat.MANA_SPENT:
            self._read_anything()


_READINGS: Final[dict[int, _Reading]] = {}


def _reading(node: Node) -> _Reading:
    key = key_of(node)
    if key not in _READINGS:
        _READINGS[key] = _Reading(node)
    return _READINGS[key]


def _alters_fighters(change: Change) -> bool:
    if isinstance(change, Restrict):
        return change.mask & Restriction.CANT_GAIN_LIFE != 0
    if isinstance(change, Grant) and isinstance(change.ability, (Activated, ManaAbility)):
        return False
    return change.layer() != Layer.RULES and not isinstance(change, (CommanderMana, ChosenMana))


def _listens_in_graveyard(card: Face) -> bool:
    for ability in card.triggered_elsewhere:
        if ability.zone == Zone.GRAVEYARD and _watch_for(events_of(ability)) != 0:
            return True
    return False


@final
class Watches:
    """A mask of `Watch` for each player and each permanent that could take part in a combat.

    `step` is the one that the game is in. In a damage step, only that step's damage is considered,
    and not what follows from it.
    """

    def __init__(self, state: State, permanents: list[GameObject], step: i64) -> None:
        self.state = state
        self.step = step
        self.masks: dict[int, int] = {}
        # Whether every row is to be flagged. The kernel gives a blocker one attacker.
        several = state.in_force.special & BLOCKS_SEVERAL != 0 or len(state.further_blocks) > 0
        replaced = state.in_force.replacing & Event.IS_DEALT_DAMAGE != 0
        self.always: bool = several or (replaced and state.out_of_range != 0)  # 801.13b
        self.subjects = permanents + [player.avatar for player in state.players]
        whole = step <= Step.BLOCKERS
        auras = [each for each in state.battlefield if whole and each.face.enchant is not None]
        self.subjects += auras
        self._watch_triggers(i64(-1) if whole else DAMAGE_EVENTS)
        for effect in state.in_force.statics:
            self._watch_effect(effect, whole)
        for effect in state.effects:
            self._watch_effect(effect, whole)
        for subject in self.subjects:
            self._watch_own(subject)
        if whole:
            self._watch_departures(auras)

    def of(self, subject: GameObject) -> i64:
        state = self.state
        watch: i64 = self.masks.get(subject.id, 0)
        if subject.types & Type.PLAYER and state.match.has_teams:
            watch |= self.masks.get(state.players[subject.owner ^ 1].avatar.id, 0)
        if self.step > Step.ATTACKERS:
            watch &= ~(_ATTACKS | _ATTACKS_ALONE)
        return watch & ~_DECLARED if self.step > Step.BLOCKERS else watch

    def _add(self, subject: GameObject, watch: i64) -> None:
        if watch:
            self.masks[subject.id] = self.masks.get(subject.id, 0) | watch

    def _add_named(self, selector: Selector, by: GameObject, watch: i64) -> None:
        for subject in self.subjects:
            if watch != 0 and _may_name(self.state, selector, subject, by):
                self._add(subject, watch)

    def _add_to_all(self, permanents: i64, players: i64) -> None:
        for subject in self.subjects:
            self._add(subject, players if subject.types & Type.PLAYER else permanents)

    def _watch_triggers(self, events: i64) -> None:
        state = self.state
        if state.in_force.listening & events & (_STEPS | Event.IS_UNBLOCKED):
            self.always = True
        for id in state.in_force.listeners:
            listener = state.objects[id]
            buried = listener.zone & (Zone.GRAVEYARD | Zone.EXILE) != 0
            abilities = (
                listener.face.triggered_elsewhere if buried else listener.abilities.triggered
            )
            for ability in abilities:
                if not buried or ability.zone == listener.zone:
                    self._watch_ability(listener, ability, events)
        for delayed in state.delayed:
            awaited = delayed.choices.ability
            assert isinstance(awaited, Triggered)
            self._watch_ability(delayed, awaited, events)

    def _watch_ability(self, listener: GameObject, ability: Triggered, events: i64) -> None:
        for trigger in ability.triggers:
            if trigger.event & (Event.IS_MOVED | Event.STATE_HOLDS):
                self.always = True
            awaited = trigger.event & events
            that = trigger.that
            watch: i64 = 0
            if awaited & _DEALS_TO and that is not None:
                awaited &= ~_DEALS_TO
                for each in self.subjects:
                    if _may_name(self.state, that, each, listener):
                        is_creature = each.types & Type.CREATURE != 0
                        watch |= _DAMAGES_CREATURE if is_creature else _DAMAGES_DEFENDER
            self._add_named(trigger.subject, listener, watch | _watch_for(awaited))

    def _watch_effect(self, effect: Continuous, whole: bool) -> None:
        """A static ability counts even while its condition is false."""
        alters = evades = False
        for change in effect.changes:
            self._watch_rule(effect, change)
            self.always = self.always or _is_unknown(change)
            alters = alters or _alters_fighters(change)
            evades = evades or isinstance(change, (Restrict, BlockedOnlyBy, BlocksOnly))
        if whole and alters:
            self._watch_causes(effect, _ANYTHING)
        elif evades and self.step == Step.ATTACKERS:
            self._watch_causes(effect, _ATTACKS)

    def _watch_rule(self, effect: Continuous, change: Change) -> None:
        watch = _watch_for(change.replaces())
        shielded: i64 = 0  # for those with protection
        if isinstance(change, SpecialRule):
            if change.mask & (Special.CANT_LOSE | Special.LIVES_WITHOUT_LIFE):
                watch |= _DIES
            if change.mask & (Special.AS_THOUGH_WITHER | Special.AS_THOUGH_INFECT):
                watch |= _IS_DAMAGED
            if change.mask & Special.MAY_ASSIGN_AS_UNBLOCKED:
                watch |= _IS_BLOCKED
            if change.mask & Special.UNPREVENTABLE:
                shielded = _IS_DAMAGED
        elif isinstance(change, AsItAttacks):
            watch |= _ATTACKS
        elif isinstance(change, CombatTax):
            watch |= _ATTACKS | _BLOCKS  # paying can do anything that a mana ability can
        elif isinstance(
            change, (AttackTax, MustBlock, BlockedByAtLeast, Goaded, changes.MustAttack)
        ):
            self._add_to_all(_ATTACKS, 0)
        if watch | shielded == 0:
            return
        state, selector = self.state, effect.selector
        for subject in self.subjects:
            if selector is None:
                named = affects(state, effect, subject)
            else:
                named = _may_name(state, selector, subject, state.objects[effect.by])
            if named:
                self._add(subject, watch | shielded if subject.keywords & PROTECTION else watch)

    def _watch_causes(self, effect: Continuous, among: i64) -> None:
        """What could begin or end an effect, or change its size or its subjects."""
        state, static, selector = self.state, effect.static, effect.selector
        by = state.objects[effect.by]
        if effect.duration == Duration.WHILE_TAPPED:
            self._add(state.objects[by.source], _DIES & among)
        elif effect.duration == Duration.WHILE_COUNTER:
            self._add(state.objects[effect.ids[0]], _COUNTERS & among)
        elif effect.condition is not None:
            self._watch_reading(effect.condition, by, among, False)
        is_local = selector == _THIS or selector == _ATTACHED  # it ends with its one subject
        if selector is not None and not is_local:
            self._watch_reading(selector, by, among, False)
        if static is None:
            return
        if selector != _THIS and not (is_local and by.face.enchant is not None):
            self._add(by, _DIES & among)
        condition = static.ability.condition
        if condition is not None:
            self._watch_reading(condition, by, among, is_local)
        for change in effect.changes:
            if _alters_fighters(change) or isinstance(change, (BlockedOnlyBy, BlocksOnly)):
                self._watch_reading(change, by, among, is_local)

    def _watch_reading(self, node: Node, by: GameObject, among: i64, is_local: bool) -> None:
        reading = _reading(node)
        if (reading.permanents | reading.players) & among:
            self._add_to_all(reading.permanents & among, reading.players & among)
        for wanted in reading.counted:
            self._add_named(wanted, by, _DIES & among)
        for wanted in reading.declared:
            self._add_named(wanted, by, _DECLARED & among)
        if reading.host and not (is_local and by.face.enchant is not None):
            self._add(self.state.objects[by.attached_to], _DIES & among)

    def _watch_own(self, subject: GameObject) -> None:
        """What the kernel does not model."""
        if subject.types & Type.CREATURE and subject.types & Type.PLANESWALKER:
            self._add(subject, _IS_DAMAGED)
        is_guarded = subject.types & Type.PLAYER != 0 and subject.keywords & PROTECTION != 0
        is_odd = is_guarded or subject.keywords & ~_KNOWN_KEYWORDS != 0
        if is_odd or len(subject.abilities.protections) > 0:
            self._add(subject, _ANYTHING)
        if subject.status & Status.PAIRED:
            self._add(subject, _DIES)
        if subject.restrictions & Restriction.CANT_GAIN_LIFE:
            self._add(subject, _GAINS_LIFE)
        if subject.restrictions & Restriction.MUST_BE_BLOCKED:
            self._add(subject, _ATTACKS)
        if subject.status & Status.FACE_DOWN and self.state.match.has_commanders:
            self._add(subject, _DAMAGES_DEFENDER)  # it may be a commander

    def _watch_departures(self, auras: list[GameObject]) -> None:
        state = self.state
        for source, _ in state.exiled_until_leaves:
            self._add(state.objects[source], _DIES)
        if len(state.phased_out) > 0:
            self._add_to_all(_DIES, 0)
        for subject in self.subjects:
            if subject.status & Status.FACE_DOWN:
                morphs = [face for face in state.match.faces if face.abilities.morph is not None]
                if any(_listens_in_graveyard(face) for face in morphs):
                    self._add(subject, _DIES)
            elif _listens_in_graveyard(subject.card) or subject.face.never_in_graveyard:
                self._add(subject, _DIES)
        for aura in auras:
            enchant = aura.face.enchant
            assert enchant is not None
            self._watch_reading(enchant, aura, _ANYTHING, True)
        for aura in auras:
            # An Aura goes with its host, which may itself be an Aura.
            host = aura
            for _ in range(len(auras)):
                if host.face.enchant is not None:
                    host = state.objects[host.attached_to]
            self._add(host, self.of(aura) & _DIES)
