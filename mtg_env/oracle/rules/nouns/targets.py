"""The less common targets."""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce
from operator import and_
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, own_nodes
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, player
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    AddCounters,
    Apply,
    Destroy,
    Mention,
    Move,
    PutOntoBattlefield,
    Tap,
    Untap,
)
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import ControlledBy, Filter, Reference
from mtg_env.language.nodes.trading import Trade
from mtg_env.language.terms import IN_PLAY, Type, Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind, jointly, qualified
from mtg_env.oracle.rules.nouns.references import ANY_TARGET, targeted, together


@rule("targetable", "(spell or <bare_kind>|<bare_kind> or spell) [<qualifiers>]")
def _spell_or_permanent(s: Scope, bare_kind: Kind, qualifiers: tuple[Filter, ...] | None) -> Kind:
    expect(bare_kind.zone == Zone.BATTLEFIELD and not bare_kind.plural)
    is_any = bare_kind.filter == w.PERMANENT
    wanted = w.SPELL_OR_PERMANENT if is_any else w.SPELL | bare_kind.filter
    nouns = bare_kind.nouns | {"spell"}
    return Kind(reduce(and_, qualifiers or (), wanted), nouns, Zone.BATTLEFIELD | Zone.STACK)


Count = tuple[int, int]


def _amend_last(s: Scope, **changes: Any) -> None:
    s.targets = (*s.targets[:-1], replace(s.targets[-1], **changes))


@rule("target", "up to x [(other:other)] target <targetable>")
def _up_to_x(s: Scope, other: str | None, targetable: Kind) -> Thing:
    expect(targetable.plural)
    thing = targeted(s, replace(targetable, other=bool(other)), (-1, -1))
    _amend_last(s, low=0)
    return thing


@rule("target", "target <targetable> of a opponent 's choice")
def _of_an_opponents_choice(s: Scope, targetable: Kind) -> Thing:
    expect(not targetable.plural)
    thing = targeted(s, targetable)
    _amend_last(s, chooser=w.OPPONENT)
    return thing


_EACH_PLAYER: Final = Reference(-2)  # a stand-in, for the player whom a target is chosen for
_ALL_AT_ONCE: Final = (Destroy, Move, PutOntoBattlefield, Tap, Untap, Apply, AddCounters, Mention)


@rule("last_clause", "for each (who:opponent|player) , <@clauses>")
def _a_target_for_each(s: Scope, who: str, clauses: Phrase) -> Effect:
    """One instruction for all of the targets, each of which is a different player's."""
    expect(clauses.says("target"))
    first, earlier = len(s.targets), len(s.mentions)
    s.mention(player(_EACH_PLAYER))
    effect: Effect = clauses.read(s)
    expect(len(s.targets) == first + 1)
    target, theirs = s.targets[-1], ControlledBy(_EACH_PLAYER)
    expect(theirs in target.filter.tests and target.high == 1 and not target.exactly_x)
    apart = Jointly(GroupLimit(Together.DIFFERENT, Facet.CONTROLLER))
    tests = tuple(apart if test == theirs else test for test in target.filter.tests)
    wanted = replace(target.filter, tests=tests) & (w.OPPONENTS if who == "opponent" else Filter())
    chosen, done = w.targeted(first), actions(effect)
    nodes = own_nodes((effect, wanted))
    direct = sum(isinstance(step, _ALL_AT_ONCE) and step.what == chosen for step in done)
    is_plain = direct == len(done) == nodes.count(chosen) and _EACH_PLAYER not in nodes
    require(is_plain, "one of several players")
    _amend_last(s, filter=wanted, high=w.ANY_NUMBER, for_each_player=True)
    things = [each for each in s.mentions[earlier:] if not each.is_player]
    s.mentions = (*s.mentions[:earlier], *(replace(each, many=True) for each in things))
    s.moves = {
        old: new and replace(new, many=True) if old == chosen else new
        for old, new in s.moves.items()
    }
    s.deeds = tuple(replace(deed, single=False) for deed in s.deeds)
    return effect


means(
    "targetable",
    {
        "creature , planeswalker , or player": replace(
            ANY_TARGET, filter=w.DAMAGEABLE & Filter(not_types=Type.BATTLE)
        ),
        "permanent or opponent": Kind(w.PERMANENT | w.OPPONENT, frozenset({"permanent"}), IN_PLAY),
    },
)


@rule("targetable", "face-up exiled <plain_kind>")
def _face_up_in_exile(s: Scope, plain_kind: Kind) -> Kind:
    expect(plain_kind.zone == 0)
    return replace(
        plain_kind, filter=plain_kind.filter & w.IN_EXILE & ~w.FACE_DOWN, zone=Zone.EXILE
    )


@rule("targetable", "<@first:simple_kind> or exiled <second:simple_kind>")
def _buried_or_exiled(s: Scope, first: Phrase, second: Kind) -> Kind:
    one: Kind = first.read(s)
    expect(one.zone == Zone.GRAVEYARD and second.zone == 0 and not one.plural and not second.plural)
    return replace(
        one, filter=one.filter | (second.filter & w.IN_EXILE), zone=one.zone | Zone.EXILE
    )


@rule("targetable", "<@first:simple_kind> (or|and/or) <@second:simple_kind>")
def _in_either_zone(s: Scope, first: Phrase, second: Phrase) -> Kind:
    """As "creature on the battlefield or creature card in a graveyard"."""
    expect(
        first.says("battlefield", "graveyard") and second.says("graveyard", "graveyards", "exile")
    )
    one, other = first.read(s), second.read(s)
    expect(one.plural == other.plural and one.zone and other.zone and one.zone != other.zone)
    return Kind(
        one.filter | other.filter, one.nouns | other.nouns, one.zone | other.zone, one.plural
    )


@rule("simple_kind", "<@bare_kind> [<@qualifiers>] from the battlefield")
def _from_the_battlefield(s: Scope, bare_kind: Phrase, qualifiers: Phrase | None) -> Kind:
    kind = qualified(s, bare_kind, qualifiers)
    expect(kind.zone == Zone.BATTLEFIELD and s.resolving and not s.timed)
    return kind


@rule("any_target", "any target <@qualifier>")
def _any_target_that(s: Scope, qualifier: Phrase) -> Thing:
    """A player is not asked about, where it could be true of one."""
    expect(qualifier.first_word == "that" and qualifier.says("isn't"))
    return targeted(s, replace(ANY_TARGET, filter=w.DAMAGEABLE & qualifier.read(s)))


@rule("definite", "that target")
def _that_target(s: Scope) -> Thing:
    require(len(s.targets) == 1, "a reference to nothing")
    named = [each for each in s.mentions if each.selector == w.THE_TARGET and not each.is_several]
    require(named, "a reference to nothing")
    return s.mention(named[0])


_PLACES: Final = "first second third fourth fifth".split()
_NTH: Final = f"the (place:{'|'.join(_PLACES)})"


def _nth_target(s: Scope, place: str, *, many: bool, is_player: bool) -> Thing:
    chosen = w.targeted(_PLACES.index(place))
    named = [each for each in s.mentions if each.selector == chosen]
    require(named, "a reference to nothing")
    expect((named[0].is_several, named[0].is_player) == (many, is_player))
    return s.mention(named[0])


define("definite", f"{_NTH} target", partial(_nth_target, many=False, is_player=False))
define("reference", f"{_NTH} targets", partial(_nth_target, many=True, is_player=False))
define("one_player", f"{_NTH} target", partial(_nth_target, many=False, is_player=True))


@rule("definite", "that permanent or player")
def _that_permanent_or_player(s: Scope) -> Thing:
    named = {each.selector: each for each in s.mentions if each.zone == IN_PLAY}
    expect(len(named) == 1)
    (thing,) = named.values()
    require(not thing.is_several, "one of several objects")
    return s.mention(thing)


@rule("card_target", "[<how_many>] target <kind:plain_kind>")
def _card_target(s: Scope, how_many: Count | None, kind: Kind) -> tuple[Count, Kind]:
    count = how_many or (1, 1)
    expect(kind.plural == (count[1] != 1) and "card" in kind.nouns)
    return count, kind


series("card_targets", "card_target", "and|and/or", single=False)


@rule("objects", "<card_targets>")
def _from_one_place(s: Scope, card_targets: tuple[tuple[Count, Kind], ...]) -> Thing:
    """The place that is said of the last is that of them all."""
    *earlier, (_, last) = card_targets
    place = Filter(zone=last.zone, whose=last.filter.whose)
    expect(place == w.IN_YOUR_GRAVEYARD and all(kind.zone == 0 for _, kind in earlier))
    things = [
        targeted(s, replace(kind, filter=kind.filter & place, zone=last.zone), count)
        for count, kind in card_targets
    ]
    return together(s, tuple(things))


@rule("target", "<how_many> target <kinds:plain_kind> from a (single|player 's) graveyard")
def _from_one_graveyard(s: Scope, how_many: Count, kinds: Kind) -> Thing:
    expect(kinds.zone == 0 and kinds.plural and how_many[0] != 0)
    wanted = kinds.filter & w.IN_GRAVEYARD & jointly(Together.ALIKE, Facet.CONTROLLER)
    return targeted(s, replace(kinds, filter=wanted, zone=Zone.GRAVEYARD), how_many)


@rule(
    "event",
    "choose target <first:bare_kind> a player controls and target <second:bare_kind> in that player"
    " 's graveyard . if both targets are still legal as this ability resolves , that player "
    "simultaneously sacrifices the <noun> and returns the <again:noun> card to the battlefield",
)
def _trade(s: Scope, first: Kind, second: Kind, noun: str, again: str) -> Effect:
    expect(first.zone == Zone.BATTLEFIELD and second.zone == 0 and not s.coming)
    expect(noun in first.nouns and again in second.nouns)
    permanent = targeted(s, first).selector
    theirs = second.filter & w.IN_GRAVEYARD & w.controlled_by(w.controller_of(permanent))
    card = targeted(s, replace(second, filter=theirs, zone=Zone.GRAVEYARD)).selector
    return w.if_(w.all_of(w.exists(permanent), w.exists(card)), Trade(permanent, card))
