"""Abilities, each as a paragraph of a card's text."""

from dataclasses import replace
from typing import Final, cast

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.statics import static_text
from mtg_env.language.english.grammar import capitalized, listed, sentence, with_article
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.own_names import note_names
from mtg_env.language.english.paying.costs import cost_text
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import kind, value
from mtg_env.language.english.runs_of_abilities import recognised
from mtg_env.language.english.structure.effects import effect_text, script_text
from mtg_env.language.english.terms import (
    counter_noun,
    keyword_words,
)
from mtg_env.language.english.triggered.triggers import triggers_text, with_the_events_x
from mtg_env.language.nodes import abilities
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import Delay, May, MayPay, PutOntoBattlefield, Sequence
from mtg_env.language.nodes.queries import All
from mtg_env.language.nodes.triggering import Action, Tallied, Tally
from mtg_env.language.terms import Event, Zone

_FIRST_TIMES: Final = {
    w.EACH_UPKEEP: "the first upkeep",
    w.YOUR_UPKEEP: "your first upkeep",
    w.YOUR_FIRST_MAIN_PHASE: "your first main phase of the game",
}


def ability_text(ability: abilities.Ability, context: Context) -> str:
    context.zone = getattr(ability, "zone", Zone.BATTLEFIELD)
    note_names(ability, context)
    if said := recognised((ability,), context):
        return said[0]
    if printer := PRINTERS.get(type(ability)):
        return cast("str", printer(ability, context))
    match ability:
        case abilities.Keywords():
            return capitalized(", ".join(keyword_words(ability.mask)))
        case abilities.SpellAbility():
            context.is_spell = True
            return sentence(script_text(ability.script, context))
        case abilities.Enchant():
            return f"Enchant {kind(ability.filter, context)}"
        case abilities.Room():
            effect = sentence(script_text(ability.ability.script, context))
            rooms = (
                listed((f"room {each + 1}" for each in ability.exits), "or")
                if ability.exits
                else ""
            )
            return f"{ability.name} — {effect}" + (f" Leads to {rooms}." if rooms else "")
        case abilities.SpecialAction() | abilities.Splice():
            return with_cost(ability.keyword, ability.cost, context)
        case abilities.OnResolving():
            last = f"as this spell resolves, {effect_text(ability.effect, context)}"
            return capitalized(ability.keyword) or sentence(last)
        case abilities.Triggered():
            return capitalized(ability.keyword) or _triggered(ability, context)
        case abilities.Static():
            return capitalized(ability.keyword) or static_text(ability, context)
        case abilities.Morph():
            name = "disguise" if ability.disguise else "megamorph" if ability.mega else "morph"
            return with_cost(name, ability.cost, context)
        case abilities.OpeningHand():
            return _from_opening_hand(ability, context)
        case abilities.PaidWith():
            return capitalized(ability.keyword)
        case abilities.Devoid():
            return "Devoid"
        case abilities.EntersIfDiscarded():
            return (
                f"If a spell or ability an opponent controls causes you to discard {context.this}, "
                "put it onto the battlefield instead of putting it into your graveyard."
            )
        case abilities.Uncounterable():
            return "This spell can't be countered."
        case abilities.EveryCreatureType():
            return "Changeling"
    raise TypeError(f"nothing prints a {type(ability).__name__}")


def with_cost(keyword: str, cost: Cost, context: Context, implied: bool = False) -> str:
    """With `implied`, what the cost spends, such as the cycled card, is the keyword's meaning."""
    if implied:
        cost = replace(
            cost, spends=cost.spends[:-1] if _ends_with_its_own(keyword, cost) else cost.spends
        )
        if cost == Cost():
            return capitalized(keyword)
    plain = cost == Cost(cost.mana) and not keyword[-1:].isdigit() and not keyword.endswith(" X")
    return f"{capitalized(keyword)}{' ' if plain else '—'}{cost_text(cost, context)}"


def _ends_with_its_own(keyword: str, cost: Cost) -> bool:
    """Equip and unearth spend nothing by their nature, and the others what comes last."""
    return bool(cost.spends) and keyword not in ("equip", "fortify", "unearth")


def _from_opening_hand(ability: abilities.OpeningHand, context: Context) -> str:
    if ability == w.BEGINS_ON_THE_BATTLEFIELD:
        return (
            "If this card is in your opening hand, you may begin the game with it on the "
            "battlefield."
        )
    match ability.effect:
        case Delay(abilities.Triggered((time,), script)) as delay if (
            time in _FIRST_TIMES and delay == Delay(abilities.Triggered((time,), script), w.THEM)
        ):
            effect = f"at the beginning of {_FIRST_TIMES[time]}, {script_text(script, context)}"
        case Sequence((PutOntoBattlefield(counter=counter) as first, *rest)) if (
            ability.unless_starting
            and counter
            and first == w.to_battlefield(w.THIS, counter=counter)
        ):
            one = with_article(counter_noun(counter))
            return (
                "If this card is in your opening hand and you're not the starting player, you may "
                f"begin the game with it on the battlefield with {one} on it. "
                + sentence(f"if you do, {effect_text(w.do(*rest), context)}")
            )
        case _:
            effect = effect_text(ability.effect, context)
    only = "if you're not the starting player, " if ability.unless_starting else ""
    return sentence(f"{only}you may reveal this card from your opening hand. If you do, {effect}")


def _triggered(ability: abilities.Triggered, context: Context) -> str:
    ability, limit = _without_limit(with_the_events_x(ability, context))
    when = triggers_text(ability.triggers, context)
    rest = ""
    if ability.condition is not None:
        rest = f", if {condition_text(ability.condition, context)}"
    script = ability.script
    if ability.x == w.THAT_MUCH:
        counts_targets = any(each.exactly_x for mode in script.modes for each in mode.targets)
        is_monstrous = any(each.counter == Action.MONSTROUS for each in ability.triggers[:1])
        is_said = counts_targets or is_monstrous
    else:
        counts_targets, is_said = False, ability.x is None
    rest += f", {script_text(script, context)}"
    if counts_targets:
        rest = rest.replace("up to X target", "up to that many target")
    if ability.x is not None and not is_said:
        rest += f". X is {value(ability.x, context)}"
    if ability.zone == Zone.GRAVEYARD and not _says_graveyard(ability, when + rest, context):
        when += f" while {context.this} is in your graveyard"
    return sentence((when + rest).removeprefix(", ")) + limit  # a reflexive one has no "when"


def _says_graveyard(ability: abilities.Triggered, text: str, context: Context) -> bool:
    """Whether it is clear already that the ability works there."""
    is_moved = all((it.event, it.subject) == (Event.IS_MOVED, w.THIS) for it in ability.triggers)
    names, places = (context.this, "this card"), ("from your graveyard", "is in your graveyard")
    return is_moved or any(f"{name} {place}" in text for name in names for place in places)


def _without_limit(ability: abilities.Triggered) -> tuple[abilities.Triggered, str]:
    """Without its count of the times it was done, and the sentences that limit it."""
    limit = " This ability triggers only once each turn." * ability.once
    mode, *others = ability.script.modes
    offer, undone = mode.effect, w.at_most(0, Tallied())
    match offer, ability.condition:
        case (
            May(then=Sequence((Tally(), *rest))) | MayPay(then=Sequence((Tally(), *rest))),
            condition,
        ) if rest and (
            condition == undone
            or (isinstance(condition, All) and condition.conditions[1:] == (undone,))
        ):
            earlier = condition.conditions[0] if isinstance(condition, All) else None
            ability = replace(ability, condition=earlier)
            offer, limit = replace(offer, then=w.do(*rest)), f"{limit} Do this only once each turn."
        case _:
            return ability, limit
    script = replace(ability.script, modes=(replace(mode, effect=offer), *others))
    return replace(ability, script=script), limit
