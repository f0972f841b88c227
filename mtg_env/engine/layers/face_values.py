"""Works out the face that a permanent or spell shows."""

from __future__ import annotations

from mtg_env.language.layouts import flipped, with_doors
from mtg_env.language.nodes.abilities import Mode, Script
from mtg_env.language.terms import Layout, Status, Zone
from mtg_env.language.text_changes import with_word_changed
from mtg_env.state.faces import face_of
from mtg_env.state.merged import face_down_values, is_melded, merged_values, with_value_of_both
from mtg_env.state.objects import ChosenMode, GameObject
from mtg_env.state.refacing import refaced
from mtg_env.state.state import State


def put_on_face(state: State, subject: GameObject) -> None:
    """Works out the face of a permanent or spell from its copiable values."""
    face = subject.face_up_values
    if subject.status & Status.FACE_DOWN:
        is_merged = len(subject.merged) > 0
        face = merged_values(state, subject, False) if is_merged else face_down_values(subject)
    else:
        if face.card.layout == Layout.ROOM and subject.zone == Zone.BATTLEFIELD:
            face = face_of(with_doors(face.card, subject.status))
        elif is_melded(state, subject) and subject.own_values is None:
            face = with_value_of_both(state, subject)
        elif face.card.layout == Layout.FLIP and subject.status & Status.FLIPPED:
            face = face_of(flipped(face.card))
        for old, new in subject.choices.texts:
            face = face_of(with_word_changed(face.card, old, new))
    if state.in_force.refaces and subject.zone == Zone.BATTLEFIELD:
        face = refaced(state, subject, face)
    before = subject.script()
    subject.face = face
    if state.is_permanent(subject) and subject.serial:
        subject.altered = state.stale = True
        return
    subject.show_face()
    after = subject.script()
    if subject.zone == Zone.STACK and before is not None and after is not None:
        subject.choices.modes = tuple(
            [
                ChosenMode(_reworded(each.mode, before, after), each.targets, each.shares)
                for each in subject.choices.modes
            ]
        )


def _reworded(mode: Mode, before: Script, after: Script) -> Mode:
    """One that was spliced on is in neither script."""
    return after.modes[before.modes.index(mode)] if mode in before.modes else mode
