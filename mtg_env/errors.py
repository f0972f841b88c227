"""The errors that bad input and failed runs raise, and the commonest checks of an argument."""

from __future__ import annotations

import difflib
import operator
from collections.abc import Iterable
from typing import Any, Final

MAX_SEED: Final = 2**63 - 1
_LONGEST_ECHO = 80


class InputError(ValueError):
    """A deck, card, agent, scenario or argument cannot be used. The message names the cause."""


class IllegalActionError(InputError):
    """An action is not one of the open decision's options. The game is unchanged."""


class RunError(RuntimeError):
    """A run with good input had to stop. What it had saved is safe."""


def whole_number(value: Any, what: str, low: int, high: int) -> int:
    """Accepts NumPy's integers too."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        try:
            if low <= (number := operator.index(value)) <= high:
                return number
        except TypeError:
            pass
    raise InputError(f"{what} must be a whole number from {low} to {high:,}, not {value!r:.80}")


def nearest(name: str, known: Iterable[str]) -> list[str]:
    """Up to three known names that are close to `name`, in any letter case, closest first."""
    by_folded = {each.casefold(): each for each in known}
    folded = name.casefold()[:_LONGEST_ECHO]
    close = difflib.get_close_matches(folded, by_folded, n=3, cutoff=0.6)
    containing = [each for each in sorted(by_folded) if len(folded) > 2 and folded in each]
    return [by_folded[each] for each in dict.fromkeys(close + containing)][:3]


def unknown(what: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not known, with the nearest names, or all if they are few."""
    names = list(known)
    message = f"unknown {what} {repr(name)[:_LONGEST_ECHO]}"
    if close := nearest(str(name), names):
        return InputError(f"{message}; did you mean {' or '.join(map(repr, close))}?")
    if len(names) <= 20:
        return InputError(f"{message}; choose from {', '.join(names)}")
    return InputError(message)
