"""Two piles, of which a player chooses one (700.3)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects.piles import Separate
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Zone

means("piles", {"into two piles": False, "into a face-down pile and a face-up pile": True})


def _separated(s: Scope, things: Thing, who: Selector, chooser: Selector, down: bool) -> Effect:
    now = s.now(things)
    expect(now.many and now.zone != Zone.BATTLEFIELD)
    like = replace(now, nouns=now.nouns | {"pile"})
    effect, chosen = s.did(Separate(now.selector, who, chooser, down), "separated", like)
    s.seen, s.picked = now, (s.mention(chosen),)
    return effect


@rule("deed", "separate <reference> <piles> . a opponent chooses one of (those|the) piles")
def _you_separate(s: Scope, reference: Thing, piles: bool) -> Effect:
    return _separated(s, reference, w.YOU, w.OPPONENT, piles)


@rule("event", "a opponent separates <reference> into two piles")
def _they_separate(s: Scope, reference: Thing) -> Effect:
    return _separated(s, reference, w.OPPONENT, w.YOU, False)


@rule("event", "choose a opponent . they look at <top_cards> and separate them <piles>")
def _they_look_and_separate(s: Scope, top_cards: Thing, piles: bool) -> Effect:
    expect(piles)
    noting, cards = s.did(w.mention(top_cards.selector), "named", top_cards)
    return w.do(noting, _separated(s, cards, w.OPPONENT, w.YOU, piles))


@rule("movable", "(that|one) pile")
def _the_chosen_pile(s: Scope) -> Thing:
    if not s.picked or "pile" not in s.picked[-1].nouns:
        raise RefusalError("a reference to nothing")
    return s.picked[-1]


@rule(
    "event",
    "separate <group> into two piles . <one_player> sacrifices all <nouns> in the pile of their "
    "choice",
)
def _sacrifice_a_pile(s: Scope, group: Thing, one_player: Thing, nouns: str) -> Effect:
    separating = Separate(s.in_play(group), w.YOU, one_player.selector, for_loss=True)
    s.forget(group.nouns)
    return w.do(separating, w.as_player(one_player.selector, w.sacrifice(w.THEM)))
