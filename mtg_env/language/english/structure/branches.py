"""Instructions with a condition: "if", "otherwise", "instead" and "if you do"."""

from dataclasses import replace
from itertools import takewhile
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.nouns.pronouns import deeds_asked_about
from mtg_env.language.english.paying.costs import repeated
from mtg_env.language.english.printers import prints
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import branch_of, effect_text, steps_of
from mtg_env.language.english.structure.joints import (
    followed_by,
    has_sentences,
    in_a_chain,
    is_outcome,
    is_simple,
    qualified,
)
from mtg_env.language.english.structure.reading_order import (
    in_reading_order,
    named_again,
    slots_in,
    targets_in,
)
from mtg_env.language.english.terms import keyword_words
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect, Keywords
from mtg_env.language.nodes.base import Node, parts, rewrite, walk
from mtg_env.language.nodes.queries import (
    All,
    Between,
    Condition,
    Exists,
    Filter,
    Fixed,
    Not,
    Pile,
    Target,
    Targeted,
    TopCards,
)
from mtg_env.language.nodes.triggering import Tally
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.possibility import possible_when

DONE: Final = w.at_least(1, w.THIS_WAY)
EXCESS_GOES_ON: Final = "excess damage is dealt to that creature's controller instead"
_WON: Final = w.at_most(0, w.THIS_WAY)
_MOVES: Final = (e.Move, e.PutOntoBattlefield)
_TAKE_AWAY: Final = (*_MOVES, e.Sacrifice, e.DiscardThese, e.Edict, e.Discard)
_HAVE_PARTS: Final = (e.May, e.Delay, e.Reflexive)


def either_way(effect: e.If, condition: Condition) -> tuple[Effect | None, Effect | None] | None:
    """What it does when this condition holds and when it does not, if it asks nothing else."""
    if effect.condition == condition:
        return effect.then, effect.otherwise
    if effect.condition == Not(condition) and effect.otherwise is None:
        return None, effect.then
    return None


def outcomes(
    then: list[Clause], otherwise: list[Clause], they: str = "you", no: str = "don't"
) -> list[str]:
    """The sentences that follow something which may not have been done."""
    sentences = []
    if then:
        text = in_a_chain(then).text
        is_reflexive = text.startswith("when you do, ")
        text = text if is_outcome(then[0]) else f"if {they} do, {text}"
        sentences.append(text.replace("you", they, 1) if is_reflexive else text)
    if otherwise:
        sentences.append(f"if {they} {no}, {in_a_chain(otherwise).text}")
    return sentences


def with_sentences(first: str, *later: str) -> Clause:
    for sentence in later:
        first = followed_by(first, sentence)
    return Clause(first, hangs=True)


def both_ways(
    then: Effect | None, otherwise: Effect | None, context: Context
) -> tuple[list[Clause], list[Clause]]:
    before = replace(context)
    return branch_of(then, context) if then else [], branch_of(
        otherwise, before
    ) if otherwise else []


def _opens(context: Context) -> bool:
    """Whether nothing has been said of its script or branch, so that "if" would follow a comma."""
    return all(isinstance(step, e.Keep | Tally) for step in context.before)


@prints(e.If)
def _if(effect: e.If, context: Context) -> Clause:
    with context.naming(deeds_asked_about(effect.condition, context)):
        return _conditional(effect, context)


def _conditional(effect: e.If, context: Context) -> Clause:
    for wording in _WORDINGS:
        trial = context.copy()
        if clause := wording(effect, trial):
            context.adopt(trial)
            return clause
    context.names.update(_names_for(effect, context.copy()))
    holds = condition_text(effect.condition, context)
    letters, context.letters = context.letters, {}
    then, otherwise = both_ways(effect.then, effect.otherwise, context)
    context.letters = letters
    first = in_a_chain(then)
    text = f"[{first.text}]" if first.hangs and otherwise else first.text
    other = [f"otherwise, {in_a_chain(otherwise).text}"] if otherwise else []
    return with_sentences(f"if {holds}{context.where()}, {text}", *other)


@says_run(e.If)
def _same_for_keywords(steps: Steps, context: Context) -> Said | None:
    """Several steps that differ only in a keyword, which each both looks for and gives."""
    words, shapes = [], []
    for step in takewhile(lambda each: isinstance(each, e.If), steps):
        sought = {
            node.keywords for node in walk(step) if isinstance(node, Filter) and node.keywords
        }
        if len(sought) != 1 or Keywords(*sought) not in walk(step):
            break
        words += keyword_words(*sought)
        shapes.append(rewrite(step, _without_keywords))
    first = steps[0]
    assert isinstance(first, e.If)
    if len(shapes) < 3 or len(set(shapes)) > 1 or len(words) != len(shapes):
        return None
    clause = trailing_if(first, context)
    return (
        (
            Clause(followed_by(clause.text, f"the same is true for {listed(words[1:])}")),
            len(shapes),
        )
        if clause
        else None
    )


def _without_keywords(node: Node) -> Node:
    if isinstance(node, Filter):
        return replace(node, keywords=0)
    return Keywords(0) if isinstance(node, Keywords) else node


def _if_done(effect: e.If, context: Context) -> Clause | None:
    last = next((step for step in reversed(context.before) if not isinstance(step, e.Keep)), None)
    if isinstance(last, e.FlipCoins) and not isinstance(last.who, Filter):
        ways = either_way(effect, _WON)
        if ways is None:
            return None
        they = "you" if last.who == w.YOU else "they"
        said = zip(("win", "lose"), both_ways(*ways, context), strict=True)
        return with_sentences(
            *(f"if {they} {verb} the flip, {in_a_chain(way).text}" for verb, way in said if way)
        )
    if isinstance(last, e.ExchangeControl) and effect == w.if_(Not(DONE), effect.then):
        then = in_a_chain(branch_of(effect.then, context)).text
        return with_sentences(f"if you don't or can't make an exchange, {then}")
    match last, effect.condition, steps_of(effect.then)[-1]:
        case e.Move(TopCards(count=count), Zone.GRAVEYARD), Between(), e.Reflexive():
            ways = either_way(effect, w.at_least(count, w.THIS_WAY))
        case _:
            ways = either_way(effect, DONE) if last and _is_single(last, context) else None
    if last is None or ways is None:
        return None
    they = "you" if parts(last).get("who", w.YOU) == w.YOU else "they"
    no = "don't" if isinstance(last, e.Cast) else "can't"
    return with_sentences(*outcomes(*both_ways(*ways, context), they, no))


def _is_single(step: Effect, context: Context) -> bool:
    """Whether it is done to one thing or not at all, so that its count says whether it was done."""
    if isinstance(step, e.Edict | e.Discard):
        return step.count == Fixed(1) and not isinstance(step.who, Filter)
    if isinstance(step, e.RemoveCounters):
        return step.count == Fixed(1) and not isinstance(step.what, Filter)
    if isinstance(step, e.Cast):
        return True
    if isinstance(step, e.RemoveOneCounter):
        return not isinstance(step.what, Filter)
    is_move = isinstance(step, _TAKE_AWAY) and not isinstance(parts(step)["what"], Filter)
    return is_move and not context.them.plural


def _paying_energy(effect: e.If, context: Context) -> Clause | None:
    match effect:
        case e.If(
            holds, e.RemoveCounters(w.YOU, w.ENERGY, Fixed() as count), Effect() as otherwise
        ):
            if holds == w.at_least(count, w.counters_on(w.YOU, w.ENERGY)):
                paying = f"pay {repeated('{E}', count, context)}"
                return with_sentences(
                    paying, *outcomes([], branch_of(otherwise, context), no="can't")
                )
    return None


def _if_possible(effect: e.If, context: Context) -> Clause | None:
    """As in "tap it. If you do", where whether it can be done is asked first."""
    first, *rest = steps_of(effect.then)
    is_plain = isinstance(first, e.Tap | e.Untap | e.AddCounters | e.RemoveCounters)
    if not is_plain or possible_when(first) != named_again(effect.condition):
        return None
    done = in_reading_order(first, effect.condition)[0]
    before = replace(context)
    deed, *then = branch_of(w.do(done, *rest), context)
    if not then:
        return None
    otherwise = branch_of(effect.otherwise, before) if effect.otherwise else []
    return with_sentences(deed.text, *outcomes(then, otherwise, no="can't"))


def _may_if(effect: e.If, context: Context) -> Clause | None:
    """As in "you may draw a card if ... Otherwise", which is also for when it is declined."""
    offer = effect.then
    if isinstance(offer, e.May) and offer.otherwise and offer.otherwise == effect.otherwise:
        deed, holds, other = in_reading_order(
            replace(offer, otherwise=None), effect.condition, effect.otherwise
        )
        before = replace(context)
        clauses = branch_of(deed, context)
        clause = qualified(clauses[0], f"if {condition_text(holds, before)}", context)
        if clause and len(clauses) == 1 and not has_sentences(clause):
            otherwise = in_a_chain(branch_of(other, before)).text
            return with_sentences(clause.text, f"otherwise, {otherwise}")
    return None


def _may_pay_if(effect: e.If, context: Context) -> Clause | None:
    match effect:
        case e.If(_, e.MayPay(w.YOU, _, Effect(), None) as offer, None) if _opens(context):
            holds = condition_text(effect.condition, context)
            paying, _, then = in_a_chain(branch_of(offer, context)).text.partition(". ")
            return with_sentences(f"{paying} if {holds}", then)
    return None


def _excess_instead(effect: e.If, context: Context) -> Clause | None:
    hit, holds, special = in_reading_order(effect.otherwise, effect.condition, effect.then)
    if not isinstance(hit, e.DealDamage) or hit.excess or context.in_branch:
        return None
    if special != replace(named_again(hit), excess=True):
        return None
    text = in_a_chain(branch_of(hit, context)).text
    return Clause(followed_by(text, f"if {condition_text(holds, context)}, {EXCESS_GOES_ON}"))


def _kinds(effect: Effect) -> list[type]:
    return [type(step) for step in steps_of(effect) if not isinstance(step, e.Keep)]


def _other_targets(effect: e.If, context: Context) -> Clause | None:
    """The same is done to whichever targets were chosen (601.2c)."""
    if effect.otherwise is None or context.before or context.in_branch:
        return None
    choices, rests = [], set()
    is_several = any(target.high > 1 for target in targets_in(effect))
    for way in (effect.otherwise, effect.then):
        match steps_of(way):
            case (e.Mention(Target(condition=Condition()) as target) as choice, *rest) if rest:
                trial = context.copy()
                choices.append(in_a_chain(branch_of(choice, trial)).text)
                noun = short_noun(target.filter)
                name = Phrase(f"each chosen {noun}" if is_several else f"that {noun}")
                trial.names[Targeted(target.slot)] = name
                rests.add(effect_text(w.do(*rest), trial))
            case _:
                return None
    if len(rests) > 1:
        return None
    rather = f"if {condition_text(effect.condition, context)}, instead {choices[1]}"
    return with_sentences(choices[0], rather, *rests)


def _instead(effect: e.If, context: Context) -> Clause | None:
    if effect.otherwise is None or context.in_branch:
        return None
    usual, holds, special = in_reading_order(effect.otherwise, effect.condition, effect.then)
    kinds, new = _kinds(usual), targets_in((holds, special))
    if any(target.condition is None for target in new) or set(_kinds(special)) & set(_HAVE_PARTS):
        return None
    is_needed = bool({each.slot for each in targets_in(usual)} & slots_in(special))
    is_needed = is_needed or bool(new) or (_opens(context) and len(_kinds(special)) > 1)
    is_alike = kinds == _kinds(special) and (is_needed or not set(kinds) & set(_MOVES))
    if not is_alike and not (is_needed and len(kinds) == 1 and e.If not in _kinds(special)):
        return None
    match usual, special:
        case e.Apply(changes=old), e.Apply(changes=fewer) if len(fewer) < len(old):
            return None
    before = replace(context)
    first = in_a_chain(branch_of(usual, context))
    asked = condition_text(holds, before)
    second = in_a_chain(branch_of(special, before))
    first, second = (
        replace(it, text=it.text.replace(". Then ", ", then ")) for it in (first, second)
    )
    if any(it.hangs or has_sentences(it) for it in (first, second)) or " may " in second.text:
        return None
    is_short = "," not in second.text and '"' not in second.text
    rather = f"{second.text} instead" if is_short else f"instead {second.text}"
    return Clause(followed_by(first.text, f"if {asked}, {rather}"))


def _trailing(effect: e.If, context: Context) -> Clause | None:
    """After a trigger's own words, an "if" would be asked as it triggers too (603.4)."""
    names_target = {each.slot for each in targets_in(effect.condition)} & slots_in(effect.then)
    match effect:
        case e.If(Not(Exists(Filter()) | All()), _, _) | e.If(otherwise=Effect()):
            is_unless = False
        case _:
            is_unless = isinstance(effect.condition, Not) or _is_neither(effect.condition)
            is_unless = is_unless and not _is_about_results(effect.condition)
    if not _opens(context) and not names_target and not is_unless:
        return None
    return trailing_if(effect, context)


def _is_neither(condition: Condition) -> bool:
    return isinstance(condition, All) and all(isinstance(it, Not) for it in condition.conditions)


def _is_about_results(condition: Condition) -> bool:
    return any(node in (w.THEM, w.THIS_WAY) or isinstance(node, Pile) for node in walk(condition))


def _names_for(effect: e.If, context: Context) -> dict[Node, Phrase]:
    """The amounts in its branch that its condition gives a name to, such as "the difference"."""
    known = set(context.names)
    condition_text(effect.condition, context)
    names = {named_again(node): name for node, name in context.names.items() if node not in known}
    return {node: name for node, name in names.items() if node in walk(effect.then)}


def trailing_if(effect: e.If, context: Context) -> Clause | None:
    then, holds, other = in_reading_order(effect.then, effect.condition, effect.otherwise)
    if isinstance(steps_of(then)[-1], e.Delay) or _names_for(effect, context.copy()):
        return None
    before = replace(context)
    clauses = branch_of(then, context)
    if (
        len(clauses) > 1
        or not is_simple(clauses[0])
        or ", then " in clauses[0].text
        or is_outcome(clauses[0])
    ):
        return None
    words = f"if {condition_text(holds, before)}"
    is_plain = other is None and holds not in context.names
    if isinstance(holds, Not) and is_plain and not isinstance(holds.condition, All):
        words = f"unless {condition_text(holds.condition, before)}"
    elif is_plain and _is_neither(holds):
        words = f"unless {condition_text(Not(holds), before)}"
    clause = qualified(clauses[0], words, context)
    if clause is None or other is None:
        return clause and replace(clause, player=None)
    return with_sentences(clause.text, f"otherwise, {in_a_chain(branch_of(other, before)).text}")


_WORDINGS: Final = (
    _if_done,
    _paying_energy,
    _if_possible,
    _may_if,
    _may_pay_if,
    _excess_instead,
    _other_targets,
    _instead,
    _trailing,
)
