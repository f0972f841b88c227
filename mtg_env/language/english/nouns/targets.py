"""Targets, where they are first named and where they are mentioned again."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, between, ordinal, plural, spaced
from mtg_env.language.english.nouns.descriptions import (
    any_of,
    being,
    but_this,
    could_mean_another,
    in_card_zones,
    kind,
    sole_qualifier,
)
from mtg_env.language.english.nouns.nouns import Term, head, short_noun
from mtg_env.language.english.nouns.qualifiers import opposite
from mtg_env.language.english.printers import prints
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import N, rewrite, walk
from mtg_env.language.nodes.queries import (
    CardOf,
    Fails,
    Filter,
    IsAmong,
    Pile,
    Selector,
    Target,
    Targeted,
    Whose,
)
from mtg_env.language.terms import IN_PLAY, Type, Zone

_NO_BATTLE: Final = w.DAMAGEABLE & Filter(not_types=Type.BATTLE)
_WHOSE: Final = {
    Whose.YOURS: "you control",
    Whose.OPPONENTS: "an opponent controls",
    Whose.NOT_YOURS: "you don't control",
}


@prints(Target)
def _target(target: Target, context: Context) -> Phrase:
    phrase = _targets(target, context)
    text = phrase.text
    if target.one_owner and text.endswith(("in graveyards", "in a graveyard")):
        text = text.rpartition(" in ")[0] + " from a single graveyard"
    elif target.one_owner:
        text += " of one owner"
    if target.chooser is not None:
        text += f" of {any_of(target.chooser, context).possessive} choice"
    if target.for_each_player:
        text += f" ({'one' if target.low else 'up to one'} for each such player)"
    return Phrase(text, phrase.plural, in_card_zones(target.filter))


def named_first(who: Selector, step: N) -> tuple[Selector, N]:
    """For a part of a step that is said before the part in which its target is first named."""
    targets = (each for each in walk(step, Ability) if isinstance(each, Target))
    target = next((each for each in targets if Targeted(each.slot) == who), None)
    if target is None:
        return who, step
    return target, rewrite(step, lambda node: who if node == target else node, Ability)


def is_several(target: Target) -> bool:
    return target.high > 1 or target.exactly_x


def _targets(target: Target, context: Context) -> Phrase:
    many = is_several(target)
    single = not many and target.low == 1
    other, wanted = _other(target, context)
    limit = _limit_on_any_target(wanted, context, many)
    if limit is not None and single:
        return Phrase(spaced("any other target" if other else "any target", limit))
    if limit is not None:
        text = spaced("targets" if many else "target", limit)
    else:
        text = f"target {kind(w.DAMAGEABLE if wanted == _NO_BATTLE else wanted, context, many)}"
    if single:
        return Phrase(f"another {text}" if other else text)
    count = between(target.low, target.high).replace("one to three", "one, two, or three")
    if target.divide == target.high and target.low == 0:
        count = "any number of"
    if target.exactly_x:
        count = "X" if target.low else "up to X"
    return Phrase(spaced("" if target.for_each_player else count, "other" * other, text), many)


def _other(target: Target, context: Context) -> tuple[bool, Filter]:
    """Whether it is said with "other", and what is left to say."""
    wanted = target.filter
    earlier = tuple(each for each in context.targets if each.slot < target.slot)
    if wanted.other and (target.different or could_mean_another(wanted, context, earlier)):
        return target.different, but_this(wanted)
    match wanted.tests:
        case (*rest, Fails(Filter(tests=(IsAmong(CardOf() | Pile() | w.THEM),)))):
            if wanted.zone == Zone.GRAVEYARD:
                return True, replace(wanted, tests=tuple(rest))
    return target.different or wanted.other, replace(wanted, other=False)


def _limit_on_any_target(wanted: Filter, context: Context, many: bool) -> str | None:
    """What follows "any target", or None if it is another kind of target."""
    if wanted == w.DAMAGEABLE:
        return ""
    if (wanted.zone, wanted.any_type) != (IN_PLAY, w.DAMAGEABLE.any_type) or wanted == _NO_BATTLE:
        return None
    rest = replace(wanted, zone=0, any_type=0)
    if rest == Filter(not_subtypes=rest.not_subtypes):
        return opposite(being(Term("type", rest.not_subtypes), many), many)
    return sole_qualifier(rest, context, many, IN_PLAY) or None


@prints(Targeted)
def _targeted(selector: Targeted, context: Context) -> Phrase:
    """By its noun or by who controls it, where that tells it from the other targets."""
    target = next((each for each in context.targets if each.slot == selector.slot), None)
    if target is None:
        is_first = selector.slot == 0 and not context.targets
        return Phrase("the target" if is_first else f"the {ordinal(selector.slot)} target")
    noun, many, cards = short_noun(target.filter), is_several(target), in_card_zones(target.filter)
    rivals = [each for each in context.targets if each is not target and _fits(each, noun)]
    whose = target.filter.whose
    if not rivals and target.filter.zone == Zone.SEAT and many:
        return Phrase("each of those players")
    if not rivals and noun not in ("object", "spell or permanent"):
        return Phrase(f"those {_plural(noun)}" if many else f"that {noun}", many, cards)
    if len(context.targets) == 1:
        return Phrase("those targets" if many else "that target", many, cards)
    is_told_apart = all(_is_yours(each) not in (None, _is_yours(target)) for each in rivals)
    if whose and is_told_apart and not many and target.filter.types & Type.CREATURE and not cards:
        return Phrase(f"the {noun} {_WHOSE[whose]}")
    return Phrase(f"the {ordinal(target.slot)} {'targets' if many else 'target'}", many, cards)


def _plural(noun: str) -> str:
    return " and/or ".join(map(plural, noun.split(" or ")))


def _is_yours(target: Target) -> bool | None:
    return target.filter.whose == Whose.YOURS if target.filter.whose else None


def _fits(target: Target, noun: str) -> bool:
    """Whether "that" with the noun could mean it."""
    zone = target.filter.zone or Zone.BATTLEFIELD
    if noun == "player":
        return bool(zone & Zone.SEAT)
    if zone == Zone.SEAT:
        return "player" in noun
    if noun in ("card", "permanent", "object") or " or " in noun:
        return True
    words = head(target.filter, zone)[0]
    return noun in words or words.endswith("permanent") or bool(target.filter.subtypes)
