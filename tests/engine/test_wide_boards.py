"""Boards on which a plain search for a payment or a block would take too long."""

import pytest
from observed import answer, position, put
from playing import options, pass_until, resolve_all, state_of

from mtg_env.language.nodes.changes import MustBlock
from mtg_env.language.terms import Step, Zone
from mtg_env.language.words import (
    CREATURE,
    FLYING,
    LAND,
    MENACE,
    MUST_BE_BLOCKED,
    ONE_BLOCKER_AT_MOST,
    PROVOKE,
    SACRIFICE_THIS,
    THIS,
    X,
    activated,
    artifact,
    creature,
    gain_life,
    land,
    mana,
    named,
    sacrificing,
    sorcery,
    static,
    tapping,
    taps_for,
)

SPAWN = creature("Spawn", "{0}", "Eldrazi", 0, 1, taps_for("C", cost=SACRIFICE_THIS))
HEATH = land("Heath", taps_for("C"), taps_for("GW", 2))


@pytest.mark.parametrize(
    ("sources", "energy", "most"),
    [
        (["Vorinclex, Voice of Hunger", *["Forest", "Island", "Stone Quarry"] * 8], 0, 48),
        ([*[SPAWN] * 25, "Aether Hub"], 1, 26),
        ([*[SPAWN] * 25, *["Servant of the Conduit"] * 2], 1, 26),
        ([HEATH, "Sol Ring"] * 12, 0, 48),
    ],
)
def test_x_goes_up_to_all_the_mana_of_many_sources(sources, energy, most):
    spell = put(sorcery("Spell", "{X}", gain_life(X)), 0, Zone.HAND)
    game = position(spell, *map(put, sources), counters=((("energy", energy),), ()))
    answer(game, "cast")
    assert game.truncated is None
    assert (game.decision.kind, game.decision.high) == ("x", most)


def test_one_land_that_makes_two_of_either_colour_does_not_pay_for_both():
    spell = put(sorcery("Spell", "{20}{R}{W}", gain_life(1)), 0, Zone.HAND)
    lands = [*["Forest", "Island", "Swamp"] * 8, "Stone Quarry"]
    game = position(spell, put("Vorinclex, Voice of Hunger"), *map(put, lands))
    assert game.truncated is None
    assert options(game) == ["pass"]


def with_altar(cost, *others):
    altar = artifact("Altar", "{0}", activated(cost, gain_life(1)))
    return position(put(altar), *map(put, others))


def test_the_one_creature_that_makes_mana_is_kept_out_of_a_large_cost():
    game = with_altar(mana("{G}") + tapping(CREATURE, 10), "Llanowar Elves", *["Wind Drake"] * 40)
    answer(game, "activate")
    assert len(options(game)) == 40
    assert not any("Elves" in each for each in options(game))


@pytest.mark.parametrize(("elves", "offered"), [(29, False), (30, True)])
def test_creatures_are_shared_between_making_mana_and_being_tapped(elves, offered):
    game = with_altar(mana("{15}") + tapping(CREATURE, 15), *["Llanowar Elves"] * elves)
    assert (len(options(game)) > 1) == offered


def test_a_large_cost_whose_last_part_cannot_be_paid():
    bodies = [creature(f"Elf {number}", "{0}", "Elf", 1, 1) for number in range(40)]
    assert options(with_altar(tapping(CREATURE, 10) + sacrificing(LAND), *bodies)) == ["pass"]


def elves(name, count, seat, *abilities):
    return [
        put(creature(f"{name}{n}.", "{0}", "Elf", 1, 1, *abilities), seat) for n in range(count)
    ]


def attack_with_all(*placed):
    game = position(*placed, step=Step.BEGIN_COMBAT)
    pass_until(game, lambda _: game.decision.kind == "attackers")
    while game.decision.kind == "attackers":
        game.step(len(game.decision.options) - 1)
    return game


def block_as_little_as_may_be(game):
    """Gives the name of the attacker that each blocker blocks."""
    pass_until(game, lambda _: game.is_over or state_of(game).step == Step.BLOCKERS)
    while not game.is_over and game.decision.kind in ("blockers", "block_target"):
        game.step(0)
    assert game.truncated is None
    state = state_of(game)
    blockers = state.by_ids(state.blockers)
    return {each.face.name: state.objects[each.combat_target].face.name for each in blockers}


def test_many_creatures_with_menace_each_provoke_another():
    """Each requirement takes two blockers, so eleven creatures can obey five (509.1c)."""
    game = attack_with_all(*elves("A", 10, 0, PROVOKE, MENACE), *elves("B", 11, 1))
    provoked = 0
    while game.decision.kind != "priority":
        if game.decision.kind == "targets":
            answer(game, f"B{provoked}.")
            provoked += 1
        else:
            game.step(0)
    for _ in range(provoked):
        resolve_all(game)
        answer(game, "yes")
    blocks = block_as_little_as_may_be(game)
    assert provoked == 10
    assert sum(blocker[1:] == attacker[1:] for blocker, attacker in blocks.items()) == 5


def test_more_fliers_must_be_blocked_than_can_be():
    attackers = elves("A", 11, 0, FLYING, static(THIS, MUST_BE_BLOCKED))
    game = attack_with_all(*attackers, *elves("B", 9, 1, FLYING), *elves("C", 3, 1))
    assert len(block_as_little_as_may_be(game)) == 9


def test_blockers_that_are_wanted_both_by_provokers_and_by_those_that_must_be_blocked():
    """Each of the nine can obey one requirement, and there are more than nine."""
    attackers = elves("A", 4, 0, static(THIS, MUST_BE_BLOCKED)) + elves("P", 1, 0)
    blockers = elves("B", 9, 1, static(THIS, MustBlock(named("P0."))))
    blocked = list(block_as_little_as_may_be(attack_with_all(*attackers, *blockers)).values())
    assert len(blocked) == 9
    assert all(blocked.count(name) == 1 for name in blocked if name != "P0.")


def test_more_creatures_must_block_than_there_is_room_for():
    attackers = elves("A", 7, 0, static(THIS, ONE_BLOCKER_AT_MOST))
    game = attack_with_all(*attackers, *elves("B", 9, 1, static(THIS, MustBlock(CREATURE))))
    assert len(block_as_little_as_may_be(game)) == 7


def test_a_flier_with_menace_cannot_be_blocked_once_the_other_fliers_are_needed():
    game = attack_with_all(
        *elves("A", 11, 0, FLYING, MENACE), *elves("B", 21, 1, FLYING), *elves("C", 1, 1)
    )
    pass_until(game, lambda _: game.decision.kind == "blockers")
    for number in range(10):
        answer(game, f"B{number}.", f"A{number}.")
    answer(game, "B10.")
    assert len(options(game)) == 10
