"""What decides a training run. Each setting is also a flag of `mtg-env train`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Final

from mtg_agents.arguments import real_number
from mtg_env.card_files import CardsSpec
from mtg_env.decks import DeckSpec
from mtg_env.errors import InputError, unknown
from mtg_env.matches import FORMATS, MAX_SEED, whole_number

_MOST_STEPS: Final = 10**12
_LARGEST_ROLLOUT: Final = 1 << 22  # decisions, at about 2 KB each


def _setting(default: Any, text: str, low: float = 0, high: float = 0) -> Any:
    return field(default=default, metadata={"help": text, "low": low, "high": high})


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A step is one decision by the policy. `docs/training.md` describes each setting."""

    steps: int = _setting(1_000_000, "steps of PPO", 0, _MOST_STEPS)
    seed: int = _setting(0, "decides the weights, decks and games", 0, MAX_SEED)
    decks: Sequence[DeckSpec] | None = None
    cards: CardsSpec | None = None
    generate: int = _setting(0, "how many generated decks to add", 0, 20_000)
    card_set: str = _setting("all", "the set that decks are generated from")
    hold_out: float = _setting(0.0, "the share of cards kept out of training, to test on", 0, 0.5)
    format: str = _setting("duel", "or free-for-all, two-headed-giant or commander")
    start_from: str | None = _setting(None, "a policy's path, or `bundled`, to go on from")
    warm_start: int = _setting(0, "steps of imitating the teacher, before PPO", 0, _MOST_STEPS)
    teacher: str = _setting("heuristic", "the agent to imitate")
    playouts: int = _setting(0, "how many options of a decision the warm start plays out", 0, 64)
    reviews: int = _setting(0, "earlier steps that the warm start goes over for each new one", 0, 8)
    workers: int = _setting(1, "processes that play the warm start's games", 1, 256)
    opponents: Sequence[str] = ("heuristic",)
    self_play: float = _setting(0.5, "the share of games against itself and its snapshots", 0, 1)
    snapshots: int = _setting(4, "how many snapshots the league keeps", 0, 64)
    snapshot_every: int = _setting(250_000, "steps between snapshots", 1, _MOST_STEPS)
    shaping: float = _setting(0.0, "the potential of a lead of 20 life", 0, 10)
    width: int = _setting(64, "how many numbers stand for an object", 2, 1024)
    envs: int = _setting(256, "games played at once", 1, 65_536)
    rollout: int = _setting(128, "decisions in each game between updates", 8, 65_536)
    batch_size: int = _setting(512, "steps in a minibatch", 2, 1 << 20)
    epochs: int = _setting(1, "passes over each rollout", 1, 100)
    learning_rate: float = _setting(1e-3, "PPO's, which falls to a tenth of this", 1e-9, 1)
    entropy: float = _setting(0.005, "the weight of the entropy bonus", 0, 10)
    gae_lambda: float = _setting(0.9, "of generalized advantage estimation", 0, 1)
    eval_every: int = _setting(250_000, "steps between evaluations", 1, _MOST_STEPS)
    eval_games: int = _setting(200, "games against each opponent in one", 1, 1_000_000)

    def __post_init__(self) -> None:
        for each in fields(self):
            value, bounds = getattr(self, each.name), each.metadata
            if each.type == "int":
                value = whole_number(value, each.name, bounds["low"], bounds["high"])
            elif each.type == "float":
                value = real_number(value, each.name, bounds["low"], bounds["high"])
            elif str(each.type).startswith("Sequence") and (value is not None or each.default):
                if not isinstance(value, list | tuple) or not value:
                    raise InputError(
                        f"{each.name} must be a list of one or more, not {value!r:.80}"
                    )
                value = tuple(value)
            elif each.name == "cards":  # checked as the decks are loaded
                value = tuple(value) if isinstance(value, list) else value
            elif not isinstance(value, str) and value is not each.default:
                raise InputError(f"{each.name} must be a string, not {value!r:.80}")
            object.__setattr__(self, each.name, value)
        if self.format not in FORMATS:
            raise unknown("format", self.format, FORMATS)
        if self.steps + self.warm_start == 0:
            raise InputError("there is nothing to train: steps and warm_start are both 0")
        if self.playouts == 1:
            raise InputError("playouts must be 0, or at least 2: one option compares with nothing")
        if self.workers > self.envs:
            raise InputError(f"{self.workers} workers need at least as many envs, not {self.envs}")
        if self.envs * self.rollout > _LARGEST_ROLLOUT:
            raise InputError(f"envs times rollout must be at most {_LARGEST_ROLLOUT:,}")
        if self.format == "commander" and (self.generate or self.hold_out):
            raise InputError("Commander decks cannot be generated, so list the decks to train on")
