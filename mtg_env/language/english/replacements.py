"""Replacement effects on life, tokens, entering and graveyards."""

from mtg_env.language.english.context import Context
from mtg_env.language.english.damage_rules import instructions
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, one, some
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes import damage_rules as damage
from mtg_env.language.nodes.changes import Diverted, KeptOut
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.nodes.token_rules import ChangeTokens
from mtg_env.language.terms import Type, Zone, words_in


@prints(damage.Toxic)
def _toxic(rule: damage.Toxic, affected: Phrase, context: Context) -> str:
    return f"have toxic {rule.count}"


@prints(damage.LifeFloor)
def _floor(rule: damage.LifeFloor, affected: Phrase, context: Context) -> str:
    return f"can't be brought below {rule.life} life by damage"


@prints(damage.MultiplyLifeLoss)
def _loss(rule: damage.MultiplyLifeLoss, affected: Phrase, context: Context) -> str:
    return f"lose {rule.factor} times as much life"


@prints(Diverted)
def _diverted(rule: Diverted, affected: Phrase, context: Context) -> str:
    end = "the bottom" if rule.bottom else "top"
    places = {Zone.EXILE: "exiled", Zone.HAND: "returned to hand"}
    return spaced(
        "are revealed and" if rule.revealed else "are",
        f"exiled with {context.this}"
        if rule.linked
        else places.get(rule.zone, f"put on {end} of the library"),
        f"with {counted(Fixed(rule.counters), counter_noun(rule.counter), context)}"
        if rule.counter
        else "",
        "instead of being put into a graveyard" + "," * bool(rule.then),
        f"and then {instructions(rule.then, context)}" if rule.then else "",
    )


@prints(KeptOut)
def _kept_out(rule: KeptOut, affected: Phrase, context: Context) -> str:
    place = "exiled" if rule.zone == Zone.EXILE else "put into the graveyard"
    text = f"are {place} instead of entering"
    if rule.price is None:
        return text + " without being cast" * rule.uncast
    if rule.price.zone == Zone.HAND:
        return f"{text} unless you discard {one(rule.price, context)}"
    return f"{text} unless you can sacrifice {some(Fixed(rule.count), rule.price, context)}, and do"


@prints(ChangeTokens)
def _tokens(rule: ChangeTokens, affected: Phrase, context: Context) -> str:
    kind = spaced(" or ".join(rule.subtypes), *words_in(rule.types, Type), "tokens")
    parts = {0: [], 1: ["those"]}.get(rule.factor, [f"{rule.factor} times as many"])
    parts += [f"{'as many' if rule.for_each else 'one'} {card.name}" for card in rule.added]
    return f"create {' plus '.join(parts)} in place of any {kind}"
