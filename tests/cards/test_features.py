import hashlib

import numpy as np
import pytest

from mtg_env import cards
from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.encoding.feature_columns import PINNED
from mtg_env.encoding.features import FEATURES, WIDTH, feature_table, features_of
from mtg_env.language import words as w
from mtg_env.language.node_ids import card_id, node_id
from mtg_env.language.nodes import changes, effects
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords
from mtg_env.language.nodes.base import walk
from mtg_env.language.terms import Event, Keyword, Restriction, Special, names_of
from mtg_env.state.abilities import LAND_MANA


@pytest.fixture(scope="module")
def table():
    return feature_table(DEFINITIONS)


def named(node):
    return {name: value for name, value in zip(FEATURES, features_of(node), strict=False) if value}


def test_columns_are_only_ever_appended():
    released = " ".join(FEATURES[:254]).encode()
    assert hashlib.sha256(released).hexdigest()[:16] == "487240d1e3f3d6e9"
    released = " ".join(FEATURES[:372]).encode()
    assert hashlib.sha256(released).hexdigest()[:16] == "345fc9bcf1fce012"
    assert FEATURES[372:384] == tuple(f"unused_{place}" for place in range(12))
    assert len(set(FEATURES)) == len(FEATURES) <= WIDTH == 1024


def test_every_column_is_pinned():
    """If this fails, add the names that it shows to the end of `PINNED`."""
    assert " ".join(FEATURES[len(PINNED) :]) == ""


def test_every_instruction_change_and_keyword_has_a_column():
    classes = [each for module in (effects, changes) for each in vars(module).values()]
    leaves = {
        each.__name__
        for each in classes
        if isinstance(each, type) and issubclass(each, Effect | Change)
    }
    assert leaves - set(FEATURES) == {
        *("Effect", "Change", "Rule", "Replacement"),
        *("Sequence", "Mention"),
    }
    every = sum(getattr(Keyword, name) for name in dir(Keyword) if name.isupper())
    assert len(named(w.gains(Keywords(every)))) == every.bit_count() + len(("is_change", "Grant"))


def test_a_plain_creature_has_its_printed_numbers():
    assert named(cards.find("Serra Angel")) == {
        "is_card": 1,
        "mana_value": 5,
        "power": 4,
        "toughness": 4,
        "type_creature": 1,
        "color_white": 1,
        "pay_generic": 3,
        "pay_white": 2,
        "has_flying": 1,
        "has_vigilance": 1,
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Shock", {"damage": 2, "targets": 1, "target_player": 1, "target_land": 0}),
        ("Chandra's Pyrohelix", {"damage": 2, "targets": 2, "targets_optional": 1}),
        ("Hunt the Weak", {"targets": 2, "target_yours": 1, "target_opponents": 1, "Fight": 1}),
        ("Thriving Rhino", {"energy_gained": 2, "cost_energy": 2, "on_attacks": 1, "MayPay": 1}),
        ("Die Young", {"PayAnyEnergy": 1, "toughness_change": -1}),
        ("Thunder-Thrash Elder", {"devour": 3, "amplify": 0}),
        ("Kilnmouth Dragon", {"amplify": 3, "cost_tap": 1}),
        ("Bomat Bazaar Barge", {"cost_crew": 3, "subtype_vehicle": 1, "cards_drawn": 1}),
        ("Pia Nalaar", {"tokens": 1, "token_power": 1, "has_flying": 0}),
        ("Built to Last", {"grants_indestructible": 1, "has_indestructible": 0, "targets": 1}),
        ("Pacifism", {"target_creature": 1, "cant_attack": 1, "affects_attached": 1}),
        ("Wrath of God", {"Destroy": 1, "affects_all": 1, "targets": 0}),
        ("Island", {"adds_blue": 1, "mana_added": 1, "cost_tap": 1}),
    ],
)
def test_a_row_says_what_the_card_does(name, expected):
    found = named(cards.find(name))
    assert {column: found.get(column, 0) for column in expected} == expected


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        (w.morph("{2}{U}"), {"Morph": 1, "cost_mana": 3}),
        (w.PROVOKE, {"keyword_provoke": 1, "MustBlock": 1, "targets": 1}),
        (w.CASCADE, {"keyword_cascade": 1, "Cast": 1, "on_is_cast": 1}),
        (w.RETRACE, {"keyword_retrace": 1, "from_graveyard": 1, "cost_discard": 1}),
        (w.additional_cost(w.sacrificing(w.CREATURE, w.X)), {"cost_sacrifice": 1}),
        (w.deal_together((2, w.YOU), (1, w.THIS)), {"damage": 3}),
        (w.imprint(w.any_number_of(w.LAND)), {"exile_linked": 1, "targets": 127}),
        (w.CANT_DRAW, {"SpecialRule": 1, "cant_draw": 1, "cant_lose": 0}),
    ],
)
def test_a_row_says_what_a_part_does(node, expected):
    found = named(node)
    assert {column: found.get(column, 0) for column in expected} == expected


def test_every_restriction_rule_and_event_has_a_column():
    for terms, prefix in ((Restriction, ""), (Special, ""), (Event, "on_")):
        columns = {prefix + word.replace(" ", "_") for word in names_of(terms).values()}
        replaced_only = {"on_creates_tokens", "on_is_destroyed", "on_goes_to_graveyard"}
        assert columns - replaced_only <= set(FEATURES)


def test_large_numbers_are_clipped_and_do_not_wrap():
    found = named(w.until_end_of_turn(w.THIS, w.gets(1000, -1000)))
    assert (found["power_change"], found["toughness_change"]) == (127, -127)


def test_the_table_has_every_card_token_and_ability(table):
    for card in (*DEFINITIONS, w.SERVO):
        assert np.array_equal(table[card_id(card)], features_of(card))
    abilities = [node for node in walk(DEFINITIONS) if isinstance(node, Ability)]
    for ability in (*abilities, *LAND_MANA.values()):
        assert np.array_equal(table[node_id(ability)], features_of(ability))


def test_lookup_keeps_the_shape_and_gives_zeros_for_unknown_ids(table):
    rows = table[[[0, 1], [card_id(cards.find("Shock")), 2**30]]]
    assert rows.shape == (2, 2, WIDTH)
    assert rows.any(axis=-1).tolist() == [[False, False], [True, False]]
    assert not table.rows[:, len(FEATURES) :].any()


def test_a_row_does_not_depend_on_which_cards_are_loaded(table):
    alone = feature_table([cards.find("Mycoloth")])
    assert np.array_equal(alone.rows, table[alone.ids])
