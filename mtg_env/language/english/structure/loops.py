"""Instructions that are followed several times: "for each" and "repeat this process"."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, Phrase
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import for_each, how_many, one, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import branch_of, clauses_of, steps_of
from mtg_env.language.english.structure.joints import (
    followed_by,
    has_sentences,
    in_a_chain,
    in_sentences,
)
from mtg_env.language.english.structure.notes import gathered
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.queries import (
    Among,
    ControllerOf,
    Count,
    Filter,
    Fixed,
    Pile,
    Selector,
    Times,
)
from mtg_env.language.terms import Zone

_AT_ONCE: Final = (e.Destroy, e.Sacrifice)


def _each_of(things: Selector, context: Context) -> str:
    each = for_each(Count(things), context) if isinstance(things, Among) else None
    named = select(things, context).text
    return (
        each[1] if each else f"for {named}" if named.startswith("each ") else f"for each of {named}"
    )


@prints(e.ForEach)
def _for_each(effect: e.ForEach, context: Context, in_turn: bool = True) -> Clause:
    known, over = set(context.piles), effect.over
    each = _each_of(over, context)
    member = Phrase(f"that {short_noun(over)}") if isinstance(over, Filter) else IT
    noun = "card" if select(over, context).cards else "permanent"
    noun = "token" if over == w.THEM and context.them_were == "created" else noun
    context.them, context.them_were = member, ""
    body = steps_of(effect.effect)
    if isinstance(body[0], e.Keep) and body[0].what == w.THEM and len(body) > 1:
        context.piles[body[0].pile] = member if member != IT else Phrase(f"that {noun}")
        known, body = known | {body[0].pile}, body[1:]
    match body:
        case (e.OneOf(who=Selector() as who) as choice,) if select(who, context) == member:
            text = in_a_chain(branch_of(choice, context)).text
            return Clause(text.replace(member.text, each.removeprefix("for "), 1))
    clause = in_a_chain(branch_of(w.do(*body), context))
    each += " in turn" * (in_turn and any(isinstance(step, _AT_ONCE) for step in body))
    gathered(known, context)
    return Clause(f"{each}, {f'[{clause.text}]' if has_sentences(clause) else clause.text}")


@says_run(e.ForEach)
def _choosing_for_each(steps: Steps, context: Context) -> Said | None:
    """All are chosen before anything is done to them."""
    match steps:
        case (
            e.ForEach(over, e.Sequence((e.Choose() as choice, e.Keep(w.THEM, pile)))),
            e.Destroy(Pile(same)) as deed,
            *_,
        ) if same == pile:
            body = w.do(choice, w.keep(w.THEM, pile), replace(deed, what=w.THEM))
            clause = _for_each(e.ForEach(over, body), context, False)
            return (clause, 2) if ", then " not in clause.text else None
    return None


def _about_one(penalty: Effect, unpaid: Pile) -> Effect:
    """What is done to all that were not paid for, as it would be said of each."""
    if isinstance(penalty, e.ForEach) and penalty.over == unpaid:
        return penalty.effect

    def singly(node: Node) -> Node:
        if isinstance(node, Times) and node.amount == Fixed(1):
            return Fixed(node.factor)
        return Fixed(1) if node == Count(w.THEM) else w.THEM if node == unpaid else node

    return penalty if w.THEM in walk(penalty) else rewrite(penalty, singly, Ability)


@says_run(e.ForEach)
def _each_unless(steps: Steps, context: Context) -> Said | None:
    """All are asked about before anything is done."""
    match steps:
        case (
            e.ForEach(over, e.MayPay(then=None, otherwise=e.Keep(w.THEM, pile)) as offer),
            penalty,
            *later,
        ):
            each = _about_one(penalty, Pile(pile))
            if each != penalty and Pile(pile) not in walk((each, *later)):
                clause = _for_each(e.ForEach(over, replace(offer, otherwise=each)), context, False)
                return (clause, 2) if " unless " in clause.text else None
    return None


@says_run(e.As)
def _each_controller(steps: Steps, context: Context) -> Said | None:
    """Each player does at once what they are to do for each thing of theirs."""
    match steps[0]:
        case e.As(
            ControllerOf(things), e.CreateTokens() | e.Draw() | e.GainLife() | e.LoseLife() as deed
        ):
            count = w.number_of(w.among(things, w.YOURS))

            def singly(node: Node) -> Node:
                if isinstance(node, Times) and node.amount == Fixed(1):
                    return Fixed(node.factor)
                return Fixed(1) if node == count else node

            once = rewrite(deed, singly, Ability)
            if once != deed and once.who == w.YOU:
                each = _each_of(things, context)
                action = in_a_chain(clauses_of(once, context)).action
                return Clause(f"{each}, {Phrase('its controller').does(action)}"), 1
    return None


@says_run(e.ForEach)
def _each_finds(steps: Steps, context: Context) -> Said | None:
    """The cards are found one player at a time, and enter together."""
    match steps:
        case (
            e.ForEach(
                over,
                e.As(
                    ControllerOf(w.THEM),
                    e.May(
                        w.YOU, e.Sequence((e.Search() as search, e.Keep(w.YOU, searchers))), None
                    ),
                ),
            ),
            e.PutOntoBattlefield(Pile(found)) as entering,
            *_,
        ):
            wanted = replace(search.filter, tests=search.filter.tests[:-1])
            unfound = wanted & w.failing(w.is_among(Pile(found)))
            if search != e.Search(unfound, Zone.LIBRARY, w.keep(w.THEM, found), shuffle=False):
                return None
            if entering != w.to_battlefield(Pile(found), owners=True):
                return None
            context.piles[searchers] = Phrase("each player who searched their library this way")
            card = one(wanted, context, Zone.LIBRARY)
            offer = f"may search their library for {card} and put it onto the battlefield"
            return Clause(f"{_each_of(over, context)}, its controller {offer}"), 2
    return None


@says_run(e.ForEach)
def _each_digs(steps: Steps, context: Context) -> Said | None:
    """The cards are exiled one at a time, and enter together."""
    match steps:
        case (
            e.ForEach(
                over, e.Sequence((*digging, e.Move(zone=Zone.EXILE), e.Keep(w.THEM, found, False)))
            ) as loop,
            entering,
            e.Shuffle(ControllerOf()) as shuffle,
            *_,
        ) if digging:
            if entering != w.to_battlefield(Pile(found), owners=True) or shuffle != w.shuffle(
                ControllerOf(over)
            ):
                return None
            finding, joint, _ = _for_each(loop, context).text.rpartition(
                ", then you exile that card"
            )
            later = "those players put the exiled cards onto the battlefield, then shuffle"
            return (
                (Clause(followed_by(f"{finding} and exiles that card", later)), 3)
                if joint
                else None
            )
    return None


def _renumbered(effect: Effect) -> Effect:
    """With its piles numbered in the order in which they come."""
    piles: dict[int, int] = {}

    def anew(node: Node) -> Node:
        if isinstance(node, e.Keep):
            return replace(node, pile=piles.setdefault(node.pile, len(piles)))
        return Pile(piles.setdefault(node.number, len(piles))) if isinstance(node, Pile) else node

    return rewrite(effect, anew, Ability)


@prints(e.Process)
def _process(effect: e.Process, context: Context) -> Clause:
    if effect.times is None:
        return replace(in_sentences(clauses_of(effect.effect, context)), hangs=False)
    is_repeat = bool(context.before) and _renumbered(w.do(*context.before)) == _renumbered(
        effect.effect
    )
    each = for_each(effect.times, context.copy())
    trial = context.copy()
    if each and each[0] == 1 and not is_repeat:
        clause = in_a_chain(branch_of(effect.effect, trial))
        if not has_sentences(clause):
            context.adopt(trial)
            return Clause(f"{each[1]}, {clause.text}")
    count, where = how_many(effect.times, context), context.where()
    if is_repeat:
        return Clause(f"repeat this process {count} more times{where}")
    process = in_sentences(clauses_of(effect.effect, context)).text
    return Clause(
        followed_by(f"repeat the following process {count} times{where}", process), hangs=True
    )


@prints(e.Again)
def _again(effect: e.Again, context: Context) -> Clause:
    return order("repeat this process once" if effect.once else "repeat this process")


@prints(e.OptIn)
def _opt_in(effect: e.OptIn, context: Context) -> Clause:
    return order("take the offer")
