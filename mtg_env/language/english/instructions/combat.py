"""Exerting, suspecting and becoming blocked."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.nodes.combat import AsItAttacks, Banded, BecomeBlocked, Exert, Suspect


@prints(Exert)
def _exert(effect: Exert, context: Context) -> Clause:
    return order(f"exert {select(effect.what, context)}")


@prints(Suspect)
def _suspect(effect: Suspect, context: Context) -> Clause:
    what = select(effect.what, context)
    return order(f"suspect {what}") if effect.on else Clause(what.does("are no longer suspected"))


@prints(AsItAttacks)
def _as_it_attacks(rule: AsItAttacks, affected: Phrase, context: Context) -> str:
    return f"attack with this choice: {context.inner(rule.effect, context.this).removesuffix('.')}"


@prints(BecomeBlocked)
def _become_blocked(effect: BecomeBlocked, context: Context) -> Clause:
    return Clause(select(effect.what, context).does("become blocked"))


@prints(Banded)
def _banded(rule: Banded, affected: Phrase, context: Context) -> str:
    return "attack in a band"
