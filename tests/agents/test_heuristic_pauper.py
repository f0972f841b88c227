"""The heuristic agent with today's cards, as player A against a player who only passes."""

import random

import pytest

import mtg_agents
from mtg_env import Game
from mtg_env.card_files import card_pool
from mtg_env.decks import load_deck
from mtg_env.language.terms import PLUS_ONE, Status, Step
from mtg_env.scenario import game_from

AGENT = mtg_agents.make("heuristic")
LIBRARY = {"library": ["30 Wastes"], "library_filler": 0}


@pytest.fixture(scope="module")
def cards(shared):
    return card_pool(shared / "cards" / "today.json")


@pytest.fixture
def played(cards):
    def until_the_end_step(mine, theirs=None, *, turns=1, start=None, both=False):
        players = {"A": {**LIBRARY, **mine}, "B": {**LIBRARY, **(theirs or {})}}
        game = game_from({"players": players, "start": start}, stop_always=True, cards=cards)
        state = game._timeline.state
        last = state.turn + turns - 1
        while not game.is_over and (state.turn < last or state.step != Step.END):
            seat = game.decision.player
            game.step(AGENT.act(game.view(seat)) if seat == 0 or both else 0)
        return state

    return until_the_end_step


def names(objects):
    return sorted(each.face.names[0] for each in objects)


def permanent(state, name):
    return next((each for each in state.battlefield if each.face.names[0] == name), None)


def test_it_casts_an_adventure_before_the_creature(played):
    mine = {"hand": ["Bonecrusher Giant"], "battlefield": ["5 Mountain"]}
    state = played(mine, {"battlefield": ["Wind Drake"]})
    assert permanent(state, "Bonecrusher Giant")
    assert names(state.players[1].graveyard) == ["Wind Drake"]


def test_it_casts_an_omen_for_a_land_only_while_the_creature_is_out_of_reach(played):
    mine = {"hand": ["Sagu Wildling"], "library": ["20 Forest"]}
    assert names(played({**mine, "battlefield": ["Forest"]}).battlefield) == ["Forest"] * 2
    tapped = [{"card": "Forest", "tapped": True}] * 4
    state = played({**mine, "battlefield": ["Forest", *tapped]})
    assert names(state.players[0].hand) == ["Sagu Wildling"]


def test_it_plays_a_land_back_only_for_want_of_a_land(played):
    assert permanent(played({"hand": ["Kazandu Mammoth"]}), "Kazandu Valley")
    state = played({"hand": ["Kazandu Mammoth", "Forest"]})
    assert names(state.players[0].hand) == ["Kazandu Mammoth"]


@pytest.mark.parametrize(
    ("hand", "life", "left"),
    [(["Llanowar Elves"], 20, 18), ([], 20, 20), (["Llanowar Elves"], 3, 3)],
)
def test_it_pays_for_a_shock_land_when_it_needs_the_mana_and_has_the_life(played, hand, life, left):
    assert played({"life": life, "hand": ["Stomping Ground", *hand]}).players[0].life == left


def test_it_returns_a_tapped_land_for_a_karoo(played):
    lands = ["Plains", {"card": "Mountain", "tapped": True}]
    state = played({"hand": ["Boros Garrison"], "battlefield": lands})
    assert names(state.players[0].hand) == ["Mountain"]


def test_it_does_not_lead_with_a_karoo(played):
    assert names(played({"hand": ["Boros Garrison", "Plains"]}).battlefield) == ["Plains"]


def test_it_cycles_for_the_land_that_it_lacks(played):
    mine = {"hand": ["Lórien Revealed"], "battlefield": ["Island"], "library": ["20 Island"]}
    assert names(played(mine).battlefield) == ["Island"] * 2


def test_it_bestows_when_it_has_the_mana(played):
    state = played({"hand": ["Nyxborn Rollicker"], "battlefield": ["2 Mountain", "Wind Drake"]})
    assert permanent(state, "Wind Drake").power == 3


def test_it_foretells_with_spare_mana_and_casts_the_card_later(played):
    mine = {"hand": ["Behold the Multiverse"], "battlefield": ["2 Island"]}
    assert played(mine).exile[0].status & Status.FORETOLD
    assert names(played(mine, turns=3).players[0].graveyard) == ["Behold the Multiverse"]


def test_it_plots_what_it_cannot_cast_yet(played):
    mine = {"hand": ["Spinewoods Paladin"], "battlefield": ["4 Forest"], "library": ["20 Shock"]}
    assert played(mine).exile[0].status & Status.PLOTTED
    assert permanent(played(mine, turns=3), "Spinewoods Paladin")


def test_it_attacks_first_to_use_ninjutsu(played):
    mine = {"hand": ["Ninja of the Deep Hours"], "battlefield": ["4 Island", "Flying Men"]}
    state = played(mine)
    assert state.players[1].life == 18
    assert "Wastes" in names(state.players[0].hand + state.battlefield)


def test_it_targets_a_creature_with_ward_only_if_it_can_pay(played):
    theirs = {"battlefield": ["Tolarian Terror"]}
    state = played({"hand": ["Cast Down"], "battlefield": ["3 Swamp"]}, theirs)
    assert names(state.players[0].hand) == ["Cast Down"]
    state = played({"hand": ["Cast Down"], "battlefield": ["4 Swamp"]}, theirs)
    assert permanent(state, "Tolarian Terror") is None


def test_it_casts_a_storm_spell_last(played):
    hand = ["Empty the Warrens", "Raging Goblin"]
    state = played({"hand": hand, "battlefield": ["5 Mountain"]})
    assert names(state.battlefield).count("Goblin Token") == 4


def test_it_casts_a_ritual_only_for_a_spell(played):
    mine = {"hand": ["Dark Ritual", "Gray Ogre"], "battlefield": ["Swamp"]}
    assert played(mine).players[0].graveyard == []
    assert permanent(played({**mine, "hand": ["Dark Ritual", "Scathe Zombies"]}), "Scathe Zombies")


def test_it_prefers_the_creature_that_makes_it_the_monarch(played):
    state = played(
        {"hand": ["Giant Cockroach", "Thorn of the Black Rose"], "battlefield": ["4 Swamp"]}
    )
    assert permanent(state, "Thorn of the Black Rose")


def test_it_gives_up_a_creature_to_take_the_crown(played):
    mine = {"battlefield": ["2 Grizzly Bears"]}
    theirs = {"hand": ["Palace Sentinels"], "battlefield": ["4 Plains"]}
    state = played(mine, theirs, turns=2, start={"active": "B"}, both=True)
    crowns = [each for each in state.off_battlefield_sources if each.face.name == "the monarch"]
    assert [each.owner for each in crowns] == [0]


def test_it_takes_the_room_that_grows_its_creature(played):
    state = played({"hand": ["Goliath Paladin"], "battlefield": ["5 Plains"]}, turns=3)
    assert permanent(state, "Goliath Paladin").count(PLUS_ONE) == 2


@pytest.mark.parametrize(("library", "dredged"), [(30, True), (8, False)])
def test_it_dredges_unless_its_library_is_running_out(played, library, dredged):
    mine = {
        "graveyard": ["Stinkweed Imp"],
        "battlefield": ["5 Swamp"],
        "library": [f"{library} Swamp"],
    }
    assert bool(permanent(played(mine, turns=3), "Stinkweed Imp")) == dredged


def test_it_enchants_its_own_land_and_curses_its_opponent(played):
    hand = ["Wild Growth", "Curse of the Pierced Heart"]
    state = played(
        {"hand": hand, "battlefield": ["2 Forest", "2 Mountain"]}, {"battlefield": ["Forest"]}
    )
    assert [state.objects[permanent(state, name).attached_to].owner for name in hand] == [0, 1]


def test_it_uses_blood_to_cast_a_card_with_madness(played):
    state = played(
        {"hand": ["Voldaren Epicure", "Kitchen Imp"], "battlefield": ["2 Mountain", "Swamp"]}
    )
    assert permanent(state, "Kitchen Imp")


def test_it_uses_a_map(played):
    state = played(
        {"hand": ["Spyglass Siren"], "battlefield": ["2 Island"], "library": ["20 Shock"]}
    )
    assert permanent(state, "Spyglass Siren").count(PLUS_ONE) == 1


def test_it_digs_for_cards(played):
    mine = {
        "hand": ["Lead the Stampede"],
        "battlefield": ["3 Forest", "3 Wastes"],
        "library": ["20 Serra Angel"],
    }
    assert len(played(mine).players[0].hand) == 5


@pytest.mark.parametrize(("lands", "countered"), [(2, True), (3, False)])
def test_it_asks_a_price_of_a_spell_only_when_that_cannot_be_paid(played, lands, countered):
    mine = {"hand": ["Force Spike"], "battlefield": ["Island"]}
    theirs = {"hand": ["Grizzly Bears"], "battlefield": [f"{lands} Forest"]}
    state = played(mine, theirs, start={"active": "B"}, both=True)
    assert [len(player.graveyard) for player in state.players] == [countered] * 2


def test_it_does_not_bargain_a_creature_away_for_nothing(played):
    mine = {"hand": ["Torch the Tower"], "battlefield": ["Mountain", "Myr Enforcer"]}
    state = played(mine, {"battlefield": ["Wind Drake"]})
    assert permanent(state, "Myr Enforcer")
    assert permanent(state, "Wind Drake") is None


@pytest.fixture(scope="module")
def decks(shared, cards):
    paths = sorted((shared / "decks" / "tournament" / "pauper").glob("*.txt"))
    return [load_deck(path, cards=cards) for path in random.Random(0).sample(paths, 24)]


def test_it_finishes_games_and_chooses_the_same_whatever_the_hidden_cards_are(decks, cards):
    for seed in range(0, len(decks), 2):
        game = Game(decks[seed : seed + 2], seed=seed, cards=cards)
        while not game.is_over:
            seat = game.decision.player
            answer = AGENT.act(game.view(seat))
            assert AGENT.act(game.determinize(seat, game.decisions_made).view(seat)) == answer, game
            game.step(answer)
        assert game.truncated is None


def test_the_search_finishes_a_game(decks, cards):
    game = Game(decks[:2], seed=0, cards=cards)
    game.play([mtg_agents.make("mcts:simulations=4"), AGENT])
    assert game.truncated is None


def test_it_taps_a_creature_for_a_colour_that_it_lacks(played):
    state = played(
        {"battlefield": ["Holdout Settlement", "Ornithopter"], "hand": ["Llanowar Elves"]}
    )
    assert permanent(state, "Llanowar Elves") is not None


def test_it_sacrifices_no_good_creature_for_a_small_spell_or_a_larger_x(played):
    board = ["Ashnod's Altar", "Energy Refractor", "Myr Enforcer"]
    state = played({"battlefield": board, "hand": ["Llanowar Elves"]})
    assert permanent(state, "Myr Enforcer") is not None
    state = played({"battlefield": [*board, *["Forest"] * 4], "hand": ["Nyxborn Hydra"]})
    assert permanent(state, "Myr Enforcer") is not None
    assert permanent(state, "Nyxborn Hydra") is not None
