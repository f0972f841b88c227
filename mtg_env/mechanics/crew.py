"""Crew (702.122)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.changes import CrewsWith
from mtg_env.language.nodes.costs import Cost, Spend, Verb


@numbered("crew")
def crew(power: int) -> Ability:
    return w.activated(
        Cost(spends=(Spend(Verb.CREW, w.OTHER & w.CREATURE, power),)),
        w.until_end_of_turn(w.THIS, w.becomes(w.ARTIFACT & w.CREATURE)),
        keyword=f"crew {power}",
    )


@rule(
    "standing",
    "<objects> [(saddles:saddles mounts and)] crews vehicles "
    "(as though its power were <integer> greater|using its toughness rather than its power)",
)
def _crews_with(s: Scope, objects: Thing, saddles: str | None, integer: int | None) -> Abilities:
    return (w.static(s.in_play(objects), CrewsWith(integer or 0, integer is None, bool(saddles))),)
