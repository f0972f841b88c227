"""Doors, levels, face-down cards, flipping, and day and night."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed, sentence
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import equal_to, select, taken
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.nodes.effects import (
    ChooseDoor,
    Flip,
    GainLevel,
    Harness,
    Keep,
    Manifest,
    Meld,
    Merge,
    Move,
    OneOf,
    SetDaytime,
    SetDoor,
    Solve,
    TurnUpInExile,
)
from mtg_env.language.nodes.faces import (
    AsItTurns,
    BringsDay,
    CantTransform,
    Daybound,
    IsDaytime,
    IsTransformed,
    MayBeLookedAt,
    ProtectedBy,
    TimesMutated,
)
from mtg_env.language.nodes.queries import Pile, TopCards
from mtg_env.language.terms import Event, Status, Zone


def _time(night: bool) -> str:
    return "night" if night else "day"


@prints(Flip)
def _flip(effect: Flip, context: Context) -> Clause:
    return order(f"flip {select(effect.what, context)}")


@prints(Manifest)
def _manifest(effect: Manifest, context: Context) -> Clause:
    cards = select(effect.what, context)
    if effect.bare:
        leave(cards, "moved", context)
        return order(f"return {cards} to the battlefield face down under its owner's control")
    match effect.what:
        case TopCards(count, w.YOU) if amount := equal_to(count, context):
            context.letters.clear()
            cards = Phrase(f"a number of cards from the top of your library {amount}", True, True)
    leave(cards, "cloaked" if effect.cloak else "manifested", context)
    context.thinned.update(context.piles)
    order_words = " in a random order" if effect.shuffled else ""
    return order(f"{'cloak' if effect.cloak else 'manifest'} {cards}{order_words}")


@says_run(Move)
def _shuffled_face_down(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Move(cards), Keep(pile=pile), *rest) if rest:
            said = [w.exile(cards), w.keep(w.THEM, pile)]
        case _:
            return None
    top = rest[0].what if isinstance(rest[0], Move) and isinstance(rest[0].what, TopCards) else None
    said += [Move(top, Zone.EXILE, face_down=True), w.keep(w.THEM, pile)] if top else []
    for verb in ("manifest", "cloak"):
        if steps[: len(said) + 1] == (*said, Manifest(Pile(pile), verb == "cloak", shuffled=True)):
            what = listed(taken(each, context).text for each in (cards, top) if each)
            text = f"exile {what} in a face-down pile, shuffle that pile, then {verb} those cards"
            return order(text), len(said) + 1
    return None


@says_run(Move)
def _exiled_and_shuffled(steps: Steps, context: Context) -> Said | None:
    """With one lot of cards, nothing need be kept."""
    match steps:
        case (Move() as first, Manifest(w.THEM, shuffled=True) as last, *_):
            said = _shuffled_face_down((first, w.keep(), replace(last, what=Pile(0))), context)
            return said and (said[0], 2)
    return None


@says_run(OneOf)
def _face_up_or_down(steps: Steps, context: Context) -> Said | None:
    if steps[0] != w.one_of(w.to_battlefield(w.THIS), Manifest(w.THIS, bare=True)):
        return None
    place = "from your graveyard " * (context.zone == Zone.GRAVEYARD)
    return order(f"return {context.this} {place}to the battlefield face up or face down"), 1


@prints(Meld)
def _meld(effect: Meld, context: Context) -> Clause:
    return order(f"meld {select(effect.what, context)} into {effect.into.name}")


@prints(TurnUpInExile)
def _turn_up_in_exile(effect: TurnUpInExile, context: Context) -> Clause:
    return order(f"turn {select(effect.what, context)} face up")


@prints(Merge)
def _merge(effect: Merge, context: Context) -> Clause:
    side = "over" if effect.over else "under"
    return order(f"put this spell {side} {select(effect.onto, context)}")


@prints(TimesMutated)
def _times_mutated(amount: TimesMutated, context: Context) -> str:
    return f"the number of times {select(amount.of, context)} has mutated"


@prints(GainLevel)
def _gain_level(effect: GainLevel, context: Context) -> Clause:
    return by(select(effect.what, context), f"become level {effect.level}")


@prints(Harness)
def _harness(effect: Harness, context: Context) -> Clause:
    return order(f"harness {select(effect.what, context)}")


@prints(Solve)
def _solve(effect: Solve, context: Context) -> Clause:
    return by(select(effect.what, context), "become solved")


@prints(SetDoor)
def _set_door(effect: SetDoor, context: Context) -> Clause:
    side = "left" if effect.door == Status.LEFT_UNLOCKED else "right"
    verb = "lock" if effect.locked else "unlock"
    return order(f"{verb} the {side} door of {select(effect.what, context)}")


@prints(ChooseDoor)
def _choose_door(effect: ChooseDoor, context: Context) -> Clause:
    action = "lock or unlock a door" if effect.may_lock else "unlock a locked door"
    return order(f"{action} of {select(effect.among, context).text.replace('each ', 'a ', 1)}")


@prints(SetDaytime)
def _set_daytime(effect: SetDaytime, context: Context) -> Clause:
    return Clause(f"it becomes {_time(effect.night)}")


@prints(IsDaytime)
def _is_daytime(condition: IsDaytime, context: Context, holds: bool) -> str:
    return ("it's " if holds else "it isn't ") + _time(condition.night)


@prints(Daybound)
def _daybound(ability: Daybound, context: Context) -> str:
    return "Nightbound" if ability.night else "Daybound"


@prints(BringsDay)
def _brings_day(ability: BringsDay, context: Context) -> str:
    return f"If it's neither day nor night, it becomes day as {context.this} enters."


@prints(AsItTurns)
def _as_it_turns(ability: AsItTurns, context: Context) -> str:
    effect = context.inner(ability.effect, context.this)
    opening = f"as this permanent transforms into {context.this}"
    if ability.event == Event.IS_TURNED_FACE_UP:
        opening = f"as {context.this} is turned face up"
    return sentence(f"{opening}, {effect[:1].lower()}{effect[1:].removesuffix('.')}")


@prints(IsTransformed)
def _is_transformed(test: IsTransformed, context: Context, many: bool) -> str:
    return f"that {'are' if many else 'is'} transformed"


@prints(ProtectedBy)
def _protected_by(test: ProtectedBy, context: Context, many: bool) -> str:
    return select(test.player, context).does("protect")


@prints(MayBeLookedAt)
def _may_be_looked_at(rule: MayBeLookedAt, affected: Phrase, context: Context) -> str:
    return "may be looked at by you any time"


@prints(CantTransform)
def _cant_transform(rule: CantTransform, affected: Phrase, context: Context) -> str:
    return "can't transform"
