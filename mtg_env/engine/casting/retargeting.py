"""Changes the targets of a spell or ability (115.7), and copies spells (707.10)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.casting.casting import put_on_stack
from mtg_env.engine.casting.targeting import announce_targets, legal_targets
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import present
from mtg_env.engine.events.triggers import ability_object, emit_action
from mtg_env.engine.layers.turning import put_on_face
from mtg_env.engine.queries.groups import able_to_join
from mtg_env.engine.questions import Question, picks_of
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import ChangeTarget, CopyForEach, CopySpell, NewTargets
from mtg_env.language.nodes.queries import Target
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import Layout, Status, Type, Zone
from mtg_env.state.decisions import Act, Ask, Decision, Option, Procedure
from mtg_env.state.faces import Face, face_of
from mtg_env.state.history import Happened
from mtg_env.state.limits import MAX_STACK, LimitError
from mtg_env.state.objects import ChosenMode, GameObject, ids_of, without
from mtg_env.state.queries import everything, how_many, select
from mtg_env.state.ranges import within_range
from mtg_env.state.state import State


@final
class _Targets:
    """All the targets of a spell or ability in one list, with the place that each came from."""

    def __init__(self, state: State, spell: GameObject, chooser: i64) -> None:
        self.state = state
        self.chooser = chooser
        self.spell = spell
        self.modes = spell.choices.modes
        self.places: list[tuple[ChosenMode, Target]] = []
        self.ids: list[int] = []
        for chosen_mode in self.modes:
            for target in chosen_mode.mode.targets:
                for id in chosen_mode.targets[target.slot]:
                    self.places.append((chosen_mode, target))
                    self.ids.append(id)

    def _legal(self, place: i64, chosen: list[int]) -> tuple[int, ...]:
        """With `chosen` in the first places, since its description may mention those."""
        chosen_mode, target = self.places[place]
        self.spell.choices.resolving = self._with_targets(
            chosen_mode, chosen + self.ids[len(chosen) :]
        )
        legal = ids_of(legal_targets(self.state, target, self.spell, self.spell.id))
        self.spell.choices.resolving = None
        return legal

    def others(self, place: i64, chosen: list[int]) -> list[int]:
        """What could legally be the target at a place, apart from what is."""
        legal = within_range(
            self.state, self.chooser, self.state.by_ids(self._legal(place, chosen))
        )
        return [each.id for each in legal if each.id != self.ids[place]]

    def may_stay(self, place: i64, chosen: list[int]) -> bool:
        """No change may make a target illegal that is left as it is (115.7d)."""
        target = self.places[place][1]
        if target.slot == 0 or len(target.filter.tests) == 0:  # it mentions no other target
            return True
        old = self.ids[place]
        return old in self._legal(place, chosen) or old not in self._legal(place, [])

    def can_change(self, place: i64, id: int) -> bool:
        """With all the others left as they are."""
        chosen = [*self.ids[:place], id]
        for later in range(len(chosen), len(self.ids)):
            if not self.may_stay(later, chosen):
                return False
        return self.is_free(place, id, self.ids)

    def is_free(self, place: i64, id: int, chosen: list[int]) -> bool:
        """Whether no other place in `chosen` that must differ from this one has the object."""
        chosen_mode, target = self.places[place]
        for other in range(len(chosen)):
            other_aim, other_target = self.places[other]
            if other != place and chosen[other] == id and other_aim is chosen_mode:
                later = target if target.slot >= other_target.slot else other_target
                if target.slot == other_target.slot or later.different:
                    return False
        return self._fits_with_the_rest(place, id, chosen)

    def _fits_with_the_rest(self, place: i64, id: int, chosen: list[int]) -> bool:
        """Some targets have a limit on all of them together."""
        state, (chosen_mode, target) = self.state, self.places[place]
        new, old = state.objects[id], state.objects[self.ids[place]]
        if new is old and chosen == self.ids[: len(chosen)]:
            return True
        if target.for_each_player and new.controller != old.controller:
            return False
        rest = [
            state.objects[chosen[other]]
            for other in range(len(chosen))
            if other != place and self.places[other] == (chosen_mode, target)
        ]
        if target.one_owner and any(each.owner != new.owner for each in rest):
            return False
        return len(able_to_join(state, target.filter, rest, [new], self.spell)) > 0

    def choices(self, chosen: list[int]) -> list[int]:
        """For the next place, the old target first, each leaving a way to fill the rest."""
        return [id for id in self._candidates(chosen) if self._can_finish([*chosen, id])]

    def _candidates(self, chosen: list[int]) -> list[int]:
        place = len(chosen)
        ids = self.others(place, chosen)
        if self.may_stay(place, chosen):
            ids.insert(0, self.ids[place])
        return [id for id in ids if self.is_free(place, id, chosen)]

    def _can_finish(self, chosen: list[int]) -> bool:
        later = range(len(chosen), len(self.ids))
        kept = chosen + self.ids[len(chosen) :]
        if all(self._can_keep(each, kept[:each]) for each in later):
            return True
        if not self._are_enough(chosen):
            return False
        return any(self._can_finish([*chosen, id]) for id in self._candidates(chosen))

    def _are_enough(self, chosen: list[int]) -> bool:
        """Whether there is an object for each place that is left of the next one's slot."""
        place = len(chosen)
        chosen_mode, target = self.places[place]
        olds: list[int] = []
        for later in range(place, len(self.ids)):
            if self.places[later][0] is chosen_mode and self.places[later][1].slot == target.slot:
                olds.append(self.ids[later])
        ids = olds + [id for id in self._legal(place, chosen) if id not in olds]
        return len([id for id in ids if self.is_free(place, id, chosen)]) >= len(olds)

    def _can_keep(self, place: i64, chosen: list[int]) -> bool:
        return self.is_free(place, self.ids[place], chosen) and self.may_stay(place, chosen)

    def become(self, chosen: list[int]) -> None:
        """Clones share chosen modes, so these are new ones."""
        for id in chosen:
            self.state.single_out(self.state.objects[id])
        self.spell.choices.modes = tuple(
            [self._with_targets(chosen_mode, chosen) for chosen_mode in self.modes]
        )

    def _with_targets(self, chosen_mode: ChosenMode, chosen: list[int]) -> ChosenMode:
        """A division stays as it was (115.7f)."""
        targets: list[list[int]] = [[] for _ in chosen_mode.targets]
        shares: dict[int, int] = {}
        for place in range(len(chosen)):
            owner, target = self.places[place]
            if owner is chosen_mode:
                targets[target.slot].append(chosen[place])
                if target.divide and chosen_mode.shares is not None:
                    shares[chosen[place]] = chosen_mode.shares[self.ids[place]]
        return ChosenMode(chosen_mode.mode, targets, None if chosen_mode.shares is None else shares)

    def ask(self, seat: i64, place: i64, ids: list[int], picks: list[int]) -> Decision:
        old = self.state.objects[self.ids[place]]
        question = Question(seat, Ask.NEW_TARGET, self.spell, self.places[place][1], old)
        options = picks_of(self.state.by_ids(tuple(ids)), False)
        return question.offer(options, len(self.ids), len(self.ids), tuple(picks))


def choose_new_targets(state: State, spell: GameObject, seat: i64, is_new: bool) -> Procedure:
    """Any may stay as it is, even if it is illegal (115.7d)."""
    targets = _Targets(state, spell, seat)
    chosen: list[int] = []
    for place in range(len(targets.ids)):
        yield targets.ask(seat, place, targets.choices(chosen), chosen)
        chosen.append(state.answer.subject.id)
    targets.become(chosen)
    announce_targets(state, spell, [] if is_new else targets.ids)


def change_target(state: State, effect: ChangeTarget, by: GameObject) -> Procedure:
    """With no legal change, nothing changes (115.7a)."""
    for spell in present(state, effect.what, by, Zone.STACK):
        targets = _Targets(state, spell, by.controller)
        allowed = None if effect.to is None else ids_of(select(state, effect.to, by))
        changes: dict[int, list[int]] = {}
        for place in range(len(targets.ids)):
            free = [id for id in targets.others(place, []) if allowed is None or id in allowed]
            free = [id for id in free if targets.can_change(place, id)]
            if len(free) > 0:
                changes[place] = free
        if len(changes) == 0:
            continue
        olds = [
            Option(Act.PICK, state.objects[targets.ids[place]], targets.places[place][1], place)
            for place in changes
        ]
        yield Question(by.controller, Ask.OLD_TARGET, spell).offer(olds)
        changed = state.answer.number
        yield targets.ask(by.controller, changed, changes[changed], [])
        chosen = targets.ids.copy()
        chosen[changed] = state.answer.subject.id
        targets.become(chosen)
        announce_targets(state, spell, targets.ids)


def new_targets(state: State, effect: NewTargets, by: GameObject) -> Procedure:
    for spell in present(state, effect.what, by, Zone.STACK):
        yield from choose_new_targets(state, spell, by.controller, False)


def copy_spell(state: State, effect: CopySpell, by: GameObject) -> Procedure:
    """A spell that has left the stack is copied as it last was."""
    count = i64(1) if effect.count is None else how_many(state, effect.count, by)
    if len(state.stack) + count > MAX_STACK:
        raise LimitError(f"more than {MAX_STACK} spells and abilities were on the stack")
    for original in select(state, effect.what, by):
        for _ in range(count if original.zone == Zone.STACK else 0):
            if original.types & Type.ABILITY:
                twin = _copy_of_ability(state, original, by.controller)
            else:
                twin = _copy_of(
                    state, original, by.controller, _values(state, effect, original, by)
                )
            put_on_stack(state, twin, Happened.COPIED)
            if effect.same_targets:
                announce_targets(state, twin, [])
            else:
                yield from choose_new_targets(state, twin, by.controller, True)
            _announce_copy(state, twin)


def _values(state: State, effect: CopySpell, original: GameObject, by: GameObject) -> Face:
    """Those of the copy, with its exceptions (707.9b)."""
    values = original.copiable()
    if effect.nonlegendary and values.types & Type.LEGENDARY:
        values = face_of(replace(values.card, types=values.types & ~Type.LEGENDARY))
    if effect.loyalty is not None:
        values = face_of(replace(values.card, loyalty=how_many(state, effect.loyalty, by)))
    return values


def _announce_copy(state: State, twin: GameObject) -> None:
    if not twin.types & Type.ABILITY:
        emit_action(state, Action.COPY, twin, state.players[twin.controller].avatar)


def _copy_of_ability(state: State, original: GameObject, seat: i64) -> GameObject:
    """It has the same source (707.10b)."""
    twin = ability_object(state, original, None)
    twin.owner = twin.controller = seat
    twin.choices = original.choices.copy()
    return twin


def _copy_of(
    state: State, original: GameObject, seat: i64, changed: Face | None = None
) -> GameObject:
    values = changed or original.copiable()
    is_room = original.card.card.layout == Layout.ROOM  # 709.5b
    twin = state.make(original.card if is_room else values, seat, Zone.STACK)
    twin.face_up_values = values
    twin.status = Status.TOKEN
    twin.face = original.face
    twin.choices = original.choices.copy()
    twin.choices.texts = ()
    twin.choices.piles = ()  # the original may be resolving
    twin.choices.cast_from = twin.choices.mana_spent = twin.choices.mana_paid = 0
    put_on_face(state, twin)
    return twin


def copy_for_each(state: State, effect: CopyForEach, by: GameObject) -> Procedure:
    """The copy whose target is picked first resolves first (707.10d)."""
    for original in select(state, effect.what, by):
        if original.zone != Zone.STACK or original.types & Type.ABILITY:
            continue
        trial = _Targets(state, _copy_of(state, original, by.controller), by.controller)
        count = len(trial.ids)
        left = everything(state, effect.targets, by) if count > 0 else []
        for place in range(count):
            legal = trial.others(place, [])
            left = [
                each
                for each in left
                if each.id in legal and trial.is_free(place, each.id, [each.id] * count)
            ]
        ordered: list[GameObject] = []
        question = Question(by.controller, Ask.CHOOSE, by, effect)
        total = len(left)
        while len(left) > 0:
            yield question.offer(picks_of(left, False), total, total, ids_of(ordered))
            ordered.append(state.answer.subject)
            left = without(left, state.answer.subject)
        for target in reversed(ordered):
            twin = _copy_of(state, original, by.controller)
            _Targets(state, twin, by.controller).become([target.id] * count)
            put_on_stack(state, twin, Happened.COPIED)
            announce_targets(state, twin, [])
            _announce_copy(state, twin)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    CopySpell: copy_spell,
    NewTargets: new_targets,
    ChangeTarget: change_target,
    CopyForEach: copy_for_each,
}
