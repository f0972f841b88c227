"""What teammates and opponents see, commanders in views, and concessions."""

import pickle

import pytest
from observed import Seen, answer, put
from playing import assert_same_view, names, pass_until, position_of, resolve_all, state_of

from mtg_env import Deck, Game, IllegalActionError, InputError, cards
from mtg_env.encoding.layout import Shown
from mtg_env.language.nodes.effects import EndTurn
from mtg_env.language.terms import Status, Step, Zone
from mtg_env.language.words import (
    ATTACKS,
    EACH_COMBAT,
    creature,
    gain_life,
    number_of,
    scry,
    sorcery,
    this_turn,
    when,
)

FILLER = ["Shock", "Fog", "Clone", "Island", "Swamp", "Pacifism"]
MELIRA = "Melira, Sylvok Outcast"
COMMANDERS = (cards.find(MELIRA), None, None, None)


def library(seat):
    return [put(name, seat, Zone.LIBRARY) for name in FILLER]


def deals(game, viewer, seat):
    return [state_of(game.determinize(viewer, seed)).players[seat] for seed in range(20)]


@pytest.mark.parametrize(("format", "seers"), [("two-headed-giant", {2, 3}), ("free-for-all", {3})])
def test_only_a_teammate_sees_a_hand(table, format, seers):
    """810.5"""
    game = table(format, put("Doom Blade", 3, Zone.HAND), *library(3))
    for viewer in range(4):
        hands = {tuple(names(player.hand)) for player in deals(game, viewer, 3)}
        assert (hands == {("Doom Blade",)}) == (viewer in seers)
        assert ("Doom Blade" in str(game.view(viewer))) == (viewer in seers)
        assert Seen(game.observe(viewer)).count("Doom Blade", Zone.HAND) == (viewer in seers)


def test_not_even_a_teammate_sees_a_scry(table):
    game = table(
        "two-headed-giant", put(sorcery("Peek", "{0}", scry(1)), 0, Zone.HAND), *library(0)
    )
    answer(game, "cast")
    resolve_all(game)
    assert game.decision.kind == "scry"
    assert ["Shock" in str(game.view(viewer)) for viewer in range(4)] == [True, False, False, False]
    answer(game, "done")
    for viewer in range(4):
        tops = {names(player.library)[-1] for player in deals(game, viewer, 0)}
        assert (tops == {"Shock"}) == (viewer == 0)
        assert Seen(game.observe(viewer)).count("Shock", Zone.LIBRARY) == (viewer == 0)


def test_a_commanders_status_damage_and_tax_are_observed(table):
    game = table(
        "commander",
        put(MELIRA, 0, Zone.COMMAND),
        put(MELIRA, 3),
        put("Unsummon", 0, Zone.HAND),
        *map(put, ["Forest", "Forest", "Island", "Urabrask the Hidden"]),
        lives=(40,) * 4,
        commanders=COMMANDERS,
    )
    seen = Seen(game.observe(1))
    assert seen.one(MELIRA, Zone.COMMAND).status & Shown.COMMANDER
    assert not seen.one(MELIRA).status & Shown.COMMANDER
    answer(game, "cast Melira")
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Melira", "player_2", "done")
    pass_until(game, lambda _: state_of(game).step == Step.MAIN2)
    for viewer in range(4):
        seen = Seen(game.observe(viewer))
        owner, victim = -viewer % 4, (2 - viewer) % 4
        marked = [row.owner for row in seen.objects if row.status & Shown.COMMANDER]
        assert marked == [owner]
        for row, player in enumerate(seen.players):
            assert player.commander_tax == 2 * (row == owner)
            damage = [getattr(player, f"commander_damage_{each}") for each in range(4)]
            assert damage == [2 * (row == victim and each == owner) for each in range(4)]


def bounced_commander(table):
    game = table(
        "commander",
        put(MELIRA),
        put("Unsummon", 0, Zone.HAND),
        put("Island"),
        commanders=COMMANDERS,
    )
    answer(game, "cast")
    resolve_all(game)
    assert (game.decision.kind, game.decision.player) == ("command_zone", 0)
    return game


def test_copies_of_the_question_about_a_commander_go_their_own_ways(table):
    game = bounced_commander(table)
    for twin in (game.clone(), game.determinize(2, 0), pickle.loads(pickle.dumps(game))):
        assert_same_view(game, twin, 2)
        answer(twin, "yes")
        assert names(state_of(twin).players[0].command) == [MELIRA]
    answer(game, "no")
    assert names(state_of(game).players[0].hand) == [MELIRA]


def test_a_concession_leaves_another_players_question_open(table):
    game = bounced_commander(table)
    game.concede(2)
    assert (game.decision.kind, game.losers, game.is_over) == ("command_zone", (2,), False)
    with pytest.raises(IllegalActionError, match="player_2 has already left"):
        game.concede(2)
    answer(game, "yes")
    assert names(state_of(game).players[0].command) == [MELIRA]
    assert state_of(game).players[2].library == []


def test_conceding_while_declaring_attackers_deals_no_damage(table):
    game = table(
        "free-for-all", put("Grizzly Bears"), put("Wind Drake"), put("Forest", 1, Zone.HAND)
    )
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Grizzly Bears", "player_1", "Wind Drake")
    game.concede(0)
    pass_until(game, lambda _: game.turn == 3)
    state = state_of(game)
    assert (state.active, state.battlefield, state.players[1].life) == (1, [], 20)


def test_a_player_who_has_conceded_is_not_offered_as_a_defender(table):
    """104.3a: they leave the game immediately."""
    game = table("free-for-all", put("Grizzly Bears"))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    game.concede(2)
    answer(game, "Grizzly Bears")
    assert [option.subject for option in game.decision.options] == ["player_1", "player_3"]


def test_the_creatures_of_a_player_who_has_conceded_do_not_block(table):
    game = table("free-for-all", put("Grizzly Bears"), put("Serra Angel", 1), put("Wind Drake", 1))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Grizzly Bears", "player_1")
    pass_until(game, lambda _: game.decision.kind == "blockers")
    game.concede(1)
    pass_until(game, lambda _: state_of(game).step == Step.MAIN2)
    [bears] = state_of(game).battlefield
    assert (bears.face.name, bears.damage, bears.status & Status.TAPPED != 0) == (
        "Grizzly Bears",
        0,
        True,
    )


@pytest.mark.parametrize("seat", range(3))
def test_a_player_who_concedes_during_mulligans_takes_no_turn(seat):
    game = Game(["red-green-energy"] * 3, seed=0, format="free-for-all", first=0)
    answer(game, "yes")
    game.concede(seat)
    for twin in (game.clone(), pickle.loads(pickle.dumps(game))):
        assert position_of(twin) == position_of(game)
    asked = set()
    while game.turn < 5:
        asked.add(game.decision.player)
        game.step(0)
    assert (asked, game.losers) == ({0, 1, 2} - {seat}, (seat,))


def test_a_teams_combat_is_remembered_as_one(table):
    """805.4"""
    counting = when(ATTACKS, gain_life(number_of(this_turn(EACH_COMBAT))))
    game = table("two-headed-giant", put(creature("Counter", "{0}", "Bear", 0, 1, counting)))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Counter", "player_2")
    resolve_all(game)
    assert state_of(game).players[0].life == 21


def test_an_open_choice_of_defender_loses_one_who_concedes(table):
    game = table("free-for-all", put("Grizzly Bears"))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Grizzly Bears")
    game.concede(1)
    assert [option.subject for option in game.decision.options] == ["player_2", "player_3"]


def test_a_card_that_acts_on_the_whole_table_is_refused_by_name_under_a_limited_range():
    curfew = sorcery("Closing Time", "{1}", EndTurn())
    deck = Deck({"Island": 30, curfew.name: 4}, cards=[curfew])
    assert Game([deck] * 4, seed=0, format="free-for-all").decision is not None
    with pytest.raises(InputError, match="Closing Time: it acts on the whole table"):
        Game([deck] * 4, seed=0, format="free-for-all-range-1")
