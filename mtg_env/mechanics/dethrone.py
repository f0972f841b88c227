"""Dethrone (702.105)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means
from mtg_env.language.grammar.scope import player
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.terms import Event
from mtg_env.language.vocabulary.occasions import MOST_LIFE

_ATTACKS_THEM: Final = Trigger(Event.ATTACKS, w.THIS, MOST_LIFE)
plain("dethrone", w.when(_ATTACKS_THEM, w.add_counters(w.THIS, w.PLUS_ONE), keyword="dethrone"))
means("victim", {"the player with the most life or tied for most life": player(MOST_LIFE)})
