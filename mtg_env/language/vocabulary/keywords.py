"""The keyword abilities that the rules look up. The others are in `mtg_env.mechanics`."""

from typing import Final

from mtg_env.language.nodes.abilities import Keywords
from mtg_env.language.terms import Keyword
from mtg_env.language.vocabulary.abilities import from_opening_hand
from mtg_env.language.vocabulary.effects import to_battlefield
from mtg_env.language.vocabulary.things import THIS

FLYING: Final = Keywords(Keyword.FLYING)
REACH: Final = Keywords(Keyword.REACH)
FIRST_STRIKE: Final = Keywords(Keyword.FIRST_STRIKE)
DOUBLE_STRIKE: Final = Keywords(Keyword.DOUBLE_STRIKE)
TRAMPLE: Final = Keywords(Keyword.TRAMPLE)
DEATHTOUCH: Final = Keywords(Keyword.DEATHTOUCH)
LIFELINK: Final = Keywords(Keyword.LIFELINK)
VIGILANCE: Final = Keywords(Keyword.VIGILANCE)
HASTE: Final = Keywords(Keyword.HASTE)
MENACE: Final = Keywords(Keyword.MENACE)
DEFENDER: Final = Keywords(Keyword.DEFENDER)
FLASH: Final = Keywords(Keyword.FLASH)
HEXPROOF: Final = Keywords(Keyword.HEXPROOF)
SHROUD: Final = Keywords(Keyword.SHROUD)
INDESTRUCTIBLE: Final = Keywords(Keyword.INDESTRUCTIBLE)
INFECT: Final = Keywords(Keyword.INFECT)
WITHER: Final = Keywords(Keyword.WITHER)
FEAR: Final = Keywords(Keyword.FEAR)
INTIMIDATE: Final = Keywords(Keyword.INTIMIDATE)
SHADOW: Final = Keywords(Keyword.SHADOW)
HORSEMANSHIP: Final = Keywords(Keyword.HORSEMANSHIP)
PROTECTION_FROM_WHITE: Final = Keywords(Keyword.PROTECTION_FROM_WHITE)
PROTECTION_FROM_BLUE: Final = Keywords(Keyword.PROTECTION_FROM_BLUE)
PROTECTION_FROM_BLACK: Final = Keywords(Keyword.PROTECTION_FROM_BLACK)
PROTECTION_FROM_RED: Final = Keywords(Keyword.PROTECTION_FROM_RED)
PROTECTION_FROM_GREEN: Final = Keywords(Keyword.PROTECTION_FROM_GREEN)
PROTECTION_FROM_ARTIFACTS: Final = Keywords(Keyword.PROTECTION_FROM_ARTIFACTS)

BEGINS_ON_THE_BATTLEFIELD: Final = from_opening_hand(to_battlefield(THIS))
