"""Choices that several players make at once, of what to keep, give up or put into play."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import substituted
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.card_choices import ChooseInSecret, PutInTurn
from mtg_env.language.nodes.queries import Amount, Filter, Pile, Selector
from mtg_env.language.terms import PERMANENT_TYPES, Type, Zone, names_of
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import choose, speaks_of_you

_PERMANENTS: Final = Thing(w.THEM, frozenset({"permanent"}), many=True)


def _of_all(s: Scope, wanted: Filter) -> Selector:
    """For all the players who were told, and not each in turn."""
    return substituted(wanted, EACH, s.actor())


def _own(s: Scope) -> Filter:
    return yours_or(EACH if s.doer.each else s.actor())


def _sacrificed(s: Scope, what: Selector, like: Thing) -> Effect:
    effect = w.sacrifice(what) if s.actor() == w.YOU else w.controllers_sacrifice(what)
    return s.buried(effect, "sacrificed", replace(like, selector=what, many=True))


@rule(
    "deed",
    "choose/s (<kind:a_kind>|<how_many> <kind>) (, then|and|. then) "
    "(verb:sacrifice/s|destroy|discard/s|exile/s) the rest",
    "(verb:sacrifice/s) all <kind:kinds> except for <how_many>",
)
def _spare_some(s: Scope, kind: Kind, how_many: tuple[int, int] | None, verb: str) -> Effect:
    expect(kind.zone == (Zone.HAND if verb.startswith("discard") else Zone.BATTLEFIELD))
    require(not kind.other, "an unclear description")
    if verb.startswith(("sacrifice", "discard")):
        expect(kind.filter & _own(s) == kind.filter or _own(s).tests[:1] == kind.filter.tests[-1:])
    like = kind.thing(kind.filter)
    spared = choose(s, kind.filter, like, *(how_many or (1, 1)))
    rest = replace(like, selector=w.all_but(_of_all(s, kind.filter), spared.selector), many=True)
    if verb.startswith("sacrifice"):
        return _sacrificed(s, rest.selector, like)
    if verb.startswith("exile"):
        return s.did(w.exile(rest.selector), "exiled", rest)[0]
    if verb == "destroy":
        return s.buried(w.destroy(rest.selector), "destroyed", rest)
    return s.buried(w.discard_these(rest.selector), "discarded", rest)


def _one_of_each(s: Scope, filters: tuple[Filter, ...], *, apart: bool) -> Selector:
    """Each player chooses theirs in turn. Unless they are `apart`, one can stand for several."""
    pile, who = s.new_pile(), s.actor()
    require(who == w.YOU or not speaks_of_you(filters), "an instruction for another player")
    choices: list[Effect] = []
    for wanted in filters:
        own: Selector = wanted & w.YOURS
        own = w.all_but(own, Pile(pile)) if apart and choices else own
        choices += [w.choose(own), w.keep(w.THEM, pile)]
    s.prelude += (w.do(*choices) if who == w.YOU else w.as_player(who, *choices),)
    return Pile(pile)


@rule(
    "deed",
    "chooses from among the <kinds> <kinds_and> (, then|and) sacrifices the rest",
    "chooses <kinds_and> from among the <kinds> (, then|and) sacrifices the rest",
)
def _spare_one_of_each(s: Scope, kinds: Kind, kinds_and: tuple[Kind, ...]) -> Effect:
    expect(
        kinds.filter.tests == _own(s).tests and all(k.zone == Zone.BATTLEFIELD for k in kinds_and)
    )
    among = replace(kinds.filter, tests=())
    spared = _one_of_each(s, tuple(among & kind.filter for kind in kinds_and), apart=False)
    return _sacrificed(s, w.all_but(_of_all(s, kinds.filter), spared), _PERMANENTS)


@rule("deed", "chooses a permanent they control of each permanent type and sacrifices the rest")
def _spare_each_type(s: Scope) -> Effect:
    types = tuple(Filter(types=bit) for bit in names_of(Type) if bit & PERMANENT_TYPES)
    spared = _one_of_each(s, types, apart=False)
    return _sacrificed(s, w.all_but(yours_or(s.actor()), spared), _PERMANENTS)


@rule("deed", "sacrifice/s <@kinds_and> [of their choice]")
def _sacrifice_one_of_each(s: Scope, kinds_and: Phrase) -> Effect:
    expect(not kinds_and.says("and/or"))
    kinds: tuple[Kind, ...] = kinds_and.read(s)
    expect(all(kind.zone == Zone.BATTLEFIELD and not kind.other for kind in kinds))
    require(not s.offered, "a choice of what may be impossible")
    return _sacrificed(s, _one_of_each(s, tuple(k.filter for k in kinds), apart=True), _PERMANENTS)


@rule(
    "event",
    "each (who:player|opponent) may put (<kind:a_kind>|any number of <kind:kinds>) from their hand "
    "onto the battlefield",
)
def _all_put_from_hand(s: Scope, who: str, kind: Kind) -> Effect:
    """Nobody sees a card until all have chosen (101.4a)."""
    expect(kind.zone == 0 and not kind.other)
    require(not speaks_of_you(kind.filter), "an instruction for another player")
    players = w.PLAYER if who == "player" else w.OPPONENT
    choice = ChooseInSecret(players, kind.filter, w.ANY_NUMBER if kind.plural else 1)
    like = Thing(w.THEM, kind.nouns, many=True)
    return w.do(choice, s.did(w.to_battlefield(w.THEM, owners=True), "returned", like)[0])


@rule(
    "event",
    "starting with you , each player may put <kind:a_kind> from their hand onto the battlefield . "
    "repeat this process until no one puts a card onto the battlefield",
)
def _all_put_in_turn(s: Scope, kind: Kind) -> Effect:
    expect(kind.zone == 0 and not kind.other)
    require(not speaks_of_you(kind.filter), "an instruction for another player")
    s.forget(frozenset({"card"}))
    return PutInTurn(kind.filter)


@rule("static", "<this> has annihilator x , where x is <amount>")
def _annihilator_x(s: Scope, this: Thing, amount: Amount) -> tuple[Static, ...]:
    """702.86a. The number is worked out as the ability resolves."""
    ability = w.when(w.ATTACKS, w.sacrifices(w.DEFENDING_PLAYER, w.PERMANENT, amount))
    return (w.static(w.THIS, w.gains(ability)),)
