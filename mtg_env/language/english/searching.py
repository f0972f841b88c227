"""Searches (701.23)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.effects import clauses_of
from mtg_env.language.english.grammar import YOU, Phrase, between, capitalized, listed, spaced
from mtg_env.language.english.looking import notes_of_seen, see
from mtg_env.language.english.owners import same, third_person
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import how_many, one, select, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.terms import zone_words
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    As,
    Keep,
    May,
    Move,
    PutOntoBattlefield,
    Search,
    Sequence,
    Shuffle,
)
from mtg_env.language.nodes.queries import Filter, Pile
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_NUMBER, Zone


def _steps(effect: Effect) -> Steps:
    return effect.effects if isinstance(effect, Sequence) else (effect,)


@prints(Search)
def _search(search: Search, context: Context, doer: Phrase | None = None) -> Clause:
    """Another player who searches is the `doer`."""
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
        wanted = listed(one(each, context, Zone.LIBRARY) for each in kinds)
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
            rest = w.all_but(Filter(zone=search.zones) & w.YOURS, Pile(pile))
            if (exiling, move) != (w.exile(rest), w.to_top(Pile(pile))) or search.shuffle:
                return None
            finding = _search(replace(search, then=Sequence(())), context).text
            ordering = "Put the chosen cards on top of your library in any order"
            return Clause(f"{finding} and exile the rest. {ordering}"), 2
    return None
