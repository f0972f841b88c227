from dataclasses import replace

import pytest

from mtg_env.errors import InputError
from mtg_env.language import words as w
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    AlternativeCost,
    Card,
    Keywords,
    Mode,
    Script,
    Trigger,
)
from mtg_env.language.nodes.changes import AttackTax, EntersMarked, SpecialRule
from mtg_env.language.nodes.costs import X_OBJECTS, Cost, ManaCost, Spend, Verb
from mtg_env.language.nodes.effects import ChangeText, Move, Name
from mtg_env.language.nodes.queries import Target
from mtg_env.language.terms import Event, Naming, Status, Type, Zone
from mtg_env.language.validation import check


def creature(*abilities):
    return w.creature("Sample", "{1}", "Elf", 1, 1, *abilities)


def spell(*text):
    return w.instant("Sample", "{X}", *text)


def nested(depth):
    effect = w.draw()
    for _ in range(depth):
        effect = w.may(effect)
    return creature(replace(w.when(w.ENTERS, w.draw()), script=Script((Mode(effect),))))


CREW = w.crew(1).cost
A_CREATURE = w.target(w.CREATURE)
ITS_SIZE = w.base_stats(w.ITS_MANA_VALUE, w.ITS_MANA_VALUE)
ELF_CARD = Cost(spends=(Spend(Verb.DISCARD, w.IN_HAND & w.subtype("Elf")),))
FLIES = w.gains(w.FLYING)

REFUSED = [
    ("a fixed amount of mana", creature(w.taps_for("G", cost=w.mana("{X}{2}")))),
    ("a fixed amount of mana", creature(w.taps_for("G", 2, cost=w.mana("{2/G}")))),
    ("a fixed amount of mana", creature(w.taps_for("G", cost=w.mana("{G/P}")))),
    ("can spend no more", creature(w.activated(w.revealing() + w.discarding(), w.draw()))),
    ("share a colour", creature(w.activated(w.revealing(1, w.LAND, alike=True), w.draw()))),
    ("a kind, a number", creature(w.activated(w.putting_on(w.CREATURE, ""), w.draw()))),
    ("on the stack", creature(w.static(w.SPELL & w.targeting(w.THIS), w.cost_less(1)))),
    ("of one colour", spell(w.if_(w.was_spent("WU"), w.draw()))),
    ("only creature types", creature(w.static(w.THIS, w.is_creature_type("Forest")))),
    ("other than loyalty", spell(w.while_it_has("loyalty", w.target(w.CREATURE), FLIES))),
    ("fixed number", creature(w.taps_for("G", cost=w.sacrificing(w.CREATURE, w.X)))),
    ("spend that card", creature(w.taps_for("G", zone=Zone.HAND))),
    ("zone of ManaAbility", creature(w.taps_for("G", cost=w.EXILE_THIS, zone=Zone.EXILE))),
    ("rules of rad counters", spell(w.add_counters(w.target(w.PLAYER), "rad"))),
    ("rules of 1/1 counters", spell(w.add_counters(w.target(w.CREATURE), "1/1"))),
    ("mana of some type", creature(w.taps_for(""))),
    ("mana of some type", spell(w.add_mana(""))),
    ("any card there", creature(w.activated(w.discarding(X_OBJECTS, w.LAND), w.draw()))),
    ("any card there", spell(w.additional_cost(w.exiling(w.IN_HAND & w.RED, X_OBJECTS)), w.draw())),
    ("both {T} and {Q}", creature(w.activated(w.TAP + w.UNTAP, w.draw()))),
    ("no {X} in its cost", creature(w.equip("{1}", x=w.power_of(w.THIS)))),
    ("must spend one object", creature(replace(w.emerge("{1}"), cost=w.mana("{1}")))),
    ("needs a keyword", spell(w.draw(), replace(w.CONSPIRE, keyword=""))),
    ("one morph cost", creature(w.morph("{1}"), w.morph("{2}"))),
    ("off the battlefield", creature(w.static(w.SPELL, w.elsewhere(FLIES)))),
    ("can be given", creature(w.static(w.SPELL, w.gives(FLIES.ability)))),
    ("can be given", creature(w.static(w.IN_HAND, w.gives(w.cycling("{2}"))))),
    ("mana only", creature(w.static(w.YOU, AttackTax(w.mana("{1}") + w.life(1))))),
    ("mana only", creature(w.static(w.YOU, w.attack_tax("{X}")))),
    ("enter prepared", creature(w.static(w.THIS, EntersMarked(Status.TAPPED)))),
    ("restriction or rule", creature(w.static(w.YOU, SpecialRule(0)))),
    ("into exile", spell(Move(A_CREATURE, Zone.HAND, linked=True))),
    ("into a library", spell(Move(A_CREATURE, Zone.EXILE, random=True))),
    ("either on the bottom", spell(Move(A_CREATURE, Zone.LIBRARY, bottom=True, depth=2))),
    ("changed in a text", spell(ChangeText(A_CREATURE, Naming.CARD))),
    ("can have a filter", spell(Name(Naming.COLOR, filter=w.LAND))),
    ("not a creature type", spell(w.choose_creature_type(but="wall"))),
    ("has no parts", spell(w.deal_together())),
    ("has no parts", spell(w.if_(w.all_of(), w.draw()))),
    ("on being cycled", creature(w.when(w.YOUR_UPKEEP, w.draw(), zone=Zone.HAND))),
    ("on being cast", creature(w.when(w.casts(w.YOU), w.draw(), zone=Zone.STACK))),
    ("at least one object", creature(w.activated(w.discarding(0), w.draw()))),
    ("part of a spell's cost", spell(AdditionalCost(CREW), w.draw())),
    ("part of a spell's cost", spell(AlternativeCost(CREW, "evoke"), w.draw())),
    ("crewing cannot be combined", creature(w.activated(CREW + w.TAP, w.draw()))),
    ("crewing cannot be combined", creature(w.activated(CREW + w.discarding(), w.draw()))),
    ("only once", spell(w.until_end_of_turn(w.CREATURE, w.gets(1, 1), w.base_stats(0, 1)))),
    ("only once", creature(w.static(w.THIS, w.gets(1, 1), w.gets(2, 2)))),
    ("each object's mana value", spell(w.until_end_of_turn(w.CREATURE, ITS_SIZE))),
    ("each object's mana value", creature(w.static(w.LAND, w.enters_with("a", w.ITS_MANA_VALUE)))),
    ("only permanents can", creature(w.static(w.IN_GRAVEYARD, FLIES))),
    ("only permanents can", creature(w.static(w.YOU, w.has(w.FLYING)))),
    ("only permanents can", spell(w.indefinitely(w.target(w.SPELL), w.gets(1, 1)))),
    ("only permanents can", spell(w.mention(w.ANY_TARGET), w.indefinitely(w.THE_TARGET, FLIES))),
    ("only permanents can", spell(w.indefinitely(w.THIS, FLIES))),
    ("only permanents can", creature(w.when(w.casts(w.YOU), w.indefinitely(w.IT, FLIES)))),
    ("enchant only permanents", w.aura("Sample", "{1}", w.SPELL)),
    ("enchant only permanents", w.aura("Sample", "{1}", w.CREATURE & w.IN_GRAVEYARD)),
    ("can have targets", creature(w.static(A_CREATURE, FLIES))),
    ("can have targets", creature(w.taps_for("G", then=w.tap(A_CREATURE)))),
    (
        "can have targets",
        creature(w.activated(w.tapping(w.controlled_by(w.target(w.PLAYER))), w.draw())),
    ),
    ("slot 0", spell(w.tap(w.THE_TARGET))),
    ("slot 1", spell(w.tap(A_CREATURE), w.untap(w.targeted(1)))),
    ("slot 0", spell(w.tap(A_CREATURE), w.at_next(w.EACH_END_STEP, w.untap(w.THE_TARGET)))),
    ("list its targets", spell(Script((Mode(w.tap(A_CREATURE)),)))),
    ("a division needs", spell(w.deal(w.SHARE, Target(w.CREATURE, 1, 3, divide=2)))),
    ("a share", spell(w.deal(w.SHARE, A_CREATURE))),
    ("a share", spell(w.tap(w.divided(2, w.CREATURE)), w.gain_life(w.SHARE))),
    ("targets cannot be chosen", spell(w.tap(w.up_to(0, w.CREATURE)))),
    ("modes cannot be chosen", spell(w.choose_two(w.draw()))),
    ("nested more than", nested(60)),
    ("an Aura needs", replace(w.enchantment("Sample", "{1}"), subtypes=("Aura",))),
    ("needs one spell ability", Card("Sample", ManaCost("{1}"), Type.SORCERY)),
    ("needs one spell ability", creature(*spell(w.draw()).abilities)),
    ("only on the battlefield", spell(w.draw(), w.static(w.CREATURE, FLIES))),
    ("zone of Activated", creature(w.activated(w.TAP, w.draw(), zone=Zone.EXILE))),
    ("zone of Triggered", creature(w.when(w.YOUR_UPKEEP, w.draw(), zone=Zone.LIBRARY))),
    ("that it haunts", creature(w.when(w.YOUR_UPKEEP, w.draw(), zone=Zone.EXILE))),
    ("nothing can trigger on", creature(w.when(Trigger(Event.IS_DESTROYED, w.THIS), w.draw()))),
    ("can be granted", creature(w.static(w.CREATURE, w.has(w.cycling("{2}"))))),
    ("no keyword", creature(Keywords(0))),
    (
        "a fixed amount of mana",
        spell(w.create(w.token(1, 1, "G", "Elf", w.taps_for("G", cost=w.mana("{X}{2}"))))),
    ),
]


@pytest.mark.parametrize(("cause", "card"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_card_that_cannot_be_played_is_refused_with_its_name_and_the_cause(cause, card):
    with pytest.raises(InputError) as refusal:
        check(card)
    assert str(refusal.value).startswith("Sample: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "card",
    [
        creature(w.taps_for("G", cost=w.TAP + w.energy(1) + w.life(1) + w.SACRIFICE_THIS)),
        creature(w.activated(w.discarding(2), w.draw())),
        creature(w.static(w.ARTIFACT, ITS_SIZE)),
        creature(w.static(w.SPELL, w.cost_more(1)), w.static(w.PLAYER, w.CANT_GAIN_LIFE)),
        creature(w.static(w.LAND, w.has(w.activated(w.TAP, w.tap(A_CREATURE))))),
        spell(w.destroy(w.with_mana_value(w.X))),
        spell(w.add_counters(w.divided(3, w.CREATURE), w.PLUS_ONE, w.SHARE)),
        spell(w.draw(), w.cycling("{2}"), w.flashback("{3}")),
        creature(w.activated(ELF_CARD, w.draw())),
        creature(w.taps_for("G", cost=w.mana("{B}") + w.life(1))),
        spell(w.add_mana("RG")),
        spell(w.destroy(w.target(w.with_mana_value(w.X)))),
        creature(w.taps_for("G", 2, cost=w.mana("{1}"))),
        creature(w.static(w.SPELL & w.targeting(w.THIS), w.cost_more(1))),
        creature(w.activated(w.discarding(2, w.LAND), w.draw())),
        creature(w.static(w.SPELL, w.gives(w.CASCADE))),
        creature(w.static(w.YOU, w.has(w.HEXPROOF))),
        spell(w.indefinitely(w.target(w.SPELL), w.becomes_colors("R"))),
        nested(10),
    ],
)
def test_the_nearest_playable_cards_are_accepted(card):
    assert check(card) is None
