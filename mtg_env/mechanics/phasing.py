"""Phasing (702.26): the keyword, and phasing out for as long as a permanent stays."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.queries import select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import plain_clause
from mtg_env.language.grammar.keyword_actions import OBJECTS, Match, said_as
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import Phasing
from mtg_env.language.nodes.effects import PhaseOut
from mtg_env.language.nodes.queries import Pile, Target


@rule(
    "act",
    "phase/s out until <this> leaves the battlefield "
    "[. (tapped:tap) that <noun> as it phases in this way]",
)
def _phases_out(s: Scope, this: Thing, tapped: str | None, noun: str | None) -> Effect:
    assert s.subject is not None
    effect = PhaseOut(s.in_play(s.subject), bool(tapped))
    s.move(s.subject, None)
    return effect


def _tapped_text(match: Match, context: Context) -> Clause:
    leaves = f"phase out until {context.this} leaves the battlefield"
    what = select(match.objects, context)
    noun = short_noun(match.objects.filter) if isinstance(match.objects, Target) else "permanent"
    return Clause(f"{what.does(leaves)}. Tap that {noun} as it phases in this way")


@says_run(PhaseOut)
def _counted(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (PhaseOut(Pile() as group) as first, then, *_) if w.number_of(group) in walk(then):
            clause = plain_clause(first, context)
            context.units[w.number_of(group)] = "creature that phased out this way"
            return (clause, 1) if select(group, context).text == "those creatures" else None
    return None


said_as(PhaseOut(OBJECTS, True), _tapped_text)
plain("phasing", w.static(w.THIS, Phasing(), keyword="phasing"))
