"""What one continuous effect does to one object in one layer."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.layers.borrowing import borrowed
from mtg_env.engine.layers.mana_changes import change_mana
from mtg_env.engine.layers.subtype_changes import subtypes_after
from mtg_env.language.nodes.abilities import Ability, Change, Keywords, ManaAbility, Static
from mtg_env.language.nodes.base import Node, key_of
from mtg_env.language.nodes.changes import (
    ActivatedAbilitiesOf,
    AddChosenType,
    AddTypes,
    AllCreatureTypes,
    CantHave,
    ChosenMana,
    CommanderMana,
    Control,
    Grant,
    LoseAbilities,
    LoseKeywords,
    LoseTypes,
    ManaChange,
    ModifyStats,
    ProtectionFromChosen,
    Restrict,
    SetCreatureTypes,
    SetLandType,
    SetPower,
    SetStats,
    SetToughness,
    SetTypes,
    SwitchStats,
)
from mtg_env.language.subtypes import CREATURE_TYPES, LAND_TYPES, with_subtype
from mtg_env.language.terms import COLOR_WORDS, SUPERTYPES, Duration, Layer, Type
from mtg_env.state.abilities import LAND_MANA, MANA_OF_COLORS, NO_ABILITIES, Abilities
from mtg_env.state.elsewhere import add_chosen_type, change_colors
from mtg_env.state.objects import GameObject
from mtg_env.state.protection import protection_given
from mtg_env.state.queries import amount_of, checked
from mtg_env.state.references import chosen_for
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


def alter(state: State, effect: Continuous, layer: i64, subject: GameObject) -> None:
    subject.altered = True
    for change in effect.changes:
        if layer == Layer.ABILITY:
            if isinstance(change, ProtectionFromChosen):
                given = protection_given(state, change, state.objects[effect.by])
                if given is None:
                    subject.keywords |= _chosen_color(state, effect)
                else:
                    subject.abilities = subject.abilities.plus(given)
            elif isinstance(change, CommanderMana):
                identity = state.match.identities[subject.controller]
                if identity:  # 903.4f
                    subject.abilities = subject.abilities.plus(MANA_OF_COLORS[identity])
            elif isinstance(change, ChosenMana):
                colors = change.colors | _chosen_color(state, effect)
                if colors:
                    subject.abilities = subject.abilities.plus(MANA_OF_COLORS[colors])
            elif isinstance(change, ActivatedAbilitiesOf):
                for ability in borrowed(state, change, state.objects[effect.by]):
                    subject.abilities = subject.abilities.plus(ability)
            _alter_abilities(change, subject)
        elif layer == Layer.TYPE:
            if isinstance(change, AddChosenType):
                add_chosen_type(state, change, subject, state.objects[effect.by])
            elif isinstance(change, SetLandType):
                chosen = change.subtype or chosen_for(state, state.objects[effect.by])
                _set_land_type(subject, chosen)
            _alter_types(change, subject)
        elif layer == Layer.RULES:
            if isinstance(change, Restrict):
                is_yours = subject.controller == state.objects[effect.by].controller
                if is_yours or effect.duration != Duration.YOUR_NEXT_UNTAP:
                    subject.restrictions |= change.mask
            elif isinstance(change, ManaChange):
                change_mana(state, effect, change, subject)
        elif layer == Layer.COLOR:
            change_colors(state, change, subject, state.objects[effect.by])
        elif layer == Layer.CONTROL:
            taker = state.objects[effect.by].controller
            if isinstance(change, Control) and not state.players[taker].lost:  # 800.4a-b
                subject.controller = taker
        elif layer == Layer.MODIFY_STATS:
            if isinstance(change, ModifyStats):
                _modify_stats(state, effect, change, subject)
        elif layer == Layer.SWITCH_STATS:
            if isinstance(change, SwitchStats):
                subject.power, subject.toughness = subject.toughness, subject.power
        elif isinstance(change, SetStats):
            _set_stats(state, effect, change, subject)
        elif isinstance(change, SetPower):
            by = state.objects[effect.by]
            locked = effect.static is None
            subject.power = effect.power if locked else amount_of(state, change.power, by, subject)
        elif isinstance(change, CantHave):
            subject.keywords &= ~change.mask
        elif isinstance(change, SetToughness):
            subject.toughness = effect.toughness
            if effect.static is not None:
                by = state.objects[effect.by]
                subject.toughness = amount_of(state, change.toughness, by, subject)


def _chosen_color(state: State, effect: Continuous) -> i64:
    return COLOR_WORDS.get(chosen_for(state, state.objects[effect.by]), 0)


def _alter_abilities(change: Change, subject: GameObject) -> None:
    if isinstance(change, Grant):
        ability = change.ability
        if isinstance(ability, Keywords):
            subject.keywords |= ability.mask
        else:
            subject.abilities = subject.abilities.plus(ability)
    elif isinstance(change, LoseKeywords):
        subject.keywords &= ~change.mask
    elif isinstance(change, LoseAbilities):
        if len(change.keyword) == 0:
            subject.keywords = 0
        if len(change.keyword) == 0 and not change.but_mana:
            subject.abilities = NO_ABILITIES
        else:
            subject.abilities = _without(subject.abilities, change)


def _alter_types(change: Change, subject: GameObject) -> None:
    if isinstance(change, AddTypes):
        subject.types |= change.types
        for subtype in change.subtypes:
            _add_subtype(subject, subtype)
    elif isinstance(change, SetCreatureTypes) and subject.types & (Type.CREATURE | Type.KINDRED):
        subject.subtypes = subject.subtypes - CREATURE_TYPES
        for subtype in change.subtypes:
            _add_subtype(subject, subtype)
    elif isinstance(change, SetTypes):
        _keep_subtypes(subject, subtypes_after(change, subject.types, subject.subtypes))
        subject.types = subject.types & SUPERTYPES | change.types
        for subtype in change.subtypes:
            _add_subtype(subject, subtype)
    elif isinstance(change, LoseTypes):
        _keep_subtypes(subject, subtypes_after(change, subject.types, subject.subtypes))
        subject.types &= ~change.types
    elif isinstance(change, AllCreatureTypes) and subject.types & (Type.CREATURE | Type.KINDRED):
        subject.subtypes = CREATURE_TYPES | subject.subtypes


def _keep_subtypes(subject: GameObject, kept: frozenset[str]) -> None:
    """With a basic land type goes its mana ability (305.6)."""
    for subtype, ability in LAND_MANA.items():
        if subtype in subject.subtypes and subtype not in kept:
            subject.abilities = _without(subject.abilities, ability)
    subject.subtypes = kept


def _without(abilities: Abilities, lost: Node) -> Abilities:
    """`lost` is one ability, or the change that takes some away."""
    key: int = -key_of(lost)
    fewer = abilities.grown.get(key)
    if fewer is None:
        fewer = Abilities(tuple([each for each in abilities.every if not _is_lost(each, lost)]))
        abilities.grown[key] = fewer
    return fewer


def _is_lost(ability: Ability, lost: Node) -> bool:
    if not isinstance(lost, LoseAbilities):
        return ability is lost
    if not isinstance(ability, Static):
        return lost.but_mana and not isinstance(ability, ManaAbility)
    if lost.but_mana:
        return not isinstance(ability.changes[0], (ChosenMana, CommanderMana))
    return is_keyword(ability.keyword, lost.keyword)


def is_keyword(keyword: str, wanted: str) -> bool:
    return keyword == wanted or (wanted == "landwalk" and keyword.endswith("walk"))


def _set_land_type(subject: GameObject, subtype: str) -> None:
    if subject.types & Type.LAND and len(subtype) > 0:
        subject.subtypes = subject.subtypes - LAND_TYPES
        subject.keywords = 0
        subject.abilities = NO_ABILITIES
        _add_subtype(subject, subtype)


def _add_subtype(subject: GameObject, subtype: str) -> None:
    if subtype not in subject.subtypes:
        subject.subtypes = with_subtype(subject.subtypes, subtype)
        if subtype in LAND_MANA:
            subject.abilities = subject.abilities.plus(LAND_MANA[subtype])  # 305.6


def _modify_stats(
    state: State, effect: Continuous, change: ModifyStats, subject: GameObject
) -> None:
    power, toughness = effect.power, effect.toughness
    if effect.static is not None:
        by = subject if change.own else state.objects[effect.by]
        power = amount_of(state, change.power, by, subject)
        toughness = amount_of(state, change.toughness, by, subject)
    subject.power = checked(subject.power + power)
    subject.toughness = checked(subject.toughness + toughness)


def _set_stats(state: State, effect: Continuous, change: SetStats, subject: GameObject) -> None:
    if effect.static is None:
        subject.power = effect.power
        subject.toughness = effect.toughness
    else:
        subject.power = amount_of(state, change.power, state.objects[effect.by], subject)
        subject.toughness = amount_of(state, change.toughness, state.objects[effect.by], subject)
