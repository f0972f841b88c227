"""A run as its folder holds it: all that resuming needs, and the policies to play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, NamedTuple

from mtg_agents.ppo import checkpoint
from mtg_agents.ppo.checkpoint import POLICY_FILE, Tensors
from mtg_agents.training.league import Member
from mtg_env.build import VERSION

RUN_FILE: Final = "run.json"
_WARM_START_FILE: Final = "warm-start.json"

_Checks = Mapping[str, Callable[[Any], bool]]


@dataclass
class Progress:
    imitated: int = 0  # steps of the warm start
    steps: int = 0  # of PPO
    cpu_seconds: float = 0
    history: list[dict[str, Any]] = field(default_factory=list)  # of evaluations
    started_from: Any = None  # the record of the policy that `start_from` names

    @property
    def total(self) -> int:
        return self.imitated + self.steps


class SavedRun(NamedTuple):
    settings: dict[str, Any]
    progress: Progress
    league: list[Member]
    agents: dict[str, str]  # the versions of the teacher and opponents; the first release has none
    weights: Tensors
    moments: Tensors  # of PPO's optimizer
    heads: Tensors  # of the warm start


def save_run(folder: Path, run: SavedRun) -> None:
    """The run's own file comes first: the others can be written again from it."""
    record = {"mtg_env": VERSION, "settings": run.settings, "progress": vars(run.progress)}
    groups = {"policy": run.weights, "optimizer": run.moments, "imitation": run.heads}
    groups |= {f"league/{place}": each.weights or {} for place, each in enumerate(run.league)}
    tensors = {f"{key}/{name}": each[name] for key, each in groups.items() for name in each}
    league = [(member.name, member.win_rate) for member in run.league]
    checkpoint.save(folder / RUN_FILE, {**record, "league": league, "agents": run.agents}, tensors)
    checkpoint.save(folder / POLICY_FILE, {"training": record}, run.weights)
    if run.progress.steps == 0:
        checkpoint.save(folder / _WARM_START_FILE, {"training": record}, run.weights)


def load_run(folder: Path, settings: Iterable[str]) -> SavedRun:
    """`settings` names those that it must record."""
    file = folder / RUN_FILE
    document, tensors = checkpoint.load(file)

    def entries(found: dict[str, Any], prefix: str, checks: _Checks) -> dict[str, Any]:
        for key, is_sound in checks.items():
            if key not in found:
                raise checkpoint.damaged(file, f"it lacks the entry {prefix}{key}")
            if not is_sound(found[key]):
                raise checkpoint.damaged(file, f"{prefix}{key} cannot be {found[key]!r:.80}")
        return {key: found[key] for key in checks}

    def under(prefix: str) -> Tensors:
        return {name[len(prefix) :]: tensors[name] for name in tensors if name.startswith(prefix)}

    entries(document, "", {"settings": _is_dict, "progress": _is_dict, "league": _is_league})
    recorded = entries(document["settings"], "settings.", dict.fromkeys(settings, _is_anything))
    progress = Progress(**entries(document["progress"], "progress.", _PROGRESS))
    league = [
        Member(name, under(f"league/{place}/") or None, win_rate)
        for place, (name, win_rate) in enumerate(document["league"])
    ]
    fixed = [member.name for member in league if member.weights is None]
    if fixed != document["settings"].get("opponents"):
        raise checkpoint.damaged(file, "the fixed agents in its league are not its opponents")
    weights = under("policy/")
    checkpoint.check_weights(file, weights)
    agents = entries({"agents": {}} | document, "", {"agents": _is_dict})["agents"]
    parts = weights, under("optimizer/"), under("imitation/")
    return SavedRun(recorded, progress, league, agents, *parts)


def _is_anything(value: Any) -> bool:
    return True


def _is_dict(value: Any) -> bool:
    return isinstance(value, dict)


def _is_count(value: Any) -> bool:
    return type(value) is int and value >= 0


def _is_league(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_member, value))


def _is_member(value: Any) -> bool:
    match value:
        case [str(), float(win_rate)]:
            return 0 <= win_rate <= 1
    return False


def _is_evaluation(value: Any) -> bool:
    match value:
        case {"steps": int(), "scores": dict(scores)}:
            return all(map(_is_score, scores.values()))
    return False


def _is_score(value: Any) -> bool:
    match value:
        case [int(wins), int(games)]:
            return 0 <= wins <= games and games > 0
    return False


_PROGRESS: Final[_Checks] = {
    "imitated": _is_count,
    "steps": _is_count,
    "cpu_seconds": lambda value: isinstance(value, int | float),
    "history": lambda value: isinstance(value, list) and all(map(_is_evaluation, value)),
    "started_from": _is_anything,
}
