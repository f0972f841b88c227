"""Toxic (702.164)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability, Keywords, Static
from mtg_env.language.nodes.damage_rules import Toxic
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Keyword

_WITH_TOXIC: Final = Filter(keywords=Keyword.TOXIC)


@numbered("toxic")
def toxic(count: int) -> tuple[Ability, ...]:
    return Keywords(Keyword.TOXIC), Static(w.THIS, (Toxic(count),), keyword=f"toxic {count}")


means("qualifier", {"with toxic": _WITH_TOXIC})
means("of_object", {"(has|have) toxic": _WITH_TOXIC})
