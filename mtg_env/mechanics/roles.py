"""Role tokens (111.10j-r)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.instructions.tokens import predefine
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability, Card, Change, Enchant
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.terms import Type
from mtg_env.mechanics.ward import ward

_BIGGER: Final = w.gets(1, 1)
_ENCHANTMENTS: Final = w.number_of(w.ENCHANTMENT & w.YOURS)
_GROWS: Final = w.when(
    w.ATTACKS,
    w.add_counters(w.THIS, w.PLUS_ONE),
    only_if=w.at_most(3, w.toughness_of(w.THIS)),
)


def _role(name: str, changes: tuple[Change, ...], *more: Ability) -> None:
    abilities = (Enchant(w.CREATURE), w.static(w.ENCHANTED, *changes), *more)
    card = Card(name, NO_MANA, Type.ENCHANTMENT, ("Aura", "Role"), abilities, is_token=True)
    predefine(card, f"{name} Role")
    means("token", {f"{name.lower()} role token/s": (card, None)})


_role("Cursed", (w.base_stats(1, 1),))
_role("Monster", (_BIGGER, w.gains(w.TRAMPLE)))
_role("Royal", (_BIGGER, w.gains(ward("{1}"))))
_role("Sorcerer", (_BIGGER, w.gains(w.when(w.ATTACKS, w.scry(1)))))
_role("Virtuous", (w.gets(_ENCHANTMENTS, _ENCHANTMENTS),))
_role("Wicked", (_BIGGER,), w.when(w.DIES, w.lose_life(1, w.OPPONENT)))
_role("Young Hero", (w.gains(_GROWS),))
