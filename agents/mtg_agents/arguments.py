"""Checks of what agents and training are given."""

from typing import Any

from mtg_env.errors import IllegalActionError, InputError


def real_number(value: Any, what: str, low: float, high: float) -> float:
    if not isinstance(value, bool) and isinstance(value, int | float) and low <= value <= high:
        return float(value)
    raise InputError(f"{what} must be a number from {low:g} to {high:g}, not {value!r:.80}")


def not_asked(seat: int) -> IllegalActionError:
    """The error for a view whose player is not the one to decide."""
    return IllegalActionError(f"player_{seat} has no decision to make")
