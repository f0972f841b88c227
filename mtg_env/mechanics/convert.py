"""Convert (701.28), More Than Meets the Eye (702.162) and living metal (702.161)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed, plain
from mtg_env.language.grammar.parser import define
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost

_ANIMATED = w.static(w.THIS, w.becomes(w.ARTIFACT & w.CREATURE), as_long_as=w.DURING_YOUR_TURN)

plain("living metal", replace(_ANIMATED, keyword="living metal"))
define("deed", "convert <objects>", lambda s, objects: w.transform(s.in_play(objects)))


@costed("More Than Meets the Eye")
def _more_than_meets_the_eye(cost: Cost) -> Ability:
    return AlternativeCost(cost, "more than meets the eye", transformed=True)
