"""Continuous effects with a choice in them, as "becomes the color of your choice"."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.becoming import new_kind
from mtg_env.language.english.continuous.changes import predicates_of
from mtg_env.language.english.continuous.granting import ability_list
from mtg_env.language.english.continuous.lasting import affected_by, duration_text, lasting_clause
from mtg_env.language.english.continuous.predicates import Predicate, series
from mtg_env.language.english.continuous.sizes import bonus
from mtg_env.language.english.continuous.whole_rules import Changes
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords, ProtectedFrom
from mtg_env.language.nodes.base import rewrite
from mtg_env.language.nodes.effects import Apply, As, Name, OneOf
from mtg_env.language.nodes.queries import Selector, Target, Targeted
from mtg_env.language.subtypes import BASIC_LAND_MANA, LAND_TYPES
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, PROTECTION, Keyword, Naming, names_of

_COLORS: Final = tuple(COLOR_WORDS.values())
_YOUR_COLOR: Final = "the color of your choice"
_BASIC_TYPE: Final = "the basic land type of your choice"
_BESIDES: Final = "in addition to {its} other types"
_OPTIONS: Final[dict[Changes, str]] = {
    tuple(map(changes.SetColors, _COLORS)): f"become {_YOUR_COLOR}",
    tuple(map(changes.SetColors, range(1, ANY_COLOR + 1))): (
        "become the color or colors of your choice"
    ),
    tuple(map(w.is_land_type, BASIC_LAND_MANA)): f"become {_BASIC_TYPE}",
    tuple(changes.AddTypes(0, (name,)) for name in BASIC_LAND_MANA): (
        f"become {_BASIC_TYPE} {_BESIDES}"
    ),
    tuple(w.gains(Keywords(bit)) for bit in names_of(Keyword) if bit & PROTECTION): (
        f"gain protection from artifacts or from {_YOUR_COLOR}"
    ),
    (*(w.gains(Keywords(bit)) for bit in _COLORS), w.gains(ProtectedFrom(w.COLORLESS))): (
        f"gain protection from colorless or from {_YOUR_COLOR}"
    ),
}
_NAMED: Final[dict[tuple[Effect, Change], str]] = {
    (Name(Naming.COLOR), w.PROTECTED_FROM_THE_CHOSEN_COLOR): f"gain protection from {_YOUR_COLOR}",
    (Name(Naming.CARD_TYPE), changes.ProtectionFromChosen(True)): (
        "gain protection from the card type of your choice"
    ),
    (w.choose_creature_type(), w.IS_THE_CHOSEN_TYPE): "become the creature type of your choice",
    (w.choose_creature_type(), w.IS_ALSO_THE_CHOSEN_TYPE): (
        f"become the creature type of your choice {_BESIDES}"
    ),
}


def _with(effect: Apply, what: Phrase, common: Changes, last: str, context: Context) -> Said | None:
    """The changes that are not chosen, and then the words for the one that is."""
    predicates, clauses = predicates_of(what, common, context, starting=True)
    chosen = Predicate(last.replace("{its}", what.pronoun.possessive))
    return None if clauses else (lasting_clause(effect, what, [*predicates, chosen], context), 1)


@says_run(Name, As)
def _named(steps: Steps, context: Context) -> Said | None:
    if len(steps) < 2 or not isinstance(effect := steps[1], Apply) or not effect.changes:
        return None
    text = _NAMED.get((steps[0], effect.changes[-1]))
    match steps[0]:
        case As(who, Name(Naming.COLOR)) if effect.changes == (w.PROTECTED_FROM_THE_CHOSEN_COLOR,):
            if _by_slot(who) == w.controller_of(_by_slot(effect.what)):
                effect = replace(effect, what=getattr(who, "of", who))
                text = "gain protection from the color of its controller's choice"
    said = text and _with(effect, affected_by(effect, context), effect.changes[:-1], text, context)
    return (said[0], 2) if said else None


def _by_slot(selector: Selector) -> Selector:
    return rewrite(selector, lambda n: Targeted(n.slot) if isinstance(n, Target) else n, Ability)


@says_run(OneOf)
def _one_of(steps: Steps, context: Context) -> Said | None:
    choice = steps[0]
    assert isinstance(choice, OneOf)
    effects = [each for each in choice.effects if isinstance(each, Apply) and each.changes]
    if choice != OneOf(tuple(effects)) or len(effects) < 2:
        return None
    if len({replace(each, what=_by_slot(each.what), changes=()) for each in effects}) > 1:
        return None
    shortest = min(len(each.changes) for each in effects)
    same = next((n for n in range(shortest) if len({e.changes[n] for e in effects}) > 1), None)
    if same is None:
        return None
    first, what = effects[0], affected_by(effects[0], context)
    text = _options([each.changes[same:] for each in effects], what, context)
    if not text and same:
        same, text = 0, _options([each.changes for each in effects], what, context)
    return _with(first, what, first.changes[:same], text, context) if text else None


def _options(options: list[Changes], what: Phrase, context: Context) -> str:
    if all(len(each) == 1 for each in options):
        singles = tuple(each[0] for each in options)
        for known, text in _OPTIONS.items():
            if set(known) == set(singles):
                return text
        given = [each.ability for each in singles if isinstance(each, changes.Grant)]
        if len(given) == len(singles):
            names = (ability_list((each,), "this permanent", context) for each in given)
            return f"gain your choice of {series(names, 'or')}"
        sizes = [each for each in singles if isinstance(each, changes.ModifyStats) and not each.own]
        if len(sizes) == len(singles):
            return f"get {series((bonus(n.power, n.toughness, context) for n in sizes), 'or')}"
    kinds = [(new_kind(each, what, context), len(each)) for each in options]
    texts = [said[0] for said, count in kinds if said and said[1] == count]
    return f"become your choice of {series(texts, 'or')}" if len(texts) == len(options) else ""


@says_run(Name)
def _from_type_to_type(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Name(Naming.BASIC_LAND_TYPE), OneOf((Apply() as first, *_)) as choice, *_):
            each = (w.LAND & w.subtype(name) for name in sorted(LAND_TYPES))
            changed = (Apply(of, (w.IS_THE_CHOSEN_LAND_TYPE,), first.duration) for of in each)
            if choice == w.one_of(*changed):
                text = (
                    "choose a land type and a basic land type. Each land of the first chosen type "
                    "becomes the second chosen type"
                )
                return Clause(spaced(text, duration_text(first, context))), 2
    return None
