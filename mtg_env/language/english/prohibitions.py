"""Rules that limit targeting, searching and untapping."""

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, kind, several
from mtg_env.language.nodes.prohibitions import (
    CantSearch,
    IgnoreHexproof,
    KeepsAuras,
    NoForcedSacrifice,
    SilenceWard,
    UntapsAtMost,
    Untargetable,
)
from mtg_env.language.nodes.queries import Filter, Fixed
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary import SPELL


@prints(Untargetable)
def _untargetable(rule: Untargetable, affected: Phrase, context: Context) -> str:
    barred = [] if rule.spells is None else [several(rule.spells & SPELL, context)]
    if rule.sources == Filter():
        barred.append("abilities")
    elif rule.sources is not None:
        sources = several(rule.sources, context, Zone.BATTLEFIELD | Zone.STACK)
        barred.append(f"abilities from {sources}")
    whose = " your opponents control" * rule.opponents
    return f"can't be the target{'s' * affected.plural} of {listed(barred, 'or')}{whose}"


@prints(IgnoreHexproof)
def _ignore_hexproof(rule: IgnoreHexproof, affected: Phrase, context: Context) -> str:
    return (
        f"can be the target{'s' * affected.plural} of spells and abilities"
        f"{' you control' * rule.yours} as though {affected.pronoun.subject} didn't have hexproof"
    )


@prints(SilenceWard)
def _silence_ward(rule: SilenceWard, affected: Phrase, context: Context) -> str:
    return "have no ward ability that triggers"


@prints(CantSearch)
def _cant_search(rule: CantSearch, affected: Phrase, context: Context) -> str:
    if rule.own:
        return "can't search their library for their own spells and abilities"
    return "can't search libraries"


@prints(UntapsAtMost)
def _untaps_at_most(rule: UntapsAtMost, affected: Phrase, context: Context) -> str:
    most = counted(Fixed(rule.count), kind(rule.filter, context), context)
    return f"can't untap more than {most} during their untap steps"


@prints(KeepsAuras)
def _keeps_auras(rule: KeepsAuras, affected: Phrase, context: Context) -> str:
    return f"keep {'Auras' if rule.all else context.this} despite that protection"


@prints(NoForcedSacrifice)
def _no_forced_sacrifice(rule: NoForcedSacrifice, affected: Phrase, context: Context) -> str:
    return "can't be made to sacrifice permanents by an opponent's spell or ability"
