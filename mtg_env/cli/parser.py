"""An argument parser that answers a mistyped command or flag with the nearest names."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterable
from itertools import takewhile
from typing import Any, NoReturn, TypeAlias

from mtg_env.errors import InputError, unknown

Subparsers: TypeAlias = "argparse._SubParsersAction[Parser]"


class Parser(argparse.ArgumentParser):
    """Raises InputError where argparse would exit."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today could become ambiguous when a flag is added.
        super().__init__(allow_abbrev=False, **settings)
        self._commands: Subparsers | None = None

    def add_commands(self) -> Subparsers:
        """Subcommands, one of which must be given."""
        self._commands = self.add_subparsers(required=True, metavar="COMMAND")
        return self._commands

    def parse_known_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> Any:
        words = list(sys.argv[1:] if args is None else args)
        self._check_names(words)
        return super().parse_known_args(words, namespace)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}\n{self.format_usage().rstrip()}")

    def _check_names(self, words: list[str]) -> None:
        """Check this parser's flags and command. A command's parser checks what follows it."""
        flags = self._option_string_actions
        for word in takewhile(lambda word: word != "--", words):
            name = word.partition("=")[0]
            if re.fullmatch(r"--?[A-Za-z]\S*", name):
                if name not in flags:
                    raise unknown("flag", name, flags)
            elif self._commands is not None:
                if word not in self._commands.choices:
                    raise unknown("command", word, self._commands.choices)
                return
        if self._commands is not None and not words:
            self.error(f"a command is needed: {', '.join(self._commands.choices)}")


def add_cards_flag(parser: Parser) -> None:
    """`arguments.cards` is then a list of paths, or None, as any `cards=` takes it."""
    parser.add_argument(
        "--cards",
        action="append",
        default=None,
        metavar="FILE",
        help="a card file from MTGJSON or Scryfall, in place of the fetched cards; repeatable",
    )
