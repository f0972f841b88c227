"""Exert (701.43)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import sentence
from mtg_env.language.english.runs_of_abilities import prints_abilities
from mtg_env.language.english.structure.effects import script_text
from mtg_env.language.grammar.linking import linked
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Effect, Script, Static, Trigger, Triggered
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.combat import AsItAttacks, Exert
from mtg_env.language.nodes.effects import If, Reflexive
from mtg_env.language.nodes.queries import Filter, Selector
from mtg_env.language.terms import Event, Status

_FRESH: Final = w.is_a(w.THIS, Filter(not_status=Status.EXERTED))


def exert(what: Selector) -> Effect:
    return Exert(what)


@rule(
    "ability",
    "[if <again:this> hasn't been exerted this turn ,] you may exert <reference> as "
    "(it|he|she) attacks [. when you do , <@passage>]",
)
def _may_exert(
    s: Scope, again: Thing | None, reference: Thing, passage: Phrase | None
) -> tuple[Ability, ...]:
    expect(reference.selector == w.THIS)
    s.has_x, s.defender = False, w.DEFENDING_PLAYER
    return (_exerting(passage and Script((linked(s, passage.read(s)),)), once=bool(again)),)


def _exerting(script: Script | None, *, once: bool) -> Static:
    then = [Reflexive(Triggered((), script), w.THIS)] if script else []
    offer = w.may(exert(w.THIS), *then)
    return w.static(w.THIS, AsItAttacks(w.if_(_FRESH, offer) if once else offer))


@prints_abilities(Static)
def _may_exert_text(abilities: tuple[Ability, ...], context: Context) -> tuple[str, int] | None:
    match abilities[0]:
        case Static(changes=(AsItAttacks(effect=offer),)):
            once = isinstance(offer, If)
        case _:
            return None
    script = next((each for each in walk(offer) if isinstance(each, Script)), None)
    if abilities[0] != _exerting(script, once=once):
        return None
    text = f"You may exert {context.this} as it attacks."
    if once:
        text = f"If {context.this} hasn't been exerted this turn, you may exert it as it attacks."
    return text + (
        f" {sentence(f'when you do, {script_text(script, context)}')}" if script else ""
    ), 1


@rule("trigger", "you exert a creature")
def _you_exert(s: Scope) -> tuple[Trigger, ...]:
    s.mention(Thing(w.IT, frozenset({"creature"}), leads=True))
    return (Trigger(Event.IS_EXERTED, w.CREATURE, w.YOU),)
