"""The search with loops. Each board's result follows from its cards' text."""

import copy
import pickle

import pytest
from observed import position, put
from playing import state_of

import mtg_agents
from mtg_env import Game
from mtg_env.language import words as w
from mtg_env.language.nodes.costs import FREE
from mtg_env.puzzles import score_puzzles
from mtg_env.scenario import game_from

HEURISTIC = mtg_agents.make("heuristic")
MELIRA, FINKS, REDCAP = "Melira, Sylvok Outcast", "Kitchen Finks", "Murderous Redcap"
MYR = ["2 Myr Galvanizer", "2 Palladium Myr"]
CLUTTER = ["4 Forest", "3 Swamp", "Llanowar Elves", "Grizzly Bears", "Mogg Fanatic", "Bonesplitter"]
WALLS = {"battlefield": ["3 Serra Angel"]}


def on(card, host):
    return {"card": card, "attached_to": host}


def own(*battlefield, **zones):
    return {"battlefield": list(battlefield), **zones}


GUARD = ["Midnight Guard", on("Presence of Gond", "Midnight Guard")]
PALADIN = ["Famished Paladin", "Resplendent Mentor"]
WAND = ["Sorcerer's Wand", "Lifelink", "Phyresis"]
BALLISTA = {"card": "Walking Ballista", "counters": {"+1/+1": 1}}
COMBOS = {
    "damage from a trigger": (own(MELIRA, REDCAP, "Carrion Feeder"), WALLS),
    "damage from the outlet": (own(MELIRA, FINKS, "Goblin Bombardment"), WALLS),
    "more life than one step's actions": (own(MELIRA, FINKS, "Goblin Bombardment"), {"life": 450}),
    "among other permanents": (own(*CLUTTER, "Carrion Feeder", REDCAP, MELIRA), WALLS),
    "with a scry each time": (
        own(MELIRA, REDCAP, "Viscera Seer", library=["Forest", "Shock", "Grizzly Bears"] * 4),
        {"life": 60, **WALLS},
    ),
    "a piece in hand": (
        own(MELIRA, FINKS, "2 Mountain", hand=["Terrain Elemental", "Goblin Bombardment"]),
        WALLS,
    ),
    "drain": (own(MELIRA, "Safehold Elite", "Viscera Seer", "Blood Artist"), {"life": 90, **WALLS}),
    "an optional untap": (own(MELIRA, "Putrid Goblin", "Blasting Station"), {"life": 40, **WALLS}),
    "counters spent on both sides": (
        own("Mikaeus, the Unhallowed", {"card": "Triskelion", "counters": {"+1/+1": 3}}),
        {"life": 40, **WALLS},
    ),
    "tokens that deal damage": (own(*GUARD, "Impact Tremors"), {"life": 70, **WALLS}),
    "tokens, then an attack": (own(*GUARD, "Fervor"), {"life": 40, **WALLS}),
    "tokens, then an outlet": (own(*GUARD, "Goblin Bombardment"), {"life": 40, **WALLS}),
    "tokens from a land": (
        own("Forest", on("Squirrel Nest", "Forest"), "Earthcraft", "Impact Tremors"),
        WALLS,
    ),
    "copies with haste": (own("Saheeli Rai", "Felidar Guardian"), WALLS),
    "counters, then an attack": (own(MELIRA, FINKS, "Carrion Feeder"), {"life": 100}),
    "pumps, then an attack": (own("Devoted Druid", "Quillspike"), {"life": 60}),
    "life, then an outlet": (own(*PALADIN, "Aetherflux Reservoir"), {"life": 120, **WALLS}),
    "mana from untapping, then X": (own(*MYR, "Mountain", hand=["Blaze"]), {"life": 30, **WALLS}),
    "mana from untapping, then counters": (
        own("Priest of Titania", "6 Llanowar Elves", "Staff of Domination", BALLISTA),
        WALLS,
    ),
    "a spell that comes back": (
        own("Peregrine Drake", "Archaeomancer", "5 Island", "Impact Tremors",
            hand=["Ghostly Flicker"]),
        WALLS,
    ),
    "mana, then X": (
        own(MELIRA, FINKS, "Phyrexian Altar", hand=["Blaze"]),
        {"life": 80, **WALLS},
    ),
    "mana, then a creature's ability": (
        own(MELIRA, "Safehold Elite", "Phyrexian Altar", hand=["Flamewave Invoker"]),
        {"life": 40, **WALLS},
    ),
    "mana, then counters, then damage": (
        own(MELIRA, FINKS, "Ashnod's Altar", BALLISTA),
        {"life": 30, **WALLS},
    ),
    "spells from the graveyard": (
        own("Myr Retriever", "Krark-Clan Ironworks", "Disciple of the Vault",
            graveyard=["Myr Retriever"]),
        WALLS,
    ),
    "a mana ability": (
        own("Basking Broodscale", on("Sadistic Glee", "Basking Broodscale"),
            "Nadier's Nightblade", "2 Forest"),
        WALLS,
    ),
    "optional triggers alone": (
        own("Scurry Oak", "Ivy Lane Denizen", "Impact Tremors", "Forest", hand=["Llanowar Elves"]),
        {"life": 40, **WALLS},
    ),
    "poison": (
        own("Famished Paladin", *[on(card, "Famished Paladin") for card in WAND]),
        {"life": 1000, **WALLS},
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def cards(shared):
    return [shared / "cards" / "today.json"]


def start(cards, mine, theirs, **settings):
    return game_from({"players": {"A": mine, "B": theirs}}, cards=cards, **settings)


def play_until(game, last_turn, agent=None):
    agent = agent or mtg_agents.make("mcts:simulations=50")
    while not game.is_over and game.turn <= last_turn:
        seat = game.decision.player
        game.step((HEURISTIC if seat else agent).act(game.view(seat)))
    return agent


@pytest.mark.parametrize("name", COMBOS)
def test_it_wins_this_turn(cards, name):
    game = start(cards, *COMBOS[name])
    play_until(game, game.turn)
    assert game.winners == (0,)


@pytest.mark.parametrize(
    "name", ["a piece in hand", "an optional untap", "pumps, then an attack", "a mana ability"]
)
def test_it_finds_the_loop_among_many_other_things_to_do(cards, name):
    mine, theirs = COMBOS[name]
    others = [*CLUTTER, "Prodigal Pyromancer", "Nantuko Husk", "Shivan Dragon", "2 Mountain"]
    hand = [*mine.get("hand", []), "Shock", "Giant Growth", "Forest", "Grizzly Bears"]
    game = start(cards, own(*others, *mine["battlefield"], hand=hand), {**theirs, "life": 70})
    play_until(game, game.turn, mtg_agents.make("mcts:simulations=200"))
    assert game.winners == (0,)


@pytest.mark.parametrize("name", ["damage from a trigger", "damage from the outlet"])
def test_one_agent_with_the_default_budget_can_sit_in_both_seats(cards, name):
    mine, _ = COMBOS[name]
    game, agent = start(cards, mine, own("Mountain", "Shivan Dragon")), mtg_agents.make("mcts")
    turn = game.turn
    game.play([agent, agent])
    assert (game.winners, game.turn) == ((0,), turn)


def test_it_floats_mana_by_hand(cards):
    mine = own(*MYR, "Mountain", hand=["Blaze"])
    game = start(cards, mine, {"life": 30, **WALLS}, mana="manual")
    play_until(game, game.turn, mtg_agents.make("mcts"))
    assert game.winners == (0,)


def test_it_mills_a_whole_library(cards):
    theirs = {"life": 1000, "library": ["Shock", "Forest", "Grizzly Bears"] * 20, **WALLS}
    game = start(cards, own(MELIRA, FINKS, "Altar of Dementia"), theirs)
    play_until(game, game.turn + 1)
    assert game.winners == (0,)


def test_it_finishes_one_opponent_after_another(cards):
    players = {"A": own(MELIRA, FINKS, "Goblin Bombardment"), "B": {}, "C": WALLS, "D": {}}
    game = game_from({"format": "free-for-all", "players": players}, cards=cards)
    play_until(game, game.turn)
    assert game.winners == (0,)


def test_tokens_without_haste_win_next_turn(cards):
    mine = own("Forest", on("Squirrel Nest", "Forest"), "Earthcraft")
    game = start(cards, mine, WALLS)
    play_until(game, game.turn + 2)
    assert game.winners == (0,)


def test_it_gains_life_without_end_and_then_moves_on(cards):
    game = start(cards, own(MELIRA, FINKS, "Viscera Seer", life=4), WALLS)
    turn = game.turn
    play_until(game, turn)
    assert game.turn == turn + 1
    assert state_of(game).players[0].life > 60


def test_it_stops_when_a_piece_is_gone(cards):
    """Melira dies in response, so the Finks come back with a counter, and then would not."""
    game = start(cards, own(MELIRA, FINKS, "Goblin Bombardment"), own("Mountain", hand=["Shock"]))
    agent, state, turn = mtg_agents.make("mcts:simulations=100"), state_of(game), game.turn
    while game.turn == turn:
        options = [str(each) for each in game.decision.options]
        if game.decision.player == 0:
            game.step(agent.act(game.view(0)))
        else:
            wanted = MELIRA if game.decision.kind == "targets" else "Shock"
            is_time = state.players[1].life <= 15
            game.step(next((n for n, text in enumerate(options) if is_time and wanted in text), 0))
    assert [card.card.name for card in state.players[0].graveyard] == [MELIRA]


SPINNER = w.artifact("Idle Top", "{1}", w.activated(w.TAP, w.untap(w.THIS)))
STING = w.activated(w.TAP, w.deal(1, w.target(w.PLAYER)))
STINGER = w.creature(
    "Tireless Wasp", "{2}", "Insect", 0, 1, STING, w.activated(FREE, w.untap(w.THIS))
)


def test_a_loop_that_gains_nothing_is_left_alone():
    game = position(put(SPINNER), put(SPINNER), stop_always=False)
    agent = play_until(game, game.turn)
    assert game.decisions_made < 20
    assert agent.combo_work < 100


def test_a_combo_solves_a_puzzle_against_every_defence():
    theirs = {"life": 8, "battlefield": ["Forest", "Grizzly Bears"], "hand": ["Giant Growth"]}
    puzzle = {"players": {"A": own(STINGER.name), "B": theirs}}
    assert score_puzzles("mcts:simulations=30", puzzle, cards=[STINGER])[0].solved


def test_a_copy_of_the_agent_carries_on_with_the_loop():
    game = position(put(STINGER), lives=(20, 70))
    agent, turn = mtg_agents.make("mcts:simulations=30"), game.turn
    while not game.is_over and game.turn == turn:
        view = game.view(game.decision.player)
        twins = [copy.copy(agent), pickle.loads(pickle.dumps(agent))]
        answer = agent.act(view) if view.player == 0 else 0
        assert view.player == 1 or [twin.act(view) for twin in twins] == [answer] * 2
        game.step(answer)
    assert game.winners == (0,)


def test_looking_for_loops_costs_little_in_an_ordinary_game():
    """A playout is some fifty answers."""
    game = Game(["red-green-energy", "zombie-amplify"], 1, max_turns=12)
    agent = play_until(game, 12)
    assert 0 < agent.combo_work < 10 * agent.playouts
