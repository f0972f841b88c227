"""Bans and limits on casting, and the abilities that spells and cards are given."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.continuous.granting import ability_list
from mtg_env.language.english.continuous.lasting import duration_text
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole, whole_rule
from mtg_env.language.english.grammar import Phrase, listed, number, plural, sentence, spaced
from mtg_env.language.english.nouns.spell_nouns import (
    are_spells,
    players_text,
    spells_cast,
    while_it_holds,
)
from mtg_env.language.english.paying.cost_changes import affinity, costing
from mtg_env.language.english.paying.costs import cost_action
from mtg_env.language.english.playing.terms_of_play import terms_text
from mtg_env.language.english.queries import kind, select, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.terms import zone_words
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Change,
    Static,
)
from mtg_env.language.nodes.casting import GIVEN, IsNextSpell
from mtg_env.language.nodes.changes import (
    AsItResolves,
    CantPlayLands,
    CastingLimit,
    CostChange,
    Gives,
    HasPaidWith,
    KeepsMana,
    MayPlay,
    SpecialRule,
)
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.nodes.effects import Apply
from mtg_env.language.nodes.queries import Among, CastFrom, ControlledBy, Filter, Selector, Whose
from mtg_env.language.terms import EVERY_ZONE, Duration, Special, Zone
from mtg_env.language.vocabulary.casting import AFTER_THE_NEXT_SPELL, next_spell

_CASTERS: Final[dict[int, Selector]] = {
    Whose.ANYONES: w.PLAYER,
    Whose.YOURS: w.YOU,
    Whose.OPPONENTS: w.OPPONENT,
}
_NOT_A_HAND: Final = (EVERY_ZONE | Zone.OUTSIDE) & ~Zone.HAND
_FOR_NOTHING: Final = Gives(AlternativeCost(FREE, GIVEN))
_HASTE: Final = AsItResolves(w.until_end_of_turn(w.THEM, w.gains(w.HASTE)))
_ABOUT_CASTING: Final = (
    SpecialRule
    | CastingLimit
    | CantPlayLands
    | CostChange
    | HasPaidWith
    | Gives
    | AsItResolves
    | KeepsMana
)
_BY_COLOR: Final = tuple(
    w.static(w.SPELL & each, w.gives(AlternativeCost(w.discarding(1, each), GIVEN)))
    for each in (Filter(colors=1 << place) for place in range(5))
)

# Bans.


def _casters(spells: Filter) -> tuple[Selector | None, Filter]:
    """Who would cast them, and the rest of their description."""
    match spells.tests:
        case (*tests, ControlledBy(player=who)) if not spells.whose:
            return who, replace(spells, tests=tuple(tests))
    return _CASTERS.get(spells.whose), replace(spells, whose=Whose.ANYONES)


def _banned(spells: Filter, context: Context) -> str:
    match spells.tests:
        case (*tests, CastFrom(zones=zones)):
            places = [each if each == "exile" else plural(each) for each in zone_words(zones)]
            places = ["anywhere other than their hands"] if zones == _NOT_A_HAND else places
            spells = replace(spells, tests=tuple(tests))
            return f"{several(spells, context, Zone.STACK)} from {listed(places, 'or')}"
    return several(spells, context, Zone.STACK)


@says_whole(SpecialRule, CastingLimit, CantPlayLands)
def _limit(affected: Selector, rules: Changes, context: Context) -> str | None:
    if rules == (w.CANT_BE_CAST,) and are_spells(affected):
        if affected == AFTER_THE_NEXT_SPELL:
            return "you can cast only one more spell"
        who, spells = _casters(affected)
        ban = f"can't cast {_banned(spells, context)}"
        return None if who is None else players_text(who, context).does(ban)
    if rules == (w.CANT_BE_COUNTERED,) and are_spells(affected):
        is_all = affected == w.SPELL_OR_ABILITY
        subject = "spells and abilities" if is_all else spells_cast(affected, context)
        return f"{subject} can't be countered"
    match rules:
        case (CastingLimit(in_own_turn=True, spells=w.SPELL),) if affected == w.YOU:
            return "you can cast spells only during your turn"
        case (CastingLimit(theirs=True),):
            return changes_text(select(affected, context), rules, context)
        case (CastingLimit() | CantPlayLands(),):
            return changes_text(players_text(affected, context), rules, context)
    return None


@prints_abilities(Static)
def _several_rules(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    first = abilities[0]
    assert isinstance(first, Static)
    if abilities[: len(_BY_COLOR)] == _BY_COLOR:
        discard = "its controller may discard a card that shares a color with that spell"
        return f"Rather than pay the mana cost for a spell, {discard}.", len(_BY_COLOR)
    match abilities:
        case (_, Static(affected=Filter() as spells) as second, *_):
            if first != Static(first.affected, (CantPlayLands(Zone.HAND),), first.condition):
                return None
            is_ban = second == Static(spells, (w.CANT_BE_CAST,), first.condition)
            if is_ban and _casters(spells) == (first.affected, w.SPELL & w.CAST_FROM_HAND):
                who = players_text(first.affected, context)
                hand = f"{'your' if first.affected == w.YOU else 'their'} hand"
                text = who.does(f"can't play lands or cast spells from {hand}")
                return sentence(while_it_holds(first.condition, text, context)), 2
    return None


# Lands, and the top of a library.


def _more_lands(rules: Changes) -> str:
    if set(rules) != {w.EXTRA_LAND}:
        return ""
    return f"{number(len(rules))} additional lands" if rules[1:] else "an additional land"


@says_whole(SpecialRule)
def _for_players(players: Selector, rules: Changes, context: Context) -> str | None:
    your = "your" if players == w.YOU else "their"
    if lands := _more_lands(rules):
        return select(players, context).does(f"may play {lands} on each of {your} turns")
    if rules == (w.SPENDS_AS_ANY_COLOR,):
        spend = "may spend mana as though it were mana of any color"
        return players_text(players, context).does(spend)
    if rules == (SpecialRule(Special.TOP_REVEALED),) and players in (w.YOU, w.PLAYER):
        whose = "your library" if players == w.YOU else "their libraries"
        return "players " * (players != w.YOU) + f"play with the top card of {whose} revealed"
    return None


# What spells and cards are given.


def _given(rules: Changes, its: str, when: str, context: Context) -> str:
    """As in "flashback until end of turn. The flashback cost is equal to its mana cost"."""
    given = tuple(each.ability for each in rules if isinstance(each, Gives))
    if len(given) < len(rules):
        return ""
    match given:
        case (AlternativeCost(keyword=keyword), *_) if keyword == GIVEN:
            return ""
        case (AlternativeCost(plus_mana_cost=True, keyword=keyword) as way, *rest):
            is_harmonize = keyword == "harmonize" and len(rest) == 1
            if keyword not in ("retrace", "jump-start") and (is_harmonize or not rest):
                is_bare = way.cost == FREE or way.less_spent
                more = "" if is_bare else f" plus {cost_action(way.cost, context)}"
                return f"{spaced(keyword, when)}. {_price(keyword, its)}{more}"
        case (AdditionalCost(repeats=True, keyword=keyword, cost=cost),) if cost == FREE:
            return f"{spaced(keyword, when)}. {_price(keyword, its)}"
        case (first, second) if first == second:
            return spaced(
                f'"{context.inner(first, "this spell")}, {_keywords(second, context)}."', when
            )
    return spaced(ability_list(given, "this card", context), when)


def _keywords(ability: Ability, context: Context) -> str:
    return ability_list((ability,), "this spell", context)


def _price(keyword: str, its: str) -> str:
    return f"The {keyword} cost is equal to {its} mana cost"


def _spell_rule(rule: Change, context: Context) -> str:
    """A predicate for one spell."""
    if rule == _FOR_NOTHING:
        return "can be cast without paying its mana cost"
    if rule == w.AS_THOUGH_FLASH:
        return "can be cast as though it had flash"
    if rule == w.CANT_BE_COUNTERED:
        return "can't be countered"
    match rule:
        case HasPaidWith():
            return f"has {rule.ability.keyword}"
        case CostChange(measured=None) if things := affinity(rule, context):
            return f"has affinity for {things}"
        case CostChange(measured=None):
            return Phrase("it").agree(costing(rule, context))
    given = _given((rule,), "its", "", context)
    return given and f"has {given}"


@says_whole(Gives, SpecialRule)
def _spells_have(affected: Selector, rules: Changes, context: Context) -> str | None:
    if not isinstance(affected, Filter):
        return None
    if affected.zone != Zone.STACK:
        given = _given(rules, "its", "", context)
        return given and select(affected, context).does(f"have {given}")
    who = {Whose.YOURS: "you", Whose.ANYONES: "any player"}.get(affected.whose)
    may_cast = f"{who} may cast {spells_cast(replace(affected, whose=Whose.ANYONES), context)}"
    match rules:
        case (w.AS_THOUGH_FLASH,) if who:
            return f"{may_cast} as though they had flash"
        case (Gives(ability=AlternativeCost(keyword=keyword) as way),) if keyword == GIVEN and who:
            if way == AlternativeCost(FREE, GIVEN, flash=way.flash):
                flash = " and as though they had flash" * way.flash
                return f"{may_cast} without paying their mana costs{flash}"
            if way == AlternativeCost(way.cost, GIVEN, flash=True):
                terms = MayPlay(cost=way.cost, flash=True)
                return may_cast + terms_text(terms, True, "", "", context)
            if way == AlternativeCost(way.cost, GIVEN) and who == "you":
                pay, spells = cost_action(way.cost, context), spells_cast(affected, context)
                return f"you may {pay} rather than pay the mana cost for {spells}"
    given = _given(rules, "its", "", context)
    if ". " in given:
        return f"each {spells_cast(affected, context, many=False)} has {given}"
    return given and f"{spells_cast(affected, context)} have {given}"


@prints_abilities(Static)
def _first_spell(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    assert isinstance(ability, Static)
    spells = ability.affected
    if not are_spells(spells) or spells.whose != Whose.YOURS or len(ability.changes) != 1:
        return None
    cast = w.this_turn(w.casts(w.YOU, replace(spells, whose=Whose.ANYONES)))
    if ability != Static(spells, ability.changes, w.not_(w.exists(cast))):
        return None
    first = f"first {spells_cast(spells, context, many=False)} each turn"
    if ability.changes == (w.AS_THOUGH_FLASH,):
        return f"You may cast the {first} as though it had flash.", 1
    rule = _spell_rule(ability.changes[0], context)
    return (sentence(f"the {first} {rule}"), 1) if rule else None


@says_run(Apply)
def _for_a_time(steps: Steps, context: Context) -> Said | None:
    effect = steps[0]
    assert isinstance(effect, Apply)
    if not isinstance(next(iter(effect.changes), None), _ABOUT_CASTING):
        return None
    text = _next_spell(effect, context) or _lasting(effect, context)
    return (Clause(text), 1) if text else None


def _next_spell(effect: Apply, context: Context) -> str:
    match effect.what, effect.changes:
        case Filter(tests=(IsNextSpell(filter=spells),)), (rule,):
            spells = replace(spells, whose=Whose.ANYONES)
            if effect == w.until_end_of_turn(next_spell(spells), rule):
                said = _spell_rule(rule, context)
                spell = kind(spells, context, zone=Zone.STACK)
                return said and f"the next {spell} you cast this turn {said}"
    return ""


def _lasting(effect: Apply, context: Context) -> str:
    what, rules = effect.what, effect.changes
    when = duration_text(effect, context)
    if effect.duration == Duration.END_OF_TURN:
        if lands := _more_lands(rules):
            return select(what, context).does(f"may play {lands} this turn")
        when = "this turn"
    if not isinstance(what, Filter):
        if effect == w.indefinitely(what, _HASTE):
            return select(what, context).does("gain haste until end of turn")
        if given := _given(rules, "its", when.replace("this turn", "until end of turn"), context):
            is_all = isinstance(what, Among) and what.filter == w.ANY_CARD
            cards = what.of if isinstance(what, Among) and is_all else what
            return select(cards, context).does(f"gain {given}")
    if rules == (SpecialRule(Special.SEES_TOP),) or isinstance(rules[0], KeepsMana):
        when = duration_text(effect, context, short=False) or "for the rest of the game"
        text = whole_rule(what, rules, context)
        return f"{when}, {text or changes_text(select(what, context), rules, context)}"
    text = _limit(what, rules, context) or ""
    return f"{text} {when or 'for the rest of the game'}" if text else ""
