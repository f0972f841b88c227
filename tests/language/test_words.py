import pickle

import pytest

from mtg_env.language import words as w
from mtg_env.language.node_ids import card_id
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.nodes.effects import Sequence
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Color, Type, Zone


@pytest.mark.parametrize(
    ("text", "value", "colors"),
    [  # 202.2 and 202.3
        ("", 0, 0),
        ("{10}{G}", 11, Color.GREEN),
        ("{X}{X}{R}", 1, Color.RED),
        ("{1}{G/W}{G/W}", 3, Color.GREEN | Color.WHITE),
        ("{2/B}{2/B}", 4, Color.BLACK),
        ("{1}{U/P}", 2, Color.BLUE),
        ("{C}{C}", 2, 0),
    ],
)
def test_mana_value_and_colors(text, value, colors):
    assert (ManaCost(text).value, ManaCost(text).colors) == (value, colors)


@pytest.mark.parametrize("text", ["2G", "{2}{Q}", "{g}", "{2} {G}"])
def test_a_malformed_mana_cost_is_refused(text):
    with pytest.raises(ValueError, match="is not a mana cost"):
        w.mana(text)


def test_costs_add_up():
    cost = w.mana("{1}") + w.TAP + w.energy(2) + w.mana("{R}") + w.life(3) + w.energy(1)
    assert (cost.mana.text, cost.tap, cost.energy, cost.life) == ("{1}{R}", True, 3, 3)


def test_filters_combine():
    both = Type.ARTIFACT | Type.CREATURE
    assert (w.ARTIFACT & w.CREATURE).types == both
    assert (w.ARTIFACT | w.CREATURE).any_type == both
    assert Filter(types=Type.CREATURE, not_colors=Color.BLACK) == ~w.BLACK & w.CREATURE
    assert (w.CREATURE | w.PLAYER).zone == Zone.BATTLEFIELD | Zone.SEAT


def test_contradictory_filters_are_refused():
    with pytest.raises(ValueError, match="nothing in common"):
        w.YOURS & w.OPPONENTS


def test_each_instance_of_the_word_target_has_its_own_slot():  # 601.2c
    creature = w.target(w.CREATURE)
    (mode,) = w.script(w.tap(creature), w.untap(creature), w.deal(1, w.ANY_TARGET)).modes
    assert [target.slot for target in mode.targets] == [0, 1, 2]
    assert mode.effect.effects[1].what == mode.targets[1]


def test_each_mode_numbers_its_own_targets():
    script = w.choose_one(w.tap(w.target(w.LAND)), w.destroy(w.target(w.ARTIFACT)))
    assert [[target.slot for target in mode.targets] for mode in script.modes] == [[0], [0]]


def test_a_granted_ability_keeps_its_targets():
    granted = w.activated(w.TAP, w.deal(1, w.ANY_TARGET))
    (mode,) = w.script(w.until_end_of_turn(w.target(w.LAND), w.gains(granted))).modes
    assert [target.filter for target in mode.targets] == [w.LAND]
    assert mode.effect.changes[0].ability == granted


def test_sequences_are_flattened():
    assert w.do(w.do(w.draw(), w.scry(1)), w.draw(2)) == Sequence((w.draw(), w.scry(1), w.draw(2)))


def test_an_ability_needs_effects_or_modes_but_not_both():
    with pytest.raises(ValueError, match="at least one effect"):
        w.when(w.ENTERS)
    with pytest.raises(ValueError, match="modes cannot be mixed"):
        w.when(w.ENTERS, w.draw(), w.choose_one(w.draw(), w.scry(1)))


def test_a_token_is_named_for_its_subtypes_and_identified_by_all_of_it():  # 111.4
    small, large = w.token(1, 1, "G", "Elf Warrior"), w.token(2, 2, "G", "Elf Warrior")
    assert small.name == large.name == "Elf Warrior Token"
    assert card_id(small) != card_id(large)


def test_keys_follow_content():
    assert key_of(pickle.loads(pickle.dumps(w.crew(2)))) == key_of(w.crew(2)) != key_of(w.crew(3))


def test_buyback_adds_a_last_instruction():  # 702.27a
    _, spell = w.instant("Echo", "{U}", w.buyback("{3}"), w.draw()).abilities
    assert spell.script == w.script(w.draw(), w.if_(w.was_paid("buyback"), w.to_hand(w.THIS)))


def test_a_cost_sacrifices_a_number_of_permanents_or_x():
    with pytest.raises(ValueError, match="or X"):
        w.sacrificing(w.LAND, w.THAT_MUCH)
