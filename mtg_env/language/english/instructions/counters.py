"""Instructions that put counters on permanents and players, and remove, move and double them."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase, listed, spaced
from mtg_env.language.english.measures.numbers_of import counted_apart
from mtg_env.language.english.nouns.groups import things_named
from mtg_env.language.english.nouns.owners import as_they, done_by, in_full, same
from mtg_env.language.english.paying.costs import repeated
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import (
    all_of,
    counted,
    for_each,
    how_many,
    select,
    several,
    symbol,
)
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes.effects import (
    AddCounters,
    AnotherCounter,
    As,
    Choose,
    ClearCounters,
    If,
    MatchCounters,
    MoveCounters,
    OneOf,
    OneOfEachCounter,
    RemoveCounters,
    RemoveOneCounter,
    RemoveUpTo,
    Sequence,
    TransferCounters,
)
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Filter,
    Fixed,
    Greatest,
    Selector,
    Stat,
    Target,
    WithStat,
)
from mtg_env.language.terms import ANY_NUMBER, ENERGY
from mtg_env.language.vocabulary.moving_counters import move_a_counter

_OF_PLAYERS: Final = (ENERGY, "poison", "experience")
_REMOVED: Final = "the number of counters removed this way"
_YOUR_CREATURES: Final = w.CREATURE & w.YOURS
_LEAST_TOUGH: Final = _YOUR_CREATURES & Filter(
    tests=(WithStat(Stat.TOUGHNESS, most=Greatest(Stat.TOUGHNESS, _YOUR_CREATURES, least=True)),)
)


def _each_of(what: Selector, context: Context) -> str:
    if isinstance(what, Among) and not what.filter.zone and what.filter.whose:
        those = select(what.of, context)
        if those.text.startswith("those ") and not things_named(what.of, context):
            return f"each of those {several(what.filter, context)}"
    if not isinstance(what, Filter | Among) and (named := things_named(what, context, many=False)):
        return f"each {named}"
    things = select(what, context)
    is_bare = things.plural and not things.text.startswith("each ") and " and " not in things.text
    return (
        f"each of {things}"
        if is_bare or (things.plural and isinstance(what, Target))
        else things.text
    )


def _shared(effect: AddCounters, context: Context) -> Amount | None:
    """The total that is distributed among some targets, if it is."""
    targets = (effect.what,) if isinstance(effect.what, Target) else context.targets
    totals = (target.total or Fixed(target.divide) for target in targets if target.divide)
    return next(totals, None) if effect.count == w.SHARE else None


@prints(AddCounters)
def _add(effect: AddCounters, context: Context) -> Clause:
    noun = counter_noun(effect.kind)
    if effect.kind in _OF_PLAYERS or effect.what == w.YOU:
        return by(select(effect.what, context), f"get {_gotten(effect, context)}")
    if total := _shared(effect, context):
        among = select(effect.what, context)
        return order(f"distribute {counted(total, noun, context)} among {among}")
    is_one = not select(effect.what, context.copy()).plural and not isinstance(effect.what, Filter)
    if is_one and same(effect.count, w.counters_on(effect.what, effect.kind)):
        return order(f"double the number of {noun}s on {select(effect.what, context)}")
    what = _each_of(effect.what, context)
    counters, after = counted_apart(effect.count, noun, context)
    return order(spaced(f"put {counters} on {what}", after))


def _gotten(effect: AddCounters, context: Context) -> str:
    count = as_they(effect.count, effect.what, context)
    base, per = for_each(count, context) or (0, "")
    count = Fixed(base) if per else count
    if effect.kind == ENERGY:
        return spaced(repeated("{E}", count, context), per)
    return spaced(counted(count, counter_noun(effect.kind), context), per)


@says_run(As)
def _put_by_another(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case As(who, AddCounters(kind=kind) as adding) if kind not in _OF_PLAYERS:
            doer, clause = select(who, context), _add(adding, context)
            if clause.text == clause.action and " you" not in clause.text:
                return done_by(doer, clause.action), 1
    return None


@says_run(OneOf)
def _one_kind_or_another(steps: Steps, context: Context) -> Said | None:
    step = steps[0]
    assert isinstance(step, OneOf)
    options = [each for each in step.effects if isinstance(each, AddCounters)]
    if step.who is not None or len(options) < len(step.effects):
        return None
    what = options[0].what
    if not all(same(each.what, what) and each.kind not in _OF_PLAYERS for each in options):
        return None
    kinds = [counted(each.count, counter_noun(each.kind), context) for each in options]
    return order(f"put your choice of {listed(kinds, 'or')} on {select(what, context)}"), 1


@says_run(Choose)
def _bolster(steps: Steps, context: Context) -> Said | None:
    """701.39a"""
    match steps:
        case (choice, AddCounters(w.THEM, w.PLUS_ONE, count), *_) if choice == w.choose(
            _LEAST_TOUGH
        ):
            context.them = Phrase("that creature")
            return order(f"bolster {symbol(count, context)}"), 2
    return None


@prints(RemoveCounters)
def _remove(effect: RemoveCounters, context: Context) -> Clause:
    noun, what = counter_noun(effect.kind), _each_of(effect.what, context)
    per = for_each(effect.count, context)
    if same(effect.count, w.counters_on(effect.what, effect.kind)):
        text = f"remove all {noun}s from {what}"
    elif per:
        text = f"remove {counted(Fixed(per[0]), noun, context)} from {what} {per[1]}"
    else:
        text = f"remove {counted(effect.count, noun, context)} from {what}"
    context.this_way = _REMOVED
    return order(text)


@prints(RemoveUpTo)
def _remove_up_to(effect: RemoveUpTo, context: Context) -> Clause:
    noun, things = counter_noun(effect.kind), all_of(effect.what, context)
    counters = f"any number of {noun}s"
    if effect.most != Fixed(ANY_NUMBER):
        counters = f"up to {how_many(effect.most, context)} {noun}{'s' * (effect.most != Fixed(1))}"
    context.this_way = _REMOVED
    return order(spaced("remove", counters, "from", "among" * things.plural, things.text))


@prints(ClearCounters)
def _clear(effect: ClearCounters, context: Context) -> Clause:
    counters, what = f"all {counter_noun(effect.kind)}s", all_of(effect.what, context)
    context.this_way = _REMOVED
    is_player = what == YOU or what.text.endswith(("player", "opponent"))
    if effect.kind in _OF_PLAYERS or (is_player and " or " not in what.text):
        return by(what, f"lose {counters}")
    return order(f"remove {counters} from {what}")


@prints(RemoveOneCounter)
def _remove_one(effect: RemoveOneCounter, context: Context) -> Clause:
    context.this_way = _REMOVED
    return order(f"remove a counter from {select(effect.what, context)}")


@prints(MoveCounters)
def _move_any(effect: MoveCounters, context: Context) -> Clause:
    counters = f"any number of {counter_noun(effect.kind)}s"
    off, onto = all_of(effect.off, context), select(effect.onto, context)
    return order(f"move {counters} from {off} onto {onto}")


@prints(TransferCounters)
def _transfer(effect: TransferCounters, context: Context) -> Clause:
    noun = counter_noun(effect.kind)
    counters = counted(Fixed(1), noun, context) if effect.one else f"all {noun}s"
    off, onto = all_of(effect.off, context), select(effect.onto, context)
    return order(f"move {counters} from {off} onto {onto}")


@says_run(If)
def _moving_one(steps: Steps, context: Context) -> Said | None:
    match step := steps[0]:
        case If(then=Sequence((RemoveCounters(giver, kind), AddCounters(taker)))):
            whole = move_a_counter(kind, giver, taker)
            if whole is not None and same(step, whole):
                move = TransferCounters(in_full(giver, step), in_full(taker, step), one=True)
                return _transfer(replace(move, kind=kind), context), 1
    return None


@prints(MatchCounters)
def _match(effect: MatchCounters, context: Context) -> Clause:
    counters = f"{counter_noun(effect.kind)}s"
    if effect.of is not None:
        whose = select(effect.of, context).possessive
        return order(f"put {whose} {counters} on {select(effect.onto, context)}")
    kinds = counters if effect.kind else "each kind of counter"
    where = "you have" if effect.onto == w.YOU else f"on {_each_of(effect.onto, context)}"
    return order(f"double the number of {kinds} {where}")


@prints(AnotherCounter)
def _another(effect: AnotherCounter, context: Context) -> Clause:
    return order(f"give {select(effect.what, context)} another counter of a kind it has")


@prints(OneOfEachCounter)
def _one_of_each(effect: OneOfEachCounter, context: Context) -> Clause:
    return Clause(
        f"for each kind of counter on {select(effect.what, context)}, put another counter of that "
        f"kind on it{' or remove one from it' if effect.or_remove else ''}"
    )
