"""Choices of one object for each of several kinds."""

from itertools import combinations
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import THEM, Phrase, listed, spaced
from mtg_env.language.english.instructions.card_sources import Origin, from_among, origin_of
from mtg_env.language.english.instructions.looking import note_shown
from mtg_env.language.english.instructions.moving import moving
from mtg_env.language.english.nouns.owners import done_by, holder, same, subject_of, without_holder
from mtg_env.language.english.queries import one, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.nodes.effects import (
    As,
    Choose,
    Keep,
    Move,
    PutOntoBattlefield,
    Sacrifice,
    Sequence,
)
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import Among, Except, Filter, Pile, Selector
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, PERMANENT_TYPES, Type, names_of

_LAND_TYPES: Final = [w.LAND & w.subtype(name) for name in BASIC_LAND_MANA]
_PERMANENT_TYPES: Final = [Filter(types=bit) for bit in names_of(Type) if bit & PERMANENT_TYPES]
_COLOR_PAIRS: Final = [
    Filter(colors=first, not_colors=ANY_COLOR ^ first ^ second) & Filter(colors=second)
    for first, second in combinations(COLOR_WORDS.values(), 2)
]
_EACH_CARD_TYPE: Final = Filter(
    tests=(Jointly(GroupLimit(Together.ONE_FOR_EACH, Facet.CARD_TYPE)),)
)


def _gathered(steps: Steps) -> tuple[list[Selector], Pile] | None:
    """What the first steps choose one of after another, and the pile that they keep them in."""
    note = steps[1] if len(steps) > 3 else None
    if not isinstance(note, Keep) or note != w.keep(w.THEM, note.pile):
        return None
    among = []
    for choice, kept in zip(steps[::2], steps[1::2], strict=False):
        if not isinstance(choice, Choose) or (choice, kept) != (w.choose(choice.among), note):
            break
        among.append(choice.among)
    return (among, Pile(note.pile)) if len(among) > 1 else None


@says_run(Choose)
def _one_for_each(steps: Steps, context: Context) -> Said | None:
    if (found := _gathered(steps)) is None:
        return None
    among, pile = found
    first = among[0]
    if among == _LAND_TYPES:
        context.piles[pile.number] = Phrase("those lands", True)
        return order("choose a land of each basic land type"), 2 * len(among)
    is_paired = [getattr(each, "filter", None) for each in among] == _COLOR_PAIRS
    if not is_paired or not isinstance(first, Among) or not from_among(first.of, context):
        return None
    card = f"a card that's exactly those colors {from_among(first.of, context)}"
    note_shown(Phrase("cards", True, True), "chosen", True, context)
    context.piles[pile.number] = Phrase("the chosen cards", True, True)
    return Clause(f"for each color pair, choose {card}"), 2 * len(among)


@says_run(Choose)
def _one_for_each_card_type(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Choose(among=Among(seen)) as choice, Move() | PutOntoBattlefield() as move, *_):
            source = from_among(seen, context)
            if choice != w.choose_any_number(Among(seen, _EACH_CARD_TYPE)) or move.what != w.THEM:
                return None
            origin: Origin = origin_of(seen, context)
            action = moving(
                move, Phrase(f"a card of that type {source}", cards=True), origin, context
            )
            context.them = Phrase("them", True, context.them.cards)
            return (Clause(f"for each card type, you may {action}"), 2) if source else None
    return None


@says_run(Choose, As)
def _sacrificing(steps: Steps, context: Context) -> Said | None:
    """A player sacrifices one of each, or all but those."""
    first = steps[0]
    is_anothers = isinstance(first, As) and isinstance(first.effect, Sequence)
    who: Selector = w.YOU
    choices = steps
    if isinstance(first, As) and isinstance(first.effect, Sequence):
        who, choices = first.who, first.effect.effects
    if (found := _gathered(choices)) is None or (is_anothers and 2 * len(found[0]) < len(choices)):
        return None
    among, pile = found
    said = 1 if is_anothers else 2 * len(among)
    step = steps[said] if said < len(steps) else None
    if not isinstance(step, Sacrifice) or step.anyones != is_anothers:
        return None
    owned = [each.of if isinstance(each, Except) and each.but == pile else each for each in among]
    kinds = [without_holder(e) for e in owned if isinstance(e, Filter) and holder(e) == w.YOU]
    if len(kinds) < len(among):
        return None
    doer = subject_of(who, context)
    leave(THEM, "sacrificed", context)
    if step.what == pile and all(isinstance(each, Except) for each in among[1:]):
        things = listed(one(each, context) for each in kinds)
        return done_by(doer, spaced("sacrifice", things, "of their choice" * is_anothers)), said + 1
    rest = step.what.of if isinstance(step.what, Except) and step.what.but == pile else None
    if owned != among or doer is None or not isinstance(rest, Filter):
        return None
    if not same(holder(rest) or w.PLAYER, who):
        return None
    choice = _spared(kinds, without_holder(rest), context)
    return done_by(doer, choice, "sacrifice the rest", joint=" and "), said + 1


def _spared(kinds: list[Filter], among: Filter, context: Context) -> str:
    if (kinds, among) == (_PERMANENT_TYPES, Filter()):
        return "choose a permanent they control of each permanent type"
    things = listed(one(_beyond(each, among), context) for each in kinds)
    return f"choose {things} from among the {several(among, context)} they control"


def _beyond(wanted: Filter, among: Filter) -> Filter:
    """Without the exclusions that are said of them all."""
    bare = Filter(types=wanted.types, subtypes=wanted.subtypes)
    return bare if among & bare == wanted else wanted
