"""What mana may be spent on, and what it does to the spell that it is spent on (106.6)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Keywords, Triggered
from mtg_env.language.nodes.activation import PaysFor
from mtg_env.language.nodes.changes import CarriesRider
from mtg_env.language.nodes.effects import WhenSpent
from mtg_env.language.nodes.queries import Fails, Filter
from mtg_env.language.terms import Duration, Zone
from mtg_env.language.vocabulary.casting import CAST_ZONES
from mtg_env.oracle.rules.nouns.descriptions import Kind, described
from mtg_env.oracle.rules.paying.mana import Addition, with_terms

# Where a spell is cast from.

means("cast_zone", {**CAST_ZONES, "graveyards": CAST_ZONES["a graveyard"]})
define(
    "cast_zones",
    "from <first:cast_zone> [or [from] <second:cast_zone>]",
    lambda s, first, second: first if second is None else first | second,
)


@rule("paid_spells", "(<kind:a_kind>|<kind:kinds>) [<cast_zones>]")
def _paid_spells(s: Scope, kind: Kind, cast_zones: Filter | None) -> Filter:
    expect(kind.zone == Zone.STACK and not kind.other)
    return kind.filter & cast_zones if cast_zones else kind.filter


@rule("spells_paid", "<first:paid_spells> [or <@second:paid_spells>]")
def _spells_paid(s: Scope, first: Filter, second: Phrase | None) -> Filter:
    return first if second is None else first | second.read(s)


# The sources of abilities. With no zone, they are anywhere.


@rule("ability_sources", "<kind:a_kind>", "<kind:kinds>")
def _permanent_sources(s: Scope, kind: Kind) -> Filter:
    require(kind.zone, "a card in no zone")
    return replace(described(s, kind), zone=kind.zone)


@rule("ability_sources", "[a] [<kind:bare_kind>] source/s [<qualifier>]")
def _any_sources(s: Scope, kind: Kind | None, qualifier: Filter | None) -> Filter:
    expect(kind is None or kind.zone == Zone.BATTLEFIELD)
    return (kind.filter if kind else Filter()) & (qualifier or Filter())


means("ability_label", {name: name for name in ("equip", "ninjutsu", "cycling", "loyalty")})
define("purpose", "[to] cast <spells_paid>", lambda s, spells_paid: PaysFor(spells_paid))


@rule(
    "purpose",
    "[to] activate (abilities|a ability) [of <ability_sources>]",
    "[to] activate (<ability_label> abilities|a <ability_label> ability)",
)
def _to_activate(s: Scope, ability_sources: Filter | None, ability_label: str | None) -> PaysFor:
    return PaysFor(sources=ability_sources or Filter(), keyword=ability_label or "")


def _restricted(use: PaysFor) -> Addition:
    only = use.spells if use == PaysFor(use.spells) else Filter(tests=(use,))
    return lambda added: replace(added, only=only)


@rule("mana_note", ". spend this mana only <first:purpose> [[,] (or|and) <second:purpose>]")
def _only(s: Scope, first: PaysFor, second: PaysFor | None) -> Addition:
    if second is None:
        return _restricted(first)
    spells, abilities = (first, second) if first.spells else (second, first)
    expect(spells.spells is not None and abilities.sources is not None)
    return _restricted(replace(abilities, spells=spells.spells))


@rule("mana_note", ". (this mana can't be spent|you can't spend this mana) to cast <spells_paid>")
def _not_for(s: Scope, spells_paid: Filter) -> Addition:
    is_simple = spells_paid == w.SPELL & ~w.ARTIFACT
    others = w.SPELL & (w.ARTIFACT if is_simple else Filter(tests=(Fails(spells_paid),)))
    return _restricted(
        PaysFor(None if spells_paid == w.SPELL else others, Filter(), other_costs=True)
    )


means(
    "mana_note",
    {
        ". this mana can't be spent to pay generic mana costs": _restricted(
            PaysFor(w.SPELL, Filter(), other_costs=True, generic=False)
        )
    },
)

# Riders.


@rule("mana_note", ", and that spell can't be countered")
def _uncounterable(s: Scope) -> Addition:
    return with_terms(when_spent=WhenSpent(w.SPELL, (w.CANT_BE_COUNTERED,)))


means("rider", {"(it|that spell) can't be countered": WhenSpent(w.SPELL, (w.CANT_BE_COUNTERED,))})


@rule("rider", "it gains <keyword> [(brief:until end of turn)]")
def _gains(s: Scope, keyword: Abilities, brief: str | None) -> WhenSpent:
    require(all(isinstance(each, Keywords) for each in keyword), "an ability that a spell gains")
    duration = Duration.END_OF_TURN if brief else Duration.INDEFINITE
    return WhenSpent(w.SPELL, tuple(map(w.gains, keyword)), duration)


@rule("rider", "(it|that creature) enters with a additional <counter> on it")
def _enters_with(s: Scope, counter: str) -> WhenSpent:
    return WhenSpent(w.SPELL, (w.enters_with(counter, 1),), Duration.END_OF_TURN)


@rule("mana_note", ". if (that|this) mana is spent (on|to cast) <spells_paid> , <rider>")
def _if_spent(s: Scope, spells_paid: Filter, rider: WhenSpent) -> Addition:
    return with_terms(when_spent=replace(rider, spells=spells_paid))


@rule(
    "mana_note", ". when (that mana is spent|you spend this mana) to cast <spells_paid> , <@script>"
)
def _when_spent(s: Scope, spells_paid: Filter, script: Phrase) -> Addition:
    expect(not s.coming)
    inner = s.within(s.source)
    inner.mention(Thing(w.IT, frozenset({"spell"}), Zone.STACK))
    ability = Triggered((w.casts(w.YOU, spells_paid),), script.read(inner))
    return with_terms(when_spent=WhenSpent(spells_paid, ability=ability))


@rule("ability", "whenever you cast <spells_paid> using mana produced by <@this> , <@script>")
def _cast_with_its_mana(s: Scope, spells_paid: Filter, this: Phrase, script: Phrase) -> Abilities:
    s.has_x = False
    s.mention(Thing(w.IT, frozenset({"spell"}), Zone.STACK))
    ability = Triggered((w.casts(w.YOU, spells_paid),), script.read(s))
    return (
        w.static(w.THIS, CarriesRider(WhenSpent(spells_paid, ability=ability, of_source=True))),
    )
