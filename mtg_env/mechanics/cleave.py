"""Cleave (702.148). The text without its brackets is read as another face."""

import re
from difflib import SequenceMatcher

from mtg_env.language.english.abilities import ability_text, with_cost
from mtg_env.language.english.context import Context
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.grammar.keywords import costed, finishes, only_on_spells
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost


@costed("cleave", x=True)
def _cleave(cost: Cost) -> Ability:
    return AlternativeCost(cost, "cleave")


finishes("cleave")(only_on_spells)


@prints_abilities(AlternativeCost)
def _with_brackets(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    way, *rest = abilities
    if not isinstance(way, AlternativeCost) or way.keyword != "cleave" or way.face is None:
        return None
    whole, cut = (
        "\n".join(ability_text(each, context.copy()) for each in some)
        for some in (rest, way.face.abilities)
    )
    keyword = with_cost("cleave", way.cost, context)
    text = _bracketed(whole, cut) or f"{whole}\nIf the cleave cost was paid, instead: {cut}"
    return f"{keyword}\n{text}", len(abilities)


def _bracketed(whole: str, cut: str) -> str:
    """With brackets round the words that are cut. Empty if the two differ in another way."""
    words, kept = (re.findall(r"\s*(?:[.,]|[^\s.,]+)", text) for text in (whole, cut))
    matcher = SequenceMatcher(None, _keys(words), _keys(kept), autojunk=False)
    text = ""
    for change, start, end, _, _ in matcher.get_opcodes():
        part = "".join(words[start:end])
        if change not in ("equal", "delete"):
            return ""
        text += part if change == "equal" else re.sub(r"(?s)\S.*", r"[\g<0>]", part)
    return text


def _keys(words: list[str]) -> list[str]:
    return [re.sub("^an$", "a", word.strip().lower()) for word in words]
