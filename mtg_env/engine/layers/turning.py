"""Changes an object's face: turning it down or up (708), and changing its text (612)."""

from __future__ import annotations

from dataclasses import replace

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.face_values import put_on_face as put_on_face
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.nodes.abilities import Devoid
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import CreateCopies
from mtg_env.language.nodes.faces import CantTransform, Daybound
from mtg_env.language.terms import PERMANENT_TYPES, Event, Layout, Special, Status
from mtg_env.state.faces import Face, face_of
from mtg_env.state.history import Happened
from mtg_env.state.merged import has_back_up, own_parts, take_on_parts
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, has_rule
from mtg_env.state.state import EVERYONE, State
from mtg_env.state.traits import is_transformed


def stop_being_bestowed(state: State, subject: GameObject) -> None:
    """702.103e-f"""
    subject.choices = subject.choices.copy()
    subject.choices.ability = None
    subject.choices.modes = ()
    subject.face_up_values = subject.card
    put_on_face(state, subject)


def change_text(state: State, subject: GameObject, old: str, new: str) -> None:
    subject.choices = subject.choices.copy()
    subject.choices.texts += ((old, new),)
    state.single_out(subject)
    put_on_face(state, subject)


def turn_face_down(state: State, permanent: GameObject) -> None:
    for part in [permanent, *state.by_ids(permanent.merged)]:
        if part.card.back is not None or part.card.card.layout == Layout.MELD:  # 712.16, 730.2j
            return
    if not permanent.status & Status.FACE_DOWN:
        state.show(permanent, EVERYONE)
        _turn(state, permanent)


def try_to_turn_up(state: State, permanent: GameObject) -> bool:
    """For an effect. Nothing triggers yet."""
    is_down = permanent.status & Status.FACE_DOWN != 0
    if not is_down or has_rule(state, Special.CANT_BE_TURNED_UP, permanent):
        return False
    state.show(permanent, EVERYONE)
    if not permanent.face_up_values.types & PERMANENT_TYPES:  # 701.40g
        state.record(Happened.REVEALED, permanent.controller, permanent.card)
        return False
    show_face_up(state, permanent, 0)
    return True


def show_face_up(state: State, permanent: GameObject, x: i64) -> None:
    """Nothing triggers yet. `x` is what was chosen for its morph cost (702.37f)."""
    permanent.choices = permanent.choices.copy()
    permanent.choices.x = x
    _turn(state, permanent)
    state.record(Happened.TURNED_UP, permanent.controller, permanent.face)
    refresh(state)


def _turn(state: State, permanent: GameObject) -> None:
    permanent.status ^= Status.FACE_DOWN
    permanent.status &= ~(Status.MANIFESTED | Status.DISGUISED)
    permanent.timestamp = state.next_timestamp()  # 613.7f
    if len(permanent.merged) > 0:  # 730.2f
        for part in own_parts(state, permanent):
            if permanent.status & part.status & Status.FACE_DOWN == 0:
                state.show(part, EVERYONE)
                part.status = part.status & Status.TOKEN | permanent.status & Status.FACE_DOWN
        take_on_parts(state, permanent)
    put_on_face(state, permanent)


def transformable(state: State, permanents: list[GameObject], by: GameObject) -> list[GameObject]:
    """An ability does not transform its source a second time (701.27f), nor a daybound one."""
    return [
        each
        for each in permanents
        if can_transform(state, each)
        and not is_kept_from_transforming(state, each)
        and not (by.choices.outdated and each.id == by.source)
        and not any(isinstance(ability, Daybound) for ability in each.abilities.every)
    ]


def is_kept_from_transforming(state: State, permanent: GameObject) -> bool:
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, CantTransform) and affects(state, effect, permanent):
                return True
    return False


def turn_all_over(state: State, permanents: list[GameObject]) -> None:
    """701.27. Nothing triggers yet."""
    for permanent in permanents:
        turn_over(state, permanent)
        permanent.timestamp = state.next_timestamp()  # 613.7g
        for waiting in state.stack:
            if waiting.source == permanent.id:
                waiting.choices.outdated = True
        if len(state.delayed) > 0:
            state.delayed = tuple([_outdated(state, each, permanent) for each in state.delayed])
    refresh(state)


def _outdated(state: State, delayed: GameObject, source: GameObject) -> GameObject:
    """Clones share a delayed ability, so it is replaced."""
    if delayed.source != source.id:
        return delayed
    twin = state.objects[delayed.id] = delayed.copy()
    twin.choices.outdated = True
    return twin


def announce_transforming(state: State, permanents: list[GameObject]) -> None:
    for permanent in permanents:
        emit(state, Event.TRANSFORMS, permanent)


def can_transform(state: State, permanent: GameObject) -> bool:
    """701.27d, 712.15a, 730.2i"""
    if len(permanent.merged) > 0:
        return any(can_transform(state, part) for part in state.by_ids(permanent.merged))
    back = permanent.card.back
    if back is None or permanent.status & Status.FACE_DOWN:
        return False
    other = permanent.card.types if has_back_up(permanent) else back.types
    return other & PERMANENT_TYPES != 0


def turn_over(state: State, permanent: GameObject) -> None:
    if len(permanent.merged) > 0:
        for part in own_parts(state, permanent):
            if can_transform(state, part):
                _show_other_face(part)
        take_on_parts(state, permanent)
    else:
        _show_other_face(permanent)
    put_on_face(state, permanent)


def _show_other_face(permanent: GameObject) -> None:
    back = permanent.card.back
    assert back is not None
    other = permanent.card if is_transformed(permanent) else face_of(back)
    own = permanent.own_values or permanent.face_up_values
    if own is not permanent.card and not is_transformed(permanent):
        permanent.status ^= Status.BACK_UP  # it entered as a copy, and stays one
        return
    if permanent.own_values is None:
        permanent.face_up_values = other
    else:  # it stays a copy
        permanent.own_values = other


def with_types(face: Face, types: i64) -> Face:
    """As a copy effect's exception, which is copiable in its turn (707.9b)."""
    if face.back is not None and types:
        back = with_types(face_of(face.back), types).card
        face = face_of(replace(face.card, faces=(back,)))
    return face_of(replace(face.card, types=face.types | types)) if types & ~face.types else face


def as_token(original: GameObject) -> Face:
    """A token has two faces only if it copies a double-faced card (707.8a)."""
    face = original.copiable()
    if original.card.back is not None:
        return original.card
    if face.back is None:
        return face
    return face_of(replace(face.card, name=face.names[0], layout=Layout.NORMAL, faces=()))


def with_exceptions(face: Face, effect: CreateCopies) -> Face:
    """707.9b"""
    face = with_types(face, effect.types)
    if not (effect.subtypes or effect.colors or effect.size):
        return face
    card = face.card
    card = replace(card, subtypes=tuple(dict.fromkeys(effect.subtypes + card.subtypes)))
    if effect.colors:
        abilities = tuple([each for each in card.abilities if not isinstance(each, Devoid)])
        card = replace(card, colors=effect.colors, cost=NO_MANA, abilities=abilities)
    return face_of(replace(card, power=effect.size, toughness=effect.size) if effect.size else card)
