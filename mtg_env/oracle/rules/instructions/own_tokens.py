"""Abilities about "the token" that another ability of the card creates (607.2c)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Card, Mode, Triggered
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.effects import CreateCopies, CreateTokens
from mtg_env.language.nodes.own_tokens import LinkTokens, OwnTokens

_MARK: Final = "the token leaves"


@rule("definite", "the token")
def _the_token(s: Scope) -> Thing:
    expect({each.selector for each in s.mentions} == {w.THIS} and not s.deeds)
    expect(not s.source.granted)
    return s.mention(Thing(OwnTokens(), frozenset({"token"})))


@rule("ability", "(when|whenever) the token leaves the battlefield , <@script>")
def _token_leaves(s: Scope, script: Phrase) -> Abilities:
    s.has_x = False
    return (Triggered((w.leaves(OwnTokens()),), script.read(s), keyword=_MARK),)


def _linked(node: Node) -> Node:
    if isinstance(node, Mode) and isinstance(node.effect, CreateCopies | CreateTokens):
        return replace(node, effect=w.do(node.effect, LinkTokens()))
    if isinstance(node, Triggered) and node.keyword == _MARK:
        return replace(node, keyword="")
    return OwnTokens(linked=True) if isinstance(node, OwnTokens) else node


@finishes(_MARK)
def _with_its_token_linked(card: Card) -> Card:
    makers = [node for node in walk(card) if isinstance(node, CreateCopies | CreateTokens)]
    linked = rewrite(card, _linked)
    is_clear = len(makers) == 1 and LinkTokens() in walk(linked) and w.EXILED not in walk(card)
    require(is_clear, "a reference to nothing")
    return linked
