"""The text board that environments render."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from gymnasium import logger

from mtg_env.encoding.layout import ACTIONS, PAGE_SIZE, first_on_page
from mtg_env.errors import unknown
from mtg_env.fastpath.batch import Table

RENDER_MODES: Final = ("human", "ansi")


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise unknown("render_mode", mode, RENDER_MODES)
    return mode


def board(table: Table, seat: int) -> str:
    """The seat's view, which numbers options without pages, and then the page if there is one."""
    view = table.game().view(seat)
    count = 0 if view.decision is None else len(view.decision.options)
    if count <= ACTIONS:
        return str(view)
    first = first_on_page(count, table.turns)
    return (
        f"{view}\nActions 0 to {PAGE_SIZE - 1} take options {first} to {first + PAGE_SIZE - 1}; "
        f"action {PAGE_SIZE} turns the page."
    )


def rendered(boards: Iterable[str], mode: str | None) -> tuple[str, ...] | None:
    """The boards in "ansi" mode. In "human" mode they are printed."""
    if mode == "ansi":
        return tuple(boards)
    if mode == "human":
        print(*boards, sep="\n\n", end="\n\n")
    else:
        logger.warn("render() shows nothing unless the environment is made with a render_mode")
    return None


def rendered_board(table: Table, seat: int, mode: str | None) -> str | None:
    boards = rendered([board(table, seat)], mode)
    return None if boards is None else boards[0]
