"""Protection and hexproof from a quality (702.16, 702.11d)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.continuous.predicates import subject_of
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.grammar import sentence
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import several
from mtg_env.language.english.terms import color_text
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import ProtectedFrom
from mtg_env.language.nodes.prohibitions import KeepsAuras
from mtg_env.language.nodes.queries import (
    ANYWHERE,
    CastFrom,
    Either,
    Filter,
    Fixed,
    Selector,
    SharesColor,
    Stat,
    WithStat,
)
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, Type, Zone

_CAST_THIS_TURN: Final = (CastFrom(ANYWHERE), *w.is_among(w.this_turn(w.enters(w.PERMANENT))).tests)
_QUALITIES: Final = {
    Filter(): "everything",
    Filter(colors=ANY_COLOR): "each color",
    **{Filter(colors=bit): color_text(bit) for bit in COLOR_WORDS.values()},
    w.MONOCOLORED: "monocolored",
    w.MULTICOLORED: "multicolored",
    w.COLORLESS: "colorless",
    Filter(types=Type.INSTANT): "instants",
    Filter(types=Type.SORCERY): "sorceries",
    Filter(types=Type.SNOW): "snow",
    Filter(types=Type.ABILITY): "activated and triggered abilities",
    w.subtype("Arcane"): "Arcane",
    w.OPPONENTS: "each of your opponents",
    Filter(tests=(SharesColor(),)): "each of its colors",
}


@prints(ProtectedFrom)
def _protected(ability: ProtectedFrom, context: Context) -> str:
    guard = "hexproof" if ability.hexproof else "protection"
    if own := _own_quality(ability.filter, context):
        return sentence(f"{context.this} has {guard} from {own}")
    return f"{guard.title()} from {_quality(ability.filter, context)}"


def _own_quality(foes: Filter, context: Context) -> str:
    """One that depends on the permanent's other text."""
    if foes == w.controlled_by(changes.ChosenOnEntering("player")):
        return "the chosen player"
    match foes.tests if foes == Filter(tests=foes.tests) else ():
        case (SharesColor(Filter() as like),):
            return f"the colors of {several(like, context)}"
    return ""


def _quality(foes: Filter, context: Context) -> str:
    if foes in _QUALITIES:
        return _QUALITIES[foes]
    match foes.tests if foes == Filter(tests=foes.tests) else ():
        case (WithStat(Stat.MANA_VALUE, Fixed(least), None),):
            return f"mana value {least} or greater"
        case (WithStat(Stat.MANA_VALUE, None, Fixed(most)),):
            return f"mana value {most} or less"
        case (Either((only,)),) if only.tests[-2:] == _CAST_THIS_TURN:
            kinds = several(replace(only, zone=0, tests=only.tests[:-2]), context)
            return f"{kinds} that were cast this turn"
        case (Either((only,)),) if only.zone:
            return several(replace(only, zone=only.zone & ~Zone.BATTLEFIELD), context)
    if foes.types & ~(Type.LEGENDARY | Type.SNOW) or foes.any_type or foes.subtypes:
        return several(foes, context)
    return several(foes, context, Zone.BATTLEFIELD | Zone.STACK)


@says_whole(changes.Grant, changes.ProtectionFromChosen, changes.ModifyStats)
def _keeping_auras(affected: Selector, parts: Changes, context: Context) -> str | None:
    last = parts[-1]
    if not isinstance(last, KeepsAuras):
        return None
    given = tuple(
        replace(each, described=False) if isinstance(each, changes.ProtectionFromChosen) else each
        for each in parts[:-1]
    )
    text = changes_text(subject_of(affected, context), given, context)
    return f"{text}. This effect doesn't remove {'Auras' if last.all else 'this Aura'}"
