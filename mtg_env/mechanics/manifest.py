"""Manifest (701.40), cloak (701.58) and manifest dread (701.62)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import NUMBER, worded
from mtg_env.language.grammar.parser import includes, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import EACH, Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.effects import Choose, Keep, Manifest, Process
from mtg_env.language.nodes.queries import Amount, Fixed, Pile, Selector, TopCards
from mtg_env.language.terms import Zone

_NOUNS: Final = frozenset({"creature"})

includes("to_manifest", "<top_cards>", "<seen_cards>", "<chosen>")


def _made(s: Scope, effect: Effect, many: bool) -> tuple[Effect, Thing]:
    effect, made = s.did(effect, "manifested", Thing(w.THEM, _NOUNS, many=many))
    return effect, s.mention(made)


@rule("deed", "(how:manifest/s|cloak/s) <cards:to_manifest>")
def _manifest(s: Scope, how: str, cards: Thing) -> Effect:
    who, now = s.actor(), s.now(cards)
    require(
        not now.zone & ~(Zone.HAND | Zone.LIBRARY), "an instruction for an object in another zone"
    )
    what: Selector = now.selector
    if who != w.YOU:
        is_theirs = isinstance(what, TopCards) and what.of in (who, EACH)
        require(is_theirs and w.YOU not in walk(what), "an instruction for another player")
        assert isinstance(what, TopCards)
        return _by_another(s, w.as_player(who, Manifest(replace(what, of=w.YOU), "cloak" in how)))
    effect, made = _made(s, Manifest(what, "cloak" in how), now.is_several)
    s.move(now, made)
    return effect


def _by_another(s: Scope, effect: Effect) -> Effect:
    s.forget(_NOUNS)
    return effect


def _dread(pile: int, repeated: bool) -> tuple[Effect, Effect]:
    """Up to the manifesting, and the rest of it."""
    seen = Pile(pile)
    looking = w.do(w.look_at(w.top_cards(2)), Keep(w.THEM, pile, anew=repeated))
    return w.do(looking, Choose(w.YOU, seen), Manifest(w.THEM)), w.to_graveyard(seen)


@rule("deed", "manifest/s dread [<times>]")
def _manifest_dread(s: Scope, times: Amount | None) -> Effect:
    who = s.actor()
    first, rest = _dread(s.new_pile(), times is not None)
    if who != w.YOU:
        require(not s.doer.each and times is None, "one of several players")
        return _by_another(s, w.as_player(who, w.do(first, rest)))
    once = w.do(_made(s, first, times is not None)[0], rest)
    return once if times is None else Process(once, times, gathers=True)


worded(w.do(*_dread(0, False)), "manifest dread", leaves="manifested")
for _times, _words in ((NUMBER, "{number} times"), (Fixed(2), "twice")):
    _process = Process(w.do(*_dread(0, True)), _times, gathers=True)
    worded(_process, f"manifest dread {_words}", leaves="manifested", several=True)
