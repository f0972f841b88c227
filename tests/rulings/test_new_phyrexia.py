"""New Phyrexia rulings about hidden cards and mulligans, and those that need made-up cards."""

import pytest
from observed import Seen, answer, position, put
from playing import names, options, pass_until, permanent, resolve_all, state_of

from mtg_env import Deck, Game
from mtg_env.language import words as w
from mtg_env.language.terms import Status, Step, Zone

DROSS = "Chancellor of the Dross"


def several(name, count, owner=0):
    return [put(name, owner) for _ in range(count)]


def lives(game):
    return [player.life for player in state_of(game).players]


def chancellor_game():
    return Game([Deck({DROSS: 40}), Deck({DROSS: 40})], seed=1, first=0)


@pytest.mark.covers("nph/chancellors/1")
def test_only_the_hand_that_is_kept_can_show_chancellors():
    game = chancellor_game()
    for take_a_mulligan in (1, 0):
        assert game.decision.kind == "mulligan"
        game.step(take_a_mulligan)
    while game.decision.kind != "opening_hand":
        game.step(0)
    while game.decision.player == 0:
        answer(game, DROSS)
    while state_of(game).step < Step.MAIN1 and game.turn < 2:
        game.step(0)
    assert lives(game) == [20 + 6 * 3, 20 - 6 * 3]


@pytest.mark.covers("nph/chancellors/4")
def test_a_chancellor_is_still_on_show_while_the_next_player_decides():
    game = chancellor_game()
    game.step(0)
    game.step(0)
    assert Seen(game.observe(1)).count(DROSS, Zone.HAND) == 7
    answer(game, DROSS)
    game.step(0)
    assert (game.decision.player, game.decision.kind) == (1, "opening_hand")
    assert Seen(game.observe(1)).count(DROSS, Zone.HAND) == 8


@pytest.mark.covers("nph/praetors-grasp/1")
def test_only_the_thief_sees_what_praetors_grasp_took():
    library = [put(name, 1, Zone.LIBRARY) for name in ("Shock", "Island")]
    game = position(put("Praetor's Grasp", 0, Zone.HAND), *several("Swamp", 3), *library)
    answer(game, "Praetor's Grasp")
    resolve_all(game)
    other = game.clone()
    answer(game, "Shock")
    answer(other, "Island")
    assert Seen(game.observe(0)).count("Shock", Zone.EXILE) == 1
    assert "Shock" not in [row.name for row in Seen(game.observe(1)).objects]
    assert "Shock" not in [row.name for row in Seen(game.observe(1)).events]
    assert str(game.view(1)) == str(other.view(1))
    assert str(game.view(0)) != str(other.view(0))


@pytest.mark.covers("nph/exclusion-ritual/1")
def test_exclusion_ritual_lapses_when_its_card_leaves_exile():
    rescue = w.instant("Rescue", "{0}", w.to_hand(w.IN_EXILE))
    game = position(
        put("Exclusion Ritual", 0, Zone.HAND),
        put("Darksteel Relic", 0, Zone.HAND),
        put(rescue, 0, Zone.HAND),
        put("Darksteel Relic", 1),
        *several("Plains", 6),
    )
    answer(game, "Exclusion Ritual")
    resolve_all(game)
    answer(game, "Darksteel Relic")
    resolve_all(game)
    assert not any("Darksteel Relic" in option for option in options(game))
    answer(game, "Rescue")
    resolve_all(game)
    assert any("Darksteel Relic" in option for option in options(game))


@pytest.mark.covers("nph/karn-liberated/9")
def test_an_emblem_does_not_outlast_a_restart():
    toll = w.emblem("Toll", w.at(w.EACH_UPKEEP, w.lose_life(1)))
    game = position(
        put(w.instant("Toll", "{0}", w.get_emblem(toll)), 0, Zone.HAND),
        put("Karn Liberated", counters=(("loyalty", 14),)),
        *(put("Wastes", seat, Zone.LIBRARY) for seat in (0, 1) for _ in range(10)),
    )
    answer(game, "Toll")
    resolve_all(game)
    answer(game, "Restart")
    resolve_all(game)
    assert game.decision.kind == "mulligan"
    answer(game, "", "")
    pass_until(game, lambda _: state_of(game).step == Step.MAIN1)
    assert lives(game) == [20, 20]


@pytest.mark.covers("nph/mindculling/1")
def test_mindculling_draws_nothing_if_its_target_is_no_opponent_by_then():
    echo = w.instant("Echo", "{0}", w.copy_spell(w.target(w.SPELL)))
    game = position(
        put("Mindculling", 0, Zone.HAND), put(echo, 1, Zone.HAND), *several("Island", 6)
    )
    answer(game, "Mindculling", "pass", "Echo")
    resolve_all(game)
    assert (game.decision.player, game.decision.kind) == (1, "new_target")
    game.step(0)  # the copy goes on aiming at its own controller
    resolve_all(game)
    players = state_of(game).players
    assert [len(player.library) for player in players] == [1, 3]


@pytest.mark.covers("nph/soul-conduit/1")
@pytest.mark.parametrize(("hides", "expected"), [(False, [15, 4]), (True, [4, 15])])
def test_soul_conduit_needs_both_of_its_targets(hides, expected):
    hide = w.instant("Hide", "{0}", w.until_end_of_turn(w.YOU, w.gains(w.SHROUD)))
    game = position(
        put("Soul Conduit"), *several("Wastes", 6), put(hide, 1, Zone.HAND), lives=(4, 15)
    )
    answer(game, "Soul Conduit")
    while game.decision.kind == "targets":
        game.step(0)
    if hides:
        answer(game, "pass", "Hide")
    resolve_all(game)
    assert lives(game) == expected


@pytest.mark.covers("nph/spellskite/4")
def test_spellskite_takes_separate_targets_one_activation_at_a_time():
    sparks = w.instant("Sparks", "{0}", w.deal(1, w.ANY_TARGET), w.deal(2, w.ANY_TARGET))
    game = position(put(sparks, 0, Zone.HAND), put("Spellskite", 1), put("Grizzly Bears", 1))
    answer(game, "Sparks", "Grizzly Bears", "Grizzly Bears", "pass", "Spellskite", "pass", "pass")
    assert game.decision.kind == "old_target"
    game.step(0)
    answer(game, "pass", "Spellskite")
    resolve_all(game)
    assert permanent(game, "Spellskite").damage == 3
    assert permanent(game, "Grizzly Bears").damage == 0


@pytest.mark.covers("nph/unwinding-clock/3")
def test_two_unwinding_clocks_untap_an_artifact_once():
    chime = w.artifact("Chime", "{0}", w.when(w.BECOMES_UNTAPPED, w.gain_life(1)))
    game = position(*several("Unwinding Clock", 2), put(chime, status=Status.TAPPED), step=Step.END)
    pass_until(game, lambda _: state_of(game).step == Step.MAIN1)
    assert lives(game) == [21, 20]


@pytest.mark.covers("nph/xenograft/2")
def test_xenograft_offers_creature_types_only():
    game = position(
        put("Xenograft", 0, Zone.HAND), put("Sickleslicer"), put("Hovermyr"), *several("Island", 5)
    )
    answer(game, "Xenograft")
    resolve_all(game)
    offered = {option.subject for option in game.decision.options}
    assert "Myr" in offered
    assert not offered & {"Equipment", "Island", "Artifact", "Hovermyr"}


def test_despise_shows_the_whole_hand_even_when_it_takes_nothing():
    game = position(put("Despise", 0, Zone.HAND), put("Swamp"), put("Shock", 1, Zone.HAND))
    answer(game, "Despise")
    resolve_all(game)
    assert Seen(game.observe(0)).count("Shock", Zone.HAND) == 1
    assert names(state_of(game).players[1].hand) == ["Shock"]


def test_karn_does_not_show_his_controller_the_rest_of_the_hand():
    game = position(put("Karn Liberated"), put("Shock", 1, Zone.HAND), put("Fog", 1, Zone.HAND))
    answer(game, "+4", "player_1")
    resolve_all(game)
    answer(game, "Fog")
    assert "Shock" not in str(game.view(0))
    assert Seen(game.observe(0)).count("Fog", Zone.EXILE) == 1


@pytest.mark.covers("nph/norns-annex/4")
@pytest.mark.parametrize(("guard", "may_stay_home"), [("Norn's Annex", True), ("Sol Ring", False)])
def test_nobody_is_forced_to_pay_norns_annex(guard, may_stay_home):
    zealot = w.creature("Zealot", "{R}", "Human", 2, 2, w.static(w.THIS, w.MUST_ATTACK))
    game = position(put(zealot), put("Plains"), put(guard, 1))
    while state_of(game).step < Step.MAIN2:
        game.step(0)
    assert lives(game) == [20, 20 if may_stay_home else 18]
