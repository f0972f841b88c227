"""Searches (701.23)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase, between, capitalized, listed, spaced
from mtg_env.language.english.instructions.card_sources import one_or_another
from mtg_env.language.english.instructions.looking import notes_of_seen, see
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.nouns.owners import same, third_person
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import how_many, one, select, several, value
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of, clauses_of
from mtg_env.language.english.terms import zone_words
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.nodes.effects import (
    As,
    If,
    Keep,
    May,
    MayPay,
    Move,
    PutOntoBattlefield,
    Search,
    Sequence,
    Shuffle,
)
from mtg_env.language.nodes.queries import Amount, Between, Filter, Fixed, Pile
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_NUMBER, Zone


def _steps(effect: Effect) -> Steps:
    return effect.effects if isinstance(effect, Sequence) else (effect,)


@prints(Search)
def _search(search: Search, context: Context, doer: Phrase | None = None) -> Clause:
    """Another player who searches is the `doer`."""
    is_by_name = search.every and search.filter == w.same_name_as(w.THEM) and not search.optional
    if is_by_name and context.them.plural and context.them_were == "exiled" and doer is None:
        context.them = Phrase("that card", cards=True)
        return Clause(f"for each card exiled this way, {_search(search, context).text}")
    actions, sentences = _actions(search, context)
    if doer is not None:
        actions = [third_person(action) for action in actions]
        sentences = [third_person(sentence) for sentence in sentences]
    action = _joined(actions, sentences)
    if search.optional and not search.somewhere:
        return Clause(f"{doer or 'you'} may {action}")
    if doer is None:
        return Clause(action, action)
    inflected = [_inflected(doer, each) for each in actions]
    return Clause(f"{doer.subject} {_joined(inflected, sentences)}", action, doer)


def _inflected(doer: Phrase, action: str) -> str:
    if not action.startswith("then "):
        return doer.agree(action)
    return "then " + " and ".join(map(doer.agree, action.removeprefix("then ").split(" and ")))


def _joined(actions: list[str], sentences: list[str]) -> str:
    first = ", ".join(actions) if actions[-1].startswith("then ") else listed(actions)
    return ". ".join((first.replace("; ", ", "), *map(capitalized, sentences)))


def _actions(search: Search, context: Context) -> tuple[list[str], list[str]]:
    """Those of the first sentence, and any later sentences."""
    places = listed(_zones(search.zones), "and/or" if search.optional else "and")
    whose = select(search.of, context).possessive if search.of else "your"
    wanted = _sought(search, context)
    see(context, wanted.plural, "found", Zone.LIBRARY, "that player's" if search.of else "your")
    actions = [f"search {whose} {places} for {wanted}"]
    actions += [f"reveal {context.them}"] * search.reveal
    steps = _steps(search.then)
    steps = steps[notes_of_seen(steps, context) :]
    if search.of is not None and context.seen and context.seen.pile is not None:
        held = w.number_of(w.among(Pile(context.seen.pile), w.in_zone(Zone.HAND)))
        if steps == (w.exile(w.THEM),):
            context.units[held] = "card exiled from their hand this way"
    match steps:
        case (PutOntoBattlefield(w.THEM), Keep(w.THEM, pile), *_) if not wanted.plural:
            context.piles.setdefault(pile, Phrase(f"that {short_noun(search.filter)}"))
    steps, last = _ending(search, steps, context)
    clauses = clauses_of(w.do(*steps), context) if steps else []
    plain = next((at for at, each in enumerate(clauses) if not _is_an_order(each)), len(clauses))
    actions += [each.action for each in clauses[:plain]]
    sentences = [each.text for each in clauses[plain:]]
    is_apart = sentences or not last.startswith("then shuffle") or ". " in actions[-1]
    if last:
        (sentences if is_apart else actions).append(last)
    return actions, sentences


def _is_an_order(clause: Clause) -> bool:
    return bool(clause.action) and clause.doer == YOU


def _zones(zones: int) -> list[str]:
    """As printed cards have them: the library is first of two, and last of three."""
    names = [zone_words(each)[0] for each in (Zone.GRAVEYARD, Zone.HAND) if each & zones]
    library = ["library"] * bool(zones & Zone.LIBRARY)
    others = zone_words(zones & ~(Zone.GRAVEYARD | Zone.HAND | Zone.LIBRARY))
    return [*names, *library, *others] if len(names) > 1 else [*library, *names, *others]


def _ending(search: Search, steps: Steps, context: Context) -> tuple[Steps, str]:
    """The steps before the shuffle, and the words for that."""
    match steps:
        case (*before, Shuffle(w.YOU), Move(w.THEM, depth=depth) as move) if not search.shuffle:
            if move == w.to_top(w.THEM, under=depth) and depth in (0, 2) and not before:
                place = "third from the top" if depth else "on top"
                cards = "those cards" if context.them.plural else "that card"
                return (), f"then shuffle and put {cards} {place}"
    if not search.shuffle or not search.zones & Zone.LIBRARY:
        return steps, ""
    if search.of is not None:
        return steps, "then that player shuffles"
    if search.optional and search.zones != Zone.LIBRARY:
        return steps, "if you search your library this way, shuffle"
    return steps, "then shuffle"


def _sought(search: Search, context: Context) -> Phrase:
    many = search.count != 1 or search.amount is not None or search.every or search.fewer
    kinds = (search.filter, *search.also)
    names = "with different names" * search.different_names
    if kinds == tuple(w.LAND & w.subtype(name) for name in BASIC_LAND_MANA) and not many:
        return Phrase(spaced("a land card of each basic land type", names), True, True)
    if not many:
        wanted = listed(one_or_another(each, context, Zone.LIBRARY) for each in kinds)
        return Phrase(spaced(wanted, names), bool(search.also), True)
    is_exact = search.filter == Filter() and search.count < ANY_NUMBER and not search.fewer
    most = between(search.count if is_exact else 0, search.count)
    if search.amount is not None:
        most = spaced("" if is_exact else "up to", how_many(search.amount, context))
    cards = several(search.filter, context, Zone.LIBRARY)
    first = spaced("all" if search.every else most, cards, names)
    wanted = listed((first, *(one(each, context, Zone.LIBRARY) for each in search.also)))
    return Phrase(wanted + context.where(), True, True)


def _onto_the_top(steps: Steps) -> Search | None:
    """As one step, the two that put several cards on top after the shuffle."""
    match steps:
        case (Search(then=Keep(w.THEM, pile), shuffle=True, of=None) as search, move, *_):
            if move == w.to_top(Pile(pile)) and search.zones == Zone.LIBRARY:
                return replace(search, then=w.do(w.shuffle(), w.to_top(w.THEM)), shuffle=False)
    return None


@says_run(Search)
def _several_on_top(steps: Steps, context: Context) -> Said | None:
    search = _onto_the_top(steps)
    return None if search is None else (_search(search, context), 2)


@says_run(As, May)
def _another_searches(steps: Steps, context: Context) -> Said | None:
    step = steps[0]
    offered = isinstance(step, May) and step == May(step.who, step.then)
    acting = step.then if isinstance(step, May) and offered else step
    if not isinstance(acting, As) or not isinstance(step, As | May):
        return None
    inner = _steps(acting.effect)
    search = inner[0] if len(inner) == 1 else _onto_the_top(inner) if len(inner) == 2 else None
    if not isinstance(search, Search) or search.of or not same(step.who, acting.who):
        return None
    said = 1
    if together := _all_at_once(acting, search, steps[1:]):
        search, said = together, 3
    doer = select(step.who, context)
    clause = _search(search, context, doer)
    if not offered:
        return clause, said
    return (Clause(f"{doer.subject} may {clause.action}"), said) if clause.action else None


def _all_at_once(acting: As, search: Search, later: Steps) -> Search | None:
    """As one player's, a search of several, whose cards are then moved together (701.23i)."""
    match search.then, later:
        case Keep(w.THEM, pile), (Move() | PutOntoBattlefield() as move, Shuffle(who), *_):
            is_theirs = move.what == Pile(pile) and getattr(move, "owners", True)
            if is_theirs and same(who, acting.who) and not search.shuffle:
                move = replace(move, owners=False) if isinstance(move, PutOntoBattlefield) else move
                return replace(search, then=replace(move, what=w.THEM), shuffle=True)
    return None


@says_run(Search)
def _keeping_only_those(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Search(then=Sequence((Keep(w.THEM, pile), exiling))) as search, move, *_):
            rest = w.all_but(Filter(zone=search.zones) & w.YOURS, w.THEM)
            if (exiling, move) != (w.exile(rest), w.to_top(Pile(pile))) or search.shuffle:
                return None
            finding = _search(replace(search, then=Sequence(())), context).text
            ordering = "Put the chosen cards on top of your library in any order"
            return Clause(f"{finding} and exile the rest. {ordering}"), 2
    return None


@says_run(Search)
def _for_each_mana_value(steps: Steps, context: Context) -> Said | None:
    """Three searches that differ only in a mana value, with one shuffle."""
    searches = [step for step in steps[:3] if isinstance(step, Search) and not step.shuffle]
    if len(searches) < 3 or steps[3:4] != (w.shuffle(),):
        return None
    wanted = replace(searches[0].filter, tests=())
    values = [n.value for each in searches for n in walk(each.filter) if isinstance(n, Fixed)][::2]
    like = Search(wanted, Zone.LIBRARY, w.to_hand(w.THEM), reveal=True, shuffle=False)
    if searches != [replace(like, filter=wanted & w.with_mana_value(Fixed(n))) for n in values]:
        return None
    kinds = f"{several(wanted, context, Zone.LIBRARY)} with mana values {values[1]} and {values[2]}"
    first = _search(searches[0], context).text
    return Clause(f"{first}. Then repeat this process for {kinds}. Then shuffle"), 4


@says_run(Search)
def _paying_the_difference(steps: Steps, context: Context) -> Said | None:
    """A card to be paid for is shown first, since the price tells of it."""
    match search := steps[0]:
        case Search(
            wanted,
            then=If(
                Between(worth, None, Amount() as limit) as holds,
                cheap,
                Sequence((_, MayPay(then=Effect() as paid, otherwise=Effect() as unpaid))),
            ),
        ) if worth == w.mana_value_of(w.THEM):
            offer = MayPay(w.YOU, FREE, paid, unpaid, w.plus(worth, w.minus(limit)))
            then = w.if_(holds, cheap, otherwise=w.do(w.reveal(w.THEM), offer))
        case _:
            return None
    if search != Search(wanted, Zone.LIBRARY, then):
        return None
    card, most = one(wanted, context, Zone.LIBRARY), value(limit, context)
    see(context, False, "found", Zone.LIBRARY, "your")
    texts = [clause_of(each, context.copy()).text for each in (cheap, paid, unpaid)]
    return Clause(
        f"search your library for {card}. If that card's mana value is less than or equal to "
        f"{most}, {texts[0]}. If it's greater, you may pay {{X}}, where X is the difference. "
        f"If you do, {texts[1]}. If you don't, {texts[2]}. Then shuffle"
    ), 1
