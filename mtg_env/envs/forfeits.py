"""The warning that an environment gives when an illegal action first loses a game."""

from __future__ import annotations

import warnings
from typing import Final

GYMNASIUM_MASK: Final = (
    'info["action_mask"] and env.unwrapped.action_masks(). For a library that reads only '
    "observations, such as TorchRL or RLlib, make the environment with mask_in_observation=True"
)


class FirstForfeit:
    """`mask` says where the environment's users find the mask."""

    def __init__(self, mask: str) -> None:
        self._mask = mask
        self.has_warned = False

    def warn(self, action: object, whose: str) -> None:
        """Call it from `step`, once the game has moved, since a filter may make it raise."""
        if not self.has_warned:
            self.has_warned = True
            warnings.warn(
                f"illegal action {action} {whose} forfeits the game. The mask of legal actions is "
                f'in {self._mask}. Later forfeits are marked only by info["illegal_action"]; '
                'on_illegal="raise" makes each an error',
                stacklevel=3,
            )
