"""An agent that is asked in words, such as a language model."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Final, SupportsIndex

from mtg_agents.arguments import not_asked
from mtg_agents.text.prompts import text_view
from mtg_env.encoding.text import option_texts
from mtg_env.errors import IllegalActionError, InputError, whole_number
from mtg_env.game import Agent, View
from mtg_env.state.sight import own_decision

_MOST_ATTEMPTS: Final = 100
_INTRODUCTION: Final = (
    "You are player_{seat} in a game of Magic: The Gathering. Each decision is one pick from a "
    "numbered list; several picks in a row make a set of attackers, blockers or targets."
)
_REQUEST: Final = 'End your reply with "Answer: N", where N is an option\'s number, 0 to {last}.'
_COMPLAINT: Final = "Your reply was {reply!r}, which does not name exactly one of the options."

_LONGEST_REPLY: Final = 2_000  # characters read, from its end
_NUMBER: Final = r"(-?\d{1,9})(?![\w/]|[.,]\d)"
_MARKUP: Final = r"""[\s:=*_`"'\[({<>#]*"""
_IS: Final = rf"\b(?: is)?{_MARKUP}(?:option{_MARKUP})?{_NUMBER}"
_ANSWER: Final = re.compile(rf"\b(?:answer|boxed){_IS}", re.IGNORECASE)
_CHOICE: Final = re.compile(rf"\bchoice{_IS}", re.IGNORECASE)
_ALONE: Final = re.compile(rf"{_MARKUP}{_NUMBER}\W*")
_CITED: Final = re.compile(rf"(?:\[|\boption #?){_NUMBER}", re.IGNORECASE)
_CHOSEN: Final = re.compile(rf"\b(?:choose|pick|select|take|go with) {_NUMBER}\W*$", re.IGNORECASE)


class TextAgent:
    """Sends each decision to `ask` as a whole prompt, and reads an option's number in the reply.

    After `attempts` replies without one, `fallback` decides. With none, `act` raises
    `IllegalActionError`. `unreadable` counts such replies.
    """

    def __init__(
        self,
        ask: Callable[[str], str],
        attempts: SupportsIndex = 3,
        fallback: Agent | None = None,
    ) -> None:
        if not callable(ask):
            raise InputError(f"ask must be a function from a prompt to a reply, not {ask!r:.80}")
        if fallback is not None and not callable(getattr(fallback, "act", None)):
            raise InputError(f"fallback must be an agent or None, not {fallback!r:.80}")
        self._ask = ask
        self._attempts = whole_number(attempts, "attempts", 1, _MOST_ATTEMPTS)
        self._fallback = fallback
        self.unreadable = 0

    def act(self, view: View) -> SupportsIndex:
        decision = own_decision(view._timeline.state, view.player)
        if decision is None:
            raise not_asked(view.player)
        options = option_texts(decision)
        prompt = [_INTRODUCTION.format(seat=view.player), text_view(view)]
        request = _REQUEST.format(last=len(options) - 1)
        complaint: list[str] = []
        for _ in range(self._attempts):
            reply = str(self._ask("\n\n".join([*prompt, *complaint, request])))
            index = option_in(reply, options)
            if index is not None:
                return index
            self.unreadable += 1
            complaint = [_COMPLAINT.format(reply=reply[-200:])]
        if self._fallback is not None:
            return self._fallback.act(view)
        raise IllegalActionError(
            f"none of {self._attempts} replies named an option; the last ended {reply[-80:]!r}"
        )


def option_in(reply: str, options: Sequence[str]) -> int | None:
    """The option that a reply names. None if it names none or several: nothing is guessed."""
    reply = reply[-_LONGEST_REPLY:].rpartition("</think>")[2].strip()
    last_line = reply.rpartition("\n")[2]
    alone = _ALONE.fullmatch(last_line)
    numbers = (
        _ANSWER.findall(reply)[-1:]
        or (alone.groups() if alone else ())
        or _CHOSEN.findall(last_line)
        or _CHOICE.findall(reply) + _CITED.findall(reply)
    )
    if not numbers:
        words = last_line.strip(" .*`\"'").casefold()
        numbers = [index for index, text in enumerate(options) if text.casefold() == words]
    named = set(map(int, numbers))
    return named.pop() if len(named) == 1 and named <= set(range(len(options))) else None
