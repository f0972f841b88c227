"""Ripple (702.60)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope


@rule("keyword", "ripple <integer>")
def _ripple(s: Scope, integer: int) -> Abilities:
    alike = w.among(w.pile(), w.same_name_as(w.THIS))
    offer = w.may(
        w.reveal(w.top_cards(integer)),
        w.keep(),
        w.may_cast(alike, any_number=True),
        w.to_bottom(w.pile()),
    )
    return (w.when_you_cast_this(offer, keyword=f"ripple {integer}"),)
