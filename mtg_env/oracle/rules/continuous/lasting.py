"""Instructions that start continuous effects: bonuses, control, prevention and regeneration."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import EACH, Scope, Thing
from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.changes import (
    ModifyStats,
    PreventDamage,
    ProtectionFromChosen,
    Restrict,
    Rule,
)
from mtg_env.language.nodes.combat import BecomeBlocked
from mtg_env.language.nodes.effects import Apply, ChooseSource, Name
from mtg_env.language.nodes.queries import (
    Amount,
    Both,
    ControlledBy,
    Filter,
    Fixed,
    Reference,
    Selector,
    Targeted,
)
from mtg_env.language.terms import IN_COMBAT, Duration, Naming, Zone
from mtg_env.language.validation.changes import suit_a_spell
from mtg_env.oracle.rules.continuous.changes import Predicate, joined
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, everything
from mtg_env.oracle.rules.nouns.references import speaks_of_you
from mtg_env.oracle.rules.structure.clauses import instruction

_FOR_SPELLS: Final = (Duration.INDEFINITE, Duration.END_OF_TURN)


def applied(s: Scope, what: Selector, changes: tuple[Change, ...], duration: int) -> Effect:
    """A change to the rules affects what fits a filter later too (611.2c)."""
    is_a_rule = any(isinstance(change, Rule | Restrict) for change in changes)
    if is_a_rule and isinstance(what, Both):
        return w.do(*(applied(s, each, changes, duration) for each in (what.first, what.second)))
    if is_a_rule and not isinstance(what, Filter):
        open_ended = any(isinstance(node, Filter) for node in own_nodes(what))
        require(not open_ended, "a rule for objects that are not yet there")
    rules = (what, *(change for change in changes if isinstance(change, Rule)))
    require(not is_a_rule or s.has_x or w.X not in own_nodes(rules), "an X that could change")
    return Apply(what, changes, duration)


def duration_of(s: Scope, duration: int | None) -> int:
    """With none, it lasts for good, unless the sentence has one that could be meant for it."""
    if duration is None:
        duration = s.duration
    require(duration is not None or not s.timed, "an unclear duration")
    return Duration.INDEFINITE if duration is None else duration


@rule("change", "[each|also] <@predicates>")
def _changed(s: Scope, predicates: Phrase) -> Effect:
    """A duration is also that of the predicates before it that have none."""
    subject = s.subject
    assert subject is not None
    expect(predicates.first_word not in ("its", "their", "it"))
    is_state = predicates.first_word in ("is", "are", "'s", "'re", "isn't", "aren't")
    expect(not is_state or s.duration is not None or predicates.contains("goaded for"))
    expect(predicates.first_word not in ("has", "have") or s.timed)
    what = s.in_play(subject, Zone.BATTLEFIELD | Zone.STACK)
    waiting: list[Predicate] = []
    effects: list[Effect] = []
    read: tuple[Predicate, ...] = predicates.read(s)
    still = any(each.replacing for each in read) and _is_still(s)
    for place, predicate in enumerate(read):
        waiting.append(predicate)
        if predicate.duration is not None or place == len(read) - 1:
            last = predicate.duration
            if last is None and effects and predicates.says("activated"):
                raise RefusalError("an unclear duration")
            effects.append(_start(s, subject, what, waiting, duration_of(s, last), still))
            waiting = []
    return w.do(*effects)


@rule("change", "[<first:predicate> and] become/s your choice of <one:new_kind> or <two:new_kind>")
def _one_or_the_other(s: Scope, first: Predicate | None, one: Predicate, two: Predicate) -> Effect:
    subject, said = s.subject, [first] if first else []
    assert subject is not None
    expect(all(each.duration is None and not each.before for each in (*said, one, two)))
    require(s.told.selector == w.YOU, "a choice that another player makes")
    what, lasts = s.in_play(subject), duration_of(s, None)
    return w.one_of(*(_start(s, subject, what, [*said, each], lasts, None) for each in (one, two)))


def _is_still(s: Scope) -> bool:
    """Takes the next sentence, if it says that the old types remain."""
    is_next = bool(s.coming) and s.coming[0].category == "still"
    s.coming = s.coming[is_next:]
    return is_next


def _start(
    s: Scope, subject: Thing, what: Selector, said: list[Predicate], duration: int, still: object
) -> Effect:
    changes = joined(tuple(said), still)
    if s.now(subject).zone & Zone.STACK:
        every = (*changes, *(option for each in said for option in each.options))
        is_plain = suit_a_spell(every) and not subject.is_several and duration in _FOR_SPELLS
        require(is_plain, "an instruction for an object in another zone")
    if duration == Duration.INDEFINITE:
        require(not any(isinstance(each, ModifyStats) for each in changes), "an unclear duration")
    if duration in (Duration.NEXT_UNTAP, Duration.YOUR_NEXT_UNTAP):
        require(len(said) == 1, "an unclear duration")
    if duration == Duration.NEXT_UNTAP:
        return _through_next_untap(s, subject, what)
    choices = [each.options for each in said if each.options]
    require(len(choices) < 2, "two choices in one effect")
    if choices:
        require(not any(isinstance(c, ProtectionFromChosen) for c in changes), "an unclear choice")
        effect = w.one_of(*(applied(s, what, (*changes, each), duration) for each in choices[0]))
    else:
        effect = applied(s, what, changes, duration)
    chooses = bool(choices) or any(each.before for each in said)
    require(not chooses or s.told.selector == w.YOU, "a choice that another player makes")
    return w.do(*(each.before for each in said if each.before), effect)


@rule("clause", "<@first:simple> and <@second:simple>")
def _one_duration(s: Scope, first: Phrase, second: Phrase) -> Effect:
    """A bonus with no duration has that of the clause after it."""
    expect(first.says("get", "gets") and not first.says("until", "turn", "if", '"', "."))
    expect([each.word for each in second.tokens[-4:]] == ["until", "end", "of", "turn"])
    expect(s.duration is None)
    s.duration = Duration.END_OF_TURN
    one = instruction(s, first)
    s.duration = None
    expect(all(isinstance(step, Apply) for step in actions(one)))
    return w.do(one, instruction(s, second))


@rule("act", "become/s blocked")
def _becomes_blocked(s: Scope) -> Effect:
    assert s.subject is not None
    return BecomeBlocked(s.in_play(s.subject))


@rule("deed", "switch each <kind> 's power and toughness [<duration>]")
def _switch_each(s: Scope, kind: Kind, duration: int | None) -> Effect:
    expect(not kind.plural)
    return _switch(s, kind.thing(everything(s, kind)), duration)


@rule("change", "<predicates> for as long as it has a <counter> on it")
def _while_it_has(s: Scope, predicates: tuple[Predicate, ...], counter: str) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several and s.duration is None)
    expect(
        all(each.duration is None and not each.options and not each.before for each in predicates)
    )
    return w.while_it_has(counter, s.in_play(s.subject), *joined(predicates))


@rule(
    "deed",
    "switch <thing:its> power and toughness [<duration>]",
    "switch the power and toughness of <thing:objects> [<duration>]",
)
def _switch(s: Scope, thing: Thing, duration: int | None) -> Effect:
    return Apply(s.in_play(thing), (w.SWITCHES_STATS,), duration_of(s, duration))


def _through_next_untap(s: Scope, subject: Thing, what: Selector) -> Effect:
    """The engine ends such an effect in the untap step of one player, so each has their own."""
    if isinstance(what, Filter) and what.status & IN_COMBAT:  # none will fit by then
        return w.through_its_next_untap(w.among(what, w.PERMANENT), w.DOESNT_UNTAP)
    is_fixed = not any(isinstance(node, Filter) for node in own_nodes(what))
    require(is_fixed, "a rule for objects that are not yet there")
    if not subject.is_several:
        return w.through_its_next_untap(what, w.DOESNT_UNTAP)
    return w.as_player(w.PLAYER, w.through_its_next_untap(w.among(what, w.YOURS), w.DOESNT_UNTAP))


@rule("change", "(doesn't|don't) untap during ((that|the) player 's|their) next untap step")
def _through_their_next_untap(s: Scope) -> Effect:
    assert s.subject is not None
    what = s.in_play(s.subject)
    whose = [node.player for node in own_nodes(what) if isinstance(node, ControlledBy)]
    who = whose[0] if whose else s.recall_player().selector
    is_plain = isinstance(who, Targeted | Reference) and who not in (w.YOU, EACH)
    require(is_plain and not speaks_of_you(what), "an instruction for another player")
    return w.as_player(who, applied(s, what, (w.DOESNT_UNTAP,), Duration.YOUR_NEXT_UNTAP))


define("deed", "regenerate <objects>", lambda s, objects: w.regenerate(s.in_play(objects)))


@rule("event", "all creatures able to block <objects> <duration> do so")
def _lure(s: Scope, objects: Thing, duration: int) -> Effect:
    expect(not objects.is_several)
    return Apply(w.CREATURE, (w.must_block(s.in_play(objects)),), duration)


@rule("event", "if <doomed> would die this turn , exile it instead")
def _exiled_instead(s: Scope, doomed: Selector) -> Effect:
    return w.until_end_of_turn(doomed, w.EXILED_INSTEAD_OF_GRAVEYARD)


define("doomed", "<reference>", lambda s, reference: s.in_play(reference))


includes("doomed", "<damaged>")


@rule("damaged", "a (noun:creature|permanent) dealt damage (this way|by ~)")
def _damaged_this_way(s: Scope, noun: str) -> Selector:
    require(s.source.is_spell and s.dealer == s.this(), "a reference to nothing")
    damaged = w.this_turn(w.deals_damage_to(w.PERMANENT), that=True)
    return w.among(damaged, w.CREATURE) if noun == "creature" else damaged


define(
    "event",
    "<doomed:damaged> can't be regenerated this turn",
    lambda s, doomed: w.until_end_of_turn(doomed, w.CANT_REGENERATE),
)


@rule("event", "<its> activated abilities can't be activated [<duration>]")
def _no_abilities(s: Scope, its: Thing, duration: int | None) -> Effect:
    expect(duration is not None or s.duration == Duration.WHILE)
    return applied(s, s.in_play(its), (w.CANT_ACTIVATE,), duration_of(s, duration))


means(
    "event",
    {
        "permanents enter [the battlefield] tapped this turn": w.until_end_of_turn(
            w.PERMANENT, w.ENTERS_TAPPED
        )
    },
)


# Rules for players.

means("players", {"players": w.PLAYER, "your opponents": w.OPPONENT, "you": w.YOU})


@rule("event", "<players> can't gain life this turn")
def _no_life(s: Scope, players: Selector) -> Effect:
    return w.until_end_of_turn(players, w.CANT_GAIN_LIFE)


define(
    "event",
    "<who:one_player> can't gain life for the rest of the game",
    lambda s, who: w.indefinitely(who.selector, w.CANT_GAIN_LIFE),
)


define(
    "event",
    "damage can't be prevented this turn",
    lambda s: w.until_end_of_turn(w.PERMANENT_OR_PLAYER, w.UNPREVENTABLE),
)

# Prevention, which a static ability can have too.

Shield = tuple[Selector, PreventDamage]


@rule("harmer", "<objects>")
def _harmer(s: Scope, objects: Thing) -> Selector:
    return s.in_play(objects, Zone.BATTLEFIELD | Zone.STACK)


@rule("harmer", "<term> sources")
def _sources(s: Scope, term: Word) -> Selector:
    return w.ANY_OBJECT & term.filter


@rule("harmer", "sources of the color of your choice")
def _sources_of_a_color(s: Scope) -> Selector:
    require(s.resolving and s.told.selector == w.YOU, "a choice outside an instruction")
    s.prelude += (Name(Naming.COLOR),)
    return w.ANY_OBJECT & w.CHOSEN


includes("harmer", "<chosen_source>")


@rule("chosen_source", "a [<term>] source of your choice")
def _chosen_source(s: Scope, term: Word | None) -> Selector:
    """It must still fit when it would deal the damage (609.7b)."""
    require(s.resolving, "a choice outside an instruction")
    pile = s.new_pile()
    s.prelude += (ChooseSource(term.filter if term else None), w.keep(w.THEM, pile))
    return w.among(w.pile(pile), term.filter) if term else w.pile(pile)


@rule(
    "event",
    "the next time <chosen_source> would deal damage to you this turn , prevent that damage",
)
def _prevent_once(s: Scope, chosen_source: Selector) -> Effect:
    return w.until_end_of_turn(w.YOU, PreventDamage(source=chosen_source, once=True))


@rule(
    "event",
    "the next time <chosen_source> would deal damage to you this turn , that damage is dealt to "
    "<this> instead",
)
def _redirect_once(s: Scope, chosen_source: Selector, this: Thing) -> Effect:
    return w.until_end_of_turn(w.YOU, w.redirect_next(by=chosen_source, to=s.in_play(this)))


@rule(
    "prevention",
    "prevent all [(combat:combat)] damage that would be dealt [(now:this turn)] "
    "[to <recipients>] [(now:this turn)] [by <harmer>] [(now:this turn)]",
    "prevent all [(combat:combat)] damage [that] <harmer> would deal [to <recipients>] "
    "[(now:this turn)]",
    "prevent all [(combat:combat)] damage that would be dealt to and dealt by <both:objects> "
    "[(now:this turn)]",
)
def _prevention(
    s: Scope,
    combat: str | None,
    now: str | None,
    recipients: Selector | None,
    harmer: Selector | None,
    both: Thing | None,
) -> tuple[Shield, ...]:
    expect(bool(now) == s.resolving or (s.resolving and s.duration == Duration.END_OF_TURN))
    prevents = PreventDamage(combat=bool(combat))
    if both is None:
        return ((recipients or w.PERMANENT_OR_PLAYER, replace(prevents, source=harmer)),)
    what = s.in_play(both)
    return (what, prevents), (w.PERMANENT_OR_PLAYER, replace(prevents, source=what))


@rule("deed", "<prevention> [. you (gain:gain) life equal to the damage prevented this way]")
def _prevent(s: Scope, prevention: tuple[Shield, ...], gain: str | None) -> Effect:
    shields = [(what, replace(change, gains_life=bool(gain))) for what, change in prevention]
    return w.do(*(applied(s, what, (change,), Duration.END_OF_TURN) for what, change in shields))


@rule(
    "deed",
    "prevent the next <number> damage that would be dealt to <recipients> this turn",
    "prevent the next <number> damage that would be dealt this turn to <recipients>",
)
def _shield(s: Scope, number: Amount, recipients: Selector) -> Effect:
    if not isinstance(number, Fixed) or number.value == 0:
        raise RefusalError("a shield whose size varies")
    return w.until_end_of_turn(recipients, w.prevent_next(number.value))
