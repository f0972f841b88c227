"""Instructions that set up a triggered ability: for later (603.7), or at once (603.12)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import linked, own_nodes, steps, substituted, swapped
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, tally
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect, Mode, Script, Trigger, Triggered
from mtg_env.language.nodes.base import N, Node, walk
from mtg_env.language.nodes.queries import Condition, IsChosen, Pile, Reference, Selector, Targeted
from mtg_env.language.nodes.triggering import (
    MAX_SLOT,
    Action,
    Acts,
    Remember,
    Remembered,
    RememberNumber,
    RememberX,
)
from mtg_env.language.terms import Batch, Duration, Event, Type, Zone, names_of
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.structure.clauses import instruction
from mtg_env.oracle.rules.structure.sentences import is_next, rest_of_paragraph
from mtg_env.oracle.rules.triggered.occasions import provided
from mtg_env.oracle.rules.triggered.player_triggers import player_does
from mtg_env.oracle.rules.triggered.triggers import Happening, Triggers, happens

_KEPT: Final = (w.THIS, w.YOU, w.THEM, w.EXILED)
_AFTER_RELATIVE: Final = frozenset(
    "'s is are isn't aren't was were would has have don't doesn't attacked blocked dealt died "
    "entered share shares target targets".split()
)
_NOUNS: Final = frozenset({*names_of(Type).values(), "card", "permanent", "token"})
_MAIN_PHASES: Final = Event.FIRST_MAIN_PHASE_BEGINS | Event.SECOND_MAIN_PHASE_BEGINS

means(
    "later",
    {
        "at the beginning of the next end step": w.EACH_END_STEP,
        "at the beginning of your next end step": w.YOUR_END_STEP,
        "at the beginning of the next [turn 's] upkeep": w.EACH_UPKEEP,
        "at the beginning of your next upkeep": w.YOUR_UPKEEP,
        "at the beginning of the next combat": w.EACH_COMBAT,
        "at the beginning of your next main phase": Trigger(_MAIN_PHASES, w.YOU),
        "at the beginning of your next (first|precombat) main phase": w.YOUR_FIRST_MAIN_PHASE,
        "at end of combat": w.END_OF_COMBAT,
    },
)


def _inner_scope(s: Scope) -> Scope:
    inner = s.copy()
    inner.can_change_zone, inner.seen = False, None
    return inner


def _is_from_outside(node: Node, outer: Scope) -> bool:
    if isinstance(node, Pile):
        return node.number < outer.piles
    if isinstance(node, Targeted):
        return node.slot < len(outer.targets)
    return node == Remembered() or (isinstance(node, Reference) and node not in _KEPT)


def _free_slots(s: Scope, inside: object = None) -> Iterator[int]:
    """Those that no ability around this one, or inside it, uses."""
    named = (*(each.selector for each in s.mentions), *s.moves, inside)
    used = [node.slot for node in walk(named) if isinstance(node, Remembered)]
    yield from range(max(used, default=0) + 1, MAX_SLOT)
    raise RefusalError("a delayed ability about several things")


def _with_its_number(s: Scope, tree: N) -> tuple[N, tuple[Effect, ...]]:
    """A number that was settled outside is kept as `X`, and the instruction that does so."""
    tallies = (tally(pile) for pile in range(s.piles))
    nodes = own_nodes(tree)
    numbers = [each for each in (w.THAT_MUCH, *tallies) if each in nodes]
    if not numbers:
        return tree, ()
    require(not any(isinstance(n, RememberNumber) for n in nodes), "an X in a delayed ability")
    require(len(numbers) == 1 and not s.has_x and w.X not in nodes, "an X in a delayed ability")
    return substituted(tree, numbers[0], w.X), (RememberX(numbers[0]),)


def _script(s: Scope, inner: Scope, effect: Effect) -> tuple[tuple[Effect, ...], Script, Selector]:
    """The notes to make first, the script, and what is `THEM` to it.

    One thing from the ability that sets it up is `THEM`. Several, or one that a target depends
    on, are `Remembered`.
    """
    first = len(s.targets)
    require(s.defined_x is None or w.X not in own_nodes(effect), "an X in a delayed ability")
    x = None if s.defined_x else inner.defined_x
    whole = Mode(effect if x is None else w.do(RememberX(x), effect), inner.targets[first:])
    whole, notes = _with_its_number(s, whole)
    inner.has_x = inner.has_x or bool(notes)
    outside = [n for n in dict.fromkeys(own_nodes(whole)) if isinstance(n, Selector)]
    outside = [node for node in outside if _is_from_outside(node, s)]
    about: Selector = w.THIS
    aimed_by = own_nodes((whole.targets, x if w.X in own_nodes(whole.targets) else None))
    if len(outside) == 1 and outside[0] not in aimed_by:
        about, pile = outside[0], inner.new_pile()
        whole = substituted(whole, about, Pile(pile))
        whole = replace(whole, effect=w.do(w.keep(w.THEM, pile), whole.effect))
    else:
        for node, slot in zip(outside, _free_slots(s, whole), strict=False):
            notes += (Remember(node, slot),)
            whole = substituted(whole, node, Remembered(slot))

    def renumbered(node: Node) -> Node | None:
        return Targeted(node.slot - first) if isinstance(node, Targeted) else None

    whole = swapped(whole, renumbered)
    inner.targets = tuple(replace(each, slot=each.slot - first) for each in whole.targets)
    effect, inner.defined_x = whole.effect, None
    if x is not None:
        defining = next(step for step in steps(effect) if isinstance(step, RememberX))
        rest = [step for step in steps(effect) if step is not defining]
        effect, inner.defined_x = w.do(*rest), defining.amount
    s.coming, s.recalled = inner.coming, inner.recalled
    for thing in inner.moves.keys() - s.moves.keys():
        if not isinstance(thing, Targeted) or thing.slot < first:
            s.moves = {**s.moves, thing: None}
    return notes, Script((linked(inner, effect),)), about


def _refers_back(sentence: Phrase) -> bool:
    """The "that" of "damage that would be dealt" does not."""
    if sentence.says("it", "its", "they", "those"):
        return True
    after = [other for one, other in pairwise(sentence.tokens) if one.word == "that"]
    if any(each.word in _NOUNS or each.written[0].isupper() for each in after):
        return True
    require(all(each.word in _AFTER_RELATIVE for each in after), "a sentence that may be delayed")
    return False


def _with_what_follows(s: Scope, inner: Scope, effect: Effect, *, leads: bool) -> Effect:
    """The rest of the paragraph is delayed too, if it speaks of what has come back by then."""
    if not is_next(inner, "statement", "conditional"):
        return effect
    following = inner.coming[0]
    moved = [now for thing, now in inner.moves.items() if thing not in s.moves]
    has_returned = any(now and now.zone == Zone.BATTLEFIELD for now in moved)
    if not (leads or has_returned) or not _refers_back(following):
        require(not leads, "a sentence that may be delayed")
        return effect
    inner.coming = inner.coming[1:]
    return w.do(effect, rest_of_paragraph(inner, following))


@rule("clause", "<@body:simple> <later>")
def _put_off(s: Scope, later: Trigger, body: Phrase) -> Effect:
    """What it targets is chosen for the ability that sets it up."""
    inner = _inner_scope(s)
    inner.can_change_zone = s.can_change_zone  # 113.6m
    effect = instruction(inner, body)
    s.targets, s.zone = inner.targets, inner.zone
    s.mentions += tuple(
        each for each in inner.mentions[len(s.mentions) :] if isinstance(each.selector, Targeted)
    )
    notes, script, about = _script(s, inner, _with_what_follows(s, inner, effect, leads=False))
    return w.do(*notes, e.Delay(Triggered((later,), script), about))


@rule("last_clause", "<later> , [if any of <exiled:reference> remain exiled ,] <@body:clauses>")
def _delayed(s: Scope, later: Trigger, body: Phrase, exiled: Thing | None = None) -> Effect:
    inner = _inner_scope(s)
    effect = _with_what_follows(s, inner, body.read(inner), leads=True)
    cards = exiled and s.in_play(exiled, Zone.EXILE)
    notes, script, about = _script(s, inner, effect)
    require(cards in (None, about), "a delayed ability about several things")
    return w.do(
        *notes, e.Delay(Triggered((later,), script, w.exists(w.THEM) if cards else None), about)
    )


# Those that wait for an event.


def _awaiting(s: Scope) -> tuple[Scope, dict[Selector, Remembered]]:
    """A scope with an event of its own, in which all that was named before is remembered."""
    require(s.doer == YOU, "a delayed ability about several things")
    inner, slots = s.within(s.source), dict[Selector, Remembered]()
    free = _free_slots(s)

    def kept(thing: Thing) -> Thing:
        if thing.selector in (w.THIS, w.YOU, w.EXILED):
            return thing
        slot = slots.get(thing.selector) or Remembered(next(free))
        return replace(thing, selector=slots.setdefault(thing.selector, slot))

    inner.mentions = tuple(map(kept, s.mentions))
    moved = {thing: now and kept(now) for thing, now in s.moves.items()}
    inner.moves = {kept(Thing(thing)).selector: now for thing, now in moved.items()}
    inner.unseen = tuple(kept(Thing(each)).selector for each in s.unseen)
    return inner, slots


def _await(
    s: Scope,
    read_event: Callable[[Scope], Triggers],
    first: Phrase,
    lasts: int,
    repeats: bool,
) -> Effect:
    inner, slots = _awaiting(s)
    earlier = inner.mentions
    triggers = read_event(inner)
    require(inner.zone == Zone.BATTLEFIELD, "an ability in two zones")
    if triggers[0].batch:  # its subjects are several, so one thing is one of those named before
        inner.mentions = tuple(
            it for it in inner.mentions if it.many or it.selector not in inner.unseen
        )
    inner.mentions = earlier + inner.mentions
    inner.has_x = s.has_x and s.defined_x is None
    inner.can_change_zone, inner.coming = False, s.coming
    inner.resolving = True
    effect = (instruction if first.category == "simple" else rest_of_paragraph)(inner, first)
    is_mana_ability = any(each.event == Event.IS_TAPPED_FOR_MANA for each in triggers)
    require(not is_mana_ability, "a triggered mana ability")  # 605.1b
    require(not any(isinstance(n, IsChosen) for n in walk((triggers, effect))), "an unclear choice")
    batches = {each.batch for each in triggers}
    is_clear = len(batches) == 1 and Batch.FOR_EACH_COUNTER not in batches
    require(
        is_clear and (repeats or batches == {Batch.EACH}), "events that are not counted together"
    )
    s.coming = inner.coming
    if repeats and lasts == Duration.END_OF_TURN:
        lasts = Duration.INDEFINITE  # which is how long any that repeats lasts
    ability = Triggered(triggers, Script((linked(inner, effect),)), lasts=lasts)
    used = set(walk(ability))
    notes = [Remember(named, slot.slot) for named, slot in slots.items() if slot in used]
    s.recalled += tuple(at for at, thing in enumerate(earlier) if thing.selector in used)
    return w.do(*notes, e.Delay(ability, w.THIS, repeats=repeats))


means(
    "for_a_while",
    {
        "(until end of turn|this turn)": Duration.END_OF_TURN,
        "until your next turn": Duration.YOUR_NEXT_TURN,
    },
)


@rule(
    "last_clause",
    "(word:when|whenever) <@trigger> this turn , <@first:statement>",
    "<for_a_while> , (word:whenever) <@trigger> , <@first:statement>",
)
def _on_an_event(
    s: Scope, word: str, trigger: Phrase, first: Phrase, for_a_while: int | None
) -> Effect:
    lasts = Duration.END_OF_TURN if for_a_while is None else for_a_while
    return _await(s, trigger.read, first, lasts, word == "whenever")


@rule("last_clause", "when you next <@doings:player_doings> this turn , <@first:statement>")
def _next_time(s: Scope, doings: Phrase, first: Phrase) -> Effect:
    def read_event(inner: Scope) -> Triggers:
        return player_does(inner, YOU, doings.read(inner))

    return _await(s, read_event, first, Duration.END_OF_TURN, False)


@rule(
    "last_clause",
    "(word:when|whenever) (<@subject:reference>|<@subject:target>) <@happenings> "
    "[(yours:under your control)] this turn , <@first:statement>",
    "<for_a_while> , (word:whenever) <@subject:reference> <@happenings> , <@first:statement>",
    "whenever (word:either|any) of <@subject:reference> <@happenings> this turn , "
    "<@first:statement>",
    "<for_a_while> , whenever (word:either|any) of <@subject:reference> <@happenings> , "
    "<@first:statement>",
)
def _on_what_happens_to(
    s: Scope,
    word: str,
    subject: Phrase,
    happenings: Phrase,
    yours: str | None,
    first: Phrase,
    for_a_while: int | None,
) -> Effect:
    expect(subject.first_word not in ("~", "this", "enchanted", "equipped"))
    thing, is_any = s.now(subject.read(s)), word in ("either", "any")
    require(thing.zone == Zone.BATTLEFIELD and thing.is_several == is_any, "one of several objects")
    s.mention(thing)

    def read_event(inner: Scope) -> Triggers:
        watched = replace(inner.mentions[-1], many=False, each=False)
        read: tuple[Happening, ...] = happenings.read(inner)
        triggers = happens(inner, watched, read)
        if w.IT in inner.moves and not is_any:
            inner.move(watched, inner.moves[w.IT])
        return provided(triggers, w.is_a(w.IT, w.YOURS)) if yours else triggers

    lasts = Duration.END_OF_TURN if for_a_while is None else for_a_while
    return _await(s, read_event, first, lasts, word != "when")


@rule(
    "last_clause",
    "when <@subject:definite> (event:dies|leaves the battlefield) , <@first:statement>",
)
@rule("last_clause", "<@first:simple> when <@subject:definite> (event:dies|leaves the battlefield)")
def _when_it_goes(s: Scope, subject: Phrase, event: str, first: Phrase) -> Effect:
    """However long that takes."""
    expect(subject.first_word not in ("enchanted", "equipped"))
    thing = s.now(subject.read(s.copy()))
    require(thing.zone == Zone.BATTLEFIELD and not thing.is_several, "one of several objects")
    require(not first.says("target") or first.category == "statement", "an unclear target")
    s.mention(thing)

    def read_event(inner: Scope) -> Triggers:
        watched, leaves = inner.mentions[-1], Event.DIES if event == "dies" else Event.LEAVES
        triggers = happens(inner, watched, (Happening(leaves),))
        inner.move(watched, inner.moves[w.THIS if watched.selector == w.THIS else w.IT])
        return triggers

    return _await(s, read_event, first, Duration.INDEFINITE, False)


# Those that trigger at once.

define("if_done", "when (you|they) do , <@reflexive>", lambda s, reflexive: reflexive)


@rule("reflexive", "<@first:statement>", "if <@condition> , <@first:statement>")
def _reflexive(s: Scope, first: Phrase, condition: Phrase | None = None) -> Effect:
    inner = _inner_scope(s)
    inner.conditional, inner.sentences = False, 0
    holds: Condition | None = condition.read(inner) if condition else None
    is_plain = not any(_is_from_outside(node, s) for node in own_nodes(holds))
    require(is_plain, "a condition on what came before")
    notes, script, about = _script(s, inner, rest_of_paragraph(inner, first))
    triggers = w.do(*notes, e.Reflexive(Triggered((), script, holds), about))
    return triggers if holds is None else w.if_(holds, triggers)  # 603.4


@rule("statement", "when <reference> connives this way , <@reflexive>")
def _after_conniving(s: Scope, reference: Thing, reflexive: Phrase) -> Effect:
    """It connives even if it has left, or nothing is drawn or discarded (701.50b)."""
    done = [node.name for node in own_nodes(s.process[-1:]) if isinstance(node, Acts)]
    require("connive" in done, "a reference to nothing")
    effect: Effect = reflexive.read(s)
    return effect


@rule(
    "statement",
    "when you (verb:discard|sacrifice|exile) (<kind:a_kind>|one or more <kind:kinds>) this way , "
    "<@reflexive>",
    "when (<kind:a_kind> is|one or more <kind:kinds> are) "
    "(verb:discarded|sacrificed|exiled|milled|destroyed) this way , <@reflexive>",
)
def _when_done_this_way(s: Scope, verb: str, kind: Kind, reflexive: Phrase) -> Effect:
    """It would trigger for each of several things, unless it says "one or more" (603.12a)."""
    done = [deed for deed in s.deeds if deed.verb.startswith(verb.removesuffix("e"))]
    require(
        done and (kind.plural or (done[-1].single and not done[-1].by_each)),
        "a reference to nothing",
    )
    require(kind.zone == 0 and not kind.other, "an object that has changed zones")
    things = w.among(Pile(done[-1].pile), kind.filter)
    s.that_much = None
    return w.if_(w.exists(things), reflexive.read(s))


@rule(
    "last_clause",
    "<@simple> unless you discard <kind:a_kind> . "
    "when you discard <same:a_kind> this way , <@reflexive>",
)
def _unless_discarded(
    s: Scope, simple: Phrase, kind: Kind, same: Kind, reflexive: Phrase
) -> Effect:
    """What is given up is kept, for the reflexive ability to speak of."""
    expect(kind == same and kind.zone == 0)
    declined = s.copy()
    otherwise = instruction(declined, simple)
    s.piles, s.targets = declined.piles, declined.targets
    choice = w.choose(kind.filter & w.IN_YOUR_HAND, optional=True)
    card = Thing(w.THEM, frozenset({"card"}), Zone.GRAVEYARD)
    discard, discarded = s.did(w.discard_these(w.THEM), "discarded", card)
    s.mention(discarded)
    done = w.at_least(1, tally(s.deeds[-1].pile))
    return w.do(choice, discard, w.if_(done, reflexive.read(s), otherwise=otherwise))


@rule(
    "last_clause",
    "<@simple> . when one or more <kinds:plain_kind> become attached to <@reference> this way , "
    "<@reflexive>",
)
def _when_attached(
    s: Scope, simple: Phrase, kinds: Kind, reference: Phrase, reflexive: Phrase
) -> Effect:
    """What was attached there already does not become so (701.3b)."""
    require(s.that_much is None, "an X in a delayed ability")
    effect = instruction(s, simple)
    s.that_much = None
    host = s.in_play(reference.read(s))
    so_far = w.number_of(w.this_turn(Trigger(Event.ACTS, kinds.filter, host, Action.ATTACHED)))
    more = w.at_least(w.plus(w.THAT_MUCH, 1), so_far)
    return w.do(RememberNumber(so_far), effect, w.if_(more, reflexive.read(s)))


means(
    "first_time",
    {
        "the first upkeep": w.EACH_UPKEEP,
        "your first upkeep": w.YOUR_UPKEEP,
        "your first main phase [of the game]": w.YOUR_FIRST_MAIN_PHASE,
    },
)


@rule(
    "ability",
    "you may reveal this card from your opening hand . if you do , at the beginning of "
    "<first_time> , <@passage>",
)
def _from_opening_hand(s: Scope, first_time: Trigger, passage: Phrase) -> tuple[Ability, ...]:
    s.has_x = False
    mode = linked(s, passage.read(s))
    require(not mode.targets, "a delayed ability with a target")
    require(w.THIS not in own_nodes(mode), "an object that may have changed zones")
    return (w.from_opening_hand(w.at_next(first_time, mode.effect)),)
