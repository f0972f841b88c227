"""`mtg-env play`: a person's seat in a game against agents."""

from __future__ import annotations

import secrets
import sys
from argparse import Namespace
from contextlib import suppress
from typing import Final

import mtg_agents
from mtg_agents.text.console import Concession, Console
from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.deadline import SOLVER, THIS_TURN
from mtg_env.decks import load_deck
from mtg_env.envs.arguments import default_decks
from mtg_env.errors import InputError
from mtg_env.game import Agent, Game
from mtg_env.matches import FORMATS, checked_seed, whole_number
from mtg_env.state.random import Random

_SEEDS_DRAWN: Final = 1_000_000  # few enough digits to type again
_AGENT_STREAM: Final = 5


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "play",
        help="take a seat in a game or a puzzle",
        description="Answer each question with an option's number, or type help.",
    )
    parser.add_argument(
        "--deck",
        action="extend",
        nargs="+",
        help="a bundled name or a deck file, for each seat in order (default: bundled decks)",
    )
    parser.add_argument(
        "--agent",
        action="extend",
        nargs="+",
        metavar="SPEC",
        help="one for all the other seats, or one for each (default: heuristic, or in a puzzle, "
        "a defender that searches)",
    )
    parser.add_argument(
        "--puzzle",
        "--scenario",
        metavar="NAME",
        help="start from a bundled puzzle, a scenario file or FILE::NAME, in place of decks",
    )
    parser.add_argument("--format", help=f"{', '.join(FORMATS)} (default: duel)")
    parser.add_argument("--seat", type=int, default=0, metavar="N", help="yours (default: 0)")
    parser.add_argument("--first", type=int, metavar="N", help="who starts (default: random)")
    parser.add_argument("--mana", default="auto", help="auto (default), or manual to tap lands")
    parser.add_argument("--seed", type=int, metavar="S", help="(default: drawn, and shown)")
    parser.add_argument("--save", metavar="FILE", help="write a replay, even if you leave early")
    add_cards_flag(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from mtg_env.replay import record
    from mtg_env.replay.files import writable

    saved = None if arguments.save is None else writable(arguments.save)
    seed = secrets.randbelow(_SEEDS_DRAWN) if arguments.seed is None else arguments.seed
    game, titles = _game(arguments, checked_seed(seed))
    seat = whole_number(arguments.seat, "--seat", 0, game.players - 1)
    console = Console()
    agents = _others(game, seat, arguments.agent)
    agents.insert(seat, ("you", console))
    names = [f"{name}, {title}" for (name, _), title in zip(agents, titles, strict=True)]
    for number, name in enumerate(names):
        print(f"player_{number}: {name}")
    print(f"The seed is {seed}. Answer with an option's number, or type help.")
    if sys.stdin is None:
        raise InputError("standard input is closed, so there is nobody to ask")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives `input` line editing)
    try:
        _play(game, seat, [agent for _, agent in agents])
    except EOFError:
        print("\nYou left the game unfinished.")
        return 0
    finally:
        if saved is not None:
            record(game, names).save(saved)
    console.show(game.view(seat))
    print(f"\n{_outcome(game, seat)}")
    return 0


def _game(arguments: Namespace, seed: int) -> tuple[Game, list[str]]:
    """With what each seat plays."""
    if arguments.puzzle is None:
        format = "duel" if arguments.format is None else arguments.format
        decks = arguments.deck or default_decks(format)
        loaded = [load_deck(deck, arguments.cards) for deck in decks]
        game = Game(loaded, seed, format=format, first=arguments.first, mana=arguments.mana)
        return game, [f"playing {deck}" for deck in decks]
    from mtg_env.scenario.starts import game_from, only_start  # YAML is slow to load

    for flag in ("deck", "format", "first"):
        if getattr(arguments, flag) is not None:
            raise InputError(f"a puzzle or scenario sets up its own game; leave out --{flag}")
    start = only_start(arguments.puzzle, arguments.cards)
    game = game_from(start.written, seed, mana=arguments.mana, cards=start.layout.pool)
    return game, [f"as {name} in {start.name!r}" for name in start.layout.seats]


def _others(game: Game, seat: int, specs: list[str] | None) -> list[tuple[str, Agent]]:
    """A name and an agent for each of the other seats."""
    count = game.players - 1
    if specs is None and seat == SOLVER and game._timeline.state.match.max_turns == THIS_TURN:
        from mtg_env.puzzles import Defender

        return [("the defender", Defender())] * count
    specs = specs or ["heuristic"]
    if len(specs) not in (1, count):
        raise InputError(
            f"give one --agent for all the other seats or one for each ({count}), not {len(specs)}"
        )
    random = Random(game.seed, _AGENT_STREAM)
    return [(spec, mtg_agents.make(spec, random.seed())) for spec in specs * (count // len(specs))]


def _play(game: Game, seat: int, agents: list[Agent]) -> None:
    """Until the game is over or the person is out of it."""
    while (decision := game.decision) is not None and seat not in game.losers:
        try:
            game.step(agents[decision.player].act(game.view(decision.player)))
        except Concession:
            game.concede(seat)


def _outcome(game: Game, seat: int) -> str:
    if seat in game.winners:
        return "You won."
    if game.is_over and not game.winners and game.truncated is None:
        return "The game is a draw."
    return "You lost." if seat in game.losers else f"The game was stopped: {game.truncated}."
