"""Soulbond (702.95)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.own_names import is_called
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.effects import Pair
from mtg_env.language.nodes.queries import Condition, Filter, Reference, Role
from mtg_env.language.terms import Status

_PAIRED: Final = Filter(status=Status.PAIRED)
_FREE: Final = w.CREATURE & w.YOURS & ~_PAIRED
_THIS_IS_FREE: Final = w.exists(_FREE & w.is_among(w.THIS))
_BOTH: Final = Thing(w.both(w.THIS, Reference(Role.PARTNER)), frozenset({"creature"}), many=True)

plain(
    "soulbond",
    w.when(
        w.ENTERS,
        w.choose(w.OTHER & _FREE, optional=True),
        Pair(w.THIS, w.THEM),
        only_if=w.all_of(_THIS_IS_FREE, w.exists(w.OTHER & _FREE)),
        keyword="soulbond",
    ),
    w.when(
        w.enters(w.OTHER & w.CREATURE & w.YOURS),
        w.may(Pair(w.THIS, w.IT)),
        only_if=w.all_of(_THIS_IS_FREE, w.exists(_FREE & w.is_among(w.IT))),
    ),
)


is_called(w.is_a(w.THIS, _PAIRED), "{this} is paired with another creature")
is_called(_BOTH.selector, "both creatures", plural=True)


@rule("fact", "<this> is paired with another creature")
def _is_paired(s: Scope, this: Thing) -> Condition:
    s.mention(_BOTH)
    return w.is_a(w.THIS, _PAIRED)


@rule("reference", "both creatures")
def _both_creatures(s: Scope) -> Thing:
    expect(_BOTH in s.mentions)
    return _BOTH
