"""The heuristic agent as player A of a scenario's board, against a player who only passes."""

import mtg_agents
from mtg_env.language.terms import MINUS_ONE, POISON, Status, Step
from mtg_env.scenario import game_from

AGENT = mtg_agents.make("heuristic")


def played(mine, theirs=None, start=None):
    """The state at the first end step."""
    board = {"players": {"A": mine, "B": theirs}, "start": start}
    game = game_from(board, stop_always=True)
    state = game._timeline.state
    while not game.is_over and state.step != Step.END:
        game.step(AGENT.act(game.view(0)) if game.decision.player == 0 else 0)
    return state


def permanent(state, name):
    return next((each for each in state.battlefield if each.card.name == name), None)


def test_it_casts_face_down_what_it_cannot_cast_face_up():
    state = played({"hand": ["Imperial Hellkite"], "battlefield": ["3 Mountain"]})
    assert permanent(state, "Imperial Hellkite").status & Status.FACE_DOWN


def test_it_casts_face_up_what_it_can():
    state = played({"hand": ["Imperial Hellkite"], "battlefield": ["7 Mountain"]})
    assert permanent(state, "Imperial Hellkite").power == 6


def test_it_turns_a_morph_up_for_its_trigger_but_not_to_hit_its_own_side():
    morph = {"card": "Skinthinner", "face_down": True}
    state = played({"battlefield": ["5 Swamp", morph]}, {"battlefield": ["Serra Angel"]})
    assert permanent(state, "Serra Angel") is None
    state = played({"battlefield": ["5 Swamp", morph, "Serra Angel"]})
    assert permanent(state, "Skinthinner").status & Status.FACE_DOWN


def test_it_treats_all_unknown_morphs_alike():
    mine = {"hand": ["Shock"], "battlefield": ["Mountain"]}
    for names in (["Willbender", "Imperial Hellkite"], ["Imperial Hellkite", "Willbender"]):
        state = played(mine, {"battlefield": [{"card": each, "face_down": True} for each in names]})
        assert [card.card.name for card in state.players[1].graveyard] == names[:1]


def test_it_casts_what_it_cascades_into_unless_that_would_hurt():
    mine = {"hand": ["Bloodbraid Elf"], "battlefield": ["2 Mountain", "2 Forest", "Serra Angel"]}
    assert permanent(played({**mine, "library": ["Grizzly Bears"]}), "Grizzly Bears")
    assert played({**mine, "library": ["Doom Blade"]}).players[0].graveyard == []


def test_it_proliferates_only_what_helps_it():
    weakened = {"card": "Serra Angel", "counters": {MINUS_ONE: 1}}
    mine = {"hand": ["Tezzeret's Gambit"], "battlefield": ["4 Island", weakened]}
    state = played({**mine, "counters": {POISON: 1}}, {"counters": {POISON: 1}})
    assert [player.avatar.count(POISON) for player in state.players] == [1, 2]
    assert permanent(state, "Serra Angel").count(MINUS_ONE) == 1


def test_it_aims_a_copy_at_a_second_victim():
    mine = {"hand": ["Burn Trail"], "battlefield": ["4 Mountain", "2 Goblin Grappler"]}
    state = played(mine, {"battlefield": ["Wind Drake", "Bladetusk Boar"]})
    assert len(state.players[1].graveyard) == 2


def test_it_names_the_opponents_color_for_protection():
    mine = {"hand": ["Ward Sliver"], "battlefield": ["5 Plains"]}
    state = played(mine, {"battlefield": ["Mountain", "Bladetusk Boar"]})
    assert permanent(state, "Ward Sliver").choices.chosen == "red"


def test_it_does_not_pay_its_last_life_to_attack():
    state = played({"life": 2, "battlefield": ["Serra Angel"]}, {"battlefield": ["Norn's Annex"]})
    assert [player.life for player in state.players] == [2, 20]


def test_it_reveals_a_chancellor():
    state = played({"hand": ["Chancellor of the Dross"]}, start={"step": "opening"})
    assert state.players[1].life == 17
