"""Explore (701.44)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.instructions.tokens import predefine
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Pile, Selector
from mtg_env.language.nodes.triggering import Acts


@rule("act", "explores")
def _explores(s: Scope) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several)
    return explore(s.in_play(s.subject), s.new_pile())


def explore(explorer: Selector, pile: int) -> Effect:
    card = Pile(pile)
    grows = w.do(
        w.add_counters(explorer, w.PLUS_ONE), w.may(w.to_graveyard(card), possible=w.exists(card))
    )
    return w.as_player(
        w.controller_of(explorer),
        w.reveal(w.top_cards(1)),
        w.keep(w.THEM, pile),
        w.if_(w.is_a(card, w.LAND), w.to_hand(card), otherwise=grows),
        Acts("explore", explorer, card),
    )


worded(explore(OBJECTS, 0), "{objects} explore")
means("object_action", {"explores": "explore"})


_SCOUTS: Final = w.do(w.mention(w.target(w.CREATURE & w.YOURS)), explore(w.THE_TARGET, 0))
MAP: Final = w.predefined_token(
    "Map", w.activated(w.mana("{1}") + w.TAP + w.SACRIFICE_THIS, _SCOUTS, sorcery=True)
)
predefine(MAP, "Map")
means("token", {"map token/s": (MAP, None)})
