"""Choices among objects, and the instructions that act on what is chosen."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.instructions.card_sources import (
    from_zone,
    is_the_rest,
    origin_of,
)
from mtg_env.language.english.instructions.giving_up import sacrificer
from mtg_env.language.english.instructions.looking import see
from mtg_env.language.english.instructions.moving import (
    destination,
    moving,
    note_shuffled,
    shuffles_in,
)
from mtg_env.language.english.instructions.picks import (
    Pick,
    chosen,
    note_chosen,
    pick_of,
    quantity,
    some_of_a_kind,
)
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.nouns.owners import (
    THEY,
    as_they,
    done_by,
    holder,
    same,
    subject_of,
    without_holder,
)
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import one, select, several
from mtg_env.language.english.runs import Said, Steps, longest_run, says_run
from mtg_env.language.english.structure.effects import plain_clause
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.copies import BecomeCopy
from mtg_env.language.nodes.measures import Quotient
from mtg_env.language.nodes.qualities import GroupLimit, Together
from mtg_env.language.nodes.queries import (
    Among,
    Both,
    Except,
    Filter,
    Greatest,
    IsAmong,
    OwnerOf,
    Pile,
    Selector,
    Target,
    Targeted,
    WithCounter,
)
from mtg_env.language.terms import IN_PLAY, Zone

# The instructions whose object can be "a creature you control", chosen as they are followed.
_TAKE_ANY: Final = (
    *(e.Tap, e.Untap, e.Destroy, e.AddCounters, e.Attach, e.Transform, e.TurnFaceUp),
    *(e.CreateCopies, e.RemoveCounters, e.RemoveOneCounter, e.Manifest, e.OneOf),
    e.DealDamage,
)
_FRACTIONS: Final = {2: "half", 3: "a third of", 10: "a tenth of"}


@prints(e.Choose)
@prints(e.ChooseAtRandom)
def _choose(effect: Effect, context: Context) -> Clause:
    said = _choosing((effect,), context)
    assert said is not None
    return said[0]


@says_run(e.Choose, e.ChooseAtRandom, e.As, e.ForEach)
def _choosing(steps: Steps, context: Context) -> Said | None:
    pick = pick_of(steps, context)
    if pick is None:
        return None
    later = steps[pick.steps :]
    for wording in (_sparing, _acting) if later else ():
        trial = context.copy()
        if said := wording(pick, later, trial):
            context.adopt(trial)
            return said[0], pick.steps + said[1]
    if pick.kinds:
        pick = pick_of(steps[:1], context) or pick
    doer = subject_of(pick.who, context)
    things = chosen(pick, context)
    is_from_a_hand = things.text.endswith(" from it") and doer is None
    note_chosen(pick, things, context)
    if is_from_a_hand:
        return done_by(Phrase("you", True), f"choose {things}"), pick.steps
    return done_by(doer, f"choose {things}"), pick.steps


def _acting(pick: Pick, steps: Steps, context: Context) -> Said | None:
    """The choice as the object of the first step."""
    step = steps[0]
    uses = [node for node in walk(step, Ability) if node in pick.names]
    has_targets = any(isinstance(node, Target) for node in walk(pick.among))
    limits = [node.how for node in walk(pick.among) if isinstance(node, GroupLimit)]
    if Together.ONE_FOR_EACH in limits or isinstance(getattr(pick.among, "of", None), Both):
        return None
    if not uses or (has_targets and any(isinstance(node, Targeted) for node in walk(step))):
        return None
    if isinstance(step, e.Sacrifice | e.DiscardThese):
        return _giving_up(pick, step, context)
    if isinstance(step, e.Move | e.PutOntoBattlefield | e.Reveal) and step.what in pick.names:
        is_once = len(uses) == 1 or bool(getattr(step, "entering", ()))
        return _taking(pick, steps, context) if is_once else None
    if _notes_untapped(steps):
        assert isinstance(step, e.Keep)
        said = _acting(pick, steps[1:], context)
        context.piles[step.pile] = Phrase("the permanents tapped this way", True)
        context.fates[step.pile] = "tapped"
        return said and (said[0], 2)
    is_once = len(uses) == (len(step.effects) if isinstance(step, e.OneOf) else 1)
    is_host = isinstance(step, e.PutOntoBattlefield) and step.attached_to in pick.names
    if not is_once or pick.kinds or pick.names[0] != w.THEM:
        return None
    if isinstance(step, e.OneOf) and not all(isinstance(e_, e.Move) for e_ in step.effects):
        return None
    is_original = isinstance(step, e.Apply) and any(
        isinstance(change, BecomeCopy) and change.original == w.THEM for change in step.changes
    )
    if not (is_host or is_original) and not (isinstance(step, _TAKE_ANY) and _has_as_object(step)):
        return None
    return _with_object(pick, step, context)


def _notes_untapped(steps: Steps) -> bool:
    """What is tapped already is not tapped this way."""
    match steps:
        case (e.Keep(untapped), e.Tap(what), *_):
            return same(untapped, w.among(what, ~w.TAPPED))
    return False


@says_run(e.Keep)
def _tapping(steps: Steps, context: Context) -> Said | None:
    note = steps[0]
    if (
        not _notes_untapped(steps)
        or not isinstance(note, e.Keep)
        or not isinstance(note.what, Among)
    ):
        return None
    context.piles[note.pile] = Phrase("the permanents tapped this way", True)
    context.fates[note.pile] = "tapped"
    return plain_clause(w.tap(note.what.of), context), 2


def _has_as_object(step: Effect) -> bool:
    objects = [getattr(step, name, None) for name in ("what", "to", "of")]
    return isinstance(step, e.OneOf) or w.THEM in objects


def _with_object(pick: Pick, step: Effect, context: Context) -> Said | None:
    if isinstance(step, e.RemoveCounters | e.RemoveOneCounter) and isinstance(pick.among, Filter):
        *tests, last = pick.among.tests or (None,)
        if last != WithCounter(getattr(step, "kind", "")):
            return None
        pick = replace(pick, among=replace(pick.among, tests=pick.among.tests[: len(tests)]))
    doer = subject_of(pick.who, context)
    is_of_players = isinstance(pick.among, Both) or getattr(pick.among, "zone", 0) == IN_PLAY
    if isinstance(step, e.DealDamage) and not is_of_players:
        return None
    if isinstance(step, e.AddCounters) and pick.exactly is not None:
        return None
    if doer is not None and not isinstance(step, e.Tap | e.Untap):
        return None
    origin, things = origin_of(pick.among, context), chosen(pick, context)
    note_chosen(pick, things, context)
    pronoun = context.them
    is_spread = things.plural and isinstance(step, e.AddCounters | e.RemoveCounters)
    text = f"each of {things}" if is_spread else from_zone(things.text)
    context.them = standing = replace(things, text=text)
    if isinstance(step, e.OneOf) and origin.owner:
        see(context, things.plural, "chosen", origin.zone, origin.owner)
        context.them = standing
        context.seen = context.seen and replace(context.seen, picked=standing)
    context.names[w.THEM] = standing
    said = longest_run((step,), context)
    clause = said[0] if said else plain_clause(step, context)
    context.names.pop(w.THEM, None)
    if text not in clause.text:
        return None
    if context.them is standing:
        context.them = pronoun
    return (done_by(doer, clause.action) if doer else clause, 1) if clause.action else None


def _taking(pick: Pick, steps: Steps, context: Context) -> Said | None:
    """It is revealed or moved, or both, and perhaps the rest are moved too."""
    step = steps[0]
    is_hand_seen = context.seen is not None and context.seen.zone == Zone.HAND
    doer, origin = subject_of(pick.who, context), origin_of(pick.among, context)
    if doer is not None and origin.owner != "their" and not _is_theirs(pick.among):
        return None
    following = steps[1:]
    is_offer = _is_an_offer(pick, steps, context)
    things = chosen(replace(pick, low=1) if is_offer else pick, context)
    things = replace(things, text=from_zone(things.text))
    note_chosen(pick, things, context)
    actions, said = [], 1
    if isinstance(step, e.Reveal):
        if step.private:
            return None
        actions.append(f"reveal {things}")
        context.them_were = "revealed"
        context.this_way = "the number of cards revealed this way"
        if origin.zone == Zone.HAND and not is_hand_seen and not isinstance(pick.who, Filter):
            owner = "your" if origin.owner == "your" else "that player's"
            see(context, context.them.plural, "revealed", Zone.HAND, owner)
        move = following[0] if following else None
        for pile in pick.names:
            if isinstance(pile, Pile):
                context.fates[pile.number] = "revealed"
        if isinstance(move, e.Move | e.PutOntoBattlefield) and move.what in (w.THEM, step.what):
            shown = Phrase("the revealed cards", True, True)
            shown = context.them if move.what == step.what else shown
            actions.append(moving(move, shown, origin, context, by_owner=doer is not None))
            said = 2
    elif shuffles_in(steps) == (w.THEM, pick.who) and origin.owner:
        note_shuffled(things, context)
        return done_by(doer, f"shuffle {things} into {origin.owner} library"), 2
    elif shuffles_in(steps) == (pick.names[0], OwnerOf(pick.names[-1])) and things.plural:
        note_shuffled(things, context)
        return done_by(doer, f"shuffle {things} into their owners' libraries"), 2
    else:
        assert isinstance(step, e.Move | e.PutOntoBattlefield)
        if isinstance(pick.who, Filter) or pick.kinds:
            step = replace(step, what=w.THEM)
        actions.append(moving(step, things, origin, context, by_owner=doer is not None))
        if isinstance(pick.who, Filter):
            context.them = replace(context.them, text="them", plural=True)
        if not is_offer and (rest := _and_the_rest(actions[0], following, context)):
            actions, said = [*actions, rest], 2
    clause = done_by(doer, *actions)
    return (Clause(f"{doer or 'you'} may {clause.action}") if is_offer else clause), said


def _is_theirs(things: Selector) -> bool:
    return THEY in walk(things)


def _is_an_offer(pick: Pick, steps: Steps, context: Context) -> bool:
    """Whether "may" can say that none need be chosen, since nothing later depends on it."""
    if (pick.low, pick.high, pick.exactly) != (0, 1, None) or isinstance(pick.who, Filter):
        return False
    if pick.kinds:
        return not isinstance(getattr(pick.among, "of", None), Filter)
    said = 2 if isinstance(steps[0], e.Reveal) and _moves_them(steps[1:]) else 1
    later = steps[said:]
    seen = context.seen
    is_rest = bool(later and seen) and getattr(later[0], "what", None) == Pile(
        seen.pile if seen and seen.pile is not None else THEY.number
    )
    return len(pick.names) == 1 and (not later or (is_rest and isinstance(later[0], e.Move)))


def _moves_them(steps: Steps) -> bool:
    first = steps[0] if steps else None
    return isinstance(first, e.Move | e.PutOntoBattlefield) and first.what == w.THEM


def _and_the_rest(action: str, steps: Steps, context: Context) -> str:
    """What follows "put one of them into your hand and", if the next step moves the rest."""
    move = steps[0] if steps else None
    if not isinstance(move, e.Move) or move.zone == Zone.EXILE or shuffles_in(steps):
        return ""
    if not action.startswith("put ") or ". " in action or not is_the_rest(move.what, context):
        return ""
    rest = Phrase("the rest", True, True)
    place = destination(move, rest, origin_of(move.what, context))
    leave(rest, "returned", context)
    return f"the rest {place}"


def _giving_up(pick: Pick, step: e.Sacrifice | e.DiscardThese, context: Context) -> Said | None:
    """A player sacrifices or discards what they choose of their own."""
    things, who = pick.among, pick.who
    if not isinstance(things, Filter) or holder(things) != (w.YOU if who == w.YOU else THEY):
        return None
    is_ranked = any(isinstance(node, Greatest) for node in walk(things))  # "among" says whose
    doer, wanted = subject_of(who, context), things if is_ranked else without_holder(things)
    if isinstance(step, e.DiscardThese):
        if step.what not in pick.names or wanted.zone != Zone.HAND:
            return None
        verb, participle = "discard", "discarded"
        text = spaced(some_of_a_kind(pick, wanted, context, Zone.HAND), "at random" * pick.random)
    else:
        by_whom, what = sacrificer(step) or (who, step.what)
        if what not in pick.names or not same(by_whom, who) or wanted.zone:
            return None
        verb, participle = "sacrifice", "sacrificed"
        text = _share(pick, things, context) or _of_those(pick, wanted, context)
        text = spaced(text, "at random" * pick.random)
        text += " of their choice" * bool(doer and pick.low and not pick.random)
        if isinstance(pick.exactly, Quotient) and _share(pick, things, context.copy()):
            text += f", rounded {'up' if pick.exactly.up else 'down'}"
    phrase = Phrase(text, pick.many, verb == "discard")
    note_chosen(pick, phrase, context)
    for pile in pick.names:
        if isinstance(pile, Pile) and verb == "sacrifice" and not context.them.plural and not doer:
            context.piles[pile.number] = Phrase(f"the sacrificed {short_noun(wanted)}")
    leave(context.them, participle, context)
    return done_by(doer, f"{verb} {text}"), 1


def _of_those(pick: Pick, wanted: Filter, context: Context) -> str:
    match wanted.tests:
        case (IsAmong(those),) if wanted == w.is_among(those):
            return f"{quantity(pick, context)} of {select(those, context).pronoun}"
    return some_of_a_kind(pick, wanted, context)


def _share(pick: Pick, things: Filter, context: Context) -> str:
    """As in "half the creatures they control", if so many are chosen."""
    count = pick.exactly
    if not isinstance(count, Quotient) or count.divisor not in _FRACTIONS or not pick.low:
        return ""
    if not same(as_they(count.amount, pick.who, context), w.number_of(things)):
        return ""
    return f"{_FRACTIONS[count.divisor]} the {several(things, context)}"


def _sparing(pick: Pick, steps: Steps, context: Context) -> Said | None:
    """A player chooses some, and gives up the rest."""
    step = steps[0]
    rest = getattr(step, "what", None)
    if not isinstance(rest, Except) or rest.but not in pick.names or pick.random:
        return None
    if not same(as_they(rest.of, pick.who, context), pick.among):
        return None
    verbs = {
        (w.sacrifice if pick.who == w.YOU else w.controllers_sacrifice)(rest): "sacrifice",
        w.destroy(rest): "destroy",
        w.discard_these(rest): "discard",
        w.exile(rest): "exile",
    }
    if step not in verbs:
        return None
    doer, things = subject_of(pick.who, context), chosen(pick, context)
    note_chosen(pick, things, context)
    verb = verbs[step]
    leave(replace(things, plural=True), verb.removesuffix("e") + "ed", context)
    return done_by(doer, f"choose {things}", f"{verb} the rest", joint=", then "), 1


@says_run(e.Choose)
def _from_outside_or_exile(steps: Steps, context: Context) -> Said | None:
    match choice := steps[0]:
        case e.Choose(w.YOU, Among(Both(outside, Filter(zone=Zone.EXILE) as exiled), wanted), _, 1):
            if outside != Filter(zone=Zone.OUTSIDE) & w.YOURS or choice.exactly is not None:
                return None
            first = chosen(Pick(w.YOU, wanted & Filter(zone=Zone.OUTSIDE) & w.YOURS, 1, 1), context)
            action = f"reveal {first} or choose {one(exiled, context)}"
            see(context, False, "chosen", Zone.OUTSIDE, "your")
            return (order(action) if choice.low else Clause(f"you may {action}")), 1
    return None
