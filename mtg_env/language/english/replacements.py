"""Replacement effects on damage, life, entering and graveyards."""

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, how_much, one, select, some
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes import damage_rules as damage
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import Diverted, KeptOut
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.nodes.token_rules import ChangeTokens
from mtg_env.language.terms import Type, Zone, words_in


def _instructions(effect: Effect, context: Context) -> str:
    return f"[{context.inner(effect, context.this).removesuffix('.')}]"


def _damage(harm: damage.Harm, context: Context) -> str:
    """As "the next 2 combat damage from a creature"."""
    size = f"the next {how_much(harm.shield, context)}" if harm.shield else "the next" * harm.once
    return spaced(
        size,
        f"{harm.least} or more" if harm.least else f"{harm.most} or less" if harm.most else "",
        "combat" * harm.combat + "noncombat" * harm.noncombat,
        "damage",
        f"from {select(harm.source, context)}" if harm.source else "",
        f"that is for {select(harm.to, context)}" if harm.to else "",
    )


@prints(damage.AdjustDamage)
def _adjusted(rule: damage.AdjustDamage, affected: Phrase, context: Context) -> str:
    times = {0: "", 1: "that much", 2: "double that", 3: "triple that"}.get(rule.factor)
    parts = [f"{rule.factor} times that" if times is None else times]
    parts += [how_much(rule.plus, context)] if rule.plus else []
    amount = " plus ".join(filter(None, parts)).replace("plus -", "minus ")
    return (
        f"are dealt {'at least ' * rule.raises}{amount} in place of {_damage(rule.harm, context)}"
    )


@prints(damage.Prevent)
def _prevent(rule: damage.Prevent, affected: Phrase, context: Context) -> str:
    part = f"{how_much(rule.amount, context)} of " if rule.amount else ""
    part += f"all but {rule.but} of " if rule.but else ""
    text = f"have {part}{_damage(rule.harm, context)} prevented"
    if rule.then is None:
        return text
    when = "then" if rule.regardless else "if any is,"
    return f"{text}, and {when} {_instructions(rule.then, context)}"


@prints(damage.RedirectDamage)
def _redirect(rule: damage.RedirectDamage, affected: Phrase, context: Context) -> str:
    return f"have {_damage(rule.harm, context)} dealt to {select(rule.to, context)} instead"


@prints(damage.InsteadOfDamage)
def _instead(rule: damage.InsteadOfDamage, affected: Phrase, context: Context) -> str:
    return f"have {_damage(rule.harm, context)} replaced by {_instructions(rule.effect, context)}"


@prints(damage.CantPrevent)
def _cant_prevent(rule: damage.CantPrevent, affected: Phrase, context: Context) -> str:
    return f"can't have {_damage(rule.harm, context)} prevented"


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
        f"and then {_instructions(rule.then, context)}" if rule.then else "",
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
