"""Counts the function calls that an agent makes in one combat. It must run interpreted.

`agent_work.py AGENT SIZE BOARD...` prints them for so many creatures a side, and ten times as many.
"""

import cProfile
import random
import sys

from observed import position, put
from playing import state_of

import mtg_agents
from mtg_agents.text import TextAgent
from mtg_env.language import words as w
from mtg_env.language.terms import Step, Zone
from mtg_env.mechanics.crew import crew

HEURISTIC = mtg_agents.make("heuristic")
KEYWORDS = [w.FLYING, w.REACH, w.TRAMPLE, w.FIRST_STRIKE, w.DEATHTOUCH, w.VIGILANCE, w.MENACE]
COUNT = w.number_of(w.CREATURE & w.YOURS)
TRICKS = [
    w.instant("Swell", "{G}", w.until_end_of_turn(w.target(w.CREATURE), w.gets(3, 3))),
    w.instant("Rally", "{G}", w.until_end_of_turn(w.CREATURE & w.YOURS, w.gets(1, 1))),
    w.instant("Throng", "{G}", w.until_end_of_turn(w.target(w.CREATURE), w.gets(COUNT, COUNT))),
]


def bears(size, *abilities):
    return [w.creature("Bear", "{2}", "Bear", 2, 2, *abilities)] * size


def unlike(size, seed, *abilities):
    """No two have the same name, and few the same numbers."""
    lots = random.Random(seed)
    return [
        w.creature(
            f"Beast {seed}-{number}",
            "{2}",
            "Beast",
            lots.randint(1, 7),
            lots.randint(1, 7),
            *lots.sample(KEYWORDS, lots.choice([0, 0, 1, 1, 2])),
            *abilities,
        )
        for number in range(size)
    ]


def board(kind, size, seed=0):
    mine, theirs, hand = unlike(size, 2 * seed), unlike(size, 2 * seed + 1), []
    life = 2 * size
    if kind == "bears":
        mine = theirs = bears(size)
    elif kind == "stall":
        life = 4
    elif kind == "menace":
        mine = bears(size, w.MENACE)
    elif kind == "lure":
        mine[:2] = bears(2, w.MENACE, w.static(w.CREATURE, w.must_block(w.THIS)))
    elif kind == "provoke":
        mine = bears(size, w.PROVOKE, w.MENACE)
    elif kind == "rules":
        theirs = unlike(size, 1, w.static(w.THIS, w.must_block(w.ATTACKING)))
    elif kind == "guards":
        theirs = unlike(size, 1, w.static(w.THIS, w.BLOCKS_ONE_MORE))
    elif kind == "tricks":
        hand = TRICKS
    elif kind == "triggers":
        mine, hand = unlike(size, 0, w.when(w.BECOMES_BLOCKED, w.gain_life(1))), TRICKS
    elif kind == "pingers":
        mine = theirs = bears(size, w.activated(w.TAP, w.deal(1, w.target(w.CREATURE))))
    elif kind == "pumps":
        mine = bears(size, w.activated(w.mana("{G}"), w.until_end_of_turn(w.THIS, w.gets(1, 1))))
    elif kind == "crew":
        mine += [w.vehicle("Wagon", "{3}", 8, 8, crew(3))] * (size // 10)
    placed = [put(card, seat) for seat, side in enumerate((mine, theirs)) for card in side]
    for seat in (0, 1):
        placed += [put("Forest", seat)] * 3 + [put(card, seat, Zone.HAND) for card in hand]
    return position(*placed, lives=(life, life), step=Step.BEGIN_COMBAT)


def calls_in_combat(spec, kind, size):
    """As the attacking player, and then as the defending one against an attack by everything."""
    profile = cProfile.Profile()
    for seat in (0, 1):
        game = board(kind, size)
        state, turn = state_of(game), game.turn
        agent = TextAgent(lambda prompt: "1") if spec == "text" else mtg_agents.make(spec)
        while not game.is_over and game.turn == turn and state.step <= Step.END_COMBAT:
            decision = game.decision
            view = game.view(decision.player)
            if len(decision.options) == 1:
                game.step(0)
            elif decision.player == seat:
                game.step(profile.runcall(agent.act, view))
            else:
                game.step(1 if decision.kind == "attackers" else HEURISTIC.act(view))
    return sum(entry.callcount for entry in profile.getstats())


if __name__ == "__main__":
    spec, size, *kinds = sys.argv[1:]
    for kind in kinds:
        calls_in_combat(spec, kind, 2)  # loads what is loaded once
        print(kind, *[calls_in_combat(spec, kind, int(size) * times) for times in (1, 10)])
