"""Whose things an instruction names, so that this player can be its subject."""

import re
from dataclasses import replace
from typing import Final, TypeVar

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import THEM, Phrase, listed, plural
from mtg_env.language.english.queries import select
from mtg_env.language.english.terms import zone_words
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.queries import (
    Amount,
    ControlledBy,
    Filter,
    OwnedBy,
    Pile,
    Selector,
    Target,
    Targeted,
    TopCards,
    Whose,
)
from mtg_env.language.terms import Zone

N = TypeVar("N", bound=Node)

THEY: Final = Pile(1 << 40)  # a stand-in for the subject of the clause, which no card has
_OWN_ZONES: Final = (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY)
_BY_WHOSE: Final[dict[int, Selector]] = {Whose.YOURS: w.YOU, Whose.OPPONENTS: w.OPPONENT}
_THIRD_PERSON: Final = {"your": "their", "you": "they"}


def briefly(node: N) -> N:
    """With each target as a later mention of it."""
    return rewrite(node, lambda n: Targeted(n.slot) if isinstance(n, Target) else n, Ability)


def same(first: Node, second: Node) -> bool:
    """Whether they are equal, but for where a target is first named."""
    return first == second or briefly(first) == briefly(second)


def in_full(selector: Selector, *within: Node) -> Selector:
    """With each target that is first named within these, since it is now said before them."""
    targets: dict[Node, Node] = {
        Targeted(each.slot): each for each in walk(within, Ability) if isinstance(each, Target)
    }
    return rewrite(selector, lambda node: targets.get(node, node), Ability)


def as_they(node: N, who: Selector, context: Context) -> N:
    """With the player named by a pronoun, unless it is you. An amount is one for a whole group."""
    if who == w.YOU or (isinstance(who, Filter) and isinstance(node, Amount)):
        return node
    context.piles[THEY.number] = THEM

    def pronoun(part: Node) -> Node:
        if not isinstance(who, Filter):
            return THEY if isinstance(part, Selector) and same(part, who) else part
        if isinstance(part, ControlledBy | OwnedBy) and same(part.player, who):
            return replace(part, player=THEY)
        return replace(part, of=THEY) if isinstance(part, TopCards) and same(part.of, who) else part

    return rewrite(node, pronoun, Ability)


def holder(wanted: Filter) -> Selector | None:
    """The one player or group whose permanents or cards it asks for."""
    named = [test.player for test in wanted.tests if isinstance(test, ControlledBy)]
    if named and all(same(each, named[0]) for each in named) and not wanted.whose:
        return named[0]
    return None if named else _BY_WHOSE.get(wanted.whose)


def without_holder(wanted: Filter) -> Filter:
    """An earlier such test belongs to a phrase such as "among creatures they control"."""
    places = [at for at, test in enumerate(wanted.tests) if isinstance(test, ControlledBy)]
    tests = tuple(test for at, test in enumerate(wanted.tests) if at not in places[-1:])
    return replace(wanted, whose=Whose.ANYONES, tests=tests)


def is_whole_zone(selector: Selector) -> bool:
    """Whether it is every card of a player's hand, graveyard or library, or of several."""
    if not isinstance(selector, Filter) or holder(selector) is None:
        return False
    is_own = bool(selector.zone) and not selector.zone & ~sum(_OWN_ZONES)
    return is_own and without_holder(selector) == Filter(zone=selector.zone)


def zones_of(cards: Filter, context: Context) -> str:
    """As in "your hand and graveyard"."""
    who = holder(cards)
    assert who is not None
    zones = [zone_words(zone)[0] for zone in _OWN_ZONES if zone & cards.zone]
    whose = Phrase("all opponents", True) if who == w.OPPONENT else select(who, context)
    are_several = whose.plural and whose.possessive.endswith("'")
    return f"{whose.possessive} {listed(map(plural, zones) if are_several else zones)}"


def subject_of(who: Selector, context: Context) -> Phrase | None:
    """None for you, who are given orders."""
    return None if who == w.YOU else select(who, context)


def done_by(doer: Phrase | None, *actions: str, joint: str = " and ") -> Clause:
    """One or more things that a player does."""
    action = joint.join(actions)
    if doer is None:
        return order(action)
    text = f"{doer.subject} {joint.join(map(doer.agree, actions))}"
    return replace(by(doer, action), text=text)


def third_person(text: str) -> str:
    """What was worded for "you", for another player who does it."""
    return re.sub(r"\byour?\b", lambda word: _THIRD_PERSON[word[0]], text)
