"""Searches for card swaps that help a deck, and then tests the best on deals that it never saw."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from mtg_env.card_files import CardsSpec
from mtg_env.cards import fold
from mtg_env.decks import Deck, DeckSpec, export_deck, load_deck
from mtg_env.decks.deck import MIN_CARDS
from mtg_env.decks.legality import check_deck, uses_commanders
from mtg_env.errors import InputError, unknown
from mtg_env.language.terms import Type
from mtg_env.matches import whole_number
from mtg_env.tournament.lab.comparison import check_whole_deals, compare
from mtg_env.tournament.reports.comparison import Comparison
from mtg_env.tournament.reports.exports import as_json
from mtg_env.tournament.reports.tuning import Swap, Tuning
from mtg_env.tournament.running.pools import Pool, open_pool
from mtg_env.tournament.running.run import check_unused, folder_at, open_run
from mtg_env.tournament.running.stopping import keeping
from mtg_env.tournament.scheduling.configuration import TIME_LIMIT, Configuration, Entrant
from mtg_env.tournament.scheduling.entry import MAX_GAMES, Lobby, listed
from mtg_env.tournament.scheduling.schedule import pod_count
from mtg_env.tournament.statistics.difference import Outcomes, Unfinished
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.storage.folder import save

MAX_SWAPS_TRIED: Final = 2_000  # in one step
_MOST_COPIES: Final = 4
_DECK_FILE: Final = "tuned.txt"
_JSON_FILE: Final = "tuning.json"


def tune_deck(
    deck: DeckSpec,
    candidates: DeckSpec | None = None,
    field: Iterable[DeckSpec] | None = None,
    *,
    swaps: int = 3,
    copies: int = 2,
    keep: Iterable[str] = (),
    agent: str = "heuristic",
    field_agents: Iterable[str] | None = None,
    games: int = 500,
    confirm_games: int | None = None,
    seed: int = 0,
    format: str = "duel",
    players: int | None = None,
    time_limit: float = TIME_LIMIT,
    cards: CardsSpec | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> Tuning:
    """Makes up to `swaps` swaps of up to `copies` cards, one after another.

    `candidates` lists the cards to try and how many of each there are; by default the sideboard.
    The best swaps play `games` games against each of the field, and the result `confirm_games`,
    by default twice as many. The other arguments are those of `compare_decks`.
    """
    lobby, folder = Lobby(format, cards), folder_at(out)
    [entrant] = lobby.enter([deck], [agent])
    opponents = lobby.enter_field(field, field_agents, agent)
    base = lobby.configure(
        (entrant,),
        opponents,
        games=games,
        seed=seed,
        players=players,
        best_of=1,
        sideboards=None,
        time_limit=time_limit,
    )
    checks = 2 * base.games if confirm_games is None else confirm_games
    confirming = replace(base, games=whole_number(checks, "confirm_games", 1, 2 * MAX_GAMES))
    for configuration in (base, confirming):
        check_whole_deals(configuration)
    original = base.deck_of(0)
    offered = None if candidates is None else load_deck(candidates, cards=lobby.cards)
    bench = Bench(original, offered, keep)
    copies = whole_number(copies, "copies", 1, 100)
    if folder is not None:
        check_unused(folder, (_DECK_FILE, _JSON_FILE), "step-1")
    made: list[Swap] = []
    unclear: list[Swap] = []
    unfinished = Unfinished()

    def as_it_stands(confirmation: Comparison | None = None) -> Tuning:
        tuned = bench.after(made).replace(name=f"{original.name}, tuned")
        return Tuning(tuned, tuple(made), confirmation, unfinished, tuple(unclear))

    def so_far(part: Comparison | Results | None) -> Tuning:
        if isinstance(part, Comparison):
            return replace(as_it_stands(part), is_interrupted=True)
        return replace(as_it_stands(), is_interrupted=True, _step=part)

    with open_pool(workers, scheduler, lobby.agents) as pool, keeping(so_far):
        for step in range(1, whole_number(swaps, "swaps", 1, 100) + 1):
            options = list(bench.swaps(made, copies, format))
            if len(options) > MAX_SWAPS_TRIED:
                raise InputError(
                    f"there are {len(options):,} swaps to try, and the limit is "
                    f"{MAX_SWAPS_TRIED:,}; list fewer candidates, or keep more cards"
                )
            if not options and not made:
                raise InputError("no candidate can be swapped in, within the deck-building rules")
            decks = [bench.after(made), *(bench.after([*made, swap]) for swap in options)]
            title = f"step-{step}"
            race = _among(base, decks, title)
            finish = _race(race, pool, folder and folder / title, progress, title)
            unfinished += finish.unfinished
            if finish.best == 0:
                unclear += (options[place - 1] for place in finish.unclear)
                break
            made.append(options[finish.best - 1])
        tuning = as_it_stands()
        if made:
            title = "confirmation"
            final = _among(confirming, [tuning.deck, original], title)
            tuning = as_it_stands(compare(final, pool, folder and folder / title, progress, title))
    if folder is not None:
        save(folder / _DECK_FILE, export_deck(tuning.deck, "text").encode())
        save(folder / _JSON_FILE, as_json(tuning.data()).encode())
    return tuning


class Bench:
    """The cards that may come in, and those that may go out."""

    def __init__(self, deck: Deck, candidates: Deck | None, keep: Iterable[str]) -> None:
        self._deck = deck
        self._uses_sideboard = candidates is None
        if candidates is None:
            self._spare = Counter(deck.sideboard)
        else:
            self._spare = sum(map(Counter, candidates.boards().values()), Counter())
        if not self._spare:
            raise InputError(f"deck {deck.name!r} has no sideboard, so give a list of candidates")
        source = deck if candidates is None else candidates
        self._cards = list(source.definitions.values())
        listing = source.replace({**self._spare, "Forest": MIN_CARDS}, sideboard={}, commander={})
        self._basics = {card.name for card in listing.cards() if card.types & Type.BASIC}
        spellings = {fold(name): name for name in deck.main}
        self._kept = set()
        for name in listed("keep", keep) if keep else ():
            if fold(name) not in spellings:
                raise unknown("card to keep", name, deck.main)
            self._kept.add(spellings[fold(name)])

    def after(self, swaps: Sequence[Swap]) -> Deck:
        """Cards from the sideboard change places with those that they replace."""
        main, sideboard = Counter(self._deck.main), Counter(self._deck.sideboard)
        for swap in swaps:
            change = Counter({swap.added: swap.copies, swap.removed: -swap.copies})
            main.update(change)
            if self._uses_sideboard:
                sideboard.subtract(change)
        name = "; ".join([self._deck.name, *map(str, swaps)])
        return self._deck.replace(+main, name=name, sideboard=+sideboard, cards=self._cards)

    def swaps(self, made: Sequence[Swap], copies: int, format: str) -> Iterator[Swap]:
        main, spare = self.after(made).main, self._spare.copy()
        for swap in made:
            spare[swap.added] -= swap.copies
        most = 1 if uses_commanders(format) else _MOST_COPIES
        for added, count in sorted(spare.items()):
            room = count if added in self._basics else min(count, most - main.get(added, 0))
            for removed in main:
                swap = Swap(min(copies, room, main[removed]), removed, added)
                if swap.copies > 0 and removed != added and removed not in self._kept:
                    try:
                        check_deck(self.after([*made, swap]), format)
                    except InputError:
                        continue
                    yield swap


def _among(base: Configuration, decks: Sequence[Deck], title: str) -> Configuration:
    """These decks as challengers of the same field, with deals that no other title has."""
    field = base.entrants[1:]
    labelled = {each.deck: base.decks[each.deck] for each in field}
    challengers = []
    for deck in decks:
        label = deck.name
        while labelled.setdefault(label, deck) != deck:
            label += "'"
        challengers.append(Entrant(label, base.entrants[0].agent))
    seed = int.from_bytes(hashlib.blake2b(f"{base.seed} {title}".encode(), digest_size=6).digest())
    entrants = (*challengers, *field)
    return replace(base, entrants=entrants, decks=labelled, challengers=len(decks), seed=seed)


class _Finish(NamedTuple):
    best: int  # a challenger's place
    unclear: list[int]  # those that unfinished games could put ahead of the first, or not
    unfinished: Unfinished


def _race(
    configuration: Configuration, pool: Pool, folder: Path | None, progress: bool, title: str
) -> _Finish:
    """Successive halving. The first challenger plays throughout, and wins ties.

    It is credited with a win for each of its unfinished games, and its rivals for none of theirs.
    """
    count = configuration.challengers
    tables = pod_count(configuration) // count
    rungs = list(_rungs(count - 1, configuration.games))
    matches = sum((rivals + 1) * tables * len(step) for rivals, step in rungs)
    fewest, most = np.zeros((2, count), int)
    alive, is_unclear, unfinished = list(range(1, count)), np.zeros(count, bool), Unfinished()

    def rank(place: int) -> tuple[int, int]:
        return -fewest[place], place

    with (
        open_run(configuration, pool, folder, matches, progress, title) as run,
        keeping(lambda _: run.tally.results()),
    ):
        run.next_stage()
        for rivals, step in rungs:
            alive = sorted(alive, key=rank)[:rivals]
            playing = [0, *alive]
            pods = [place * tables + pod for place in playing for pod in range(tables)]
            outcomes = Outcomes(configuration, pods, step)
            run.play(pods, step, outcomes.add)
            fewest[playing] += outcomes.fewest.sum(axis=1).reshape(-1, tables).sum(axis=1)
            most[playing] += outcomes.most.sum(axis=1).reshape(-1, tables).sum(axis=1)
            is_unclear[alive] = (fewest[alive] <= most[0]) & (most[alive] > fewest[0])
            unfinished += outcomes.unfinished()
    best = min((place for place in alive if fewest[place] > most[0]), key=rank, default=0)
    return _Finish(best, sorted(np.flatnonzero(is_unclear).tolist(), key=rank), unfinished)


def _rungs(rivals: int, games: int) -> Iterator[tuple[int, range]]:
    """How many rivals play each stretch of the matches. As they halve, the stretches double."""
    start = 0
    for halvings_left in reversed(range(max(1, (rivals - 1).bit_length() - 1))):
        stop = min(games, 2 * ceil(games / 2 ** (halvings_left + 1)))
        yield rivals, range(start, stop)
        start, rivals = stop, ceil(rivals / 2)
