"""The values of a permanent that several cards represent: melded (712.4) or merged (730).

`GameObject.merged` names its parts from the top. Each is an object that is in no zone, and that
clones share. Those of a melded permanent are its cards as they were in exile.
"""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language.layouts import flipped
from mtg_env.language.nodes.abilities import Ability, SpellAbility
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.terms import Layout, Status, Zone
from mtg_env.state.abilities import TURN_UP
from mtg_env.state.faces import DISGUISED_CREATURE, FACE_DOWN_CREATURE, Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.traits import is_transformed


def is_melded(state: State, permanent: GameObject) -> bool:
    """And has not merged since."""
    return len(permanent.merged) > 0 and state.objects[permanent.merged[0]].zone == Zone.EXILE


def has_back_up(subject: GameObject) -> bool:
    """Of a card or a part, whichever values it has (701.27g)."""
    return is_transformed(subject) or subject.status & Status.BACK_UP != 0


def with_value_of_both(state: State, melded: GameObject) -> Face:
    """712.8g. Generic mana gives it that mana value, and nothing else."""
    value = sum([part.card.mana_value for part in state.by_ids(melded.merged)])
    return face_of(replace(melded.face_up_values.card, cost=ManaCost(f"{{{value}}}")))


def face_down_values(subject: GameObject) -> Face:
    return DISGUISED_CREATURE if subject.status & Status.DISGUISED else FACE_DOWN_CREATURE


def merged_values(state: State, permanent: GameObject, all_up: bool) -> Face:
    return stacked([_values_of(part, permanent, all_up) for part in state.by_ids(permanent.merged)])


def stacked(faces: list[Face]) -> Face:
    """The values of the first, with the abilities of all (702.140e)."""
    abilities: list[Ability] = []
    for place, face in enumerate(faces):
        for ability in face.card.abilities:
            if not isinstance(ability, SpellAbility) and (place == 0 or ability != TURN_UP):
                abilities.append(TURN_UP if ability == TURN_UP else ability)
    top = faces[0].card
    if top.layout != Layout.PREPARE:
        name = faces[0].names[0] if len(faces[0].names) > 0 else top.name
        top = replace(top, name=name, layout=Layout.NORMAL, faces=())
    return face_of(replace(top, abilities=tuple(abilities)))


def _values_of(part: GameObject, permanent: GameObject, all_up: bool) -> Face:
    if part.status & Status.FACE_DOWN and not all_up:
        return face_down_values(part)
    face = part.face_up_values
    if face.card.layout == Layout.FLIP and permanent.status & Status.FLIPPED:  # 730.2h
        return face_of(flipped(face.card))
    return face


def take_on_parts(state: State, permanent: GameObject) -> None:
    """After its parts have changed. Its face has yet to be put on."""
    top = state.objects[permanent.merged[0]]
    inherited = Status.TOKEN | Status.FACE_DOWN | Status.MANIFESTED | Status.DISGUISED
    permanent.card = top.card
    permanent.status = permanent.status & ~inherited | top.status & inherited
    values = merged_values(state, permanent, top.status & Status.FACE_DOWN != 0)
    if permanent.own_values is None:
        permanent.face_up_values = values
    else:
        permanent.own_values = values


def own_parts(state: State, permanent: GameObject) -> list[GameObject]:
    """Its parts, as copies that can be changed."""
    parts = [part.copy() for part in state.by_ids(permanent.merged)]
    for part in parts:
        state.objects[part.id] = part
    return parts


def cards_it_became(state: State, permanent: GameObject) -> list[GameObject]:
    """Those that are still where it went (730.3c). They were made one after another."""
    first = int(state.successors[permanent.id])
    if first <= 0:
        return []
    count = len([part for part in state.by_ids(permanent.merged) if not part.status & Status.TOKEN])
    return [card for card in state.objects[first : first + count] if state.is_present(card)]


def parts_to_deal(state: State, permanents: list[GameObject]) -> list[GameObject]:
    """For a new deal, each merged permanent stands aside for its parts."""
    found: list[GameObject] = []
    for permanent in permanents:
        if len(permanent.merged) == 0:
            found.append(permanent)
        else:
            if permanent.status & Status.FACE_DOWN:
                state.known[permanent.merged[0]] |= state.known[permanent.id]
            found.extend(own_parts(state, permanent))
    return found


def rejoin_parts(state: State, permanents: list[GameObject]) -> None:
    """After a new deal."""
    for permanent in permanents:
        if len(permanent.merged) > 0 and permanent.status & Status.FACE_DOWN:
            take_on_parts(state, permanent)
