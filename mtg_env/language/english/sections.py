"""A text box in the sections that its layout has: chapters, levels, solving and station."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.abilities import ability_text
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_text
from mtg_env.language.english.effects import script_text
from mtg_env.language.english.grammar import roman, sentence
from mtg_env.language.english.own_names import note_names
from mtg_env.language.english.runs_of_abilities import recognised
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    Card,
    ManaAbility,
    Mode,
    OpeningHand,
    Script,
    SpellAbility,
    Static,
    Triggered,
)
from mtg_env.language.nodes.changes import AddTypes, EntersWith, Grant, SetStats
from mtg_env.language.nodes.effects import GainLevel, PutOntoBattlefield, Sequence, Solve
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
_ENTERING: Final = PutOntoBattlefield(_THIS)


def _has(status: int) -> Condition:
    return Exists(Among(_THIS, Filter(status=status)))


_LABELS: Final = {
    _has(Status.LEVEL_2): "",
    _has(Status.LEVEL_3): "",
    _has(Status.SOLVED): "Solved — ",
    _has(Status.HARNESSED): "∞ — ",
}
"""A Class's abilities need none, since they follow their level bars."""


def paragraphs(card: Card, new_context: Callable[[], Context]) -> list[str]:
    """Some may be empty. What the card's type implies is left out."""
    abilities = card.abilities
    if printed_defense(card) is not None:
        abilities = abilities[2:]
    elif (
        ("Saga" in card.subtypes and _enters_with(card, LORE) == 1)
        or (
            card.types & _SPELLS
            and card.types & Type.LEGENDARY
            and abilities[:1] == (_NEEDS_A_LEGEND,)
        )
        or has_loyalty_x(card)
    ):
        abilities = abilities[1:]
    if len(abilities) > 1 and abilities[-1] == _DOES_NOTHING:
        abilities = abilities[:-1]
    texts: list[str] = []
    keywords = {each.keyword for each in abilities if isinstance(each, Activated)}
    for chapter, group in groupby(abilities, _chapter_script):
        if chapter is not None:
            numbers = [it.triggers[0].reaches for it in group if isinstance(it, Triggered)]
            context = new_context()
            note_names(chapter, context)
            effect = sentence(script_text(chapter, context))
            texts.append(f"{', '.join(map(roman, numbers))} — {effect}")
            continue
        rest = tuple(group)
        while rest:
            said = recognised(rest, new_context())
            text, count = said or (_paragraph(rest[0], keywords, new_context()), 1)
            texts.append(text)
            rest = rest[count:]
    return texts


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


def _paragraph(ability: Ability, keywords: set[str], context: Context) -> str:
    """`keywords` are those of the card's activated abilities."""
    effects = ability.script.modes if isinstance(ability, Activated | Triggered) else ()
    match ability, [mode.effect for mode in effects]:
        case Activated(cost=cost), [GainLevel(level=level)]:
            return f"{cost_text(cost, context)}: Level {level}"
        case Triggered(condition=All(conditions=(condition, _))), [Solve()]:
            note_names(condition, context)
            return "To solve — " + sentence(condition_text(condition, context))
        case OpeningHand(effect=entering, unless_starting=False), _ if entering == _ENTERING:
            return (
                "If this card is in your opening hand, you may begin the game with it on the "
                "battlefield."
            )
    text = _at_a_level(ability, keywords, context) if isinstance(ability, Static) else None
    if text is not None:
        return text
    for section, label in _LABELS.items():
        inner = _within(section, ability)
        if inner and (label or isinstance(ability, Static)):
            return label + "\n".join(ability_text(each, context) for each in inner)
    return ability_text(ability, context)


def _at_a_level(ability: Static, keywords: set[str], context: Context) -> str | None:
    """Of a leveler, or of a card with station."""
    condition = ability.condition
    level = condition.conditions[0] if isinstance(condition, All) else condition
    if not isinstance(level, Between) or not isinstance(level.least, Fixed):
        return None
    inner = "\n".join(ability_text(each, context) for each in _within(level, ability))
    if "station" in keywords and level.amount == CountersOn("charge", _THIS):
        if ability.changes == (AddTypes(Type.CREATURE),):  # its power and toughness say so
            return ""
        return f"{level.least.value}+ | {inner}" if level.most is None and inner else None
    if "level up" not in keywords or level.amount != CountersOn(LEVEL, _THIS):
        return None
    match ability.changes:
        case (SetStats(power=Fixed() as power, toughness=Fixed() as toughness),):
            most = f"-{level.most.value}" if isinstance(level.most, Fixed) else "+"
            return f"LEVEL {level.least.value}{most}\n{power.value}/{toughness.value}"
    return inner or None


def _within(section: Condition, ability: Ability) -> list[Ability]:
    """What it says, if that holds only in this section of the text box."""
    if isinstance(ability, Triggered):
        if not all(_begins_with(section, each.condition) for each in ability.triggers):
            return []
        events = (replace(each, condition=_rest(each.condition)) for each in ability.triggers)
        return [replace(ability, triggers=tuple(events))]
    if not isinstance(ability, Static | Activated | ManaAbility):
        return []
    if not _begins_with(section, ability.condition):
        return []
    if isinstance(ability, Static) and (ability.affected, ability.condition) == (_THIS, section):
        granted = [each.ability for each in ability.changes if isinstance(each, Grant)]
        if len(granted) == len(ability.changes):
            return granted
    return [replace(ability, condition=_rest(ability.condition))]


def _begins_with(section: Condition, condition: Condition | None) -> bool:
    is_pair = isinstance(condition, All) and condition.conditions[:-1] == (section,)
    return is_pair or condition == section


def _rest(condition: Condition | None) -> Condition | None:
    return condition.conditions[-1] if isinstance(condition, All) else None
