"""Descriptions of commanders (903.3)."""

from dataclasses import replace
from typing import Final

from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.queries import Fails, Filter, HasTrait, Trait
from mtg_env.oracle.rules.nouns.descriptions import Word

_COMMANDER: Final = Filter(tests=(HasTrait(Trait.COMMANDER),))
_NOUN: Final = Word(_COMMANDER, "type", frozenset({"commander"}))

means("word", {"commander": _NOUN, "commanders": replace(_NOUN, plural=True)})
means("word", {"noncommander": Word(Filter(tests=(Fails(_COMMANDER),)), "quality")})
