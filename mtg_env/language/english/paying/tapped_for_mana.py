"""What adds to or replaces the mana that a permanent is tapped for."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.grammar import listed, number, sentence
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.queries import any_of, one
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.terms import mana_symbols
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.changes import BonusMana, ChosenMana, ExtraMana, ProducesInstead
from mtg_env.language.nodes.queries import Filter, Selector, Whose
from mtg_env.language.terms import ANY_COLOR


def _tapping(sources: Selector, context: Context) -> tuple[str, str]:
    """As in "you tap a land", and who then adds mana."""
    if isinstance(sources, Filter) and sources.whose == Whose.YOURS:
        return f"you tap {one(replace(sources, whose=Whose.ANYONES), context)}", "add"
    return f"{any_of(sources, context)} is tapped", "its controller adds"


def _bonus(rules: Changes, sources: Selector) -> str:
    if rules == (ExtraMana(),):
        noun = (
            "land" if isinstance(sources, Filter) and sources == sources & w.LAND else "permanent"
        )
        return f"one mana of any type that {noun} produced"
    types = [each.mana for each in rules if isinstance(each, BonusMana)]
    if len(types) < len(rules):
        return ""
    if all(len(mana_symbols(each)) == 1 for each in types):
        return "an additional " + "".join(mana_symbols(each)[0] for each in types)
    if set(types) == {ANY_COLOR}:
        colors = "in any combination of colors" if types[1:] else "of any color"
        return f"an additional {number(len(types))} mana {colors}"
    return "an additional one mana of the chosen color" if types == [0] else ""


@says_whole(BonusMana, ExtraMana)
def _always_adds_more(sources: Selector, rules: Changes, context: Context) -> str | None:
    return _adds_more(sources, rules, context, "")


def _adds_more(sources: Selector, rules: Changes, context: Context, when: str) -> str | None:
    tapping, adds = _tapping(sources, context)
    if bonus := _bonus(rules, sources):
        return f"whenever {tapping} for mana{when}, {adds} {bonus}"
    match rules:
        case (ExtraMana(chosen=True, tapped=True),):
            more = "its controller adds an additional one mana of that color"
            return f"whenever {tapping} for mana of the chosen color{when}, {more}"
        case (ExtraMana(chosen=False, types=types),) if len(mana_symbols(types)) == 1:
            symbol = listed(mana_symbols(types))
            return f"whenever {tapping} for {symbol}{when}, {adds} an additional {symbol}"
    return None


@prints_abilities(Static)
def _as_an_ability(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    assert isinstance(ability, Static)
    if ability != Static(ability.affected, ability.changes, ability.condition):
        return None
    match ability.changes:
        case (BonusMana() | ExtraMana(), *_) if ability.condition is not None:
            when = f" while {condition_text(ability.condition, context.copy())}"
            text = _adds_more(ability.affected, ability.changes, context.copy(), when)
            return (sentence(text), 1) if text else None
        case (ChosenMana(colors=colors),) if ability == w.static(w.THIS, *ability.changes):
            types = listed((*mana_symbols(colors), "one mana of the chosen color"), "or")
            return f"{{T}}: Add {types}.", 1
    if ability == w.static(w.THIS, w.TAPS_FOR_COMMANDER_COLORS):
        return "{T}: Add one mana of any color in your commander's color identity.", 1
    return None


@says_whole(ProducesInstead)
def _produces(sources: Selector, rules: Changes, context: Context) -> str | None:
    rule = rules[0]
    if rules[1:] or not isinstance(rule, ProducesInstead):
        return None
    least = f"{number(rule.least)} or more " * (rule.least > 1)
    when = f"if {_tapping(sources, context)[0]} for {least}mana, it produces"
    if rule.mana:
        return f"{when} {mana_symbols(rule.mana)[0]} instead of any other type and amount"
    times = "twice" if rule.factor == 2 else f"{number(rule.factor)} times"
    return f"{when} {times} as much of that mana instead"
