"""A text box in the sections that its layout has: chapters, levels, solving and station."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.abilities import ability_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import roman, sentence
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.own_names import note_names
from mtg_env.language.english.paying.costs import cost_text
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities, recognised
from mtg_env.language.english.structure.effects import script_text
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    Card,
    ManaAbility,
    Mode,
    Script,
    SpellAbility,
    Static,
    Triggered,
)
from mtg_env.language.nodes.changes import AddTypes, EntersWith, Grant, SetStats
from mtg_env.language.nodes.effects import GainLevel, Sequence, Solve
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Between,
    Condition,
    CountersOn,
    Exists,
    Filter,
    Fixed,
    Reference,
    Role,
)
from mtg_env.language.terms import DEFENSE, LEVEL, LORE, LOYALTY, Status, Type

_THIS: Final = Reference(Role.THIS)
_SPELLS: Final = Type.INSTANT | Type.SORCERY
_DOES_NOTHING: Final = SpellAbility(Script((Mode(Sequence(())),)))
_LEGEND: Final = Filter(types=Type.LEGENDARY, any_type=Type.CREATURE | Type.PLANESWALKER)
_NEEDS_A_LEGEND: Final = w.cast_only(w.exists(_LEGEND & w.YOURS))  # 205.4e


def _has(status: int) -> Condition:
    return Exists(Among(_THIS, Filter(status=status)))


_LABELS: Final = {_has(Status.SOLVED): "Solved — ", _has(Status.HARNESSED): "∞ — "}
_LEVELS: Final = {2: _has(Status.LEVEL_2), 3: _has(Status.LEVEL_3)}
_CHARGES: Final = CountersOn("charge", _THIS)


def paragraphs(card: Card, new_context: Callable[[], Context]) -> list[str]:
    texts: list[str] = []
    for heading, abilities in _sections(_unimplied(card), new_context):
        texts += [heading] if heading else []
        for chapter, group in groupby(abilities, _chapter_script):
            if chapter is not None:
                texts.append(_chapter(chapter, group, new_context()))
                continue
            for section, labelled in groupby(group, _labelled_section):
                inner = [(section and _within(section, each)) or each for each in labelled]
                label = _LABELS[section] if section else ""
                texts += [label + each for each in _runs(tuple(inner), new_context)]
    return texts


def _unimplied(card: Card) -> Abilities:
    """Without the abilities that its types and numbers stand for."""
    abilities = card.abilities
    if len(abilities) > 1 and abilities[-1] == _DOES_NOTHING:
        abilities = abilities[:-1]
    if printed_defense(card) is not None:
        return abilities[2:]
    if card.types & _SPELLS and card.types & Type.LEGENDARY:
        return abilities[1:] if abilities[:1] == (_NEEDS_A_LEGEND,) else abilities
    is_saga = "Saga" in card.subtypes and _enters_with(card, LORE) == 1
    return abilities[1:] if is_saga or has_loyalty_x(card) else abilities


def _runs(abilities: Abilities, new_context: Callable[[], Context]) -> list[str]:
    texts = []
    while abilities:
        context = new_context()
        note_names(abilities[0], context)
        text, count = recognised(abilities, context) or (ability_text(abilities[0], context), 1)
        texts.append(text)
        abilities = abilities[count:]
    return texts


def _sections(
    abilities: Abilities, new_context: Callable[[], Context]
) -> list[tuple[str, list[Ability]]]:
    """Each heading, with what follows it as that would read if the card always had it."""
    keywords = {each.keyword for each in abilities if isinstance(each, Activated)}
    sections: list[tuple[str, list[Ability]]] = [("", [])]
    level: Condition | None = None
    for ability in abilities:
        inner = _within(level, ability) if level and isinstance(ability, Static) else None
        if "station" in keywords and inner == w.static(_THIS, AddTypes(Type.CREATURE)):
            continue  # its power and toughness say so
        if inner is None and (begun := _heading(ability, keywords, new_context)):
            level = begun[0]
            sections.append((begun[1], []))
        else:
            sections[-1][1].append(inner or ability)
    return sections


def _heading(
    ability: Ability, keywords: set[str], new_context: Callable[[], Context]
) -> tuple[Condition, str] | None:
    """Of a Class, a leveler or a card with station, after when the card has that section."""
    match ability:
        case Activated(cost, Script((Mode(GainLevel(level=number)),))) if number in _LEVELS:
            return _LEVELS[number], f"{cost_text(cost, new_context())}: Level {number}"
        case Static(w.THIS, changes, Between(counters, Fixed(least), most) as level):
            pass
        case _:
            return None
    granted = tuple(each.ability for each in changes if isinstance(each, Grant))
    match changes:
        case (SetStats(Fixed(power), Fixed(toughness)),) if "level up" in keywords:
            up_to = f"-{most.value}" if isinstance(most, Fixed) else "+"
            text = f"LEVEL {least}{up_to}\n{power}/{toughness}"
            return (level, text) if counters == CountersOn(LEVEL, _THIS) else None
    if "station" not in keywords or (counters, most, len(granted)) != (
        _CHARGES,
        None,
        len(changes),
    ):
        return None
    first, *rest = _runs(granted, new_context)
    return level, ", ".join((f"{least}+ | {first}", *(it[0].lower() + it[1:] for it in rest)))


def _labelled_section(ability: Ability) -> Condition | None:
    return next((each for each in _LABELS if _within(each, ability)), None)


def _chapter(script: Script, abilities: Iterable[Ability], context: Context) -> str:
    numbers = [each.triggers[0].reaches for each in abilities if isinstance(each, Triggered)]
    note_names(script, context)
    return f"{', '.join(map(roman, numbers))} — {sentence(script_text(script, context))}"


def has_loyalty_x(card: Card) -> bool:
    is_walker = bool(card.types & Type.PLANESWALKER) and not card.loyalty
    return is_walker and card.abilities[:1] == (w.static(w.THIS, w.enters_with(LOYALTY, w.X)),)


def printed_defense(card: Card) -> int | None:
    return _enters_with(card, DEFENSE) if card.types & Type.BATTLE else None


def _enters_with(card: Card, kind: str) -> int | None:
    """How many counters its first ability gives it."""
    match card.abilities:
        case (Static(changes=(EntersWith(count=Fixed() as count) as change,)), *_):
            return count.value if change.kind == kind else None
    return None


def _chapter_script(ability: Ability) -> Script | None:
    if not isinstance(ability, Triggered) or len(ability.triggers) != 1 or ability.condition:
        return None
    trigger = ability.triggers[0]
    is_chapter = trigger.reaches and (trigger.subject, trigger.counter) == (_THIS, LORE)
    return ability.script if is_chapter and not ability.keyword else None


@prints_abilities(Triggered)
def _to_solve(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities[0]:
        case Triggered(condition=All((condition, _)), script=Script((Mode(Solve()),))):
            return "To solve — " + sentence(condition_text(condition, context)), 1
    return None


def _within(section: Condition, ability: Ability) -> Ability | None:
    """What it says, if that holds only in this section of the text box."""
    if isinstance(ability, Triggered) and ability.triggers:
        if not all(_begins_with(section, each.condition) for each in ability.triggers):
            return None
        events = (replace(each, condition=_rest(each.condition)) for each in ability.triggers)
        return replace(ability, triggers=tuple(events))
    if not isinstance(ability, Static | Activated | ManaAbility):
        return None
    if not _begins_with(section, ability.condition):
        return None
    match ability:
        case Static(w.THIS, (Grant(granted),), condition) if condition == section:
            if not isinstance(granted, Static) or granted.keyword:
                return granted
    return replace(ability, condition=_rest(ability.condition))


def _begins_with(section: Condition, condition: Condition | None) -> bool:
    is_pair = isinstance(condition, All) and condition.conditions[:-1] == (section,)
    return is_pair or condition == section


def _rest(condition: Condition | None) -> Condition | None:
    return condition.conditions[-1] if isinstance(condition, All) else None
