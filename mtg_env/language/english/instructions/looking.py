"""Looking at cards, revealing and milling them, and exiling them from the top of a library."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, Phrase, number
from mtg_env.language.english.instructions.card_sources import (
    from_among,
    is_picked,
    origin_of,
    things_taken,
)
from mtg_env.language.english.instructions.moving import moving
from mtg_env.language.english.instructions.seen import Seen
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.measures.numbers_of import so_many
from mtg_env.language.english.nouns.owners import (
    as_they,
    briefly,
    done_by,
    holder,
    in_full,
    is_whole_zone,
    same,
    subject_of,
    third_person,
    zones_of,
)
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import how_many, kind, select, several, some
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.card_choices import MillUntil, UntilTotal
from mtg_env.language.nodes.effects import (
    As,
    ChooseAtRandom,
    If,
    Keep,
    May,
    Move,
    PutOntoBattlefield,
    Reveal,
    Sequence,
    TurnUpInExile,
)
from mtg_env.language.nodes.measures import Quotient
from mtg_env.language.nodes.queries import (
    Among,
    Both,
    Conditional,
    Exists,
    Filter,
    Fixed,
    Greatest,
    Pile,
    Plus,
    Selector,
    Stat,
    Targeted,
    Times,
    TopCards,
    TopUntil,
)
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.hand_or_top import CHOOSE_FROM_HAND_OR_TOP


def see(
    context: Context, many: bool, participle: str, zone: int, owner: str, cards: Selector = w.THEM
) -> None:
    """Notes that later instructions can choose among these cards."""
    leave(Phrase("cards", many, True), participle, context)
    sought = cards.filter if isinstance(cards, TopUntil) and cards.count == Fixed(1) else None
    context.seen = Seen(context.them, participle, zone, owner, sought=sought)
    _name_the_last(w.THEM, context)


def _name_the_last(cards: Selector, context: Context) -> None:
    """The card that ended a run of them."""
    if context.seen is not None and context.seen.sought is not None:
        context.names[w.among(cards, context.seen.sought)] = Phrase("that card", cards=True)


def notes_of_seen(steps: Steps, context: Context) -> int:
    """Names the piles in which the first steps keep what was just seen, and counts those steps."""
    for place, step in enumerate(steps):
        seen = context.seen
        if seen is None or not isinstance(step, Keep) or step.pile in context.piles:
            return place
        if seen.pile is None and seen.are(step.what, context.them):
            context.piles[step.pile] = _name_of(seen)
            context.fates[step.pile] = seen.participle
            context.seen = replace(seen, pile=step.pile)
            _name_the_last(Pile(step.pile), context)
        elif seen.end_with(step.what, context.them):
            context.piles[step.pile] = Phrase("that card", cards=True)
        else:
            return place
    return len(steps)


def _name_of(seen: Seen) -> Phrase:
    many = seen.them.plural
    if seen.participle in ("seen", "found"):
        return Phrase("those cards" if many else "that card", many, True)
    return Phrase(f"the {seen.participle} {'cards' if many else 'card'}", many, True)


def _is_several(cards: Selector, context: Context) -> bool:
    if not isinstance(cards, TopCards) or cards.count != Fixed(1):
        return True
    return _are_players(cards.of, context)


def _are_players(who: Selector, context: Context) -> bool:
    named = select(who, context.copy())
    return who != w.YOU and (named.plural or named.text.startswith("each "))


def _owner(cards: Selector, context: Context) -> str:
    if isinstance(getattr(cards, "of", None), Filter):
        return ""
    return origin_of(cards, context).owner or "that player's"


def _part_of_a_library(cards: Selector, context: Context) -> Phrase | None:
    """Half of it, or all but the bottom."""
    if not isinstance(cards, TopCards):
        return None
    mine = w.YOURS if cards.of == w.YOU else w.controlled_by(cards.of)
    size = w.number_of(Filter(zone=Zone.LIBRARY) & mine)
    match cards.count:
        case Quotient(whole, 2, up) if same(whole, size):
            library = f"{select(in_full(cards.of, cards), context).possessive} library"
            text = f"the top half of {library}, rounded {'up' if up else 'down'}"
        case Times(1, Plus(whole, Fixed(less))) if whole == size and cards.of == w.YOU and less < 0:
            spared = "card" if less == -1 else f"{number(-less)} cards"
            text = f"all but the bottom {spared} of your library"
        case _:
            return None
    return Phrase(text, True, True)


def _from_the_top(cards: Selector, verb: str, context: Context) -> Phrase:
    if isinstance(cards, TopUntil):
        end = some(cards.count, cards.filter, context, Zone.LIBRARY)
    elif isinstance(cards, UntilTotal) and cards.of == w.top_cards(w.ANY_NUMBER):
        end = f"cards with total mana value {how_many(cards.least, context)} or greater"
    else:
        return _part_of_a_library(cards, context) or select(cards, context)
    return Phrase(f"cards from the top of your library until you {verb} {end}", True, True)


@prints(Reveal)
def _reveal(effect: Reveal, context: Context) -> Clause:
    verb, participle = ("look at", "seen") if effect.private else ("reveal", "revealed")
    what = effect.what
    if isinstance(what, Filter) and what.zone == Zone.HAND and is_whole_zone(what):
        whose = holder(what) or w.YOU
        who = w.YOU if effect.private else whose
        doer = subject_of(who, context)
        hand = zones_of(as_they(what, who, context), context)
        see(context, True, participle, Zone.HAND, "your" if whose == w.YOU else "that player's")
        context.seen = context.seen and replace(context.seen, is_a_hand=True)
        return done_by(doer, f"{verb} {hand}")
    match what:
        case TopCards(Conditional(holds, Fixed() as more, Fixed() as usual), w.YOU):
            fact = condition_text(holds, context)
            first, second = (
                _reveal(Reveal(TopCards(n, w.YOU), effect.private), context) for n in (usual, more)
            )
            return Clause(f"{first.text}. If {fact}, {second.text} instead")
    if isinstance(what, TopCards | TopUntil | UntilTotal):
        cards = _from_the_top(what, verb, context)
        see(
            context,
            _is_several(what, context),
            participle,
            Zone.LIBRARY,
            _owner(what, context),
            what,
        )
        return done_by(None, f"{verb} {cards}")
    cards = things_taken(what, context)
    if what == w.THEM and context.seen and context.seen.are(what, context.them):
        context.them_were = participle
    else:
        note_shown(cards, participle, is_picked(what, context), context)
    return done_by(None, f"{verb} {cards}")


def note_shown(cards: Phrase, participle: str, are_picked: bool, context: Context) -> None:
    leave(cards, participle, context)
    if are_picked and context.seen is not None:
        context.seen = replace(context.seen, picked=context.them)


@says_run(Reveal, Move, MillUntil)
def _seeing(steps: Steps, context: Context) -> Said | None:
    step = steps[0]
    if isinstance(step, MillUntil):
        clause = _mill_until(step, context)
    elif isinstance(step, Reveal):
        clause = _reveal(step, context)
    elif not isinstance(step, Move) or not isinstance(step.what, TopCards | TopUntil | UntilTotal):
        return None
    elif isinstance(step.what, TopCards) and step == w.to_graveyard(step.what):
        clause = _mill(step.what, context)
    elif step.zone == Zone.EXILE:
        clause = _exile_from_the_top(step, context)
    else:
        return None
    is_seen = context.seen is not None and context.them is context.seen.them
    notes = notes_of_seen(steps[1:], context) if is_seen else 0
    return clause, 1 + notes


def _mill(cards: TopCards, context: Context) -> Clause:
    doer = subject_of(in_full(cards.of, cards), context)
    number = so_many(as_they(cards.count, cards.of, context), "card", context)
    context.thinned.update(context.piles)
    see(context, _is_several(cards, context), "milled", Zone.GRAVEYARD, _owner(cards, context))
    return done_by(doer, f"mill {number}")


@prints(MillUntil)
def _mill_until(effect: MillUntil, context: Context) -> Clause:
    doer = subject_of(effect.who, context)
    card = some(Fixed(1), effect.filter, context, Zone.LIBRARY)
    enough = f"{card} or {how_many(effect.most, context)} cards have been put into"
    until = (
        f"until {enough} {'their' if doer else 'your'} graveyard this way, whichever comes first"
    )
    see(context, True, "milled", Zone.GRAVEYARD, "")
    return done_by(doer, "mill a card", f"repeat this process {until}", joint=", then ")


def _exile_from_the_top(effect: Move, context: Context) -> Clause:
    who = getattr(effect.what, "of", w.YOU)
    who = who if isinstance(who, Pile) or (isinstance(who, Filter) and who.tests) else w.YOU
    doer = subject_of(who, context)
    cards = _from_the_top(as_they(effect.what, who, context), "exile", context)
    cards = replace(cards, plural=_is_several(effect.what, context))
    owner = _owner(effect.what, context)
    action = moving(effect, cards, origin_of(effect.what, context), context)
    if not effect.face_down:
        see(context, cards.plural, "exiled", Zone.EXILE, owner, effect.what)
    return done_by(doer, action)


@says_run(As)
def _another_digs(steps: Steps, context: Context) -> Said | None:
    """Another player reveals or exiles cards from the top of their library."""
    step = steps[0]
    assert isinstance(step, As)
    inner = step.effect.effects if isinstance(step.effect, Sequence) else (step.effect,)
    first = inner[0]
    if not isinstance(first, Reveal | Move) or origin_of(first.what, context).zone != Zone.LIBRARY:
        return None
    doer = select(step.who, context)
    is_a_run = isinstance(first.what, TopUntil | UntilTotal) or isinstance(first, Reveal)
    if not is_a_run or not (said := _seeing(inner, context)) or not said[0].action:
        return None
    if said[1] < len(inner) or context.seen is None:
        return None
    if isinstance(step.who, Filter):
        seen = context.seen
        for cards in (w.THEM, Pile(seen.pile or 0)) if seen.sought is not None else ():
            context.names.pop(w.among(cards, seen.sought or Filter()), None)
        context.seen = replace(seen, owner="", sought=None)
    else:
        context.seen = replace(context.seen, owner="that player's")
        context.names[briefly(step.who)] = Phrase("that player")
    action = third_person(said[0].action + context.where())
    return done_by(doer, action), 1 + notes_of_seen(steps[1:], context)


@says_run(If)
def _if_it_stayed(steps: Steps, context: Context) -> Said | None:
    """What is done with a card that could have been put somewhere, and was not."""
    step = steps[0]
    assert isinstance(step, If)
    card = step.condition.of if isinstance(step.condition, Exists) else None
    offers = [each for each in walk(context.before[-1:], Ability) if isinstance(each, May)]
    moves = [each for each in walk(tuple(offers)) if isinstance(each, Move | PutOntoBattlefield)]
    if step.otherwise or not moves or card is None or moves[0].what not in (w.THEM, card):
        return None
    is_one = card == w.EXILED or (
        isinstance(card, Pile | Targeted) and not select(card, context).plural
    )
    if not is_one or (isinstance(moves[0], Move) and moves[0].zone != Zone.HAND):
        return None
    place = "into your hand" if isinstance(moves[0], Move) else "onto the battlefield"
    context.names[card] = replace(IT, cards=True)
    then = clause_of(step.then, context)
    return Clause(f"if you don't put the card {place}, {then.text}", hangs=True), 1


@says_run(If)
def _from_hand_or_top(steps: Steps, context: Context) -> Said | None:
    if steps[:2] != (CHOOSE_FROM_HAND_OR_TOP, w.reveal(w.THEM)):
        return None
    see(context, False, "revealed", Zone.HAND | Zone.LIBRARY, "your")
    return order("reveal a card from your hand or the top card of your library"), 2


@says_run(ChooseAtRandom)
def _looking_at_random(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (ChooseAtRandom(Filter(zone=Zone.HAND) as hand, 1), Reveal(w.THEM, True), *_):
            if is_whole_zone(hand):
                clause = order(f"look at a card at random in {zones_of(hand, context)}")
                see(context, False, "seen", Zone.HAND, _owner(hand, context))
                return clause, 2
    return None


@says_run(If)
def _if_some_were_milled(steps: Steps, context: Context) -> Said | None:
    """ "One of them" is then one of those."""
    step, seen = steps[0], context.seen
    assert isinstance(step, If)
    if seen is None or seen.participle != "milled" or seen.pile is None or step.otherwise:
        return None
    buried = Among(Pile(seen.pile), w.in_zone(Zone.GRAVEYARD))
    those = [each for each in walk(step.then) if isinstance(each, Among) and each.of == buried]
    if not those or step.condition != w.exists(w.among(w.THEM, those[0].filter & buried.filter)):
        return None
    cards = several(those[0].filter, context, Zone.GRAVEYARD)
    context.names[those[0]] = THEM
    then = clause_of(step.then, context).text
    return Clause(
        f"if one or more {cards} were put into that graveyard this way, {then}", hangs=True
    ), 1


@says_run(Move)
def _if_still_revealed(steps: Steps, context: Context) -> Said | None:
    """A card that has left is no longer there to be moved."""
    step = steps[0]
    assert isinstance(step, Move)
    card = step.what
    if not isinstance(card, Pile) or step != w.to_hand(card) or not context.before:
        return None
    last = context.before[-1]
    is_offered = isinstance(last, If) and w.to_battlefield(w.THEM) in walk(last)
    if (
        not is_offered
        or context.fates.get(card.number) != "revealed"
        or select(card, context).plural
    ):
        return None
    unless = "if you didn't put the revealed card onto the battlefield this way"
    return Clause(f"{unless}, put it into your hand", hangs=True), 1


@says_run(If)
def _shuffled_into_the_top(steps: Steps, context: Context) -> Said | None:
    """To exile them is a cost, which is paid in full or not at all (118.12)."""
    match step := steps[0]:
        case If(then=Sequence((Move(Both(card, TopCards(count, w.YOU) as top)), _))):
            has_enough = w.at_least(count, w.number_of(Filter(zone=Zone.LIBRARY) & w.YOURS))
            exiling = w.exile(w.both(card, top), face_down=True)
            returning = Move(w.THEM, Zone.LIBRARY, random=True)
            if step == w.if_(w.all_of(w.exists(card), has_enough), exiling, returning):
                pile = f"{select(card, context)} and {select(top, context)} in a face-down pile"
                back = "shuffle that pile and put it back on top of your library"
                return Clause(f"exile {pile}. If you do, {back}"), 1
    return None


@says_run(TurnUpInExile)
def _each_turns_up(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (TurnUpInExile(w.EXILED), PutOntoBattlefield(Among(w.EXILED, wanted)) as entering, *_):
            if entering == w.to_battlefield(entering.what, owners=True):
                cards = several(wanted, context, Zone.EXILE)
                return Clause(
                    f"each player turns face up all cards they own exiled with {context.this}, "
                    f"then puts all {cards} among them onto the battlefield"
                ), 2
    return None


@says_run(PutOntoBattlefield)
def _owners_put_the_cheapest(steps: Steps, context: Context) -> Said | None:
    match step := steps[0]:
        case PutOntoBattlefield(Among(Among(shown, wanted) as cards)) if from_among(shown, context):
            for least, end in ((True, "lowest"), (False, "greatest")):
                fitting = w.with_mana_value(Greatest(Stat.MANA_VALUE, cards, least=least))
                if step == w.to_battlefield(w.among(cards, fitting), owners=True):
                    card = f"{kind(wanted, context, zone=Zone.HAND)} revealed this way"
                    owner = f"the owner of each {card} with the {end} mana value"
                    return Clause(f"{owner} puts it onto the battlefield"), 1
    return None
