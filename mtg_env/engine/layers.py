"""Works out every permanent's characteristics from the continuous effects (613)."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.characteristics import alter
from mtg_env.language.abilities import Static, Triggered
from mtg_env.language.changes import (
    AttackTax,
    CantAttackPlayers,
    CombatTax,
    CostChange,
    Elsewhere,
    Gives,
    Grant,
    LoseAbilities,
    MayPlay,
    MustBlock,
    Rule,
    SetLandType,
    SpecialRule,
)
from mtg_env.language.terms import (
    IN_COMBAT,
    MINUS_ONE,
    PLUS_ONE,
    Duration,
    Layer,
    Special,
    Status,
    Type,
    Zone,
)
from mtg_env.state.faces import events_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, checked, is_true, select
from mtg_env.state.state import InForce, State
from mtg_env.state.statics import Continuous, PreparedStatic, event_replaced_by

_CHANGES_CASTING: Final[i64] = Special.CANT_BE_CAST | Special.SPENDS_AS_ANY_COLOR
_BEFORE_STATS: Final[i64] = Layer.TYPE | Layer.COLOR | Layer.ABILITY


@final
@mypyc_attr(acyclic=True)
class _Applying:
    """Once an effect has begun to apply, it keeps to the same objects (613.6)."""

    def __init__(self, effect: Continuous) -> None:
        self.effect = effect
        self.begun = False
        self.subjects: vec[GameObject] = vec[GameObject]()


def refresh(state: State) -> None:
    """Brings characteristics and `State.in_force` up to date, if they may not be."""
    if state.stale or state.in_force.volatile:
        state.stale = False
        state.changed = True
        _Pass(state).run()


def preview(state: State, newcomer: GameObject) -> None:
    """Gives an entering permanent the types, colours and abilities that it will have (614.12)."""
    if len(state.in_force.statics) + len(newcomer.abilities.statics) == 0:
        return
    effects = [each for each in state.in_force.statics if each.layers & _BEFORE_STATS]
    for static in newcomer.abilities.statics:
        if static.layers & _BEFORE_STATS:
            effects.append(_effect_of(static, newcomer, state.clock + 1))
    begun: list[Continuous] = []
    layer: i64 = Layer.TYPE
    while layer <= Layer.ABILITY and len(effects) > 0:
        for effect in effects:
            if not effect.layers & layer:
                continue
            if effect in begun or (_is_on(state, effect) and affects(state, effect, newcomer)):
                begun.append(effect)
                alter(state, effect, layer, newcomer)
        layer <<= 1


def _effect_of(static: PreparedStatic, source: GameObject, timestamp: i64) -> Continuous:
    effect = Continuous(source.id, static.ability.changes, static.layers, timestamp)
    effect.static = static
    effect.selector = static.ability.affected
    return effect


def _is_on(state: State, effect: Continuous) -> bool:
    """Whether the source still has its static ability, or is still there to remain tapped."""
    static = effect.static
    source = state.objects[effect.by]
    if static is None:
        return effect.duration != Duration.WHILE_TAPPED or state.is_permanent(
            state.objects[source.source]
        )
    for each in source.abilities.statics:
        if each.ability is static.ability:
            return is_true(state, static.ability.condition, source)
    return False


def _subjects_now(state: State, effect: Continuous) -> vec[GameObject]:
    found = vec[GameObject]()
    if not _is_on(state, effect):
        return found
    source = state.objects[effect.by]
    if effect.static is not None and effect.static.own:
        return append(found, source) if state.is_in_play(source) else found
    if effect.selector is None:
        for id in effect.ids:
            if state.is_in_play(state.objects[id]):
                found = append(found, state.objects[id])
    else:
        for each in select(state, effect.selector, source):
            if state.is_in_play(each):
                found = append(found, each)
    return found


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Pass:
    def __init__(self, state: State) -> None:
        self.state = state
        self.in_force = InForce()
        self.in_force.listening = state.match.recalls
        self.work: vec[_Applying] = vec[_Applying]()  # in timestamp order
        self.tangled: i64 = 0  # the layers in which an effect may depend on another
        self.layers: i64 = 0
        self.taken: dict[int, int] | None = None  # who had each permanent that an effect had taken

    def run(self) -> None:
        state = self.state
        self._start_from_faces()
        if self.layers & Layer.CONTROL or self.taken is not None:
            self._apply_layer(Layer.CONTROL)
            self._notice_changes_of_control()
        layer: i64 = Layer.TYPE
        while layer <= Layer.SET_STATS:
            self._apply_layer(layer)
            layer <<= 1
        for permanent in state.battlefield:
            self._finish(permanent)
        self._apply_layer(Layer.MODIFY_STATS)
        if self.layers & Layer.RULES:
            self._apply_rules()
        self._listen_offstage()
        state.in_force = self.in_force

    def _start_from_faces(self) -> None:
        state = self.state
        for player in state.players:
            if player.avatar.altered:
                player.avatar.show_face()
        for permanent in state.battlefield:
            if permanent.altered:
                permanent.show_face()
                self._give_back(permanent)
            for static in permanent.abilities.statics:
                self._add_static(static, permanent, permanent.timestamp)
        for emblem in state.offstage:
            if emblem.zone == Zone.COMMAND:
                for static in emblem.abilities.statics:
                    self._add_static(static, emblem, emblem.timestamp)
        for effect in state.effects:
            self._add(effect)
            if effect.selector is not None or effect.duration == Duration.WHILE_TAPPED:
                self.in_force.volatile = True

    def _give_back(self, permanent: GameObject) -> None:
        if permanent.controller != permanent.base_controller:
            if self.taken is None:
                self.taken = {}
            self.taken[permanent.id] = permanent.controller
            permanent.controller = permanent.base_controller

    def _add_static(self, static: PreparedStatic, source: GameObject, timestamp: i64) -> _Applying:
        effect = _effect_of(static, source, timestamp)
        self.in_force.statics = append(self.in_force.statics, effect)
        self.in_force.watched |= static.watches
        self.tangled |= static.layers & (static.reads | Layer.TYPE)
        self.in_force.volatile = self.in_force.volatile or static.volatile
        return self._add(effect)

    def _add(self, effect: Continuous) -> _Applying:
        self.layers |= effect.layers
        applying = _Applying(effect)
        self.work = _with(self.work, applying)
        if effect.layers & Layer.ABILITY and _changes_statics(effect):
            self.tangled |= Layer.ABILITY
        return applying

    def _notice_changes_of_control(self) -> None:
        taken = self.taken or {}
        for permanent in self.state.battlefield:
            if permanent.controller != taken.get(permanent.id, permanent.base_controller):
                permanent.status |= Status.SICK  # 302.6
                permanent.leave_combat()  # 506.4
                self.state.show(permanent, 1 << permanent.controller)  # 708.5

    def _apply_layer(self, layer: i64) -> None:
        if not self.layers & layer:
            return
        if not self.tangled & layer:
            for applying in self.work:
                if applying.effect.layers & layer:
                    self._apply(applying, layer)
            return
        pending = vec[_Applying]([each for each in self.work if each.effect.layers & layer])
        while len(pending) > 0:
            pending, applying = pop(pending, _next_to_apply(self.state, pending, layer))
            self._apply(applying, layer)
            if layer == Layer.ABILITY:
                for subject in applying.subjects:
                    pending = self._with_granted(applying.effect, subject, pending)

    def _apply(self, applying: _Applying, layer: i64) -> None:
        if not applying.begun:
            applying.begun = True
            applying.subjects = _subjects_now(self.state, applying.effect)
        for subject in applying.subjects:
            alter(self.state, applying.effect, layer, subject)

    def _with_granted(
        self, effect: Continuous, subject: GameObject, pending: vec[_Applying]
    ) -> vec[_Applying]:
        for change in effect.changes:
            if isinstance(change, Grant) and isinstance(change.ability, Static):
                for static in subject.abilities.statics[-1:]:
                    if static.ability == change.ability:
                        timestamp = max(effect.timestamp, subject.timestamp)  # 613.7a
                        applying = self._add_static(static, subject, timestamp)
                        if static.layers & Layer.ABILITY:
                            pending = _with(pending, applying)
        return pending

    def _finish(self, permanent: GameObject) -> None:
        if permanent.has_counters():
            bonus = permanent.count(PLUS_ONE) - permanent.count(MINUS_ONE)
            permanent.power = checked(permanent.power + bonus)
            permanent.toughness = checked(permanent.toughness + bonus)
            permanent.altered = True
        if permanent.abilities.listens:
            self._listen(permanent, permanent.abilities.listens)
        if permanent.abilities.offers:
            self.in_force.activators = append(self.in_force.activators, permanent.id)
        if permanent.status & IN_COMBAT and not permanent.types & Type.CREATURE:
            permanent.leave_combat()

    def _listen(self, listener: GameObject, events: i64) -> None:
        self.in_force.listeners = append(self.in_force.listeners, listener.id)
        self.in_force.listening |= events

    def _apply_rules(self) -> None:
        for applying in self.work:
            effect = applying.effect
            if not effect.layers & Layer.RULES:
                continue
            alters = looked_up = False
            for change in effect.changes:
                looked_up = looked_up or isinstance(change, Rule)
                alters = alters or not isinstance(change, Rule)
            if looked_up and _is_on(self.state, effect):
                _file_rules(self.in_force, effect)
            if alters:
                self._apply(applying, Layer.RULES)

    def _listen_offstage(self) -> None:
        for each in self.state.offstage:
            events = each.abilities.listens if each.zone == Zone.COMMAND else i64(0)
            for ability in each.face.triggered_elsewhere:
                if ability.zone == each.zone:
                    events |= events_of(ability)
            if events:
                self._listen(each, events)
        for delayed in self.state.delayed:
            awaited = delayed.play.ability
            assert isinstance(awaited, Triggered)
            self.in_force.listening |= events_of(awaited)


def _file_rules(in_force: InForce, effect: Continuous) -> None:
    in_force.rules = append(in_force.rules, effect)
    for change in effect.changes:
        in_force.replacing |= event_replaced_by(change)
        if isinstance(change, SpecialRule):
            in_force.special |= change.mask
            in_force.changes_costs |= change.mask & _CHANGES_CASTING != 0
            in_force.permits |= change.mask & Special.AS_THOUGH_FLASH != 0
        elif isinstance(change, CostChange):
            in_force.changes_costs = True
        elif isinstance(change, (MayPlay, Gives)):
            in_force.permits = True
        elif isinstance(change, (MustBlock, CantAttackPlayers, AttackTax, CombatTax)):
            in_force.limits_combat = True
            in_force.taxes_combat |= isinstance(change, (AttackTax, CombatTax))
        elif isinstance(change, Elsewhere):
            in_force.elsewhere = True


def _with(work: vec[_Applying], applying: _Applying) -> vec[_Applying]:
    place: i64 = len(work)
    work = append(work, applying)
    while place > 0 and work[place - 1].effect.timestamp > applying.effect.timestamp:
        work[place] = work[place - 1]
        place -= 1
    work[place] = applying
    return work


def _next_to_apply(state: State, pending: vec[_Applying], layer: i64) -> i64:
    """The earliest effect that waits for no other. Those in a loop wait for none of it (613.8)."""
    for place in range(len(pending)):
        waits = False
        for other in pending:
            if _depends(state, pending[place], other, layer):
                waits = waits or not _leads_to(state, other, pending[place], pending, layer)
        if not waits:
            return place
    return 0


def _leads_to(
    state: State, start: _Applying, goal: _Applying, pending: vec[_Applying], layer: i64
) -> bool:
    reached = [start]
    for applying in reached:
        for other in pending:
            if other not in reached and _depends(state, applying, other, layer):
                reached.append(other)
    return goal in reached


def _depends(state: State, applying: _Applying, other: _Applying, layer: i64) -> bool:
    """Finds by trial whether applying `other` would change what an effect applies to."""
    static = applying.effect.static
    if static is None or applying is other or applying.begun:
        return False
    if not static.reads & layer and not _changes_statics(other.effect):
        return False
    source = state.objects[applying.effect.by]
    before = (source.controller, [each.id for each in _subjects_now(state, applying.effect)])
    subjects = other.subjects if other.begun else _subjects_now(state, other.effect)
    saved = [each.copy() for each in subjects]
    for subject in subjects:
        alter(state, other.effect, layer, subject)
    after = (source.controller, [each.id for each in _subjects_now(state, applying.effect)])
    for place in range(len(subjects)):
        subjects[place].take_characteristics(saved[place])
    return before != after


def _changes_statics(effect: Continuous) -> bool:
    """Whether it can give or take away a static ability."""
    for change in effect.changes:
        if isinstance(change, Grant) and isinstance(change.ability, Static):
            return True
        if isinstance(change, (LoseAbilities, SetLandType)):
            return True
    return False
