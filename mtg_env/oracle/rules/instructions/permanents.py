"""Instructions for permanents and spells: destroying, countering, tapping, counters and such."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import PhaseOut, RemoveFromCombat
from mtg_env.language.nodes.queries import (
    AttachedTo,
    Filter,
    Pile,
    Targeted,
)
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.instructions.libraries import as_doer
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import choose, targeted

means(
    "for_good",
    {
        ". (it|they|that creature|those creatures|a creature destroyed this way"
        "|creatures destroyed this way) can't be regenerated": True
    },
)


@rule("deed", "destroy <patient> [<for_good>]")
def _destroy(s: Scope, patient: Thing, for_good: bool | None) -> Effect:
    effect = w.destroy(s.in_play(patient), regenerable=not for_good)
    return s.buried(effect, "destroyed", patient)


@rule("deed", "counter <objects>")
def _counter(s: Scope, objects: Thing) -> Effect:
    return s.buried(w.counter(s.in_play(objects, Zone.STACK)), "countered", objects)


@rule("deed", "(how:tap/s|untap/s|tap or untap) <patient>")
def _tap(s: Scope, how: str, patient: Thing) -> Effect:
    what = s.in_play(patient)
    if " or " in how:
        expect(not patient.is_several)
        return w.one_of(w.tap(what), w.untap(what))
    s.actor()
    return w.untap(what) if how.startswith("untap") else w.tap(what)


@rule("deed", "attach/es <what:patient> to <@host:patient>")
def _attach(s: Scope, what: Thing, host: Phrase) -> Effect:
    """Nothing is attached to itself, so "that permanent" is another."""
    s.apart, named = what, s.mentions
    if s.prelude and isinstance(what.selector, Pile):  # it has just been chosen
        s.mentions = tuple(replace(e, many=True) if e == what else e for e in named)
    onto: Thing = host.read(s)
    s.mentions = named + s.mentions[len(named) :]
    expect(not onto.is_several)
    return w.attach(s.in_play(what), s.in_play(onto))


@rule("deed", "unattach all equipment from <object>")
def _unattach_from(s: Scope, object: Thing) -> Effect:
    return w.unattach(w.subtype("Equipment") & w.attached_to(s.in_play(object)))


@rule("deed", "attach <what:group> to another <plain_kind> with the same controller")
def _move_attachments(s: Scope, what: Thing, plain_kind: Kind) -> Effect:
    """Only a host that they can all be on may be chosen (608.2d)."""
    tests = what.selector.tests if isinstance(what.selector, Filter) else ()
    old = [test.of for test in tests if isinstance(test, AttachedTo)]
    expect(len(old) == 1 and not isinstance(old[0], Filter) and not plain_kind.plural)
    hosts = (
        plain_kind.filter & w.controlled_by(w.controller_of(old[0])) & w.could_hold(what.selector)
    )
    host = choose(s, w.all_but(hosts, old[0]), plain_kind.thing(hosts), 1, 1)
    return w.attach(what.selector, host.selector)


define("deed", "transform <objects>", lambda s, objects: w.transform(s.in_play(objects)))
define(
    "deed",
    "remove/s <objects> from combat",
    lambda s, objects: RemoveFromCombat(s.in_play(objects)),
)


@rule("deed", "unattach <objects>")
def _unattach(s: Scope, objects: Thing) -> Effect:
    if "creature" in objects.nouns and objects.selector != w.THIS:  # "it" is what is on that
        objects = s.recall("equipment")
    return w.unattach(s.in_play(objects))


@rule("deed", "turn <objects> face (side:up|down)")
def _turn(s: Scope, objects: Thing, side: str) -> Effect:
    return (w.turn_face_up if side == "up" else w.turn_face_down)(s.in_play(objects))


@rule("deed", "exchange control of <first:object> and <second:object>")
def _exchange(s: Scope, first: Thing, second: Thing) -> Effect:
    expect(not first.is_several and not second.is_several)
    return w.exchange_control(s.in_play(first), s.in_play(second))


@rule("deed", "exchange control of two target <kinds>")
def _exchange_two(s: Scope, kinds: Kind) -> Effect:
    one = replace(kinds, plural=False)
    return _exchange(s, targeted(s, one), targeted(s, replace(one, other=True)))


@rule("deed", "choose <target>", "choose <target:one_player>")
def _choose_target(s: Scope, target: Thing) -> Effect:
    expect(isinstance(target.selector, Targeted))
    return w.mention(target.selector)


# Spells.


@rule(
    "deed",
    "(copy|copies) <object> for each other <plain_kind> (that|the) spell could target . "
    "each copy targets a different one of those <nouns>",
)
def _copy_for_each(s: Scope, object: Thing, plain_kind: Kind, nouns: str) -> Effect:
    expect(not object.is_several and plain_kind.zone == Zone.BATTLEFIELD)
    require(object.nouns & {"instant", "sorcery"}, "a copy of a permanent spell")
    return as_doer(s, w.copy_for_each(s.in_play(object, Zone.STACK), plain_kind.filter))


@rule("deed", "change the target of <@target>")
def _change_target(s: Scope, target: Phrase) -> Effect:
    expect(target.says("single"))
    return w.change_target(s.in_play(aside(s, target), Zone.STACK))


@rule("deed", "change a target of <@target> to <this>")
def _change_to_this(s: Scope, target: Phrase, this: Thing) -> Effect:
    return w.change_target(s.in_play(aside(s, target), Zone.STACK), to=s.in_play(this))


@rule(
    "deed",
    "change the text of target spell or permanent by replacing all instances of one "
    "(what:color word|creature type) with another [. the new creature type can't be <subtype>]",
)
def _change_text(s: Scope, what: str, subtype: str | None) -> Effect:
    expect(what == "creature type" or subtype is None)
    require(not s.timed, "a change of text that ends")
    either = Kind(w.SPELL_OR_PERMANENT, frozenset(), Zone.BATTLEFIELD | Zone.STACK)
    chosen = targeted(s, either).selector
    if what == "color word":
        return w.change_color_word(chosen)
    return w.change_creature_type_word(chosen, but=subtype or "")


define(
    "event",
    "you may choose new targets for <target>",
    lambda s, target: w.new_targets(s.in_play(target, Zone.STACK)),
)


@rule("act", "phase/s out")
def _phases_out(s: Scope) -> Effect:
    assert s.subject is not None
    effect = PhaseOut(s.in_play(s.subject), briefly=True)
    s.move(s.subject, None)
    return effect
