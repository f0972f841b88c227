"""Read ahead (702.155)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes, plain
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Card, Static, Triggered
from mtg_env.language.nodes.changes import EntersChoosing, WasChosen
from mtg_env.language.nodes.queries import Amount, Between, Conditional, Filter, Fixed, IsNew
from mtg_env.language.terms import LORE, Naming
from mtg_env.language.vocabulary.expansions import unfinishes
from mtg_env.mechanics.saga import FIRST_COUNTER, NUMERALS

_MARK: Final = Static(w.THIS, (), keyword="read ahead")
_IS_NEW: Final = w.is_a(w.THIS, Filter(tests=(IsNew(),)))
plain("read ahead", _MARK)


def _chapter_of(ability: Ability) -> int:
    return ability.triggers[0].reaches if isinstance(ability, Triggered) else 0


def _not_skipped(ability: Ability) -> Ability:
    if not isinstance(ability, Triggered) or not _chapter_of(ability):
        return ability
    number = Fixed(_chapter_of(ability))
    is_past = w.not_(Between(w.counters_on(w.THIS, LORE), number, number))
    return replace(
        ability, triggers=(w.provided(ability.triggers[0], w.not_(w.all_of(_IS_NEW, is_past))),)
    )


@finishes("read ahead")
def _from_a_chosen_chapter(card: Card) -> Card:
    """714.3b. The Saga's own rule is applied first, since its module is imported here."""
    require(FIRST_COUNTER in card.abilities, "a Saga with no chapter")
    words = NUMERALS[: max(map(_chapter_of, card.abilities))]
    count: Amount = Fixed(1)
    for number, word in enumerate(words[1:], 2):
        count = Conditional(WasChosen(word), Fixed(number), count)
    choice = EntersChoosing(Naming.WORD, words=words)
    start = replace(_MARK, changes=(choice, w.enters_with(LORE, count)))
    rest = [_not_skipped(each) for each in card.abilities if each not in (_MARK, FIRST_COUNTER)]
    return replace(card, abilities=(start, *rest))


@unfinishes
def _as_a_keyword(card: Card) -> Card:
    if not card.abilities or getattr(card.abilities[0], "keyword", "") != _MARK.keyword:
        return card
    rest = (
        replace(each, triggers=(replace(each.triggers[0], condition=None),))
        if isinstance(each, Triggered) and _chapter_of(each)
        else each
        for each in card.abilities[1:]
    )
    written = replace(card, abilities=(FIRST_COUNTER, _MARK, *rest))
    return written if _from_a_chosen_chapter(written) == card else card
