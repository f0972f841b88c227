"""Works out every permanent's characteristics afresh, layer by layer (613)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.layers.borrowing import borrowed
from mtg_env.engine.layers.characteristics import alter, is_keyword
from mtg_env.engine.layers.continuous import (
    effect_of,
    find_listeners,
    finish,
    finish_types,
    is_on,
    measure,
    subjects_now,
)
from mtg_env.engine.layers.twins import (
    have_alike_sources,
    have_one_ability,
    only_counts,
    resolved_alike,
)
from mtg_env.language.nodes.abilities import Activated, AlternativeCost, Static
from mtg_env.language.nodes.changes import (
    ActivatedAbilitiesOf,
    AddChosenType,
    AllCreatureTypes,
    CantHave,
    FaceChange,
    Gives,
    Grant,
    IgnoreLandwalk,
    MayPlay,
    Phasing,
    SetCreatureTypes,
    SpecialRule,
)
from mtg_env.language.nodes.prohibitions import UntapsAtMost
from mtg_env.language.terms import (
    Does,
    Layer,
    Status,
    Type,
    Zone,
)
from mtg_env.state.in_force import InForce
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.statics import COMES_AND_GOES, Continuous, PreparedStatic

_UP_TO_ABILITIES: Final[i64] = Layer.CONTROL | Layer.TYPE | Layer.COLOR | Layer.ABILITY
_NO_SUBJECTS: Final[list[GameObject]] = []

_FEW: Final = 8  # effects in a layer, which are quicker to try than to sort into kinds


@final
@mypyc_attr(acyclic=True)
class _Applying:
    """Once an effect has begun to apply, it keeps to the same objects (613.6)."""

    def __init__(self, effect: Continuous) -> None:
        self.effect = effect
        self.begun = False
        self.subjects = _NO_SUBJECTS


def apply_all_layers(state: State) -> None:
    _Pass(state).run()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Pass:
    def __init__(self, state: State) -> None:
        self.state = state
        self.in_force = InForce()
        self.in_force.statics = []
        self.in_force.rules = []
        self.work: list[_Applying] = []  # in timestamp order
        self.tangled: i64 = 0  # the layers in which an effect may depend on another
        self.layers: i64 = 0
        self.does: i64 = 0
        self.taken: dict[int, int] | None = None  # who had each permanent that an effect had taken

    def run(self) -> None:
        state = self.state
        self._start_from_faces()
        if self.layers & Layer.CONTROL or self.taken is not None:
            self._apply_layer(Layer.CONTROL)
            self._notice_changes_of_control()
        if self.layers & Layer.TYPE:
            self._apply_layer(Layer.TYPE)
            for permanent in state.battlefield:
                finish_types(permanent)
        layer: i64 = Layer.COLOR
        while layer <= Layer.SET_STATS:
            self._apply_layer(layer)
            layer <<= 1
        for permanent in state.battlefield:
            finish(permanent)
        self._apply_layer(Layer.MODIFY_STATS)
        self._apply_layer(Layer.SWITCH_STATS)
        if self.layers & Layer.RULES:
            self._apply_rules()
        find_listeners(state, self.in_force)
        if not (self.in_force.elsewhere or state.in_force.elsewhere):
            self._prepare_for_updates()
        state.in_force = self.in_force

    def _prepare_for_updates(self) -> None:
        """Notes what the static abilities have read, where a later look can show it unchanged."""
        separable = self.tangled == 0
        for applying in self.work:
            effect = applying.effect
            static = effect.static
            if static is None:
                describes = effect.selector is not None and effect.does & Does.ALTER != 0
                if describes or 1 << effect.duration & COMES_AND_GOES != 0:
                    return
            elif static.reads_only_earlier and not self._may_be_lost_midway(effect):
                separable = separable and not effect.does & Does.READ_SOURCE
                if separable or static.volatile:
                    effect.on = is_on(self.state, effect)
                    if static.measures:
                        effect.measured = measure(self.state, effect)
            elif static.volatile:
                return
            else:
                separable = False
        self.in_force.checkable = True
        self.in_force.separable = separable

    def _may_be_lost_midway(self, effect: Continuous) -> bool:
        """Whether it can go on applying although its source ends up without it (613.6)."""
        return self.does & Does.CHANGE_STATICS != 0 and effect.layers & _UP_TO_ABILITIES != 0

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
        for emblem in state.off_battlefield_sources:
            if emblem.zone == Zone.COMMAND:
                for static in emblem.abilities.statics:
                    self._add_static(static, emblem, emblem.timestamp)
            elif emblem.face.statics_in:
                self._add_statics_elsewhere(emblem)
        for spell in state.stack:
            if spell.face.statics_in and not spell.types & Type.ABILITY:
                self._add_statics_elsewhere(spell)
        for effect in state.effects:
            self._add(effect)
            if effect.selector is not None or 1 << effect.duration & COMES_AND_GOES != 0:
                self.in_force.volatile = True
            if effect.condition is not None:
                self.in_force.volatile = self.in_force.provisional = True

    def _add_statics_elsewhere(self, source: GameObject) -> None:
        for static in source.face.statics_elsewhere:
            if static.ability.zone == source.zone:
                self._add_static(static, source, source.timestamp)

    def _give_back(self, permanent: GameObject) -> None:
        if permanent.controller != permanent.base_controller:
            if self.taken is None:
                self.taken = {}
            self.taken[permanent.id] = permanent.controller
            permanent.controller = permanent.base_controller

    def _add_static(self, static: PreparedStatic, source: GameObject, timestamp: i64) -> _Applying:
        effect = effect_of(static, source, timestamp)
        self.in_force.statics.append(effect)
        self.in_force.watched |= static.watches
        self.tangled |= static.layers & (static.reads | Layer.TYPE)
        self.in_force.volatile = self.in_force.volatile or static.volatile
        return self._add(effect)

    def _add(self, effect: Continuous) -> _Applying:
        self.layers |= effect.layers
        self.does |= effect.does
        applying = _Applying(effect)
        _insert(self.work, applying)
        if effect.does & Does.CHANGE_STATICS:
            self.tangled |= effect.layers & (Layer.TYPE | Layer.ABILITY)
        return applying

    def _notice_changes_of_control(self) -> None:
        taken = self.taken or {}
        for permanent in self.state.battlefield:
            if permanent.controller != taken.get(permanent.id, permanent.base_controller):
                permanent.status |= Status.SICK  # 302.6
                permanent.leave_combat()  # 506.4
                permanent.status &= ~(Status.RING_BEARER | Status.PAIRED)  # 701.54a, 702.95e
                self.state.show(permanent, 1 << permanent.controller)  # 708.5
                echo_seen = self.state.echo_seen
                self.state.echo_seen = tuple([id for id in echo_seen if id != permanent.id])
                for waiting in self.state.stack:
                    if waiting.source == permanent.id:
                        waiting.choices.changed_hands = True

    def _apply_layer(self, layer: i64) -> None:
        if not self.layers & layer:
            return
        if not self.tangled & layer:
            for applying in self.work:
                if applying.effect.layers & layer:
                    self._apply(applying, layer)
            return
        pending = [each for each in self.work if each.effect.layers & layer != 0]
        while len(pending) > 0:
            applying = pending.pop(_next_to_apply(self.state, pending, layer))
            self._apply(applying, layer)
            if layer == Layer.ABILITY:
                for subject in applying.subjects:
                    self._add_granted(applying.effect, subject, pending)
                if self.layers & Layer.DEFINE_STATS:
                    self._take_back_barred()

    def _take_back_barred(self) -> None:
        """No effect finds a keyword on what can't have it (113.11)."""
        for applying in self.work:
            for change in applying.effect.changes:
                if isinstance(change, CantHave):
                    for subject in applying.subjects:
                        subject.keywords &= ~change.mask

    def _apply(self, applying: _Applying, layer: i64) -> None:
        if not applying.begun:
            applying.begun = True
            effect = applying.effect
            applying.subjects = subjects_now(self.state, effect)
            if self.does & Does.CHANGE_STATICS and effect.static is not None:
                effect.began = len(applying.subjects) > 0 or is_on(self.state, effect)
        for subject in applying.subjects:
            alter(self.state, applying.effect, layer, subject)

    def _add_granted(
        self, effect: Continuous, subject: GameObject, pending: list[_Applying]
    ) -> None:
        for change in effect.changes:
            if isinstance(change, Grant) and isinstance(change.ability, Static):
                for static in reversed(subject.abilities.statics):
                    if static.ability == change.ability:
                        timestamp = max(effect.timestamp, subject.timestamp)  # 613.7a
                        self._drop_lost(static, subject, pending)
                        applying = self._add_static(static, subject, timestamp)
                        if static.defines_stats:  # only an object's own ability does (604.3a)
                            applying.effect.layers = Layer.SET_STATS
                            self.layers |= Layer.SET_STATS
                        if static.layers & Layer.ABILITY:
                            _insert(pending, applying)
                        break

    def _drop_lost(
        self, static: PreparedStatic, subject: GameObject, pending: list[_Applying]
    ) -> None:
        """Gaining an ability anew does not bring back the instances of it that were lost."""
        held = [each for each in subject.abilities.statics if each.ability is static.ability]
        earlier = [
            each
            for each in self.work
            if each.effect.by == subject.id and each.effect.changes is static.ability.changes
        ]
        while len(earlier) >= len(held):
            lost = earlier.pop(0)
            if lost.effect.static is not None and not lost.begun:
                self.work.remove(lost)
                self.in_force.statics.remove(lost.effect)
                if lost in pending:
                    pending.remove(lost)

    def _apply_rules(self) -> None:
        for applying in self.work:
            effect = applying.effect
            if effect.does & Does.MAKE_RULES and is_on(self.state, effect):
                _file_rules(self.in_force, effect)
        for applying in self.work:
            effect = applying.effect
            if effect.does & Does.ALTER and effect.layers & Layer.RULES:
                if self.does & Does.READ_SOURCE and self._is_ignored(effect):
                    continue
                self._apply(applying, Layer.RULES)

    def _is_ignored(self, effect: Continuous) -> bool:
        """Whether it is a landwalk ability that blockers may disregard."""
        static = effect.static
        if static is None or len(static.ability.keyword) == 0:
            return False
        for rule in self.in_force.rules:
            for change in rule.changes:
                if isinstance(change, IgnoreLandwalk) and is_keyword(
                    static.ability.keyword, change.keyword
                ):
                    return True
        return False


def _file_rules(in_force: InForce, effect: Continuous) -> None:
    in_force.rules.append(effect)
    for change in effect.changes:
        in_force.replacing |= change.replaces()
        if isinstance(change, SpecialRule):
            in_force.special |= change.mask
        elif isinstance(change, (Phasing, UntapsAtMost)):
            in_force.limits_untapping = True
        elif isinstance(change, FaceChange):
            in_force.refaces = True
    does = effect.does
    if does > Does.READ_SOURCE:
        static = effect.static
        in_force.changes_costs |= does & Does.CHANGE_COSTS != 0
        in_force.taxes_targets |= static is not None and static.reads_targets
        if does & Does.PERMIT:
            _file_permits(in_force, effect)
        in_force.limits_combat |= does & Does.LIMIT_COMBAT != 0
        in_force.taxes_combat |= does & Does.TAX_COMBAT != 0
        in_force.elsewhere |= does & Does.REACH_ELSEWHERE != 0
        in_force.limits_targets |= does & Does.LIMIT_TARGETS != 0
        in_force.requires_targets |= does & Does.REQUIRE_TARGETS != 0


def _file_permits(in_force: InForce, effect: Continuous) -> None:
    in_force.permits = True
    for change in effect.changes:
        if isinstance(change, MayPlay):
            in_force.may_play = True
        elif isinstance(change, Gives):
            in_force.gives = True
            ability = change.ability
            if isinstance(ability, (Activated, AlternativeCost)):
                in_force.gives_in |= ability.zone


def _insert(work: list[_Applying], applying: _Applying) -> None:
    place: i64 = len(work)
    work.append(applying)
    while place > 0 and work[place - 1].effect.timestamp > applying.effect.timestamp:
        work[place] = work[place - 1]
        place -= 1
    work[place] = applying


def _next_to_apply(state: State, pending: list[_Applying], layer: i64) -> i64:
    """The earliest effect that waits for no other. Those in a loop wait for none of it (613.8)."""
    for place in range(len(pending)):
        waits = False
        others = pending
        if layer == Layer.ABILITY and _borrows(pending[place].effect):
            others = _unlike(state, pending)
        elif len(pending) > _FEW and only_counts(pending[place].effect):
            others = _without_twins(state, pending, pending[place].effect)
        for other in others:
            if _depends(state, pending[place], other, layer):
                waits = waits or not _leads_to(state, other, pending[place], pending, layer)
        if not waits:
            return place
    return 0


def _borrows(effect: Continuous) -> bool:
    return effect.static is not None and effect.static.borrows


def _unlike(state: State, pending: list[_Applying]) -> list[_Applying]:
    """With only the first of those that resolved to do the same to the same objects."""
    found: list[_Applying] = []
    for each in pending:
        if not any(resolved_alike(state, each.effect, other.effect) for other in found):
            found.append(each)
    return found


def _without_twins(state: State, pending: list[_Applying], effect: Continuous) -> list[_Applying]:
    """With only the first of those that alike permanents have from the ability of `effect`."""
    found: list[_Applying] = []
    kinds: list[Continuous] = []
    for each in pending:
        if each.begun or not have_one_ability(effect, each.effect):
            found.append(each)
        elif not any(have_alike_sources(state, each.effect, other) for other in kinds):
            kinds.append(each.effect)
            found.append(each)
    return found


def _leads_to(
    state: State, start: _Applying, goal: _Applying, pending: list[_Applying], layer: i64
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
    if applying is other or applying.begun:
        return False
    if static is None:
        return layer == Layer.TYPE and _waits_for_creatures(state, applying.effect, other)
    if not static.reads & layer and not other.effect.does & Does.CHANGE_STATICS:
        return False
    before = _outline(state, applying.effect, static)
    subjects = other.subjects if other.begun else subjects_now(state, other.effect)
    saved = [each.copy() for each in subjects]
    for subject in subjects:
        alter(state, other.effect, layer, subject)
    after = _outline(state, applying.effect, static)
    for place in range(len(subjects)):
        subjects[place].take_characteristics(saved[place])
    return before != after


def _outline(state: State, effect: Continuous, static: PreparedStatic) -> list[int]:
    """Its controller, what it applies to, and how many abilities it takes from others."""
    source = state.objects[effect.by]
    outline: list[int] = [source.controller]
    for subject in subjects_now(state, effect):
        outline.append(subject.id)
    if static.borrows:
        for change in effect.changes:
            if isinstance(change, ActivatedAbilitiesOf):
                outline.append(len(borrowed(state, change, source)))
    return outline


def _waits_for_creatures(state: State, effect: Continuous, other: _Applying) -> bool:
    """Whether it gives a creature type to what is no creature before `other` applies (205.3d)."""
    giving = (AddChosenType, AllCreatureTypes, SetCreatureTypes)
    if not any(isinstance(each, giving) for each in effect.changes):
        return False
    for subject in subjects_now(state, effect):
        if subject.types & Type.CREATURE:
            continue
        if subject in (other.subjects if other.begun else subjects_now(state, other.effect)):
            trial = subject.copy()
            alter(state, other.effect, Layer.TYPE, trial)
            if trial.types & Type.CREATURE:
                return True
    return False
