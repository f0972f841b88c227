"""Riot (702.136)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.queries import several
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import EntersWithByChoice
from mtg_env.language.nodes.queries import Filter, Selector
from mtg_env.language.terms import Status

_RIOT: Final = EntersWithByChoice(1, (w.gains(w.HASTE),))
plain("riot", Static(w.THIS, (_RIOT,), keyword="riot"))


@rule("standing", "<group> have riot")
def _have_riot(s: Scope, group: Thing) -> tuple[Static, ...]:
    """It does nothing but as they enter, when a status is not yet known."""
    for node in walk(group.selector):
        expect(isinstance(node, Filter) and not (node.status | node.not_status) & ~Status.TOKEN)
    return (w.static(group.selector, _RIOT),)


@says_whole(EntersWithByChoice)
def _have_riot_text(affected: Selector, changes: Changes, context: Context) -> str | None:
    if changes != (_RIOT,) or not isinstance(affected, Filter):
        return None
    return f"{several(affected, context)} have riot"
