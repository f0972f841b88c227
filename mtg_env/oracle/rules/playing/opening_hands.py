"""Beginning the game with a card on the battlefield (103.6a)."""

from __future__ import annotations

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import linked
from mtg_env.language.grammar.parser import Phrase, define, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import OpeningHand
from mtg_env.language.nodes.base import walk

define(
    "ability",
    "if <this> is in your opening hand , you may begin the game with (him|her) on the battlefield",
    lambda s, this: (w.BEGINS_ON_THE_BATTLEFIELD,),
)


@rule(
    "ability",
    "if <this> is in your opening hand and you 're not the starting player , you may begin the "
    "game with (~|it) on the battlefield with a <counter> on it . if you do , <@passage>",
)
def _unless_starting(s: Scope, this: Thing, counter: str, passage: Phrase) -> Abilities:
    s.mentions, s.has_x = (), False
    mode = linked(s, passage.read(s))
    require(not mode.targets and w.THIS not in walk(mode), "an object that may have changed zones")
    effect = w.do(w.to_battlefield(w.THIS, counter=counter), mode.effect)
    return (OpeningHand(effect, unless_starting=True),)
