"""A training run: the warm start, the league and evaluations."""

from __future__ import annotations

import hashlib
import os
import sys
import time
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import fields
from pathlib import Path
from typing import Any, Final

import filelock
import numpy as np
from stable_baselines3.common.logger import Logger, TensorBoardOutputFormat
from tqdm import tqdm

from mtg_agents.ppo import checkpoint
from mtg_agents.ppo.checkpoint import POLICY_FILE, Tensors
from mtg_agents.ppo.network import new_weights
from mtg_agents.training import curve
from mtg_agents.training.arena import Arena
from mtg_agents.training.decks import Decks, cards_of, decks_for, seated
from mtg_agents.training.evaluation import Score, score
from mtg_agents.training.imitation import Imitator
from mtg_agents.training.league import League
from mtg_agents.training.learner import Learner, checked_device
from mtg_agents.training.saved import RUN_FILE, Progress, SavedRun, load_run, save_run
from mtg_agents.training.settings import Settings
from mtg_agents.training.workers import Workers
from mtg_agents.versions import RunAgents, is_as_saved
from mtg_env.decks import export_deck
from mtg_env.decks.outside import cards_outside
from mtg_env.encoding.features import WIDTH
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.errors import InputError
from mtg_env.language.nodes.base import key_of
from mtg_env.matches import MAX_SEED
from mtg_env.progress import progress_bar

_MAY_CHANGE: Final = ("steps", "workers", "eval_every", "eval_games")
_ONLY_FOR_PPO: Final = (
    *("opponents", "self_play", "snapshots", "snapshot_every"),
    *("epochs", "learning_rate", "entropy"),
)
_WEIGHTS_STREAM, _GAMES_STREAM, _EVALUATION_STREAM = 2, 3, 4


def train_in(folder: Path, settings: Settings, device: str, progress: bool) -> dict[str, Score]:
    run = Run(folder, settings)
    on = checked_device(device)
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(folder / ".lock", blocking=False))
        except filelock.Timeout:
            raise InputError(f"another run is training in {folder}") from None
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise InputError(f"cannot use {folder} as the folder for a run: {cause}") from None
        weights, moments = run.restore()
        board = TensorBoardOutputFormat(str(folder / "tensorboard"))
        log = stack.enter_context(closing(Logger(None, [board])))
        learner = Learner(settings, run.cards, weights, on, log)
        learner.restore_moments(moments)
        total, done = settings.warm_start + settings.steps, run.progress.total
        if progress and done:
            print(f"Resuming {folder} from step {done:,}", file=sys.stderr)
        bar = progress_bar(
            progress, total=total, initial=min(done, total), unit=" steps", unit_scale=True
        )
        with run.agents.pinned():
            run.train(learner, stack.enter_context(bar))
    return {name: Score(*each) for name, each in run.progress.history[-1]["scores"].items()}


class Run:
    """Making one checks the decks and agents, and writes nothing."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._clock = time.process_time()
        self._folder, self._settings = folder, settings
        self.agents = RunAgents()
        specs = settings.teacher, *settings.opponents
        self._versions = {spec: self.agents.version(spec) for spec in specs}
        self._decks = decks = decks_for(settings)
        MTGVectorEnv(1, seated(decks.listed, settings.format), format=settings.format)
        self.cards = cards_of(deck for kind in decks for deck in kind)
        self._league = League(settings.opponents, settings.self_play, settings.snapshots)
        self.progress = Progress()
        self._heads: Tensors = {}  # of the warm start
        self._described = _described(settings, decks)
        self._first = {} if os.path.exists(folder / RUN_FILE) else self._first_weights()

    def restore(self) -> tuple[Tensors, Tensors]:
        """The weights and the optimizer's state: as last saved, or else to start with."""
        if not (self._folder / RUN_FILE).exists():
            if (self._folder / POLICY_FILE).exists():
                raise InputError(
                    f"{self._folder} holds a policy but no {RUN_FILE} to resume from; choose "
                    "another folder, and give this one as start_from"
                )
            return self._first or self._first_weights(), {}
        saved = load_run(self._folder, [n for n in self._described if n not in _MAY_CHANGE])
        self.progress, self._heads = saved.progress, saved.heads
        self._inherit_width(saved.settings["width"])
        self._check_settings(saved.settings)
        self._check_agents(saved.agents)
        if self.progress.steps:
            self._league.members = saved.league
        return saved.weights, saved.moments

    def _inherit_width(self, width: int) -> None:
        """A run that starts from a policy has that policy's width, unless another is asked for."""
        if self._settings.start_from is not None and self._settings.width == Settings.width:
            self._described["width"] = width

    def _check_settings(self, saved: dict[str, Any]) -> None:
        free = _MAY_CHANGE if self.progress.steps else _MAY_CHANGE + _ONLY_FOR_PPO
        differing = [
            f"{name} ({saved[name]!r:.60} there, {value!r:.60} here)"
            for name, value in self._described.items()
            if name not in free and saved[name] != value
        ]
        if differing:
            # Other decks, or another seed, give other contents too.
            shown = [each for each in differing if "deck_contents" not in each] or differing
            raise InputError(
                f"{self._folder} holds a run that differs in its {', '.join(shown)}; "
                "give the same settings to resume it, or choose another folder"
            )

    def _check_agents(self, saved: dict[str, str]) -> None:
        """Only those of a phase that has begun, and may go on, could be blended."""
        settings, progress = self._settings, self.progress
        playing = [*settings.opponents] if progress.steps else []
        playing += [settings.teacher] if 0 < progress.imitated < settings.warm_start else []
        file = self._folder / RUN_FILE
        for spec in playing:
            if not is_as_saved(spec, self._versions[spec], saved.get(spec), file):
                raise InputError(
                    f"{self._folder} holds a run that differs in its agent {spec!r}, which has "
                    "changed since; choose another folder, and give this one as start_from"
                )

    def _first_weights(self) -> Tensors:
        settings = self._settings
        if settings.start_from is None:
            return new_weights(settings.width, WIDTH, self._random(_WEIGHTS_STREAM))
        path = None if settings.start_from == "bundled" else settings.start_from
        document, weights = checkpoint.load_policy(path)
        known, width = weights["card"].shape
        self._inherit_width(width)
        if self._described["width"] != width:
            raise InputError(f"{settings.start_from} has width {width}, which cannot be changed")
        self.progress.started_from = document.get("training")
        return weights | {"card": np.pad(weights["card"], ((0, max(0, WIDTH - known)), (0, 0)))}

    def _random(self, *stream: int) -> np.random.Generator:
        return np.random.default_rng([self._settings.seed, *stream])

    def train(self, learner: Learner, bar: tqdm[Any]) -> None:
        settings, progress = self._settings, self.progress
        self._save_test_decks()
        if progress.imitated < settings.warm_start:
            with self._arena(learner, None) as arena:
                self._phase(learner, bar, arena, None)
        if progress.steps < settings.steps:
            with self._arena(learner, self._league) as arena:
                self._phase(learner, bar, arena, self._league)
        if not progress.history or progress.history[-1]["steps"] != progress.total:
            self._evaluate(learner, bar)
        self._save(learner)

    def _arena(
        self, learner: Learner, league: League | None
    ) -> AbstractContextManager[Arena | Workers]:
        settings, decks = self._settings, self._decks.training()
        random = self._random(_GAMES_STREAM, self.progress.total)
        if league is None and settings.workers > 1:
            return closing(Workers(settings, decks, learner.policy, random, self.agents))
        return nullcontext(Arena(settings, decks, learner.policy, league, random))

    def _phase(
        self, learner: Learner, bar: tqdm[Any], arena: Arena | Workers, league: League | None
    ) -> None:
        """The warm start if there is no league, and otherwise PPO."""
        settings, progress = self._settings, self.progress
        bar.set_description("PPO" if league else "warm start")
        imitator = None if league else Imitator(settings, learner, self._heads)
        while (left := self._left(league)) > 0:
            # The policy soon plays for itself, so that it is taught in the positions it gets into.
            rollout = arena.collect(teacher_share=max(0, 4 * left - 3))
            self.agents.check([settings.teacher] if league is None else settings.opponents)
            progress.cpu_seconds += rollout.seconds_elsewhere
            if len(rollout.order) > 1:
                (imitator or learner).improve(rollout, left)
            self._heads = imitator.heads() if imitator else {}
            if league:
                progress.steps += rollout.steps
                if _passes(progress.steps, rollout.steps, settings.snapshot_every):
                    league.add_snapshot(f"step {progress.total}", learner.policy.arrays())
                for place, member in enumerate(league.members):
                    name = f"snapshot {place}" if member.weights else member.name
                    learner.logger.record(f"league/{name}", member.win_rate)
            else:
                progress.imitated += rollout.steps
            bar.update(min(progress.total, settings.warm_start + settings.steps) - bar.n)
            if self._left(league) <= 0 or _passes(
                progress.total, rollout.steps, settings.eval_every
            ):
                self._evaluate(learner, bar)
            learner.logger.dump(progress.total)
            self._save(learner)

    def _left(self, league: League | None) -> float:
        if league:
            return 1 - self.progress.steps / self._settings.steps
        return 1 - self.progress.imitated / self._settings.warm_start

    def _evaluate(self, learner: Learner, bar: tqdm[Any]) -> None:
        """Every evaluation of a run plays the same deals, which training never does."""
        settings, progress, decks = self._settings, self.progress, self._decks
        tests = {spec: (spec, decks.listed) for spec in ("random", "heuristic")}
        if decks.held_out:
            tests["heuristic, held-out cards"] = ("heuristic", decks.held_out)
        seed = int(self._random(_EVALUATION_STREAM).integers(MAX_SEED))
        scores = {
            name: score(learner.policy.infer, *test, settings.format, settings.eval_games, seed)
            for name, test in tests.items()
        }
        for name, each in scores.items():
            learner.logger.record(f"evaluation/{name}", each.rate)
        bar.set_postfix({name: f"{scores[name].rate:.0%}" for name in ("random", "heuristic")})
        progress.history.append({"steps": progress.total, "scores": scores})
        curve.plot(self._folder / "curve.png", progress.history, progress.imitated)

    def _save(self, learner: Learner) -> None:
        progress, before, self._clock = self.progress, self._clock, time.process_time()
        progress.cpu_seconds = round(progress.cpu_seconds + self._clock - before, 1)
        tensors = learner.policy.arrays(), learner.moments(), self._heads
        players = self._league.members, self._versions
        save_run(self._folder, SavedRun(self._described, progress, *players, *tensors))

    def _save_test_decks(self) -> None:
        for deck in self._decks.held_out:
            (self._folder / "held-out").mkdir(exist_ok=True)
            text = export_deck(deck, "text")
            checkpoint.write_whole(self._folder / "held-out" / f"{deck.name}.txt", text.encode())


def _described(settings: Settings, decks: Decks) -> dict[str, Any]:
    """The settings as they are saved. Cards count by their definitions, wherever their file is."""
    lists = [(deck.boards()["main"], deck.boards()["commander"]) for deck in decks.training()]
    keys = [key_of(card) for deck in decks.training() for card in deck.definitions.values()]
    keys += [key_of(card) for deck in decks.listed for card in cards_outside(deck)]
    names = [each.name for each in fields(settings) if each.name != "cards"]
    return {name: getattr(settings, name) for name in names} | {
        "decks": [deck.name for deck in decks.listed],
        "opponents": list(settings.opponents),
        "deck_contents": hashlib.sha256(repr([*lists, *keys]).encode()).hexdigest()[:16],
    }


def _passes(now: int, gained: int, every: int) -> bool:
    return now // every > (now - gained) // every
