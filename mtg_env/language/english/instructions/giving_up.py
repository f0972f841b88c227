"""Destroying, sacrificing and discarding."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, Phrase, capitalized, spaced
from mtg_env.language.english.instructions.card_sources import origin_of
from mtg_env.language.english.measures.numbers_of import so_many
from mtg_env.language.english.nouns.owners import (
    as_they,
    done_by,
    holder,
    in_full,
    subject_of,
    without_holder,
)
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import all_of, for_each, select, several, some
from mtg_env.language.nodes.effects import Destroy, Discard, DiscardThese, Edict, Sacrifice
from mtg_env.language.nodes.queries import Among, ControllerOf, Filter, Fixed, Selector
from mtg_env.language.terms import Zone


@prints(Destroy)
def _destroy(effect: Destroy, context: Context) -> Clause:
    what = all_of(effect.what, context)
    leave(what, "destroyed", context)
    if effect.regenerable:
        return order(f"destroy {what}")
    for_good = capitalized(context.them.does("can't be regenerated"))
    return order(f"destroy {what}. {for_good}")


def sacrificer(effect: Sacrifice) -> tuple[Selector, Selector] | None:
    """The player who sacrifices those of some permanents that they control, and those."""
    what = effect.what
    if not effect.anyones:
        return w.YOU, what
    if not isinstance(what, Among) or without_holder(what.filter) != Filter():
        return None
    who = w.PLAYER if what.filter == Filter() else holder(what.filter)
    return None if who is None else (who, what.of)


@prints(Sacrifice)
def _sacrifice(effect: Sacrifice, context: Context) -> Clause:
    if found := sacrificer(effect):
        who = in_full(found[0], effect)
        doer = subject_of(who, context)
        what = all_of(as_they(found[1], who, context), context)
        leave(what, "sacrificed", context)
        return done_by(doer, f"sacrifice {what}")
    what = all_of(effect.what, context)
    if what.plural:
        leave(what, "sacrificed", context)
        return Clause(what.does("are sacrificed by their controllers"))
    doer = select(ControllerOf(effect.what), context)
    leave(what, "sacrificed", context)
    return done_by(doer, "sacrifice it")


@prints(Edict)
def _edict(effect: Edict, context: Context) -> Clause:
    doer = subject_of(effect.who, context)
    theirs = as_they(effect.filter, effect.who, context)
    per = for_each(as_they(effect.count, effect.who, context), context)
    wanted = some(Fixed(per[0]) if per else effect.count, theirs, context)
    is_one = effect.count == Fixed(1) and not isinstance(effect.who, Filter)
    leave(IT if is_one else THEM, "sacrificed", context)
    choice = "of their choice" if doer else ""
    return done_by(doer, spaced("sacrifice", wanted, choice, per[1] if per else ""))


@prints(Discard)
def _discard(effect: Discard, context: Context) -> Clause:
    doer = subject_of(effect.who, context)
    cards = so_many(as_they(effect.count, effect.who, context), "card", context)
    many = effect.count != Fixed(1) or isinstance(effect.who, Filter)
    leave(Phrase("cards", many, True), "discarded", context)
    return done_by(doer, spaced("discard", cards, "at random" * effect.random))


@prints(DiscardThese)
def _discard_these(effect: DiscardThese, context: Context) -> Clause:
    what = effect.what
    who = holder(what) if isinstance(what, Filter) and what.zone == Zone.HAND else None
    who = w.PLAYER if what == w.IN_HAND else who
    if who is not None and isinstance(what, Filter):
        doer, wanted = subject_of(who, context), without_holder(what)
        cards = f"{'their' if doer else 'your'} hand"
        if wanted != w.IN_HAND:
            cards = f"all {several(wanted, context, Zone.HAND)}"
        leave(Phrase("cards", True, True), "discarded", context)
        return done_by(doer, f"discard {cards}")
    things, owner = all_of(what, context), origin_of(what, context).owner
    leave(things, "discarded", context)
    if owner == "your":
        return order(f"discard {things}")
    if things not in (IT, THEM) and things.text not in ("that card", "those cards"):
        return order(f"have {things} discarded")
    if owner == "that player's":
        cards = "those cards" if things.plural else "that card"
        return done_by(Phrase("that player"), f"discard {cards}")
    doer = Phrase("their owners", True) if things.plural else Phrase("its owner")
    return done_by(doer, f"discard {things}")
