"""Piles, which are named for what they hold so that putting things in them goes without saying."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, Phrase, ordinal, plural, spaced
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import all_of, select, singled_out
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import next_clause
from mtg_env.language.english.structure.reading_order import in_reading_order, named_again
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import parts, walk
from mtg_env.language.nodes.queries import Among, Both, ControllerOf, Filter, Pile, Selector, Target
from mtg_env.language.terms import Zone

_UNSAID: Final = Clause("")
_NAMED_FOR: Final = ("exiled", "revealed", "discarded")


def _name(noun: str, many: bool, participle: str, context: Context) -> Phrase:
    """The shortest name that nothing else has."""
    nouns = plural(noun) if many else noun
    taken = {name.text for name in context.piles.values()}
    plain = f"{'those' if many else 'that'} {nouns}"
    names = [plain, spaced("the", participle or "noted", nouns)]
    if participle in _NAMED_FOR and noun == "card":
        names.reverse()
    later = (
        spaced("the", ordinal(at), participle or "noted", nouns) for at in range(1, len(taken) + 2)
    )
    return Phrase(
        next(name for name in (*names, *later) if name not in taken), many, noun == "card"
    )


def gathered(known: set[int], context: Context) -> None:
    """The piles that are new hold something from each of several times."""
    for pile, name in context.piles.items():
        if pile not in known and not name.plural and name.text.startswith(("that ", "the ")):
            text = plural(name.text.replace("that ", "those ", 1))
            context.piles[pile] = replace(name, text=text, plural=True)


def _noun_of(things: Selector | None) -> str:
    wanted = things.filter if isinstance(things, Target | Among) else things
    if isinstance(things, Among) and not things.filter.zone:
        return _noun_of(things.of)
    return short_noun(wanted) if isinstance(wanted, Filter) else ""


def _result_noun(step: Effect | None, context: Context) -> str:
    if isinstance(step, e.CreateTokens | e.CreateCopies):
        return "token"
    if isinstance(step, e.Move | e.Discard | e.DiscardThese | e.Draw | e.Reveal):
        return "card"
    noun = "" if step is None else _noun_of(parts(step).get("among") or parts(step).get("what"))
    if isinstance(step, e.PutOntoBattlefield):
        return "permanent"
    return noun or ("card" if context.them.cards else "permanent")


@says_run(e.Keep)
def _group(steps: Steps, context: Context) -> Said | None:
    """All of a kind, which are noted just before something is done to them."""
    note = steps[0]
    assert isinstance(note, e.Keep)
    deed = next((step for step in steps if not isinstance(step, e.Keep)), None)
    if note.pile in context.piles or deed is None:
        return None
    change = deed.effect if isinstance(deed, e.As) else deed
    if (
        isinstance(change, e.Apply)
        and change.what == Pile(note.pile)
        and isinstance(note.what, Filter | Both)
    ):
        is_named = note.what in walk(context.before, Ability)
        context.piles[note.pile] = THEM if is_named else all_of(note.what, context)
        said = next_clause(steps, steps.index(deed), context) if steps[1] is deed else None
        del context.piles[note.pile]
        context.piles[note.pile] = _name(_noun_of(note.what) or "permanent", True, "", context)
        return said
    what = note.what
    if isinstance(deed, e.Tap) and named_again(what) == w.among(named_again(deed.what), ~w.TAPPED):
        assert isinstance(what, Among)
        what = what.of
    elif not isinstance(what, Filter):
        return None
    group = named_again(what)
    if group not in walk(deed, Ability):
        return None
    context.piles[note.pile] = _name(_noun_of(what) or "permanent", True, "", context)
    context.fates[note.pile] = _fate(deed) if what is note.what else "tapped"
    if group == what:
        return _UNSAID, 1
    at = steps.index(deed)
    clause, end = next_clause(
        (*steps[1:at], in_reading_order(deed, what)[0], *steps[at + 1 :]), 0, context
    )
    return (clause, end + 1) if end >= at else None


def _fate(deed: Effect) -> str:
    if isinstance(deed, e.Move):
        return {Zone.EXILE: "exiled", Zone.HAND: "returned"}.get(deed.zone, "")
    return {e.Destroy: "destroyed", e.Sacrifice: "sacrificed"}.get(type(deed), "")


@prints(e.Keep)
def _keep(note: e.Keep, context: Context) -> Clause:
    them, were = context.them, context.them_were
    last = next((step for step in reversed(context.before) if not isinstance(step, e.Keep)), None)
    known = context.piles.get(note.pile)
    if note.what == w.THEM and (known is None or context.fates.get(note.pile, were) == were):
        if known is None and them not in (IT, THEM):
            context.piles[note.pile] = them
        elif known is None:
            context.piles[note.pile] = _name(
                _result_noun(last, context), them.plural, were, context
            )
        elif note.pile in context.fates and not note.anew and context.before[-1:] != (note,):
            gathered(set(context.piles) - {note.pile}, context)
        context.fates[note.pile] = were
        return _UNSAID
    if isinstance(note.what, Among) and note.what.of == w.THEM and were and known is None:
        things, within, place = singled_out(note.what, context, True).partition(" in ")
        context.piles[note.pile] = Phrase(f"the {things} {were}{within}{place}", True, them.cards)
        return _UNSAID
    what = select(note.what, context)
    if known is not None:
        return order(f"count {what} {'alone as' if note.anew else 'among'} {known}")
    is_players = isinstance(note.what, ControllerOf) or note.what == w.YOU
    noun = "player" if is_players else "card" if what.cards else "object"
    context.piles[note.pile] = _name(noun, True, "", context)
    return order(f"note {what}")
