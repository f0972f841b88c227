"""The `mtg-env` command.

Each command is a module with `add_parser(subparsers)`, which gives its parser a default called
`run`: a function from the parsed arguments to the exit status.
"""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from mtg_env.build import VERSION, is_compiled
from mtg_env.cli.parser import Parser
from mtg_env.errors import InputError, RunError

__all__ = ["main"]

_COMMANDS = "tournament results train play replay puzzles scenario deck cards".split()


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0 for success, 1 for a failed run and 2 for bad input."""
    _prepare_process()
    try:
        words = sys.argv[1:] if argv is None else argv
        arguments = _parser(words).parse_args(words)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except (InputError, RunError) as error:
        print(f"mtg-env: error: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        print("mtg-env: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parser(words: Sequence[str] = ()) -> Parser:
    """Only the command that is named is imported, since some need NumPy and the engine."""
    parser = Parser(
        prog="mtg-env", description="Magic: The Gathering as a reinforcement-learning environment."
    )
    build = "compiled" if is_compiled() else "interpreted"
    parser.add_argument("--version", action="version", version=f"mtg-env {VERSION} ({build})")
    subparsers = parser.add_commands()
    for name in [word for word in words[:1] if word in _COMMANDS] or _COMMANDS:
        import_module(f"mtg_env.cli.{name}").add_parser(subparsers)
    return parser


def _prepare_process() -> None:
    # Users' agents are found in the working folder. It goes last, so that in a checkout its
    # source does not hide the installed build from worker processes.
    sys.path.append(os.getcwd())
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
