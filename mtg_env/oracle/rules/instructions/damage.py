"""Dealing damage, and fighting."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import MisreadingError, expect, require
from mtg_env.language.grammar.scope import EACH, Scope, Thing, player, tally, yours_or
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.damage_rules import CantPrevent, Harm
from mtg_env.language.nodes.effects import (
    DealDamage,
    DealTogether,
    EachDeals,
    Fight,
    MeasureExcess,
    NoteDamaged,
)
from mtg_env.language.nodes.queries import (
    Amount,
    AmountOf,
    Between,
    Condition,
    Conditional,
    Filter,
    Fixed,
    Pile,
    Selector,
    Targeted,
    ThisTurn,
)
from mtg_env.language.terms import IN_PLAY, Event, Zone
from mtg_env.oracle.rules.measures.amounts import last_deed, scaled
from mtg_env.oracle.rules.nouns.descriptions import Bounds, Kind, Word, everything
from mtg_env.oracle.rules.nouns.references import (
    ANY_TARGET,
    as_you,
    choose,
    speaks_of_you,
    targeted,
)
from mtg_env.oracle.rules.structure.clauses import define_x
from mtg_env.oracle.rules.structure.sentences import amend

includes("recipient", "<conjunct>", "each of <target>", "<player>", "<any_target>")
includes("recipient", "each of <any_targets>")
means("recipient", {"players": player(w.PLAYER)})
define("recipient", "them", Scope.recall_player)


@rule("recipient", "itself")
def _itself(s: Scope) -> Thing:
    subject = s.subject
    expect(subject is not None and not subject.is_several)
    assert subject is not None
    return subject


@rule("recipient", "that (creature|permanent) or player", "that player or planeswalker")
def _that_recipient(s: Scope) -> Thing:
    found = [thing for thing in s.mentions if thing.zone == IN_PLAY]
    require(found, "a reference to nothing")
    return s.mention(found[-1])


@rule("recipient", "that player or a planeswalker that player controls")
def _player_or_planeswalker(s: Scope) -> Thing:
    who = s.recall_player().selector
    either = w.both(who, w.PLANESWALKER & yours_or(who))
    return choose(s, either, Thing(either, frozenset({"planeswalker"}), IN_PLAY), 1, 1)


define("unread_recipient", "<@recipient>", lambda s, recipient: recipient)
series("recipient_list", "unread_recipient", "and")


@rule("recipients", "<recipient_list>")
def _recipients(s: Scope, recipient_list: tuple[Phrase, ...]) -> Selector:
    """In "each opponent and each creature they control", "they" are all of them."""
    doer, selectors = s.doer, []
    for phrase in recipient_list:
        thing: Thing = phrase.read(s)
        selector = s.in_play(thing, IN_PLAY)
        selectors.append(
            substituted(selector, EACH, s.doer.selector) if s.doer != doer else selector
        )
        if s.doer != doer:
            s.prelude = tuple(substituted(step, EACH, s.doer.selector) for step in s.prelude)
        s.doer = thing if thing.is_player and thing.each else s.doer
    s.doer = doer
    return reduce(w.both, selectors)


def _source(s: Scope) -> Selector:
    source = s.subject
    assert source is not None
    require(source.zone != IN_PLAY, "a source of damage that may be a player")
    return s.last_known(source)


@rule(
    "hit",
    "<count> damage to <@recipients> [<@per>]",
    "damage <count:equal> to <@recipients>",
    "damage to <@recipients> <@later:equal>",
)
def _hit(
    s: Scope, count: Amount | None, recipients: Phrase, later: Phrase | None, per: Phrase | None
) -> DealDamage:
    source = _source(s)
    s.apart = s.subject
    to: Selector = recipients.read(s)
    s.apart = None
    amount = later.read(s) if later else count
    assert amount is not None
    return DealDamage(source, scaled(amount, per.read(s) if per else None), to)


series("hits", "hit", "and")


@rule("act", "[also|each] deal/s <hits>")
def _deals(s: Scope, hits: tuple[DealDamage, ...]) -> Effect:
    s.dealer = s.subject
    if any(hit.amount != s.that_much for hit in hits):
        s.that_much = None
    if s.counts_damage:
        require(len(hits) == 1, "a count of an earlier instruction")
        require(all(deed.verb != "dealt" for deed in s.deeds), "a count of an earlier instruction")
        return s.did(replace(hits[0], counted=True), "dealt", Thing(w.THEM))[0]
    return hits[0] if len(hits) == 1 else DealTogether(hits)


@rule("act", "deal/s damage to <player> <@equal>")
def _deals_to_each(s: Scope, player: Thing, equal: Phrase) -> Effect:
    """An amount that differs from one player to the next."""
    expect(player.each and not s.counts_damage)
    source, doer, s.doer = _source(s), s.doer, player
    amount: Amount = equal.read(s)
    s.doer, s.dealer, s.that_much = doer, s.subject, None
    expect(EACH in own_nodes(amount))
    require(not speaks_of_you(amount), "one of several players")
    return w.as_player(player.selector, as_you(DealDamage(source, amount, EACH)))


def _usual_hit(s: Scope) -> DealDamage:
    if not isinstance(s.usual, DealDamage):
        raise MisreadingError("not understood")
    return s.usual


@rule("act", "deal/s double that damage")
def _deals_double(s: Scope) -> Effect:
    return _deals_instead(s, w.times(2, _usual_hit(s).amount))


@rule("act", "deal/s <count> damage")
def _deals_instead(s: Scope, count: Amount) -> Effect:
    expect(_usual_hit(s).source == _source(s))
    return replace(_usual_hit(s), amount=count)


@rule("event", "excess damage is dealt to that creature 's controller")
def _excess(s: Scope) -> Effect:
    return replace(_usual_hit(s), excess=True)


def divided_among(s: Scope, total: int, how_many: tuple[int, int], kind: Kind) -> Selector:
    low, high = how_many
    expect(high > 1)
    return targeted(s, replace(kind, plural=True), (low, min(high, total)), total).selector


@rule(
    "act",
    "deal/s <integer> damage divided as you choose among <how_many> (targets|target <kinds>)",
)
def _divides(s: Scope, integer: int, how_many: tuple[int, int], kinds: Kind | None) -> Effect:
    expect(kinds is None or kinds.zone == Zone.BATTLEFIELD)
    s.that_much = None
    return w.deal(w.SHARE, divided_among(s, integer, how_many, kinds or ANY_TARGET), _source(s))


@rule(
    "act",
    "deal/s <total:number> damage divided as you choose among <how_many> (targets|target <kinds>) "
    "[, where x is <@amount> as you cast <@this>]",
    "deal/s <total:number> damage divided as you choose among <how_many> target <kinds> . if x is "
    "<bounds> , ~ deals <more:number> damage divided as you choose among them instead",
)
def _divides_x(
    s: Scope,
    total: Amount,
    how_many: tuple[int, int],
    kinds: Kind | None,
    amount: Phrase | None,
    this: Phrase | None,
    bounds: Bounds | None,
    more: Amount | None,
) -> Effect:
    """A division is announced with the targets (601.2d), so that is when X is worked out."""
    expect(kinds is None or kinds.zone == Zone.BATTLEFIELD)
    expect(not isinstance(total, Fixed) and how_many[0] == 0 and how_many[1] > 1)
    is_paid = s.has_x and amount is None
    require(is_paid or (s.sentences <= 1 and not s.coming), "an X that could change")
    s.that_much = None
    if amount is not None:
        expect(s.source.is_spell)
        define_x(s, amount)
    if bounds is not None and more is not None:
        total = Conditional(Between(w.X, *bounds), more, total)
    kind = replace(kinds or ANY_TARGET, plural=True)
    shared = targeted(s, kind, how_many, w.ANY_NUMBER, total)
    return w.deal(w.SHARE, shared.selector, _source(s))


@rule("act", "deal/s <first:hit> if <fact> and <second:hit> if <other:fact>")
def _deals_if(
    s: Scope, first: DealDamage, fact: Condition, second: DealDamage, other: Condition
) -> Effect:
    parts = ((first, fact), (second, other))
    s.dealer, s.that_much = s.subject, None
    return DealTogether(
        tuple(replace(hit, amount=Conditional(holds, hit.amount, Fixed(0))) for hit, holds in parts)
    )


# Excess damage (120.10), and damage that can't be prevented.


@rule("event", "excess damage is dealt to that creature 's controller instead")
def _excess_goes_on(s: Scope) -> Effect:
    return amend(s, DealDamage, lambda hit: replace(hit, excess=True))


@rule(
    "value",
    "the [amount of] excess damage dealt [to that (creature|permanent)] this way",
    "that excess damage",
)
def _excess_dealt(s: Scope) -> Amount:
    if all(deed.verb != "exceeded" for deed in s.deeds):

        def measured(hit: DealDamage) -> Effect:
            require(
                not (hit.counted or hit.excess or isinstance(hit.source, Filter)),
                "one of several objects",
            )
            return s.did(MeasureExcess(hit), "exceeded", Thing(w.THEM))[0]

        amend(s, DealDamage, measured)
    return tally(last_deed(s, "exceeded").pile)


@rule("fact", "excess damage was dealt [to (that creature|a permanent)] this way")
def _was_excess(s: Scope) -> Condition:
    s.that_much = _excess_dealt(s)
    return w.at_least(1, s.that_much)


@rule("fact", "<definite> is dealt excess damage this way")
def _fought_to_excess(s: Scope, definite: Thing) -> Condition:
    def measured(fight: Fight) -> Effect:
        require(fight.second == definite.selector, "a reference to nothing")
        return s.did(MeasureExcess(fight), "exceeded", Thing(w.THEM))[0]

    amend(s, Fight, measured)
    return _was_excess(s)


def _those_damaged(s: Scope) -> Pile:
    pile = s.new_pile()

    def noted(hit: DealDamage) -> Effect:
        require(not hit.counted and not hit.excess, "a count of an earlier instruction")
        return w.do(NoteDamaged(hit), w.keep(w.THEM, pile))

    amend(s, DealDamage, noted)
    return Pile(pile)


@rule("fact", "(a player|<kind:a_kind>) is dealt damage this way")
def _is_damaged(s: Scope, kind: Kind | None) -> Condition:
    expect(kind is None or (kind.zone == Zone.BATTLEFIELD and not kind.other))
    those = w.among(_those_damaged(s), kind.filter if kind else w.PLAYER)
    s.mention(kind.thing(those) if kind else player(those))
    return w.exists(those)


@rule("damaged", "a (noun:creature|permanent) dealt damage this way")
def _damaged_by_an_ability(s: Scope, noun: str) -> Selector:
    expect(not s.source.is_spell or s.dealer != s.this())
    return w.among(_those_damaged(s), w.CREATURE if noun == "creature" else w.PERMANENT)


@rule("simple", "each <kind> deals <@hit>")
def _each_deals(s: Scope, kind: Kind, hit: Phrase) -> Effect:
    """What it deals, or to what, differs from one source to the next."""
    expect(hit.contains("its controller") or hit.says("itself"))
    expect(kind.zone == Zone.BATTLEFIELD and not kind.plural and not s.counts_damage)
    sources, mentions = everything(s, kind), s.mentions
    s.subject = s.mention(kind.thing(w.THEM))
    dealt: DealDamage = hit.read(s)
    s.mentions, s.subject, s.dealer, s.that_much = mentions, None, None, None
    s.forget(kind.nouns)
    require(not any(isinstance(n, Pile) for n in own_nodes(dealt)), "one of several objects")
    return EachDeals(sources, dealt)


@rule("simple", "<target> each deal damage equal to their power to <recipients>")
def _each_by_power(s: Scope, target: Thing, recipients: Selector) -> Effect:
    expect(target.many and not s.counts_damage)
    s.subject, s.dealer, s.that_much = None, None, None
    return EachDeals(s.in_play(target), DealDamage(w.THEM, w.power_of(w.THEM), recipients))


def _unpreventable(s: Scope) -> Effect:
    """A spell deals nothing else that turn, so it can be said of all its damage."""
    require(s.source.is_spell, "a reference to nothing")
    return w.until_end_of_turn(w.PERMANENT_OR_PLAYER, CantPrevent(Harm(w.THIS)))


@rule("event", "the damage can't be prevented")
def _cant_be_prevented(s: Scope) -> Effect:
    require(not any(each.says("deals") for each in s.coming), "a reference to nothing")
    return amend(s, DealDamage, lambda hit: w.do(_unpreventable(s), hit))


@rule(
    "fact",
    "<reference> has dealt <bounds> damage to <who:one_player> this turn",
)
def _has_dealt(s: Scope, reference: Thing, bounds: Bounds, who: Thing) -> Condition:
    expect(not reference.is_several)
    return Between(
        AmountOf(ThisTurn(Event.DEALS_DAMAGE_TO, s.last_known(reference), who.selector)), *bounds
    )


@rule(
    "fact",
    "[<term>] sources you controlled dealt <bounds> [(kind:noncombat|combat)] damage this turn",
)
def _sources_dealt(s: Scope, term: Word | None, bounds: Bounds, kind: str | None) -> Condition:
    sources = w.ANY_OBJECT & w.YOURS & (term.filter if term else Filter())
    return Between(AmountOf(ThisTurn(Event.DEALS_DAMAGE, sources, counter=kind or "")), *bounds)


@rule("act", "fight/s <@object>")
def _fights(s: Scope, object: Phrase) -> Effect:
    first = s.apart = s.subject
    second: Thing = object.read(s)
    assert first is not None
    expect(not first.is_several and not second.is_several)
    s.forget(frozenset())  # a later "it" could be either
    return w.fight(s.in_play(first), s.in_play(second))


@rule("event", "those creatures fight each other")
def _fight_each_other(s: Scope) -> Effect:
    pair = [each for each in dict.fromkeys(s.mentions) if isinstance(each.selector, Targeted)]
    require(len(pair) == 2 and not any(each.is_several for each in pair), "a reference to nothing")
    s.forget(frozenset())
    return w.fight(s.in_play(pair[0]), s.in_play(pair[1]))
