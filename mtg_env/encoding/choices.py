"""Decisions and options as programs and people read them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from mtg_env.encoding import text
from mtg_env.language.nodes.queries import Word
from mtg_env.language.terms import names_of
from mtg_env.state import decisions
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State

_ASKS: Final = {value: name.replace(" ", "_") for value, name in names_of(decisions.Ask).items()}
_ACTS: Final = {value: name.replace(" ", "_") for value, name in names_of(decisions.Act).items()}


def _name(subject: GameObject) -> str | None:
    return None if subject is NOTHING else text.plain_name(subject)


@final
@mypyc_attr(acyclic=True)
class Option:
    """One answer to a decision. `str(option)` says it in words."""

    def __init__(self, option: decisions.Option, decision: decisions.Decision) -> None:
        self._option = option
        self._decision = decision

    @property
    def kind(self) -> str:
        """Such as "pass", "cast", "pick" or "number"."""
        return _ACTS[self._option.act]

    @property
    def subject(self) -> str | None:
        """The name of the card or player that it is about, or its word, if any."""
        node = self._option.node
        return node.text if isinstance(node, Word) else _name(self._option.subject)

    @property
    def number(self) -> int | None:
        """For a "number" or a "mode", and the lowest number of a "range"."""
        act = self._option.act
        numbered = act in (decisions.Act.NUMBER, decisions.Act.RANGE, decisions.Act.MODE)
        return self._option.number if numbered else None

    def __str__(self) -> str:
        return text.option_text(self._option, self._decision)

    def __repr__(self) -> str:
        return f"<Option: {self}>"


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Decision:
    """A question to one player. Answer it with the index of one of its options."""

    def __init__(self, decision: decisions.Decision, state: State) -> None:
        self._decision = decision
        self._state = state
        self._options: tuple[Option, ...] | None = None

    @property
    def player(self) -> int:
        return self._decision.player

    @property
    def kind(self) -> str:
        """Such as "priority", "targets", "devour" or "pay_energy"."""
        return _ASKS[self._decision.kind]

    @property
    def options(self) -> tuple[Option, ...]:
        """Passing, declining or finishing comes first, where it is allowed."""
        if self._options is None:
            asked = self._decision
            self._options = tuple([Option(option, asked) for option in asked.options])
        return self._options

    @property
    def source(self) -> str | None:
        """The name of the card that asks, if one does."""
        return _name(self._decision.source)

    @property
    def low(self) -> int:
        """The least number, or how few may be picked."""
        return self._decision.low

    @property
    def high(self) -> int:
        """The greatest number, or how many may be picked."""
        return self._decision.high

    @property
    def picks(self) -> tuple[str, ...]:
        """The names of what has been picked so far, where several picks make one choice."""
        return tuple([text.plain_name(each) for each in self._state.by_ids(self._decision.picks)])

    def __str__(self) -> str:
        return text.question_text(self._decision)

    def __repr__(self) -> str:
        return f"<Decision for player_{self.player}: {self}>"
