"""Plays the league's games in one self-play vector environment, and collects rollouts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
import torch
from gymnasium.vector import AutoresetMode
from sb3_contrib.common.maskable.buffers import MaskableRolloutBufferSamples

import mtg_agents
from mtg_agents.ppo.inputs import life_lead
from mtg_agents.ppo.network import choose
from mtg_agents.ppo.packed import Array, pack
from mtg_agents.training.credit import NOBODY, Stream, advantages
from mtg_agents.training.decks import seated
from mtg_agents.training.league import ITSELF, League
from mtg_agents.training.policy import OptionPolicy
from mtg_agents.training.settings import Settings
from mtg_agents.training.trials import Trials, blank_trials, try_options
from mtg_env.decks import Deck
from mtg_env.encoding.layout import ACTIONS, COLUMNS, PAGE_SIZE, first_on_page
from mtg_env.encoding.packed import Packed, joined
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.game import Game, option_index
from mtg_env.matches import MAX_SEED

# About half of all decisions are routine passes. Those that the policy is sure of teach little,
# so only a share of them is trained on.
_SURE: Final = float(np.log(0.99))
_SURE_SHARE: Final = 0.15
_SHAPED_LIFE: Final = 20
_OPTIONS, _PAGE = (COLUMNS["game"].index(name) for name in ("options", "page"))


def minibatches(indexes: Array, size: int, random: np.random.Generator) -> list[Array]:
    """Shuffled, and all of about that size."""
    return np.array_split(random.permutation(indexes), max(1, round(len(indexes) / size)))


class Rollout(NamedTuple):
    """The steps to train on. It is what `MaskablePPO.train` needs of a rollout buffer."""

    observations: Packed
    actions: Array  # the teacher's, if there was one
    values: Array
    log_probs: Array
    advantages: Array
    returns: Array
    trials: Trials
    order: Array  # the indexes of those whose advantage is known
    steps: int  # how many were played, kept or not
    random: np.random.Generator
    device: torch.device
    seconds_elsewhere: float = 0  # the processor time that it took in other processes

    def get(self, batch_size: int) -> Iterator[MaskableRolloutBufferSamples]:
        for chosen in minibatches(self.order, batch_size, self.random):
            arrays = (self.actions, self.values, self.log_probs, self.advantages, self.returns)
            tensors = (torch.from_numpy(array[chosen]).to(self.device) for array in arrays)
            parts: list[Any] = [self.observations.take(chosen), *tensors, None]
            yield MaskableRolloutBufferSamples(*parts)


class Scripted:
    """An agent of one spec for each game, whose answers are turned into paged actions."""

    def __init__(self, spec: str, seeds: Array) -> None:
        self._agents = [mtg_agents.make(spec, seed) for seed in seeds]
        self._paging: dict[int, tuple[tuple[int, int], int]] = {}  # by game: a moment, an answer

    def actions(self, games: Sequence[Game], slots: Array, seats: Array, seen: Array) -> list[int]:
        """`seen` is the observations' `game` array."""
        actions = []
        asked = (slots, seats[slots], seen[slots, _OPTIONS], seen[slots, _PAGE])
        for slot, seat, count, page in zip(*(each.tolist() for each in asked), strict=True):
            game = games[slot]
            if count <= ACTIONS:
                actions.append(self._answer(slot, game, seat))
                continue
            moment = game.seed, game.decisions_made
            if slot not in self._paging or self._paging[slot][0] != moment:
                self._paging[slot] = moment, self._answer(slot, game, seat)
            place = self._paging[slot][1] - first_on_page(count, page)
            actions.append(place if 0 <= place < PAGE_SIZE else PAGE_SIZE)
        return actions

    def _answer(self, slot: int, game: Game, seat: int) -> int:
        return option_index(game._timeline, self._agents[slot].act(game.view(seat)))


class Arena:
    """The policy has one seat against a member of the league, and every seat against itself.

    With no league, it plays only itself, and the teacher labels each of its decisions.
    """

    def __init__(
        self,
        settings: Settings,
        decks: Sequence[Deck],
        policy: OptionPolicy,
        league: League | None,
        random: np.random.Generator,
    ) -> None:
        self._settings, self._policy, self._league, self._random = settings, policy, league, random
        pools, count = seated(decks, settings.format), settings.envs
        self._seats = len(pools)
        self._envs = MTGVectorEnv(
            count,
            pools,
            opponent=None,
            format=settings.format,
            on_illegal="raise",
            autoreset_mode=AutoresetMode.SAME_STEP,
        )
        specs = settings.opponents if league else [settings.teacher]
        self._scripted = [Scripted(spec, random.integers(MAX_SEED, size=count)) for spec in specs]
        self._observations, self._info = self._envs.reset(seed=random.integers(MAX_SEED))
        self._rivals, self._own_seats = np.full(count, ITSELF), np.zeros(count, int)
        self._seat_again(np.arange(count))

    def collect(self, teacher_share: float = 0) -> Rollout:
        """`teacher_share` is how often the teacher's action is played and not the policy's."""
        settings, device = self._settings, self._policy.device
        shape = settings.rollout, settings.envs
        stream = Stream(
            seats=np.full(shape, NOBODY),
            values=np.zeros(shape, np.float32),
            potentials=np.zeros(shape, np.float32),
            rewards=np.zeros((*shape, self._seats)),
            ended=np.zeros(shape, bool),
        )
        labels, log_probs = np.zeros(shape, int), np.zeros(shape, np.float32)
        kept, observations = np.zeros(shape, bool), []
        trials = blank_trials(shape, 0 if self._league else settings.playouts)
        snapshots = {
            place: {name: torch.from_numpy(each).to(device) for name, each in weights.items()}
            for place, member in enumerate(self._league.members if self._league else ())
            if (weights := member.weights)
        }
        for time in range(settings.rollout):
            seats, games = self._info["seat"], self._envs.games
            waiting = np.where(seats == self._own_seats, ITSELF, self._rivals)
            actions = self._opposing_actions(waiting, games, snapshots)
            if len(own := (waiting == ITSELF).nonzero()[0]):
                packed = pack(self._observations, own)
                scores, stream.values[time, own] = self._policy.infer(packed)
                taken = actions[own] = choose(scores, 1, self._random)
                if self._league is None:
                    taken = np.array(self._scripted_actions(0, own, games))
                    followed = self._random.random(len(own)) < teacher_share
                    actions[own[followed]] = taken[followed]
                if settings.shaping:
                    lead = life_lead(packed).clip(-_SHAPED_LIFE, _SHAPED_LIFE) / _SHAPED_LIFE
                    stream.potentials[time, own] = settings.shaping * lead
                stream.seats[time, own], labels[time, own] = seats[own], taken
                likely = log_probs[time, own] = scores[np.arange(len(own)), taken]
                keep = kept[time, own] = (likely < _SURE) | (
                    self._random.random(len(own)) < _SURE_SHARE
                )
                observations.append(packed.take(keep.nonzero()[0]))
                if trials.actions.size:
                    tried = [games[slot] for slot in own[keep]], taken[keep], scores[keep]
                    found = try_options(*tried, settings.playouts, self._random)
                    trials.actions[time, own[keep]], trials.chances[time, own[keep]] = found
            stream.rewards[time], stream.ended[time] = self._step(actions)
        gains, known = advantages(stream, settings.gae_lambda)
        values, steps = stream.values[kept], int((stream.seats != NOBODY).sum())
        return Rollout(
            joined(observations or [pack(self._observations, np.arange(0))]),
            *(labels[kept], values, log_probs[kept], gains[kept], gains[kept] + values),
            Trials(trials.actions[kept], trials.chances[kept]),
            *(known[kept].nonzero()[0], steps, self._random, device),
        )

    def _opposing_actions(
        self, waiting: Array, games: Sequence[Game], snapshots: dict[int, Any]
    ) -> Array:
        """Each snapshot answers all the games that wait for it in one pass of its network."""
        actions = np.zeros(len(waiting), int)
        for member in np.unique(waiting[waiting != ITSELF]).tolist():
            slots = (waiting == member).nonzero()[0]
            if member in snapshots:
                scores, _ = self._policy.infer(pack(self._observations, slots), snapshots[member])
                actions[slots] = choose(scores, 1, self._random)
            else:
                actions[slots] = self._scripted_actions(member, slots, games)
        return actions

    def _scripted_actions(self, member: int, slots: Array, games: Sequence[Game]) -> Array:
        seen, info = self._observations["game"], self._info
        wanted = self._scripted[member].actions(games, slots, info["seat"], seen)
        # A policy that is being taught may have used up the turns of the page.
        actions: Array = np.minimum(wanted, info["action_mask"][slots].sum(1) - 1)
        return actions

    def _step(self, actions: Array) -> tuple[Array, Array]:
        self._observations, _, terminated, truncated, self._info = self._envs.step(actions)
        rewards, ended = self._info["rewards"], terminated | truncated
        if self._league is not None:
            own = rewards[np.arange(len(rewards)), self._own_seats]
            for slot in ((own != 0) & (self._rivals != ITSELF)).nonzero()[0].tolist():
                self._league.record(self._rivals[slot], float(own[slot]))
        if ended.any():
            self._seat_again(ended.nonzero()[0])
        return rewards, ended

    def _seat_again(self, slots: Array) -> None:
        if self._league is not None:
            self._rivals[slots] = self._league.draw(len(slots), self._random)
            self._own_seats[slots] = self._random.integers(self._seats, size=len(slots))
