"""Transforming, and cards that are face down on the battlefield or in exile."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import linked
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Effect, Trigger
from mtg_env.language.nodes.effects import Manifest, Move, Reveal, TurnUpInExile
from mtg_env.language.nodes.faces import AsItTurns, CantTransform, IsTransformed, MayBeLookedAt
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Pile,
    Selector,
    Targeted,
    ThisTurn,
    TopCards,
)
from mtg_env.language.terms import Event, Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, everything
from mtg_env.oracle.rules.triggered.triggers import Happening

_CARD: Final = frozenset({"card"})
_TRANSFORMED: Final = Filter(tests=(IsTransformed(),))
_YOUR_LIBRARY: Final = Filter(zone=Zone.LIBRARY) & w.YOURS

define("deed", "(transform|convert) <chosen>", lambda s, chosen: w.transform(s.in_play(chosen)))
means("word", {"transformed": Word(_TRANSFORMED, "quality")})
means("happening", {"enters transformed": Happening(Event.ENTERS, also=_TRANSFORMED)})
means(
    "fact",
    {
        "a permanent entered the battlefield face down under your control this turn": w.exists(
            ThisTurn(Event.ENTERS, w.FACE_DOWN & w.YOURS)
        ),
        "you turned a permanent face up this turn": w.exists(
            ThisTurn(Event.IS_TURNED_FACE_UP, w.PERMANENT, w.YOU)
        ),
    },
)


@rule("ability", "as <this> (how:transforms into ~|is turned face up) , <@passage>")
def _as_it_turns(s: Scope, this: Thing, how: str, passage: Phrase) -> Abilities:
    transforms = how.startswith("transforms")
    require(not s.source.granted, "a granted ability that names its giver")
    s.has_x = not transforms
    mode = linked(s, passage.read(s))
    require(not mode.targets, "a target outside an instruction")
    return (AsItTurns(Event.TRANSFORMS if transforms else Event.IS_TURNED_FACE_UP, mode.effect),)


@rule("trigger", "you turn <kind:a_kind> face up")
def _you_turn_up(s: Scope, kind: Kind) -> tuple[Trigger, ...]:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.other)
    s.mentions, s.has_x, s.can_change_zone = (kind.thing(w.IT),), False, True
    return (Trigger(Event.IS_TURNED_FACE_UP, kind.filter, w.YOU),)


@rule("deed", "turn <chosen> face up")
def _turn_one_up(s: Scope, chosen: Thing) -> Effect:
    return w.turn_face_up(s.in_play(chosen))


@rule("deed", "return <reference> to the battlefield face down under its owner 's control")
def _return_face_down(s: Scope, reference: Thing) -> Effect:
    now = s.now(reference)
    expect(now.zone in (Zone.GRAVEYARD, Zone.EXILE) and not now.is_several)
    like = Thing(w.THEM, frozenset({"creature"}))
    effect, back = s.did(Manifest(now.selector, bare=True), "returned", like)
    s.move(now, back)
    return effect


@rule("deed", "look at (<things:target>|<things:group>)")
def _look_at_face_down(s: Scope, things: Thing) -> Effect:
    wanted = s.targets[-1].filter if isinstance(things.selector, Targeted) else things.selector
    expect(isinstance(wanted, Filter) and wanted.status == w.FACE_DOWN.status)
    return Reveal(s.in_play(things), private=True)


@rule("deed", "return <this> from your graveyard to the battlefield face up or face down")
def _return_either_way(s: Scope, this: Thing) -> Effect:
    require(s.can_change_zone and not s.source.granted, "an ability in two zones")
    s.zone = Zone.GRAVEYARD
    s.move(s.this(), None)
    return w.one_of(w.to_battlefield(w.THIS), Manifest(w.THIS, bare=True))


def _face_down_ones(s: Scope, kinds: Kind) -> Selector:
    expect(kinds.zone == Zone.BATTLEFIELD and kinds.filter.status == w.FACE_DOWN.status)
    return everything(s, kinds)


@rule("standing", "you may look at <kinds> any time")
def _may_look(s: Scope, kinds: Kind) -> tuple[Ability, ...]:
    return (w.static(_face_down_ones(s, kinds), MayBeLookedAt()),)


@rule("standing", "<objects> can't transform")
def _cant_transform(s: Scope, objects: Thing) -> tuple[Ability, ...]:
    return (w.static(s.in_play(objects), CantTransform()),)


@rule("standing", "<attached> can't attack , block , or transform")
def _cant_fight_or_transform(s: Scope, attached: Thing) -> tuple[Ability, ...]:
    bound = s.in_play(attached)
    return (w.static(bound, w.CANT_ATTACK, w.CANT_BLOCK, CantTransform()),)


@rule(
    "clause",
    "exile <cards:patient> [and <top_cards>] in a face-down pile , shuffle that pile , then "
    "(how:manifest|cloak) (those cards|them)",
)
def _shuffled_face_down(s: Scope, cards: Thing, top_cards: Thing | None, how: str) -> Effect:
    """All have seen the first ones anyway."""
    first = s.in_play(cards, Zone.BATTLEFIELD | Zone.GRAVEYARD)
    pile = s.new_pile()
    steps = [w.exile(first), w.keep(w.THEM, pile)]
    if top_cards is not None:
        expect(isinstance(top_cards.selector, TopCards))
        steps += [Move(top_cards.selector, Zone.EXILE, face_down=True), w.keep(w.THEM, pile)]
    s.move(s.now(cards), None)
    s.forget(_CARD | {"creature"})
    return w.do(*steps, Manifest(Pile(pile), how == "cloak", shuffled=True))


# In exile.


@rule("deed", "turn <reference> face up")
def _turn_up_in_exile(s: Scope, reference: Thing) -> Effect:
    expect(s.now(reference).zone == Zone.EXILE)
    return TurnUpInExile(s.now(reference).selector)


@rule(
    "event",
    "each player turns face up all cards they own exiled with <this> , then puts all <kinds> "
    "among them onto the battlefield",
)
def _each_turns_up(s: Scope, this: Thing, kinds: Kind) -> Effect:
    expect(kinds.zone == 0)
    s.forget(_CARD)
    entering = w.to_battlefield(w.among(w.EXILED, kinds.filter), owners=True)
    return w.do(TurnUpInExile(w.EXILED), entering)


@rule(
    "deed",
    "exile/s all but the bottom [<integer>] card/s of (your|their) library [(down:face down)]",
)
def _all_but_the_bottom(s: Scope, integer: int | None, down: str | None) -> Effect:
    count = w.times(1, w.plus(w.number_of(_YOUR_LIBRARY), -(integer or 1)))
    exiling: Effect = Move(w.top_cards(count), Zone.EXILE, face_down=bool(down))
    s.forget(_CARD)
    return exiling if s.doer == YOU else w.as_player(s.actor(), exiling)


@rule(
    "clause",
    "exile <reference> and the top <count> cards of your library in a face-down pile . if you do , "
    "shuffle that pile and put it back on top of your library",
)
def _shuffled_into_the_top(s: Scope, reference: Thing, count: Amount) -> Effect:
    """To exile them is a cost, which is paid in full or not at all (118.12)."""
    card = s.in_play(reference, Zone.GRAVEYARD)
    s.move(s.now(reference), None)
    is_possible = w.all_of(w.exists(card), w.at_least(count, w.number_of(_YOUR_LIBRARY)))
    exiling = Move(w.both(card, w.top_cards(count)), Zone.EXILE, face_down=True)
    return w.if_(is_possible, w.do(exiling, Move(w.THEM, Zone.LIBRARY, random=True)))
