"""What one player may do or pay: "may" and "unless"."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import THEM, YOU, Phrase, listed, number
from mtg_env.language.english.paying.costs import cost_action, note_spent, repeated
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import equal_to, for_each, select, symbol
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.branches import (
    DONE,
    both_ways,
    either_way,
    outcomes,
    trailing_if,
    with_sentences,
)
from mtg_env.language.english.structure.effects import branch_of, script_text, steps_of, that_player
from mtg_env.language.english.structure.joints import (
    in_a_chain,
    is_outcome,
    is_simple,
    qualified,
    with_shared_doers,
)
from mtg_env.language.english.structure.persons import does_all, in_third_person
from mtg_env.language.english.structure.reading_order import in_reading_order, named_again
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect, Triggered
from mtg_env.language.nodes.base import parts, walk
from mtg_env.language.nodes.effects.time_counters import ChangeTime
from mtg_env.language.nodes.queries import (
    Amount,
    ControlledBy,
    ControllerOf,
    Filter,
    Fixed,
    Pile,
    Selector,
    Whose,
)
from mtg_env.language.terms import Zone

_ANY_OF: Final[dict[Selector, Phrase]] = {
    w.PLAYER: Phrase("any player"),
    w.OPPONENT: Phrase("any opponent"),
}
_ABOUT_IT: Final = ("if it ", "if it's ", "you may put it ")
_LIKE_COSTS: Final = (e.Edict, e.Discard)


@prints(e.May)
def _may(effect: e.May, context: Context) -> Clause:
    who, again = select(effect.who, context), select(named_again(effect.who), context)
    before = replace(context)
    trial = context.copy()
    if (
        isinstance(effect.then, e.If)
        and not effect.then.otherwise
        and (clause := trailing_if(effect.then, trial))
    ):
        context.adopt(trial)
        first, rest = clause, []
    else:
        first, *rest = with_shared_doers(branch_of(effect.then, context))
    deed = steps_of(effect.then)[0]
    is_like_a_cost = isinstance(deed, _LIKE_COSTS) or deed == w.sacrifice(w.THIS)
    is_one_event = context.in_branch and [type(step) for step in steps_of(effect.then)] == [
        e.PutOntoBattlefield,
        e.Apply,
    ]
    if rest and (is_like_a_cost or is_one_event) and not is_outcome(rest[0]):
        first, rest = in_a_chain([first, *rest]), []
    if not first.action:
        offer = f"do this: {first.text}"
    elif (
        first.doer in (who, again)
        or isinstance(deed, ChangeTime)
        or (who != YOU and first.doer == THEM)
    ):
        offer = first.action
    else:
        offer = f"have {first.doer} {first.action}"
    otherwise = branch_of(effect.otherwise, before) if effect.otherwise else []
    later = outcomes(rest, otherwise, "you" if who == YOU else "they")
    if rest and rest[0].text.startswith(_ABOUT_IT) and not offer.endswith(" it"):
        later[0] = in_a_chain(rest).text  # there is no "it" unless they do
    clause = with_sentences(f"{who.subject} may {offer}", *later)
    return replace(clause, hangs=bool(later) or first.hangs)


@says_run(e.Choose)
def _chosen_or_not(steps: Steps, context: Context) -> Said | None:
    """To choose nothing is to decline."""
    choice = steps[0]
    assert isinstance(choice, e.Choose)
    at = next((at for at, step in enumerate(steps) if isinstance(step, e.If)), 0)
    check = steps[at]
    if choice.low or choice.exactly or not isinstance(check, e.If):
        return None
    ways = either_way(check, DONE)
    notes = [step for step in steps[1:at] if isinstance(step, e.Keep) and step.what == w.THEM]
    between = [step for step in steps[1:at] if step not in notes]
    if ways is None:
        return None
    then, otherwise = ways
    if between == [w.discard_these(w.THEM)] and not notes:
        clause = _discarding(choice, then, otherwise, context)
        return (clause, at + 1) if clause else None
    if between or then is None:
        return None
    if otherwise is None and (clause := _blighting(choice, notes, then, context)):
        return clause, at + 1
    whole = w.do(replace(choice, low=1) if choice.high == 1 else choice, *notes, then)
    if otherwise is None and choice.who == w.YOU and _says_nothing_else(whole, context.copy()):
        offer = in_a_chain(branch_of(w.do(*steps_of(whole)[: 1 + len(notes)]), context)).action
        return with_sentences(f"you may {offer}", *outcomes(branch_of(then, context), [])), at + 1
    who, whole = in_reading_order(choice.who, whole)
    return _may(e.May(who, whole, otherwise), context), at + 1


def _blighting(
    choice: e.Choose, notes: list[e.Keep], then: Effect, context: Context
) -> Clause | None:
    """Where what follows is about the creature that got the counters."""
    match steps_of(then):
        case (e.AddCounters(w.THEM, w.MINUS_ONE, Fixed(count)), *rest) if rest:
            names = {w.THEM, *(Pile(note.pile) for note in notes)}
            if choice == w.choose(w.CREATURE & w.YOURS, optional=True) and names & set(
                walk(tuple(rest), Ability)
            ):
                context.them = Phrase("the blighted creature")
                context.piles.update({note.pile: context.them for note in notes})
                later = outcomes(branch_of(w.do(*rest), context), [])
                return with_sentences(f"you may blight {count}", *later)
    return None


def _says_nothing_else(choosing: Effect, context: Context) -> bool:
    """Whether it is only to move what is chosen, which "may" alone would not make a branch of."""
    deeds = [step for step in steps_of(choosing)[1:] if not isinstance(step, e.Keep)]
    is_move = all(
        isinstance(step, e.Move | e.PutOntoBattlefield) and step.what == w.THEM for step in deeds
    )
    return is_move and len(branch_of(choosing, context)) == 1


def _discarding(
    choice: e.Choose, then: Effect | None, otherwise: Effect | None, context: Context
) -> Clause | None:
    """A card of some kind, which is not a cost since nobody else knows if it can be paid."""
    cards = choice.among
    if choice.high > 1 or not isinstance(cards, Filter) or cards.zone != Zone.HAND:
        return None
    theirs = ControlledBy(named_again(choice.who))
    if not (cards.whose == Whose.YOURS if choice.who == w.YOU else theirs in cards.tests):
        return None
    wanted = replace(cards, whose=Whose.ANYONES, tests=tuple(t for t in cards.tests if t != theirs))
    offer = e.MayPay(choice.who, w.discarding(1, wanted), then, otherwise)
    if not (then and otherwise and isinstance(steps_of(then)[-1], e.Reflexive)):
        return _may_pay(offer, context)
    threat = _may_pay(replace(offer, then=None), context).text
    leave(Phrase("it", cards=True), "discarded", context)
    later = in_a_chain(branch_of(then, context)).text.removeprefix("when you do, ")
    return with_sentences(threat, f"when you {payment(offer, context)} this way, {later}")


def _generic(amount: Amount, context: Context) -> str:
    if each := for_each(amount, context):
        return f"{{{each[0]}}} {each[1]}"
    equal = equal_to(amount, context)
    return f"mana {equal}" if equal else f"{{{symbol(amount, context)}}}"


def payment(offer: e.MayPay, context: Context) -> str:
    """As in "pay {1} for each card in your hand"."""
    more = [_generic(offer.generic, context)] if offer.generic else []
    more += [repeated("{E}", offer.energy, context)] if offer.energy else []
    text = cost_action(offer.cost, context, tuple(more))
    text += f" with {offer.paid_with.keyword}" if offer.paid_with else ""
    note_spent(offer.cost, context)
    return text if offer.who == w.YOU else in_third_person(text, more)


@prints(e.MayPay)
def _may_pay(offer: e.MayPay, context: Context) -> Clause:
    trial = context.copy()
    if clause := _unless(offer, trial):
        context.adopt(trial)
        return clause
    who = _ANY_OF.get(offer.who) or select(offer.who, context)
    action, second = payment(offer, context), offer.otherwise
    is_either = offer.then and offer.who == w.YOU and offer.cost.spends
    if (
        is_either
        and isinstance(second, e.MayPay)
        and replace(offer, cost=second.cost, otherwise=second.otherwise) == second
    ):
        action += f" or {payment(second, context)}"
        offer = second
    action += context.where()
    with context.naming(that_player(named_again(offer.who), offer.then)):
        ways = both_ways(offer.then, offer.otherwise, context)
    later = outcomes(*ways, "you" if who == YOU else "they")
    if offer.who in _ANY_OF:
        later = [
            each.replace("if they don't", "if no one does", 1).replace(
                "if they do,", "if a player does,", 1
            )
            for each in later
        ]
    if not offer.mandatory:
        return with_sentences(f"{who.subject} may {action}", *later)
    return with_sentences(action if who == YOU else who.does(action), *later)


def _unless(offer: e.MayPay, context: Context) -> Clause | None:
    if offer.otherwise is None or offer.mandatory or (offer.then and offer.who == w.YOU):
        return None
    offers, threat = [offer], offer.otherwise
    while (
        isinstance(threat, e.MayPay)
        and (threat.who, threat.then, offer.then) == (named_again(offer.who), None, None)
        and threat.otherwise is not None
        and not threat.mandatory
    ):
        offers, threat = [*offers, threat], threat.otherwise
    threat, payer, then = in_reading_order(threat, offer.who, offer.then)
    before = replace(context)
    first, *rest = branch_of(threat, context)
    aside = ""
    if isinstance(threat, e.Counter):
        text, stop, aside = first.text.partition(". ")
        first, aside = replace(first, text=text, action=text), stop + aside
    plain = replace(first, text=first.text.removeprefix("you may "))
    if rest or not is_simple(plain) or isinstance(steps_of(threat)[-1], e.Delay):
        return None
    who = _ANY_OF.get(payer) or select(payer, before)
    acted_on = parts(steps_of(threat)[0]).get("what")
    if acted_on is not None and payer == ControllerOf(named_again(acted_on)):
        who = Phrase("its controller")
    elif who != YOU and first.player == payer:
        who = THEM
    tolls = listed((payment(each, before) for each in offers), "or")
    clause = qualified(first, f"unless {does_all(who, tolls)}", context)
    clause = clause and clause.plus(aside)
    if clause is None or then is None:
        return clause and replace(clause, player=None)
    return with_sentences(clause.text, *outcomes(branch_of(then, before), [], "they"))


@says_run(e.MayPay)
def _modes_paid_for(steps: Steps, context: Context) -> Said | None:
    """Each payment is offered in turn, and one reflexive ability triggers for them all."""
    offer = steps[0]
    assert isinstance(offer, e.MayPay)
    last = offer.then
    while isinstance(last, e.MayPay):
        last = last.then
    if not isinstance(last, e.Reflexive) or last is offer.then:
        return None
    modes = last.ability.script
    after = [
        e.Reflexive(Triggered((), replace(modes, low=0, high=n + 1)), w.THIS)
        for n in range(modes.high)
    ]
    effect: Effect = after.pop()
    for declined in reversed(after):
        effect = e.MayPay(w.YOU, offer.cost, effect, declined)
    if offer != w.may_pay(offer.cost, effect):
        return None
    paying = f"you may {payment(offer, context)} up to {number(modes.high)} times"
    bullets = script_text(modes, context).partition("\n")[2]
    choice = f"when you pay this cost one or more times, choose up to that many —\n{bullets}"
    return with_sentences(paying, choice), 1
