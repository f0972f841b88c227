"""Rules that limit targeting, searching and untapping."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.continuous.predicates import subject_of
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.grammar import Phrase, listed, number, sentence, spaced
from mtg_env.language.english.nouns.sources import sources
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import kind, several
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.prohibitions import (
    CantSearch,
    IgnoreHexproof,
    KeepsAuras,
    NoForcedSacrifice,
    SilenceWard,
    UntapsAtMost,
    Untargetable,
)
from mtg_env.language.nodes.queries import Filter, Selector
from mtg_env.language.terms import Zone


@prints(Untargetable)
def _untargetable(rule: Untargetable, affected: Phrase, context: Context) -> str:
    whose = "your opponents control" * rule.opponents
    barred = [] if rule.spells is None else [several(rule.spells & w.SPELL, context)]
    if rule.sources == Filter():
        barred.append("abilities")
    elif rule.sources is not None:
        barred = [spaced(each, whose) for each in barred]
        barred.append(f"abilities from {sources(rule.sources & w.ANY_OBJECT, context)}")
    return spaced(f"can't be the target{'s' * affected.plural} of {listed(barred, 'or')}", whose)


@prints(IgnoreHexproof)
def _ignore_hexproof(rule: IgnoreHexproof, affected: Phrase, context: Context) -> str:
    return (
        f"can be the target{'s' * affected.plural} of spells and abilities"
        f"{' you control' * rule.yours} as though {affected.pronoun.subject} didn't have hexproof"
    )


@says_whole(SilenceWard)
def _silence_ward(affected: Selector, parts: Changes, context: Context) -> str | None:
    whose = subject_of(affected, context)
    return None if parts[1:] else f"ward abilities of {whose} don't trigger"


@prints(CantSearch)
def _cant_search(rule: CantSearch, affected: Phrase, context: Context) -> str:
    if rule.own:
        return "can't search their library for their own spells and abilities"
    return "can't search libraries"


@says_whole(CantSearch, NoForcedSacrifice)
def _cant_cause(affected: Selector, parts: Changes, context: Context) -> str | None:
    cause = "spells and abilities your opponents control can't cause"
    if (affected, parts) == (w.OPPONENT, (CantSearch(own=True),)):
        return f"{cause} their controller to search their library"
    if parts == (NoForcedSacrifice(),):
        return f"{cause} {subject_of(affected, context)} to sacrifice permanents"
    return None


@prints(UntapsAtMost)
def _untaps_at_most(rule: UntapsAtMost, affected: Phrase, context: Context) -> str:
    most = f"{number(rule.count)} {kind(rule.filter, context, rule.count != 1)}"
    steps = "your untap step" if affected.text == "you" else "their untap steps"
    return f"can't untap more than {most} during {steps}"


@prints(KeepsAuras)
def _keeps_auras(rule: KeepsAuras, affected: Phrase, context: Context) -> str:
    return f"keep {'Auras' if rule.all else context.this} despite that protection"


@prints_abilities(Static)
def _here_and_in_graveyards(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities:
        case (
            Static(Filter(zone=0) as here, (Untargetable() as rule,)),
            Static(Filter(zone=Zone.GRAVEYARD) as there),
            *_,
        ) if abilities[:2] == (w.static(here, rule), w.static(there, rule)):
            both = f"{several(here, context)} on the battlefield and {several(there, context)}"
            return sentence(changes_text(Phrase(both, True), (rule,), context)), 2
    return None
