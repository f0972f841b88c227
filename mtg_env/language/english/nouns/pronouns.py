"""Names for what an earlier step left, where "it" would be read as something else."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, Phrase
from mtg_env.language.english.queries import one, select
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.queries import (
    Among,
    Between,
    Condition,
    Exists,
    Filter,
    Fixed,
    Not,
    OwnedBy,
    Pile,
    Selector,
    Target,
    Targeted,
    TopCards,
    TopUntil,
)
from mtg_env.language.terms import Sets, Zone

_HOLD_OTHERS: Final = (e.If, e.May, e.MayPay, e.Sequence, e.As, e.ForEach, e.Process)
_PUT: Final = {Zone.HAND: ("put", "put", " into your hand"), Zone.EXILE: ("exile", "exiled", "")}


def _maker(result: Selector, before: tuple[Effect, ...]) -> Effect | None:
    """The step that left them."""
    if isinstance(result, Pile):
        note = w.keep(w.THEM, result.number)
        before = before[: before.index(note)] if note in before else ()
    return next((step for step in reversed(before) if step.sets() & Sets.THEM), None)


def _verb(step: Effect | None) -> tuple[str, str, str] | None:
    """For a step that moved cards which had been named: its verb, in the past too, and where."""
    if isinstance(step, e.Move) and not isinstance(step.what, TopCards | TopUntil | Filter):
        return _PUT.get(step.zone)
    if isinstance(step, e.Discard) and step.who == w.YOU:
        return "discard", "discarded", ""
    return None


def _was_offered(card: Selector, context: Context) -> bool:
    offers = [node for node in walk(context.before[-1:]) if isinstance(node, e.May)]
    return offers == [w.may(w.to_battlefield(card))]


def _destroyed(context: Context) -> str:
    """The one target that the last step was to destroy, if there is one."""
    match context.before[-1:]:
        case (e.Destroy(Target(high=1, exactly_x=False) as target),):
            return select(Targeted(target.slot), context).text
    return ""


def deeds_asked_about(condition: Condition, context: Context) -> dict[Node, Phrase]:
    """As in "you exiled a creature card this way", for the parts of a condition."""
    names: dict[Node, Phrase] = {}
    for part in walk(condition):
        match part:
            case Exists(Among(Pile() | w.THEM as result, wanted)) if not wanted.zone:
                verb = _verb(_maker(result, context.before))
                is_plain = not wanted.whose and not any(
                    isinstance(t, OwnedBy) for t in wanted.tests
                )
                if verb and is_plain:
                    rest = f"{one(wanted, context, Zone.LIBRARY)}{verb[2]} this way"
                    names[part] = Phrase(f"you {verb[1]} {rest}")
                    names[Not(part)] = Phrase(f"you didn't {verb[0]} {rest}")
            case Exists(Targeted() as card) if _was_offered(card, context):
                names[part] = Phrase("you don't put it onto the battlefield")
            case Between(w.THIS_WAY, Fixed(1), None) if destroyed := _destroyed(context):
                names[part] = Phrase(f"{destroyed} is destroyed this way")
            case Exists(Pile(number)) if context.fates.get(number) == "created":
                names[Not(part)] = Phrase("you didn't create a token this way")
    return names


def _distant_name(step: Effect, context: Context) -> Phrase | None:
    """For `THEM` in this step, unless it is done to them straight after the step that left them."""
    them, were = context.them, context.them_were
    if (
        them not in (IT, THEM)
        or were not in ("exiled", "discarded")
        or isinstance(step, _HOLD_OTHERS)
    ):
        return None
    if w.THEM not in walk(step, (Ability, Effect)) or isinstance(step, e.Keep):
        return None
    last = next((each for each in reversed(context.before) if not isinstance(each, e.Keep)), None)
    is_next = (
        last is not None and bool(last.sets() & Sets.THEM) and not isinstance(last, _HOLD_OTHERS)
    )
    if is_next and parts(step).get("what") == w.THEM:
        return None
    return Phrase(f"the {were} card{'s' * them.plural}", them.plural, True)


@contextmanager
def at_a_distance(step: Effect, context: Context) -> Iterator[None]:
    """While this step is printed, `THEM` has its fuller name if it needs one."""
    pronoun, name = context.them, _distant_name(step, context)
    if name is not None:
        _rename(name, context)
    yield
    if context.them is name:
        _rename(pronoun, context)


def _rename(them: Phrase, context: Context) -> None:
    if context.seen is not None and context.seen.them is context.them:
        context.seen = replace(context.seen, them=them)
    context.them = them
