"""Instructions that move objects from one zone to another."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.grammar import Phrase, capitalized, listed, ordinal, plural, spaced
from mtg_env.language.english.instructions.card_sources import Origin, origin_of, things_taken
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.owners import (
    as_they,
    done_by,
    in_full,
    is_whole_zone,
    same,
    subject_of,
    zones_of,
)
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.terms import counter_noun, zone_words
from mtg_env.language.nodes.changes import EntersWith
from mtg_env.language.nodes.effects import (
    As,
    Distribute,
    Keep,
    Move,
    OneOf,
    OrderGraveyard,
    PutOntoBattlefield,
    Shuffle,
)
from mtg_env.language.nodes.queries import (
    Among,
    CardOf,
    Conditional,
    ControlledBy,
    Filter,
    Fixed,
    OwnedBy,
    OwnerOf,
    Pile,
    Selector,
    Target,
)
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, Status, Zone, words_in

Moving = Move | PutOntoBattlefield

_SEVERAL_OWNERS: Final = "their owners'"
_SECOND_OR_LAST: Final = "into their library second from the top or on the bottom"
_RETURNED_TO_YOU: Final = {
    w.number_of(w.among(w.THEM, yours)): "card returned to your hand this way"
    for yours in (w.in_zone(Zone.HAND) & w.owned_by(w.YOU), w.is_among(w.IN_YOUR_HAND))
}
_ALL_GRAVEYARDS: Final = {
    w.IN_GRAVEYARD: "all graveyards",
    w.IN_GRAVEYARD & w.OPPONENTS: "each opponent's graveyard",
}


@prints(Move)
@prints(PutOntoBattlefield)
def _move(effect: Moving, context: Context) -> Clause:
    who = _mover(effect)
    doer = subject_of(who, context)
    what = as_they(effect.what, who, context)
    origin = origin_of(what, context)
    if _is_put_back(effect, context):
        things = select(what, context)
        note_moved(effect, things, context)
        return order(f"put {things} back in any order")
    if isinstance(what, Filter) and _exiles(effect) and what.zone == Zone.GRAVEYARD:
        things = _graveyards(what, context)
    else:
        things = things_taken(what, context)
    return done_by(doer, moving(effect, things, origin, context, by_owner=doer is not None))


def _mover(effect: Moving) -> Selector:
    """Each of several players moves their own."""
    tests = effect.what.tests if isinstance(effect.what, Filter) else ()
    groups = [test.player for test in tests if isinstance(test, ControlledBy | OwnedBy)]
    is_several = groups and (groups[0] in (w.PLAYER, w.OPPONENT) or isinstance(groups[0], Pile))
    is_optional = groups and isinstance(groups[0], Target) and not groups[0].low
    return groups[0] if is_several or (is_optional and not _exiles(effect)) else w.YOU


def _exiles(effect: Moving) -> bool:
    return isinstance(effect, Move) and effect.zone == Zone.EXILE


def _is_put_back(effect: Moving, context: Context) -> bool:
    seen = context.seen
    is_whole = seen is not None and context.them is seen.them and seen.zone == Zone.LIBRARY
    return is_whole and context.them.plural and effect == w.to_top(w.THEM)


def _graveyards(cards: Filter, context: Context) -> Phrase:
    if cards in _ALL_GRAVEYARDS:
        return Phrase(_ALL_GRAVEYARDS[cards], True, True)
    if is_whole_zone(cards):
        return Phrase(zones_of(cards, context), True, True)
    return things_taken(cards, context)


def moving(
    effect: Moving, things: Phrase, origin: Origin, context: Context, *, by_owner: bool = False
) -> str:
    """The verb with its object and destination. With `by_owner`, another player does it."""
    if isinstance(effect, PutOntoBattlefield):
        text = _onto_battlefield(effect, things, origin, context, by_owner)
    elif effect.zone == Zone.EXILE:
        text = _exiling(effect, things, context)
    elif effect.zone == Zone.HAND and not _is_unplayed(origin):
        text = f"return {things} to {_place(Zone.HAND, things, origin)}"
    else:
        text = f"put {things} {destination(effect, things, origin)}"
    note_moved(effect, things, context)
    return text


def _is_unplayed(origin: Origin) -> bool:
    """Whether they come from somewhere that nothing is "returned" from."""
    return origin.seen or bool(origin.zone & (HIDDEN_ZONES | Zone.OUTSIDE | Zone.COMMAND))


def note_moved(effect: Moving, things: Phrase, context: Context) -> None:
    leave(things, "exiled" if _exiles(effect) else "returned", context)
    context.them = replace(context.them, cards=isinstance(effect, Move))
    context.thinned.update(context.piles)
    if isinstance(effect, Move) and effect.zone == Zone.HAND:
        context.units.update(_RETURNED_TO_YOU)


def note_shuffled(things: Phrase, context: Context) -> None:
    leave(things, "shuffled into a library", context)
    context.thinned.update(context.piles)


def _place(zone: int, things: Phrase, origin: Origin) -> str:
    owner = origin.owner or (_SEVERAL_OWNERS if things.plural else "its owner's")
    name = zone_words(zone)[0]
    return f"{owner} {plural(name) if owner == _SEVERAL_OWNERS else name}"


def destination(effect: Move, things: Phrase, origin: Origin) -> str:
    """As in "into your hand"."""
    if effect.zone == Zone.EXILE:
        return "into exile"
    if effect.zone != Zone.LIBRARY:
        return f"into {_place(effect.zone, things, origin)}"
    library = _place(Zone.LIBRARY, things, Origin() if effect.you_order else origin)
    if effect.depth and not effect.bottom:
        text = f"into {library} {ordinal(effect.depth)} from the top"
    else:
        text = f"on {'the bottom' if effect.bottom else 'top'} of {library}"
    is_yours_to_order = things.plural and origin.owner == "your"
    if effect.random:
        return f"{text} in a random order"
    return f"{text} in any order" if effect.you_order or is_yours_to_order else text


def _with_counters(counters: tuple[EntersWith, ...], things: Phrase, context: Context) -> str:
    if not counters:
        return ""
    each = [counted(each.count, counter_noun(each.kind), context) for each in counters]
    return f"with {listed(each)} on {things.pronoun}"


def _exiling(effect: Move, things: Phrase, context: Context) -> str:
    """That it is linked goes without saying, since another ability speaks of it (607.2a)."""
    return spaced(
        f"exile {things}",
        "face down" if effect.face_down else "",
        _with_counters(effect.entering, things, context),
        *words_in(effect.status, Status),
        f"haunting {select(effect.haunting, context)}" if effect.haunting else "",
        f"until {context.this} leaves the battlefield" if effect.until_leaves else "",
    )


def _onto_battlefield(
    effect: PutOntoBattlefield, things: Phrase, origin: Origin, context: Context, by_owner: bool
) -> str:
    first = (EntersWith(effect.counter, Fixed(effect.counters)),) if effect.counter else ()
    entering, only_if = effect.entering, ""
    match entering:
        case (EntersWith(count=Conditional(holds, count, Fixed(0))) as counters,):
            entering, more = (), (replace(counters, count=count),)
            fact = condition_text(holds, context)
            only_if = f". If {fact}, it enters {_with_counters(more, things, context)}"
    is_back = not _is_unplayed(origin) and (effect.owners or origin.owner or not origin.zone)
    text = spaced(
        f"return {things} to the battlefield" if is_back else f"put {things} onto the battlefield",
        "tapped" if effect.tapped else "",
        "and" if effect.tapped and (effect.against or effect.transformed) else "",
        attacking_text(effect.against, context),
        "transformed" if effect.transformed else "",
        f"attacking what {select(effect.attacking, context)} attacked" if effect.attacking else "",
        _under(effect, things, origin, context, by_owner),
        _with_counters((*first, *entering), things, context),
        f"attached to {select(effect.attached_to, context)}" if effect.attached_to else "",
    )
    text += only_if
    if not effect.changes:
        return text
    return f"{text}. {capitalized(changes_text(things.pronoun, effect.changes, context))}"


def _under(
    effect: PutOntoBattlefield, things: Phrase, origin: Origin, context: Context, by_owner: bool
) -> str:
    """Unsaid, it is the control of whoever puts it there (110.2a)."""
    if effect.owners:
        if by_owner and origin.owner == "their":
            return ""
        whose = _SEVERAL_OWNERS if things.plural else "its owner's"
    elif effect.controller is not None:
        whose = select(effect.controller, context).possessive
    elif origin.owner == "your" and not by_owner:
        return ""
    else:
        whose = "your"
    return f"under {whose} control"


def attacking_text(against: Selector | None, context: Context) -> str:
    if against is None:
        return ""
    if against == Filter(zone=IN_PLAY):
        return "attacking"
    player = getattr(against, "first", against)
    if same(against, w.both(player, w.PLANESWALKER & w.controlled_by(player))):
        return f"attacking {select(player, context)} or a planeswalker they control"
    return f"attacking {select(against, context)}"


@prints(Distribute)
def _distribute(effect: Distribute, context: Context) -> Clause:
    things, origin = select(effect.what, context), origin_of(effect.what, context)
    fitting = things_taken(Among(effect.what, effect.filter), context)
    rest = Move(effect.what, effect.zone)
    note_moved(rest, things, context)
    return order(
        f"put {fitting} onto the battlefield and the rest {destination(rest, things, origin)}"
    )


# Shuffling.


@prints(OrderGraveyard)
def _reorder(effect: OrderGraveyard, context: Context) -> Clause:
    return order("reorder your graveyard as you choose")


@prints(Shuffle)
def _shuffle(effect: Shuffle, context: Context) -> Clause:
    last = context.before[-1] if context.before else None
    doer = subject_of(effect.who, context)
    if doer is None:
        return order("shuffle your library")
    if doer.plural and isinstance(last, Move) and same(effect.who, OwnerOf(last.what)):
        return done_by(Phrase("their owners", True), "shuffle their libraries")
    return done_by(doer, "shuffle their library")


def shuffles_in(steps: Steps) -> tuple[Selector, Selector] | None:
    """What the first two steps shuffle into libraries, and whose those are."""
    match steps:
        case (Move(what) as move, Shuffle(who), *_) if move == Move(
            what, Zone.LIBRARY, random=True
        ):
            return what, who
    return None


@says_run(Move)
def _shuffling_in(steps: Steps, context: Context) -> Said | None:
    if (found := shuffles_in(steps)) is None:
        return None
    what, who = found
    card = what.of if isinstance(what, CardOf) else what
    if any(same(who, OwnerOf(each)) for each in (what, card)):
        return _to_owners(what, context), 2
    note = context.before[-1] if context.before else None
    if isinstance(note, Keep) and note.what == what and who == w.YOU:
        context.units[w.number_of(Pile(note.pile))] = "card shuffled into your library this way"
    who = in_full(who, what)
    doer, what = subject_of(who, context), as_they(what, who, context)
    if doer is None and origin_of(what, context).owner != "your" and what != w.THEM:
        return None
    if isinstance(what, Filter) and is_whole_zone(what):
        things = Phrase(zones_of(what, context), True, True)
    else:
        things = things_taken(what, context)
    note_shuffled(things, context)
    return done_by(doer, f"shuffle {things} into {'their' if doer else 'your'} library"), 2


def _to_owners(what: Selector, context: Context) -> Clause:
    things = things_taken(what, context)
    note_shuffled(things, context)
    return order(f"shuffle {things} into {_place(Zone.LIBRARY, things, Origin())}")


@says_run(Keep)
def _shuffling_all_in(steps: Steps, context: Context) -> Said | None:
    """Their owners are noted first, since nothing will fit the description afterwards."""
    note = steps[0]
    assert isinstance(note, Keep)
    if (found := shuffles_in(steps[1:])) is None or note.pile in context.piles:
        return None
    what, who = found
    if who == Pile(note.pile) and same(note.what, OwnerOf(what)):
        return _to_owners(in_full(what, note), context), 3
    if (what, who) != (Pile(note.pile), w.PLAYER) or not isinstance(note.what, Filter):
        return None
    context.piles[note.pile] = Phrase("those shuffled in", True)
    things = things_taken(note.what, context)
    return Clause(f"each player shuffles {things} they own into their library"), 3


# A choice of places.


@says_run(OneOf, As)
def _either_place(steps: Steps, context: Context) -> Said | None:
    step = steps[0]
    choice = step.effect if isinstance(step, As) else step
    first = choice.effects[0] if isinstance(choice, OneOf) and choice.who is None else None
    if not isinstance(first, Move):
        return None
    what = first.what
    if isinstance(step, As):
        return _owners_choice(step, what, context)
    things, origin = things_taken(what, context), origin_of(what, context)
    library = _place(Zone.LIBRARY, things, origin)
    if same(choice, w.one_of(w.to_hand(what), w.to_graveyard(what))) and origin.owner == "your":
        place = "into your hand or graveyard"
    elif not same(choice, w.one_of(w.to_top(what), w.to_bottom(what))):
        return None
    elif things.plural:
        place = f"both on top of {library} or both on the bottom of {library}"
    else:
        place = "on your choice of the top or bottom of its owner's library"
    note_moved(first, things, context)
    return order(f"put {things} {place}"), 1


def _owners_choice(step: As, what: Selector, context: Context) -> Said | None:
    places = ("on their choice of the top or bottom of their library", _SECOND_OR_LAST)
    for depth, place in enumerate(places):
        ends = w.one_of(w.to_top(what, under=depth), w.to_bottom(what))
        if same(step, As(OwnerOf(what), ends)):
            owner = select(step.who, context)
            leave(Phrase("card", cards=True), "moved", context)
            return done_by(owner, f"put it {place}"), 1
    return None


@says_run(Keep)
def _exchanging_zones(steps: Steps, context: Context) -> Said | None:
    """701.12d"""
    match steps:
        case (Keep(Filter(zone=second), pile), Move(Filter(zone=first)), _, *_):
            exchange = (
                w.keep(Filter(zone=second) & w.YOURS, pile),
                Move(Filter(zone=first) & w.YOURS, second, random=second == Zone.LIBRARY),
                Move(Pile(pile), first),
            )
            if steps[:3] == exchange:
                return order(f"exchange your {zone_words(first)[0]} and {zone_words(second)[0]}"), 3
    return None
