"""Landwalk (702.14)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, Static
from mtg_env.language.nodes.changes import IgnoreLandwalk
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import Type


def _landwalk(name: str, land: Filter) -> Ability:
    theirs = w.exists(land & w.controlled_by(w.DEFENDING_PLAYER))
    return w.static(w.THIS, w.CANT_BE_BLOCKED, as_long_as=theirs, keyword=name)


_SNOW: Final = Filter(types=Type.SNOW)
_LANDS: Final = {
    **{f"{name.lower()}walk": w.subtype(name) for name in (*BASIC_LAND_MANA, "Desert")},
    **{f"snow {name.lower()}walk": _SNOW & w.subtype(name) for name in BASIC_LAND_MANA},
    "snow landwalk": _SNOW & w.LAND,
    "artifact landwalk": w.ARTIFACT & w.LAND,
    "nonbasic landwalk": ~w.BASIC & w.LAND,
    "legendary landwalk": Filter(types=Type.LEGENDARY) & w.LAND,
}
SWAMPWALK: Final = _landwalk("swampwalk", _LANDS["swampwalk"])
for _name, _land in _LANDS.items():
    plain(_name, _landwalk(_name, _land))


@rule(
    "standing",
    "creatures with <first:landwalks> can be blocked as though they didn't have "
    "(<second:landwalks>|those abilities)",
)
def _ignored(s: Scope, first: str, second: str | None) -> tuple[Static, ...]:
    expect(second in (None, first))
    return (w.static(w.CREATURE, IgnoreLandwalk(first)),)


means("landwalks", {**{name: name for name in _LANDS}, "landwalk abilities": "landwalk"})
