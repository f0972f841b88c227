"""`mtg-env scenario`: running scenario files."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mtg_env.card_files import CardPool, card_pool
from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.errors import InputError

_PASSED, _FAILED, _INVALID = 0, 1, 2  # also the exit status that each leads to


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("scenario", help="run scenario files; exit 0 if all pass")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a YAML file, or a folder of them")
    parser.add_argument("--verbose", action="store_true", help="also name those that pass")
    add_cards_flag(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from mtg_env.scenario import find_files  # other commands need not wait for YAML to load

    paths, pool = find_files(arguments.paths), card_pool(arguments.cards)
    counts = Counter(each for path in paths for each in _run_file(path, pool, arguments.verbose))
    print(f"{counts[_PASSED]} passed, {counts[_FAILED] + counts[_INVALID]} failed")
    return max(counts)


def _run_file(path: Path, pool: CardPool, verbose: bool) -> Iterator[int]:
    """A scenario that cannot be read counts as failed, and does not stop the others."""
    from mtg_env.scenario import read_file, read_scenario, run_scenario
    from mtg_env.scenario.reading.loading import name_of

    try:
        found = read_file(path)
    except InputError as error:
        yield _invalid(str(path), str(error))
        return
    for line, written in found:
        title = f"{path}:{line}: {name_of(written)}"
        try:
            scenario = read_scenario(written, pool)
        except InputError as error:
            yield _invalid(title, f"{path}:{line}: {error}")
            continue
        failure = run_scenario(scenario)
        if failure is not None:
            print(f"FAIL {title}", *(f"  {each}" for each in failure.splitlines()), sep="\n")
        elif verbose:
            print(f"PASS {title}")
        yield _PASSED if failure is None else _FAILED


def _invalid(title: str, cause: str) -> int:
    print(f"FAIL {title}", flush=True)
    print(f"mtg-env: error: {cause}", file=sys.stderr, flush=True)
    return _INVALID
