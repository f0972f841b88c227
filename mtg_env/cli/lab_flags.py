"""The flags that tournaments, comparisons and tuning share.

A flag that is not given stays out of the arguments, and so takes the function's default.
"""

from __future__ import annotations

import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Final, TypeVar

from mtg_env.cli.parser import Parser, add_cards_flag
from mtg_env.decks.legality import FORMAT_NAMES
from mtg_env.errors import RunError

T = TypeVar("T")
_ECHO_SECONDS: Final = 1  # `timeout` and the like send each signal twice


def add_list(parser: Parser, flag: str, dest: str, metavar: str, help: str) -> None:
    parser.add_argument(flag, dest=dest, metavar=metavar, action="extend", nargs="+", help=help)


def add_field_flags(parser: Parser, default: str) -> None:
    add_list(parser, "--field", "field", "DECK", f"the decks to play against ({default})")
    pilots = "the field's agents (default: the first --agent)"
    add_list(parser, "--field-agent", "field_agents", "AGENT", pilots)


def add_match_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--best-of", type=int, metavar="N", help="1 (default), or 3; --games then counts matches")
    add("--sideboards", metavar="FILE", help="a YAML file of plans for a best of 3")


def add_run_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="S", help="decides every game (default: 0)")
    add("--format", help=f"{', '.join(FORMAT_NAMES)} (default: duel)")
    add("--players", type=int, metavar="N", help="at a table (default: up to 4, if allowed)")
    add("--time-limit", type=float, metavar="SECONDS", help="for each answer (default: 30)")
    add_cards_flag(parser)
    add("--workers", type=int, metavar="N", help="processes (default: one a core; 0: this one)")
    add("--scheduler", metavar="ADDRESS", help="play on a Dask cluster")
    add("--out", metavar="DIR", help="save the games and a report there; run again to resume")
    add("--json", action="store_true", default=False, help="print JSON, not tables")


def call_with(function: Callable[..., T], arguments: Namespace, text: Callable[[T], str]) -> T:
    """Prints the text of what it returns or, if it is stopped, of what it had so far."""
    settings = {key: value for key, value in vars(arguments).items() if key not in ("run", "json")}
    with _interrupting():
        try:
            with redirect_stdout(sys.stderr):  # Agents that print must not spoil the results.
                found = function(**settings, progress=True)
        except (KeyboardInterrupt, RunError) as stop:
            if hasattr(stop, "so_far"):
                print("\nnote: the run stopped; these are its results so far", file=sys.stderr)
                print(text(stop.so_far), flush=True)
            if "out" in settings and isinstance(stop, KeyboardInterrupt):
                print("\nnote: run the same command again to resume", file=sys.stderr)
            raise
        print(text(found))
    return found


@contextmanager
def _interrupting() -> Iterator[None]:
    """SIGTERM interrupts as Ctrl-C does. A signal that the caller ignores stays ignored."""
    from mtg_env.tournament.running.stopping import STOP_SIGNALS, handling

    last, cause = float("-inf"), 0

    def interrupt(number: int, _: object) -> None:
        nonlocal last, cause
        if time.monotonic() - last > _ECHO_SECONDS:
            last, cause = time.monotonic(), number
            raise KeyboardInterrupt

    heeded = [each for each in STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    try:
        with handling(heeded, interrupt):
            yield
    except KeyboardInterrupt:
        if cause == signal.SIGTERM:
            raise SystemExit(128 + cause) from None
        raise
