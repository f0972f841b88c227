"""Powerstone (111.10h) and Vibranium tokens."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.instructions.tokens import predefine
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.activation import PaysFor
from mtg_env.language.nodes.queries import Filter, Fixed
from mtg_env.language.terms import Color

_FOR_ARTIFACTS: Final = PaysFor(w.SPELL & w.ARTIFACT, Filter(), other_costs=True)
_MANA: Final = ManaAbility(w.TAP, Color.COLORLESS, Fixed(1), only=Filter(tests=(_FOR_ARTIFACTS,)))
_TOKENS: Final = {
    "Powerstone": w.predefined_token("Powerstone", _MANA),
    "Vibranium": replace(
        w.predefined_token("Vibranium", _MANA), abilities=(w.INDESTRUCTIBLE, _MANA)
    ),
}
for _name, _token in _TOKENS.items():
    means("token", {f"{_name.lower()} token/s": (_token, None)})
    predefine(_token, _name)
