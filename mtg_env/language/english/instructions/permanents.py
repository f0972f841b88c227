"""Runs of instructions that tap, untap, attach and exchange permanents."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.nouns.owners import in_full, same
from mtg_env.language.english.queries import all_of, kind, select, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of
from mtg_env.language.nodes.effects import (
    Attach,
    Choose,
    ExchangeControl,
    If,
    OneOf,
    Tap,
    Unattach,
    Untap,
)
from mtg_env.language.nodes.queries import AttachedTo, Except, Filter, Target


@says_run(OneOf)
def _tap_or_untap(steps: Steps, context: Context) -> Said | None:
    match step := steps[0]:
        case OneOf((Tap(what), _)) if same(step, w.one_of(w.tap(what), w.untap(what))):
            if not isinstance(what, Filter):
                return order(f"tap or untap {select(what, context)}"), 1
        case OneOf((Tap(Filter()) as tapping, Untap(Filter()) as untapping), None):
            first, second = clause_of(tapping, context), clause_of(untapping, context)
            return order(f"{first.text}, or {second.text}"), 1
    return None


@says_run(ExchangeControl)
def _exchanging_two(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case ExchangeControl(Target(wanted, 1, 1) as first, second):
            if second == replace(first, slot=first.slot + 1, different=True):
                return order(f"exchange control of two target {several(wanted, context)}"), 1
    return None


@says_run(Unattach)
def _unattaching_from(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case Unattach(Filter(tests=(AttachedTo(host),)) as what):
            if what == w.subtype("Equipment") & w.attached_to(host):
                return order(f"unattach all Equipment from {select(host, context)}"), 1
    return None


@says_run(Choose)
def _moving_attachments(steps: Steps, context: Context) -> Said | None:
    """Only a host that they can all be on may be chosen (608.2d)."""
    match steps:
        case (Choose(among=Except(Filter() as hosts, old)) as choice, Attach(what, w.THEM), *_):
            wanted = replace(hosts, tests=hosts.tests[:-2])
            fit = wanted & w.controlled_by(w.controller_of(old)) & w.could_hold(what)
            if same(choice, w.choose(Except(fit, old))):
                things = all_of(in_full(what, choice), context)
                host = f"another {kind(wanted, context)} with the same controller"
                return order(f"attach {things} to {host}"), 2
    return None


@says_run(ExchangeControl)
def _if_exchanged(steps: Steps, context: Context) -> Said | None:
    done = w.at_least(1, w.THIS_WAY)
    match steps:
        case (exchange, If(condition, then, None), *_) if condition in (done, w.not_(done)):
            first = clause_of(exchange, context).text
            fact = "you do" if condition == done else "you don't or can't make an exchange"
            return Clause(f"{first}. If {fact}, {clause_of(then, context).text}", hangs=True), 2
    return None
