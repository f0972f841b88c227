"""Cipher (702.99)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    Abilities,
    finishes,
    only_on_spells,
)
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import OnResolving
from mtg_env.language.nodes.casting import (
    Encoded,
)
from mtg_env.language.nodes.effects import Apply, Move
from mtg_env.language.terms import Duration, Zone

_HOST: Final = 99  # a pile that the spell itself does not use


@rule("keyword", "cipher")
def _cipher(s: Scope) -> Abilities:
    copy = w.may(w.copy_cards(Encoded(s.source.name)), w.may_cast(w.THEM))
    ability = w.gains(w.when(w.deals_combat_damage_to(w.PLAYER), copy))
    encodes = w.do(
        w.keep(w.THEM, _HOST),
        Move(w.THIS, Zone.EXILE, haunting=w.pile(_HOST)),
        Apply(w.pile(_HOST), (ability,), Duration.WHILE, condition=w.exists(w.card_of(w.THIS))),
    )
    chooses = w.do(w.choose(w.CREATURE & w.YOURS, optional=True), w.if_(w.exists(w.THEM), encodes))
    return (OnResolving(w.if_(w.is_a(w.THIS, ~w.TOKEN), chooses), "cipher"),)


finishes("cipher")(only_on_spells)
