"""Modes that are chosen in unusual ways (700.2), such as spree's."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.linking import linked, own_nodes
from mtg_env.language.grammar.parser import Parser, Phrase, define, means, rule, series, terminal
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.grammar.text import BREAK, tokens
from mtg_env.language.nodes.abilities import Mode, Script
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.modes import Fresh, ModeChoice
from mtg_env.language.nodes.queries import Condition

_SIZE: Final = re.compile(r"\d+/\d+")


def _read(s: Scope, passages: tuple[Phrase, ...]) -> tuple[Mode, ...]:
    require(not any(each.says(BREAK) for each in passages), "an instruction after the modes")
    s.can_change_zone = False
    scopes = [s.copy() for _ in passages]
    return tuple(
        linked(scope, each.read(scope)) for scope, each in zip(scopes, passages, strict=True)
    )


define("priced_bullet", "• <mana> — <@passage>", lambda s, mana, passage: (mana, passage))
series("priced_bullets", "priced_bullet")


@rule("script", "(keyword:spree|tiered) <priced_bullets>")
def _priced(s: Scope, keyword: str, priced_bullets: tuple[tuple[Cost, Phrase], ...]) -> Script:
    """702.172, 702.183"""
    costs, passages = zip(*priced_bullets, strict=True)
    expect(s.source.is_spell and not any(map(has_x, costs)))
    most = len(costs) if keyword == "spree" else 1
    return Script(_read(s, passages), 1, most, choosing=ModeChoice(costs))


means("paw", {"{p}": 1})
series("paws", "paw")
define("paw_bullet", "• <paws> — <@passage>", lambda s, paws, passage: (len(paws), passage))
series("paw_bullets", "paw_bullet")
means("again", {". you may choose the same mode more than once": True})


@rule("script", "choose up to <integer> {p} worth of modes <again> <paw_bullets>")
def _by_paws(
    s: Scope, integer: int, again: bool, paw_bullets: tuple[tuple[int, Phrase], ...]
) -> Script:
    paws, passages = zip(*paw_bullets, strict=True)
    return Script(_read(s, passages), 0, integer, choosing=ModeChoice(repeats=True, paws=paws))


@rule("script", "choose [(up:up to)] <integer> <again> <bullets>")
def _repeatable(
    s: Scope, up: str | None, integer: int, again: bool, bullets: tuple[Phrase, ...]
) -> Script:
    choice = ModeChoice(repeats=True, least=0 if up else integer)
    return Script(_read(s, bullets), 0 if up else 1, integer, choosing=choice)


@rule("script", "choose one that hasn't been chosen [(now:this turn)] — <bullets>")
def _fresh(s: Scope, now: str | None, bullets: tuple[Phrase, ...]) -> Script:
    expect(not s.source.is_spell)
    choice = ModeChoice(fresh=Fresh.THIS_TURN if now else Fresh.EVER)
    return Script(_read(s, bullets), choosing=choice)


@rule("script", "choose one at random — <bullets>")
def _at_random(s: Scope, bullets: tuple[Phrase, ...]) -> Script:
    return Script(_read(s, bullets), choosing=ModeChoice(random=True))


# The fewest and the most, where 0 is all of them.
means("more_modes", {"both": (2, 2), "two": (2, 2), "three": (3, 3), "one or more": (1, 0)})
means("more_modes", {"any number": (0, 0)})


@rule(
    "script",
    "choose one . if <@condition> [as you cast this spell] , [(may:you may)] choose <more_modes> "
    "instead <bullets>",
)
def _more_if(
    s: Scope,
    condition: Phrase,
    may: str | None,
    more_modes: tuple[int, int],
    bullets: tuple[Phrase, ...],
) -> Script:
    holds: Condition = condition.read(s.copy())
    require(w.X not in own_nodes(holds), "an X that nothing defines")
    low, high = more_modes
    choice = ModeChoice(condition=holds, low=1 if may else low, high=high or len(bullets))
    return replace(Script(_read(s, bullets)), choosing=choice)


@rule("token_bullet", "• <@size:printed_size> <@kind:bare_kind> with <@token_abilities>")
def _token_bullet(s: Scope, size: str, kind: Phrase, token_abilities: Phrase) -> tuple[str, ...]:
    return size, _written(kind), _written(token_abilities)


def _written(phrase: Phrase) -> str:
    return " ".join(token.written for token in phrase.tokens)


terminal("printed_size", lambda token: token.word if _SIZE.fullmatch(token.word) else None)
series("token_bullets", "token_bullet")


@rule(
    "script",
    "choose one at random . create a <@hue> creature token with those characteristics "
    "<token_bullets>",
)
def _token_at_random(s: Scope, hue: Phrase, token_bullets: tuple[tuple[str, ...], ...]) -> Script:
    """Each mode is read as the instruction that it completes."""
    passages: list[Phrase] = []
    for size, types, abilities in token_bullets:
        text = f"create a {size} {_written(hue)} {types} creature token with {abilities}"
        found = Parser(tokens(text)).parses("passage")
        require(len(found) == 1, "an unclear token")
        passages += found
    return _at_random(s, tuple(passages))
