"""Whether a permanent can pay {T} or {Q} (302.6)."""

from __future__ import annotations

from mtg_env.language.terms import Restriction, Status
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import is_summoning_sick


def can_pay_tap(permanent: GameObject) -> bool:
    return not permanent.status & Status.TAPPED and _is_ready(permanent)


def can_pay_untap(permanent: GameObject) -> bool:
    return permanent.status & Status.TAPPED != 0 and _is_ready(permanent)


def _is_ready(permanent: GameObject) -> bool:
    is_hasty = permanent.restrictions & Restriction.TAPS_AS_HASTE != 0
    return is_hasty or not is_summoning_sick(permanent)
