"""Checks of the numbers that agents and training are given."""

from typing import Any

from mtg_env.errors import InputError


def real_number(value: Any, what: str, low: float, high: float) -> float:
    if not isinstance(value, bool) and isinstance(value, int | float) and low <= value <= high:
        return float(value)
    raise InputError(f"{what} must be a number from {low:g} to {high:g}, not {value!r:.80}")
