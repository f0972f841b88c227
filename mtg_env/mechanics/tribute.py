"""Tribute (702.104)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.own_names import is_called
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.changes import EntersWithByChoice, WasChosen


@numbered("tribute")
def _tribute(count: int) -> Ability:
    return w.static(w.THIS, EntersWithByChoice(count, opponent=True, word="tribute"))


is_called(w.not_(WasChosen("tribute")), "tribute wasn't paid")
means("fact", {"tribute wasn't paid": w.not_(WasChosen("tribute"))})
