"""Suspect (701.60)."""

from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.combat import Suspect

define("deed", "suspect <patient>", lambda s, patient: Suspect(s.in_play(patient)))


@rule("event", "<objects> (is|are|'s|'re|become/s) no longer suspected")
def _cleared(s: Scope, objects: Thing) -> Effect:
    expect(not objects.is_player)
    return Suspect(s.in_play(objects), on=False)
