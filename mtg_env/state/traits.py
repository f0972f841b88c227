"""The facts about objects that `queries` needs, and that involve no further query."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import (
    Activated,
    Keywords,
    ManaAbility,
    SpecialAction,
    Triggered,
)
from mtg_env.language.nodes.effects import Move
from mtg_env.language.nodes.queries import During, HasKeyword, Trait, Whose
from mtg_env.language.subtypes import creature_types
from mtg_env.language.terms import COLOR_WORDS, POISON, TYPE_WORDS, Layout, Status, Step, Type, Zone
from mtg_env.state.abilities import TURN_UP
from mtg_env.state.faces import FACE_DOWN_CREATURE
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import Stage, State

_ELSEWHERE: Final[i64] = Zone.LIBRARY | Zone.GRAVEYARD | Zone.EXILE | Zone.COMMAND


def share_name(first: GameObject, second: GameObject) -> bool:
    """A face-down creature has none, and nor has a copy of one."""
    nameless = first.status & Status.FACE_DOWN != 0 or first.face.name == FACE_DOWN_CREATURE.name
    return not nameless and any(name in second.face.names for name in first.face.names)


def is_called(subject: GameObject, word: str, by: GameObject) -> bool:
    if by.face.names_cards:
        return word in subject.face.names
    if word in COLOR_WORDS:
        return subject.colors & COLOR_WORDS[word] != 0
    if word == "odd" or word == "even":
        x = subject.choices.x * subject.face.cost.xs if subject.zone == Zone.STACK else i64(0)
        return ((mana_value_of(subject) + x) & 1 == 1) == (word == "odd")
    if word in TYPE_WORDS:
        return subject.types & TYPE_WORDS[word] != 0
    return word in subject.subtypes


def has_trait(subject: GameObject, trait: i64) -> bool:
    if trait == Trait.MORPH:
        morph = subject.abilities.morph
        return morph is not None and morph is not TURN_UP and not morph.disguise
    if trait == Trait.PHYREXIAN_COST:
        return len(subject.face.cost.or_life) > 0
    if trait == Trait.FORETELL:
        return any(hides_its_card(action) for action in subject.face.special_actions)
    if trait == Trait.OPENING_ACTION:
        return len(subject.face.opening) > 0
    if trait == Trait.STARTING_ACTION:
        return any(not action.unless_starting for action in subject.face.opening)
    if trait == Trait.X_COST:
        return subject.face.cost.xs > 0
    if trait == Trait.ADVENTURE:
        shown = subject.card if subject.zone == Zone.STACK else subject.face
        return shown.card.layout == Layout.ADVENTURE and not subject.status & Status.FACE_DOWN
    if trait == Trait.NO_ABILITIES:
        others = [each for each in subject.abilities.every if not isinstance(each, Keywords)]
        return subject.keywords == 0 and all(each is TURN_UP for each in others)
    if trait == Trait.MANA_ABILITY:
        return any(isinstance(each, ManaAbility) for each in subject.abilities.every)
    if trait == Trait.ACTIVATED:
        return isinstance(subject.choices.ability, Activated)
    if trait == Trait.TRIGGERED:
        return isinstance(subject.choices.ability, Triggered)
    if trait == Trait.DOUBLE_FACED:
        return subject.card.back is not None and not subject.status & Status.FACE_DOWN
    return (
        sum(
            len(targets) for chosen_mode in subject.choices.modes for targets in chosen_mode.targets
        )
        == 1
    )


def hides_its_card(action: SpecialAction) -> bool:
    return isinstance(action.effect, Move) and action.effect.face_down


def has_keyword(subject: GameObject, test: HasKeyword) -> bool:
    if test.paid:
        return test.keyword in subject.choices.paid
    return any(way.keyword == test.keyword for way in subject.face.alternatives)


def designation_of(state: State, seat: i64, name: str) -> GameObject:
    """Nothing, if the player lacks it."""
    for each in state.off_battlefield_sources:
        if each.types & Type.DESIGNATION and each.owner == seat and each.face.name == name:
            return each
    return NOTHING


def share_creature_type(first: GameObject, second: GameObject) -> bool:
    if not (first.types & (Type.CREATURE | Type.KINDRED)):
        return False
    return len(creature_types(first.subtypes & second.subtypes)) > 0


def each_once(objects: list[GameObject]) -> list[GameObject]:
    seen: set[int] = set()
    kept: list[GameObject] = []
    for each in objects:
        if each.id not in seen:
            seen.add(each.id)
            kept.append(each)
    return kept


def counters_on(state: State, subjects: list[GameObject], kind: str) -> i64:
    """A team's poison counts once (810.10a)."""
    total: i64 = 0
    counted: i64 = 0
    for subject in subjects:
        if subject.zone == Zone.SEAT and kind == POISON:
            if counted & state.allies(subject.owner):
                continue
            counted |= state.allies(subject.owner)
        total += subject.count(kind) if len(kind) > 0 else subject.counters.total
    return total


def borne_by(state: State, permanent: GameObject) -> i64:
    """Whether it is equipped, enchanted and modified (700.9), as a mask of `AS_IT_LEFT`."""
    found: i64 = Status.WAS_MODIFIED if permanent.has_counters() else 0
    for each in state.battlefield:
        if each.attached_to != permanent.id:
            continue
        if "Equipment" in each.subtypes:
            found |= Status.WAS_EQUIPPED | Status.WAS_MODIFIED
        if "Aura" in each.subtypes:
            found |= Status.WAS_ENCHANTED
            if each.controller == permanent.controller:
                found |= Status.WAS_MODIFIED
    return found


def was_cast_from(subject: GameObject, zones: i64) -> bool:
    """A hand is its caster's own. Another player's counts only as "anywhere other than" that."""
    origin = subject.choices.cast_from
    caster = subject.controller if subject.zone == Zone.STACK else subject.base_controller
    if origin == Zone.HAND and caster != subject.owner:
        return zones & _ELSEWHERE == _ELSEWHERE
    return origin & zones != 0


def note_what_is_borne(state: State, leaving: list[GameObject]) -> None:
    """For the last known information of the permanents among these."""
    for each in leaving:
        if each.zone == Zone.BATTLEFIELD:
            each.status |= borne_by(state, each)


def belongs(state: State, whose: i64, controller: i64, you: i64) -> bool:
    if whose == Whose.YOURS:
        return controller == you
    if whose == Whose.OPPONENTS:
        return state.are_opponents(controller, you)
    return controller != you


def has_subtype(subject: GameObject, subtypes: tuple[str, ...]) -> bool:
    for subtype in subtypes:
        if subtype in subject.subtypes:
            return True
    return False


def color_count(colors: i64) -> i64:
    return (
        (colors & 1) + (colors >> 1 & 1) + (colors >> 2 & 1) + (colors >> 3 & 1) + (colors >> 4 & 1)
    )


def mana_symbols(objects: list[GameObject], colors: i64) -> i64:
    total: i64 = 0
    for each in objects:
        cost = each.face.cost
        for pip in cost.pips + cost.or_life + cost.or_two:
            if i64(pip) & colors:
                total += 1
    return total


def targets_of(state: State, subject: GameObject) -> list[GameObject]:
    """The different objects and players that were chosen, whether or not they are still there."""
    ids = [
        id
        for chosen_mode in subject.choices.modes
        for targets in chosen_mode.targets
        for id in targets
    ]
    return each_once(state.by_ids(tuple(ids)))


def is_unblocked(state: State, creature: GameObject) -> bool:
    declared = state.step >= Step.BLOCKERS and state.stage != Stage.BLOCK
    return declared and creature.status & (Status.ATTACKING | Status.BLOCKED) == Status.ATTACKING


def is_during(state: State, during: During, you: i64) -> bool:
    """A team's turn is each of its players' (805.4)."""
    if during.steps and not during.steps >> state.step & 1:
        return False
    return during.whose == Whose.ANYONES or state.is_active(you) == (during.whose == Whose.YOURS)


def is_transformed(subject: GameObject) -> bool:
    own = subject.face_up_values if subject.own_values is None else subject.own_values
    back = subject.card.back
    return back is not None and own.name == back.name


def mana_value_of(subject: GameObject) -> i64:
    """Without X. A transformed card has its front's, unless it is a copy (712.8e)."""
    is_copy = subject.status & Status.TOKEN != 0 or subject.own_values is not None
    is_own_back = is_transformed(subject) and not is_copy
    is_own_back = is_own_back and subject.card.card.layout == Layout.TRANSFORMING
    return subject.card.mana_value if is_own_back else subject.face.mana_value
