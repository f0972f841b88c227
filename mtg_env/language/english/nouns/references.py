"""Selectors: all of a kind, what has been spoken of, and what is reached through those."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import YOU, Phrase, listed, ordinal, plural
from mtg_env.language.english.measures.amounts import how_many, some
from mtg_env.language.english.measures.past_events import happened
from mtg_env.language.english.nouns.descriptions import (
    among,
    any_of,
    described,
    in_card_zones,
    kind,
    one,
    several,
)
from mtg_env.language.english.nouns.groups import (
    all_of,
    done_this_way,
    group,
    members,
    only_one,
    others_than,
    plurally,
)
from mtg_env.language.english.nouns.targets import is_several
from mtg_env.language.english.printers import prints
from mtg_env.language.nodes.qualities import Formerly, HasLeft, Nth, Tested
from mtg_env.language.nodes.queries import (
    Among,
    BlockersOf,
    Both,
    CardOf,
    ControllerOf,
    Except,
    Filter,
    Fixed,
    OwnerOf,
    Pile,
    Reference,
    Role,
    Target,
    Targeted,
    ThisTurn,
    TopCards,
    TopUntil,
    Whose,
)
from mtg_env.language.terms import IN_PLAY, Zone

_THE_OTHER_IN_COMBAT: Final = Except(Both(w.IT, w.THAT), w.THIS)


@prints(Filter)
def _every(selector: Filter, context: Context) -> Phrase:
    if thing := only_one(selector):
        return select(thing, context)
    return Phrase(f"each {described(selector, context)}", cards=in_card_zones(selector))


@prints(Reference)
def _reference(selector: Reference, context: Context) -> Phrase:
    return {
        Role.THIS: Phrase(context.this),
        Role.YOU: YOU,
        Role.IT: context.it,
        Role.THAT: context.that,
        Role.THEM: context.them,
        Role.ATTACHED: Phrase(context.attached),
        Role.DEFENDING_PLAYER: Phrase("defending player"),
        Role.SPENT: Phrase(
            context.spent, context.spent.endswith("s"), context.spent.endswith(("card", "cards"))
        ),
        Role.DEVOURED: Phrase(f"the creatures {context.this} devoured", True),
        Role.EXILED: Phrase(f"the cards exiled with {context.this}", True, True),
        Role.THAT_PLAYER: Phrase("that player"),
        Role.PARTNER: Phrase(f"the creature paired with {context.this}"),
    }[selector.role]


@prints(ControllerOf)
@prints(OwnerOf)
def _controller(selector: ControllerOf | OwnerOf, context: Context) -> Phrase:
    of = (any_of if selector.of == w.EXILED else select)(selector.of, context)
    role = "owner" if isinstance(selector, OwnerOf) else "controller"
    if role == "controller" and _may_be_a_player(selector, of, context):
        noun = "planeswalker" if "planeswalker" in _as_targeted(selector, context) else "permanent"
        return Phrase(f"that player or that {noun}'s controller")
    if role == "owner" and _is_the_one_opponent(selector, context):
        return Phrase("that opponent")
    if isinstance(selector.of, Among | ThisTurn | Filter):
        return Phrase(f"the {role} of {of}")
    if isinstance(selector.of, Target) and " " in of.text.removeprefix("target "):
        return Phrase(f"the {plural(role) if of.plural else role} of {of}", of.plural)
    return Phrase(f"{of.possessive} {plural(role) if of.plural else role}", of.plural)


def _as_targeted(selector: ControllerOf | OwnerOf, context: Context) -> str:
    """The words of the target that it mentions again, if it does."""
    target = _target_of(selector, context)
    return select(target, context).text if target else ""


def _target_of(selector: ControllerOf | OwnerOf, context: Context) -> Target | None:
    return next((each for each in context.targets if Targeted(each.slot) == selector.of), None)


def _is_the_one_opponent(selector: ControllerOf | OwnerOf, context: Context) -> bool:
    """Whether the only target is a card in an opponent's zone, and no player has been named."""
    target = _target_of(selector, context)
    if target is None or len(context.targets) > 1 or is_several(target) or target.low != 1:
        return False
    is_another = any("player" in each.text for each in (context.it, context.that))
    return (
        in_card_zones(target.filter) and target.filter.whose == Whose.OPPONENTS and not is_another
    )


def _may_be_a_player(selector: ControllerOf | OwnerOf, of: Phrase, context: Context) -> bool:
    target = _target_of(selector, context)
    if target is None:
        return of.text.startswith("that ") and " or " in of.text and "player" in of.text
    return [each for each in context.targets if each.filter.zone == IN_PLAY] == [target]


@prints(CardOf)
def _card_of(selector: CardOf, context: Context) -> Phrase:
    if isinstance(selector.of, Filter | ThisTurn):
        return Phrase(f"the cards of all {plurally(selector.of, context)}", True, True)
    of = select(selector.of, context)
    if of.text == context.this:
        return Phrase("this card", cards=True)
    is_plain = selector.of not in (w.THAT, w.SPENT) and not isinstance(selector.of, Target)
    if is_plain:
        return Phrase("those cards" if of.plural else "that card", of.plural, True)
    return Phrase(f"{of.possessive} {'cards' if of.plural else 'card'}", of.plural, True)


@prints(TopCards)
def _top_cards(selector: TopCards, context: Context) -> Phrase:
    many = selector.count != Fixed(1)
    cards = f"{how_many(selector.count, context)} cards" if many else "card"
    whose = select(selector.of, context)
    library = f"{whose.possessive} library"
    if isinstance(selector.of, Both):
        library = f"the library of each of {whose}"
    return Phrase(f"the top {cards} of {library}", many, True)


@prints(TopUntil)
def _top_until(selector: TopUntil, context: Context) -> Phrase:
    hits = some(selector.count, selector.filter, context, Zone.LIBRARY)
    return Phrase(f"cards from the top of your library until you reach {hits}", True, True)


@prints(Among)
def _among(selector: Among, context: Context) -> Phrase:
    has_gone = HasLeft() in selector.filter.tests or isinstance(selector.of, ThisTurn)
    if has_gone and (gone := done_this_way(selector, context, False)):
        return Phrase(f"each {gone}")
    wanted = selector.filter
    if wanted.whose and not wanted.zone and select(selector.of, context).text.startswith("those "):
        return Phrase(f"each of those {several(wanted, context)}")
    return Phrase(f"each {among(selector, context)}", cards=select(selector.of, context).cards)


@prints(Except)
def _except(selector: Except, context: Context) -> Phrase:
    if selector == _THE_OTHER_IN_COMBAT:
        return Phrase("that creature")
    if others := others_than(selector):
        return Phrase(f"each other {kind(others, context)}", cards=in_card_zones(others))
    if isinstance(selector.of, Filter) and isinstance(selector.but, Filter):
        things, spared = all_of(selector.of, context), group(selector.but, context)
        return replace(things, text=f"{things} except for {spared}")
    of = select(selector.of, context)
    return replace(of, text=f"{of} except {select(selector.but, context)}")


@prints(Pile)
def _pile(selector: Pile, context: Context) -> Phrase:
    return context.piles.get(selector.number) or Phrase("the noted objects", True)


@prints(BlockersOf)
def _blockers(selector: BlockersOf, context: Context) -> Phrase:
    how = "blocked by" if selector.blocked else "blocking"
    return Phrase(f"the creatures {how} {select(selector.of, context)}", True)


@prints(ThisTurn)
def _this_turn(selector: ThisTurn, context: Context) -> Phrase:
    return Phrase(f"each {happened(selector, context)}")


@prints(Both)
def _both(selector: Both, context: Context) -> Phrase:
    if selector == Both(w.THIS, Reference(Role.PARTNER)):
        return Phrase("both creatures", True)
    first, *rest = [select(each, context).text for each in members(selector)]
    if isinstance(selector.first, Filter) and selector.first in (w.OPPONENT, w.PLAYER):
        theirs = f"controlled by {one(selector.first, context)}"
        rest = [each.replace(theirs, "they control") for each in rest]
    return Phrase(listed((first, *rest)), True)


@prints(Tested)
def _tested(selector: Tested, context: Context) -> Phrase:
    return Phrase("that one")


@prints(Nth)
def _nth(selector: Nth, context: Context) -> Phrase:
    if isinstance(selector.of, Both) and selector.place == 1:
        return Phrase(f"{context.it} (or else {select(selector.of.second, context)})")
    return Phrase(f"the {ordinal(selector.place - 1)} of the {plurally(selector.of, context)}")


@prints(Formerly)
def _formerly(selector: Formerly, context: Context) -> Phrase:
    return Phrase(f"what was {context.them_were or 'moved'} this way", True)
