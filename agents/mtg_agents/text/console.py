"""A person's seat at a terminal."""

from __future__ import annotations

from typing import Final

from mtg_agents.text import prompts
from mtg_env import cards
from mtg_env.errors import InputError
from mtg_env.game import View
from mtg_env.language.english import card_text
from mtg_env.language.terms import Step
from mtg_env.state.decisions import Ask

HELP: Final = """\
  NUMBER      take that option
  skip, s     keep passing until your next main phase, an attack or block, or an opponent's spell
              or ability
  board, b    show the board and the question again
  cards       show the text of every card in sight
  card NAME   show any card; part of the name is enough for one in sight
  concede     lose the game
  quit        leave the game unfinished, as Ctrl-C and the end of input do
  help, ?     show this"""

_PARTS_OF_A_MOVE: Final = (
    *("modes", "optional_cost", "x", "targets", "divide", "pay_life", "pay_generic", "spend"),
    *("crew", "pay_mana", "mana_type", "attack_target", "block_target"),
)


class Concession(Exception):  # noqa: N818
    """The person gives up the game."""


class Console:
    """Prints only what is new: each card's text once, and the board when it has changed.

    `act` raises `Concession`, or `EOFError` if the person leaves.
    """

    def __init__(self) -> None:
        self._cards_shown: set[str] = set()
        self._board_shown = ""
        self._news: list[str] = []
        self._skipping_from: tuple[int, int] | None = None  # a turn and a step

    def act(self, view: View) -> int:
        assert view.decision is not None
        if self._still_skips(view):
            self._news += prompts.news_lines(view)
            return 0
        self.show(view)
        while True:
            try:
                answer = self._obey(view, input("> ").strip())
            except (InputError, UnicodeError) as error:
                print(error)
            else:
                if answer is not None:
                    return answer

    def show(self, view: View) -> None:
        news, self._news = self._news + prompts.news_lines(view), []
        unseen = [each for each in prompts.card_lines(view) if each not in self._cards_shown]
        self._cards_shown.update(unseen)
        is_mid_move = view.decision is not None and view.decision.kind in _PARTS_OF_A_MOVE
        _print(
            "-" * 72,
            prompts.section("New cards", unseen),
            prompts.section("Since your last decision", news),
            "" if is_mid_move and len(news) < 2 else self._fresh_board(view),
            prompts.question(view),
        )

    def _fresh_board(self, view: View) -> str:
        """Only its heading, if the rest has not changed."""
        board = prompts.board(view)
        heading, _, rest = board.partition("\n")
        is_same, self._board_shown = rest == self._board_shown, rest
        return heading if is_same else board

    def _still_skips(self, view: View) -> bool:
        state, seat = view._timeline.state, view.player
        assert state.decision is not None
        is_main = state.is_active(seat) and state.step in (Step.MAIN1, Step.MAIN2)
        may_act = is_main or (state.step == Step.BLOCKERS and len(state.attackers) > 0)
        if state.stack:
            stops = state.are_opponents(state.stack[-1].controller, seat)
        else:
            stops = may_act and (state.turn, state.step) != self._skipping_from
        if stops or state.decision.kind != Ask.PRIORITY:
            self._skipping_from = None
        return self._skipping_from is not None

    def _obey(self, view: View, line: str) -> int | None:
        """An option's index, or None after a command that only shows something."""
        assert view.decision is not None
        options = [str(each).casefold() for each in view.decision.options]
        numbers = [str(index) for index in range(len(options))]
        command, _, argument = line.casefold().partition(" ")
        for names in (numbers, options):
            if (typed := line.casefold().strip("[]")) in names:
                return names.index(typed)
        match command, argument.strip():
            case "skip" | "s", "":
                return self._skip(view)
            case "board" | "b", "":
                _print(prompts.board(view), prompts.question(view))
            case "cards", "":
                print(prompts.section("Cards", prompts.card_lines(view)) or "None in sight.")
            case "card", name:
                print(_card(view, name))
            case "help" | "h" | "?", "":
                print(HELP)
            case "concede", "":
                raise Concession
            case "quit" | "exit", "":
                raise EOFError
            case _:
                print(f"Type a number from 0 to {len(options) - 1}, or help.")
        return None

    def _skip(self, view: View) -> int:
        state = view._timeline.state
        if state.decision is None or state.decision.kind != Ask.PRIORITY:
            raise InputError("This question needs an answer; skip only passes priority.")
        self._skipping_from = (state.turn, -1 if state.stack else state.step)
        return 0


def _card(view: View, name: str) -> str:
    if not name:
        raise InputError("Give a name, as in: card Lightning Bolt")
    try:
        return card_text(cards.find(name))
    except InputError:
        part = cards.fold(name.partition("#")[0])
        lines = prompts.card_lines(view)
        if found := [each for each in lines if part in cards.fold(each.partition(" | ")[0])]:
            return "\n\n".join(found).replace(" | ", "\n")
        raise


def _print(*parts: str) -> None:
    print("\n\n".join(filter(None, parts)))
