"""`mtg-env puzzles`: scoring an agent on win-this-turn puzzles, and listing or proving them."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING, Final

from mtg_env.card_files import CardPool, card_pool
from mtg_env.cli.parser import Subparsers, add_cards_flag

if TYPE_CHECKING:
    from mtg_env.puzzles import Result

_JSON_VERSION: Final = 1


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "puzzles",
        help="score an agent on win-this-turn puzzles",
        description="A puzzle is solved only if the agent wins it against every defence.",
    )
    parser.add_argument(
        "puzzles",
        nargs="*",
        metavar="PATH",
        help="a file, folder, FILE::NAME, or bundled puzzle, group or difficulty (default: all)",
    )
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--agent", metavar="SPEC", help="who solves them (default: heuristic)")
    task.add_argument("--list", action="store_true", help="only name them")
    task.add_argument(
        "--check", action="store_true", help="prove their own solutions; exit 1 if any is unsound"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="(default: 0)")
    parser.add_argument(
        "--max-positions", type=int, metavar="N", help="searched for each (default: 100,000)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_cards_flag(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    # Imported here so that other commands need not wait for YAML to load.
    from mtg_env.puzzles.proving import each_check
    from mtg_env.puzzles.scoring import each_score
    from mtg_env.puzzles.search import DEFAULT_POSITIONS

    puzzles, pool = arguments.puzzles or ["all"], card_pool(arguments.cards)
    if arguments.list:
        _list(puzzles, pool, arguments.json)
        return 0
    budget = DEFAULT_POSITIONS if arguments.max_positions is None else arguments.max_positions
    if arguments.check:
        results = _report(each_check(puzzles, budget, pool), "proved", {}, arguments.json)
        return 0 if all(each.solved for each in results) else 1
    agent = "heuristic" if arguments.agent is None else arguments.agent
    scores = each_score(agent, puzzles, arguments.seed, budget, pool)
    _report(scores, "solved", {"agent": agent, "seed": arguments.seed}, arguments.json)
    return 0


def _list(specs: list[str], pool: CardPool, as_json: bool) -> None:
    from mtg_env.puzzles.scoring import find_puzzles

    puzzles = find_puzzles(specs, pool)
    if as_json:
        keys = ("name", "group", "difficulty")
        print(json.dumps([{key: getattr(each, key) for key in keys} for each in puzzles]))
    else:
        print(*(f"{each.group:<13} {each.difficulty:<8} {each.name}" for each in puzzles), sep="\n")


def _report(
    coming: Iterable[Result], verb: str, settings: dict[str, object], as_json: bool
) -> list[Result]:
    results, out = [], sys.stdout
    with redirect_stdout(sys.stderr):  # Agents that print must not spoil the results.
        for each in coming:
            results.append(each)
            if not as_json:
                line = f"{verb if each.solved else 'FAILED'}  {each.difficulty:<8} {each.name}"
                print(line if each.solved else f"{line}: {each.reason}", file=out, flush=True)
    solved = sum(each.solved for each in results)
    if as_json:
        totals = {"solved": solved, "total": len(results), "puzzles": list(map(asdict, results))}
        print(json.dumps({"version": _JSON_VERSION, **settings, **totals}))
    else:
        print(f"{solved} of {len(results)} {verb} ({_by_difficulty(results)})")
    return results


def _by_difficulty(results: list[Result]) -> str:
    from mtg_env.scenario.reading.loading import DIFFICULTIES, UNGRADED

    parts = []
    for difficulty in (*DIFFICULTIES, UNGRADED):
        if marks := [each.solved for each in results if each.difficulty == difficulty]:
            parts.append(f"{difficulty} {sum(marks)}/{len(marks)}")
    return ", ".join(parts)
