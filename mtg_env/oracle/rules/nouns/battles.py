"""What cards say of battles and their protectors (310)."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.faces import ProtectedBy
from mtg_env.language.nodes.queries import Filter, Selector, ThisTurn
from mtg_env.language.terms import IN_PLAY, Event, Type, Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind

_BATTLE: Final = Filter(types=Type.BATTLE)
_NOUNS: Final = frozenset({"battle"})


def _protected_by(players: Selector) -> Filter:
    return _BATTLE & Filter(tests=(ProtectedBy(players),))


means(
    "targetable",
    {
        "player or battle": Kind(w.PLAYER | _BATTLE, _NOUNS, IN_PLAY),
        "(opponent or battle|battle or opponent)": Kind(w.OPPONENT | _BATTLE, _NOUNS, IN_PLAY),
    },
)
means(
    "of_object",
    {"attacked a battle this turn": w.is_among(ThisTurn(Event.ATTACKS, w.PERMANENT, _BATTLE))},
)


@rule("targetable", "planeswalker <one_player> controls or battle that player protects")
def _defended_by(s: Scope, one_player: Thing) -> Kind:
    either = w.PLANESWALKER & yours_or(one_player.selector) | _protected_by(one_player.selector)
    return Kind(either, _NOUNS | {"planeswalker"}, Zone.BATTLEFIELD)


@rule("recipients", "each opponent and each battle they protect")
def _opponents_and_their_battles(s: Scope) -> Selector:
    return w.both(w.OPPONENT, _protected_by(w.OPPONENT))
