"""Measures how the cost of a whole combat grows with the board, in the engine and in each agent.

Ten times the creatures may cost at most a hundred times as much. Every creature attacks, and the
other decisions are answered at random, though never by stopping while more can be done. That is
what `engine`, `observe` and `text` measure: the steps, and the deciding player's arrays and text
at each decision. An agent plays the same combat, and is charged only for its own thinking: first as
the attacking player, then as the defending one against an attack by everything. Times are processor
time, in milliseconds.
"""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Callable
from typing import Final, NamedTuple

import mtg_agents
from mtg_env import Game, cards
from mtg_env.engine.timeline import Timeline
from mtg_env.game import Agent, game_on
from mtg_env.language import words as w
from mtg_env.language.nodes.abilities import Ability, Card, Change
from mtg_env.language.nodes.changes import BlockedByAtLeast, Goaded
from mtg_env.language.terms import Step, Zone
from mtg_env.state.decisions import Act
from mtg_env.state.match import Board, Match, Placed

Sides = tuple[list[Card], list[Card]]  # the attacking player's permanents, and the defender's


def bear(*abilities: Ability, name: str = "Bear", power: int = 2) -> Card:
    return w.creature(name, "{1}{G}", "Bear", power, 2, *abilities)


def bound(name: str, *changes: Change, keywords: tuple[Ability, ...] = ()) -> Card:
    return bear(w.static(w.THIS, *changes), *keywords, name=name)


BEAR: Final = bear()
BRUTE: Final = bear(w.MENACE, name="Brute")
FLIER: Final = bear(w.FLYING, name="Flier")
LURE: Final = bear(w.MENACE, w.static(w.CREATURE, w.must_block(w.THIS)), name="Lure")
MUSE: Final = cards.find("Windborn Muse")
PLAINS: Final = cards.find("Plains")
TAXED: Final = bound("Taxed", w.combat_tax(1))
GUARD: Final = bound("Guard", w.BLOCKS_ONE_MORE)


def versus_bears(attacker: Card) -> Callable[[int], Sides]:
    return lambda n: ([attacker] * n, [BEAR] * n)


KINDS: Final[dict[str, Callable[[int], Sides]]] = {
    "plain": versus_bears(BEAR),
    "flying": lambda n: ([FLIER] * n, [BEAR, FLIER] * (n // 2)),
    "menace": versus_bears(BRUTE),
    "three-or-more": versus_bears(bound("Horror", BlockedByAtLeast(3))),
    "lure": lambda n: ([BRUTE] * (n - 2) + [LURE] * 2, [BEAR] * n),
    "must-be-blocked": versus_bears(bound("Bait", w.MUST_BE_BLOCKED, keywords=(w.MENACE,))),
    "blocks-if-able": lambda n: ([BRUTE] * n, [bound("Eager", w.must_block(w.ATTACKING))] * n),
    "provoke": versus_bears(bear(w.PROVOKE, name="Hunter")),
    "provoke-menace": versus_bears(bear(w.PROVOKE, w.MENACE, name="Hunter")),
    "provoke-4-menace": versus_bears(bear(*[w.PROVOKE] * 4, w.MENACE, name="Hunter")),
    "provoke-three-or-more": versus_bears(
        bound("Hunter", BlockedByAtLeast(3), keywords=(w.PROVOKE,))
    ),
    "extra-blocks": lambda n: ([BEAR] * n, [GUARD] * n),
    "extra-blocks-menace": lambda n: ([BRUTE] * n, [GUARD] * n),
    "idle-tax": lambda n: ([BEAR] * (n - 1) + [MUSE], [BEAR] * n),
    "attack-tax": lambda n: ([BEAR] * n + [PLAINS] * n, [BEAR] * (n - 1) + [MUSE]),
    "block-tax": lambda n: ([BRUTE] * n, [TAXED] * n + [PLAINS] * (n // 2)),
    "goad": versus_bears(bound("Goaded", w.MUST_ATTACK, Goaded())),
    "trample": lambda n: ([bear(w.TRAMPLE, name="Rhino", power=7)] * n, [BEAR] * n),
    "first-strike": lambda n: (
        [bear(w.FIRST_STRIKE, name="Knight"), bear(w.DOUBLE_STRIKE, name="Ace")] * (n // 2),
        [BEAR] * n,
    ),
    "attack-triggers": versus_bears(bear(w.when(w.ATTACKS, w.gain_life(1)), name="Priest")),
    "attack-pumps": versus_bears(
        bear(w.when(w.ATTACKS, w.until_end_of_turn(w.THIS, w.gets(1, 0))), name="Charger")
    ),
}
READERS: Final[dict[str, Callable[[Game, int], object]]] = {
    "observe": Game.observe,
    "text": lambda game, seat: str(game.view(seat)),
}
SUBJECTS: Final = ("engine", *READERS, "random", "heuristic", "mcts", "ppo")


def game_for(kind: str, size: int) -> Game:
    """At the beginning of combat. Nobody can lose, so that the whole combat is played."""
    placed = [
        Placed(card, zone, seat, seat)
        for seat, side in enumerate(KINDS[kind](size))
        for zone, held in ((Zone.BATTLEFIELD, side), (Zone.LIBRARY, [PLAINS] * 20))
        for card in held
    ]
    placed.append(Placed(PLAINS, Zone.HAND, 0, 0))  # so that the game stops after combat
    board = Board(tuple(placed), (10 * size, 10 * size), ((), ()), 0, Step.BEGIN_COMBAT)
    return game_on(Timeline(Match(((), ()), board=board), 0, -1))


class TooSlowError(Exception):
    pass


def _fight(game: Game, choose: Callable[[Game], int], give_up: float) -> float:
    """Plays the combat, and gives the time that its steps took."""
    state, turn, spent = game._timeline.state, game.turn, 0.0
    while not game.is_over and game.turn == turn and state.step <= Step.END_COMBAT:
        answer = choose(game)
        start = time.process_time()
        game.step(answer)
        spent += time.process_time() - start
        if start > give_up:
            raise TooSlowError
    assert game.truncated is None, game.truncated
    return spent


class Player:
    """Answers eagerly, or has an agent answer for one seat. It counts the time of its `subject`."""

    def __init__(self, subject: str, seed: int) -> None:
        self.random = random.Random(seed)
        self.reader = READERS.get(subject)
        is_agent = subject != "engine" and self.reader is None
        self.agent: Agent | None = mtg_agents.make(subject, seed) if is_agent else None
        self.seat = 0
        self.spent = 0.0

    def choose(self, game: Game) -> int:
        decision = game._timeline.state.decision
        assert decision is not None
        start = time.process_time()
        answer = None
        if self.reader is not None:
            self.reader(game, decision.player)
        elif self.agent is not None and decision.player == self.seat:
            answer = int(self.agent.act(game.view(self.seat)))
        self.spent += time.process_time() - start
        if answer is None:
            declines = decision.options[0].act in (Act.DONE, Act.NO)
            answer = self.random.randrange(declines, len(decision.options))
        return answer


def one_combat(kind: str, size: int, subject: str, seed: int, give_up: float) -> float:
    player = Player(subject, seed)
    steps = _fight(game_for(kind, size), player.choose, give_up)
    if player.agent is not None:
        player.seat = 1
        _fight(game_for(kind, size), player.choose, give_up)
    return steps if subject == "engine" else player.spent


class Budget(NamedTuple):
    seconds: float  # for which combats with further seeds are begun
    patience: float  # after which a combat is given up


def mean_time(kind: str, size: int, subject: str, budget: Budget) -> float | None:
    start = time.process_time()
    times: list[float] = []
    try:
        while not times or time.process_time() - start < budget.seconds:
            give_up = time.process_time() + budget.patience
            times.append(one_combat(kind, size, subject, len(times), give_up))
    except TooSlowError:
        return None
    return sum(times) / len(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS), metavar="KIND")
    parser.add_argument("--of", nargs="+", default=SUBJECTS, help="engine, observe, text or agents")
    parser.add_argument("--sizes", nargs=2, type=int, default=(10, 100), help="creatures a side")
    parser.add_argument("--seconds", type=float, default=0.2, help="to spend on each figure")
    parser.add_argument("--patience", type=float, default=60, help="seconds for one combat")
    asked = parser.parse_args()
    budget = Budget(asked.seconds, asked.patience)
    print(f"| board | of | {asked.sizes[0]} a side | {asked.sizes[1]} a side | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for subject in asked.of:
        for kind in asked.kinds:
            mean_time(kind, 2, subject, Budget(0, asked.patience))  # loads what is loaded once
            small, large = (mean_time(kind, size, subject, budget) for size in asked.sizes)
            cells = [
                "gave up" if each is None else f"{1000 * each:,.2f}" for each in (small, large)
            ]
            ratio = f"{large / small:,.0f}" if small and large else ""
            print(f"| {kind} | {subject} | {' | '.join(cells)} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
