"""Offers and demands to several players, who choose in turn and then act together (101.4)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, Phrase, listed
from mtg_env.language.english.queries import one, select, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.branches import DONE, both_ways, either_way, with_sentences
from mtg_env.language.english.structure.effects import next_clause, plain_clause
from mtg_env.language.english.structure.joints import followed_by, in_a_chain, is_simple, qualified
from mtg_env.language.english.structure.offers import payment
from mtg_env.language.english.structure.persons import in_third_person
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import (
    Among,
    ControllerOf,
    Except,
    Filter,
    Fixed,
    Pile,
    Selector,
    SharesCreatureType,
    Whose,
)
from mtg_env.language.terms import Zone

_UNNAMED: Final = -99  # the pile of those who take an offer, where nothing speaks of them again
_NOUNS: Final[dict[Selector, str]] = {w.PLAYER: "player", w.OPPONENT: "opponent"}


def _spoken(steps: Steps, context: Context) -> Said:
    """The first clause that is not empty, and how many steps go up to its end."""
    clause, at = Clause(""), 0
    while not clause.text and at < len(steps):
        clause, at = next_clause(steps, at, context)
    return clause, at


def _name(players: Selector, who: str, context: Context) -> None:
    context.names[players] = Phrase(f"each {who}")
    context.units[w.number_of(players)] = who


def _giving_up(choice: Effect, pile: int, steps: Steps, who: Selector) -> Effect | None:
    """As an instruction to a player, one thing of theirs that a step then does away with."""
    if not isinstance(choice, e.Choose) or not isinstance(choice.among, Filter):
        return None
    if choice != w.choose(choice.among, optional=True) or choice.among.whose != Whose.YOURS:
        return None
    if choice.among == w.IN_YOUR_HAND and w.discard_these(Pile(pile)) in steps:
        return w.discard(1, who)
    if w.controllers_sacrifice(Pile(pile)) in steps:
        return w.sacrifices(who, replace(choice.among, whose=Whose.ANYONES))
    return None


def _as_told(asking: Effect, rest: Steps) -> tuple[int, Steps, int] | None:
    """The pile of those who agree, the steps as if they were told to, and how many that adds."""
    match asking:
        case e.May(w.YOU, e.Sequence((e.OptIn(), e.Keep(w.YOU, takers, False))), None):
            return takers, rest, 0
        case e.Sequence((e.Choose(low=0) as choice, e.Keep(w.THEM) as note, e.If() as check)):
            if check == e.If(DONE, e.Sequence(())):
                takers = _UNNAMED
            elif isinstance(check.then, e.Keep) and check == e.If(
                DONE, w.keep(w.YOU, check.then.pile)
            ):
                takers = check.then.pile
            else:
                return None
            if deed := _giving_up(choice, note.pile, rest[:1], Pile(takers)):
                return takers, (deed, *rest[1:]), 0
            choice = replace(choice, low=1) if choice.high == 1 else choice
            return takers, (w.as_player(Pile(takers), choice, note), *rest), 1
    return None


@says_run(e.As)
def _each_may(steps: Steps, context: Context) -> Said | None:
    offer = steps[0]
    assert isinstance(offer, e.As)
    told = _as_told(offer.effect, steps[1:])
    if told is None:
        return None
    pile, rest, added = told
    group, takers = select(offer.who, context), Pile(pile)
    context.piles[pile] = THEM
    clause, end = _spoken(rest, context)
    if not clause.action or pile not in context.piles:
        return None
    action = clause.action if clause.doer == THEM else f"have {clause.doer} {clause.action}"
    chosen = [Pile(node.pile) for node in walk(rest[:end]) if isinstance(node, e.Keep)]
    if action.startswith("choose ") and rest[end : end + 1] == tuple(map(w.tap, chosen)) != ():
        action, end = action.replace("choose", "tap", 1), end + 1
    while end < len(rest) and clause.doer == THEM and getattr(rest[end], "who", None) == takers:
        trial = context.copy()
        more, after = next_clause(rest, end, trial)
        if not more.action or more.doer != THEM:
            break
        context.adopt(trial)
        action, end = f"{action}, then {more.action}", after
    if context.them == IT:
        context.them = replace(THEM, cards=context.them.cards)
    noun = _NOUNS.get(offer.who, "player")
    context.piles[pile] = Phrase("each player who does")
    _name(takers, "player who does", context)
    _name(Except(offer.who, takers), "player who doesn't", context)
    _name(Among(takers, w.OPPONENT), "opponent who does", context)
    _name(Among(Except(offer.who, takers), w.OPPONENT), "opponent who doesn't", context)
    check = rest[end] if end < len(rest) else None
    ways = either_way(check, w.exists(takers)) if isinstance(check, e.If) else None
    if ways is None or offer.who not in _NOUNS:
        return Clause(f"{group.subject} may {action}"), 1 + end - added
    said = zip(("a player", "no one"), both_ways(*ways, context), strict=True)
    later = [f"if {who} does, {in_a_chain(way).text}" for who, way in said if way]
    return with_sentences(f"any {noun} may {action}", *later), 2 + end - added


@says_run(e.As)
def _each_unless(steps: Steps, context: Context) -> Said | None:
    demand = steps[0]
    assert isinstance(demand, e.As)
    asking, tolls, payments = demand.effect, [], 0
    while not isinstance(asking, e.Keep):
        match asking:
            case e.MayPay(w.YOU, _, None, Effect() as declined, mandatory=False):
                tolls.append(payment(asking, context))
            case e.Sequence((choice, e.Keep(w.THEM, pile), e.If(holds, declined, None))):
                deed = _giving_up(choice, pile, steps[1:], w.YOU)
                if deed is None or holds != w.not_(DONE):
                    return None
                tolls.append(next_clause((deed,), 0, context)[0].action)
                payments += 1
            case _:
                return None
        asking = declined
    spending = steps[1 : 1 + payments]
    if (
        asking.what != w.YOU
        or not tolls
        or not all(isinstance(each, e.Sacrifice | e.DiscardThese) for each in spending)
    ):
        return None
    context.piles[asking.pile] = select(demand.who, context)
    penalty, end = _spoken(steps[1 + payments :], context)
    if not is_simple(penalty) or penalty.doer != context.piles[asking.pile]:
        return None
    context.piles[asking.pile] = Phrase("each player who doesn't")
    clause = qualified(penalty, f"unless they {in_third_person(listed(tolls, 'or'))}", context)
    return (replace(clause, player=None), 1 + payments + end) if clause else None


@says_run(e.Keep)
def _those_who_can(steps: Steps, context: Context) -> Said | None:
    """Players who control something, and are noted before any of them acts."""
    match steps:
        case (e.Keep(ControllerOf(wanted), pile), e.Edict(who, asked, Fixed(1)), *_):
            if wanted == asked and who in _NOUNS:
                context.piles[pile] = Phrase("the players who can", True)
                _name(Except(who, Pile(pile)), f"{_NOUNS[who]} who can't", context)
                return Clause(""), 1
    note, *later = steps
    assert isinstance(note, e.Keep)
    players = _described(note.what, context)
    if not players or Pile(note.pile) not in walk(tuple(later[:1])):
        return None
    context.piles[note.pile] = Phrase(players)
    clause, end = next_clause(steps, 1, context)
    context.piles[note.pile] = Phrase("each of those players")
    return clause, end


def _described(players: Selector, context: Context) -> str:
    match players:
        case Filter(zone=Zone.SEAT, tests=(_, *_)):
            return select(players, context).text
        case ControllerOf(Filter(zone=0 | Zone.BATTLEFIELD, whose=whose) as wanted):
            noun = {Whose.ANYONES: "player", Whose.OPPONENTS: "opponent"}.get(whose)
            thing = one(replace(wanted, whose=Whose.ANYONES), context)
            return f"each {noun} who controls {thing}" if noun else ""
    return ""


@says_run(e.Discard, e.Edict)
def _those_who_cant(steps: Steps, context: Context) -> Said | None:
    demand = steps[0]
    assert isinstance(demand, e.Discard | e.Edict)
    if demand.who not in _NOUNS or demand.count != Fixed(1):
        return None
    who = f"{_NOUNS[demand.who]} who can't"
    failed = w.plus(w.number_of(demand.who), w.minus(w.THIS_WAY))
    unable = Except(demand.who, w.owner_of(w.THEM))
    later = list(walk(steps[1:2]))
    if failed not in later and not (unable in later and isinstance(demand, e.Discard)):
        return None
    clause = plain_clause(demand, context)
    if unable in later:
        _name(unable, who, context)
        return clause, 1
    context.units[failed] = who
    reward, end = next_clause(steps, 1, context)
    del context.units[failed]
    deed = reward.text.removesuffix(f" for each {who}")
    return (
        None
        if deed == reward.text
        else (Clause(followed_by(clause.text, f"for each {who}, {deed}")), end)
    )


@says_run(e.As)
def _all_unlike(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (e.As(w.PLAYER, e.Keep(Except(Filter() as unlike, chosen), doomed)), sacrifice, *_):
            wanted = replace(unlike, whose=Whose.ANYONES, tests=unlike.tests[:-1])
            alike = Filter(tests=(SharesCreatureType(w.among(chosen, w.YOURS)),))
            if unlike == wanted & w.YOURS & w.failing(
                alike
            ) and sacrifice == w.controllers_sacrifice(Pile(doomed)):
                rest = f"all other {several(wanted, context)} they control"
                sharing = "share a creature type with the chosen creature they control"
                return Clause(f"each player sacrifices {rest} that don't {sharing}"), 2
    return None
