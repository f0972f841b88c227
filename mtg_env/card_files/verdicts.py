"""Compiles every card of a file, on all cores if it is large."""

from __future__ import annotations

import gc
from importlib import import_module
from itertools import islice
from typing import Final

from mtg_env.card_files.compiling import compiled, names_listed
from mtg_env.card_files.index import cards_from, count_cards, finder
from mtg_env.card_files.refusal import Refusal
from mtg_env.collector import collector_paused
from mtg_env.processes.cores import usable_cores
from mtg_env.processes.messages import packed
from mtg_env.processes.worker import Worker, values

Verdict = tuple[str, list[str], str, str]
"""A card's name, the file's names for it, and if it is refused, the reason and its group."""

_CARDS_FOR_A_WORKER: Final = 2_000  # fewer take less time than it takes to start one


def verdicts_on(index: bytes) -> list[Verdict]:
    """In the order of the index."""
    shares = min(usable_cores(), count_cards(index) // _CARDS_FOR_A_WORKER)
    if shares < 2:
        return _share_of(index, 0, 1)
    workers: list[Worker] = []
    try:
        for _ in range(shares):
            workers.append(Worker())
        for worker in workers:
            worker.send(packed((_ready, (index,))))
        values([worker.receive() for worker in workers])
        for share, worker in enumerate(workers):
            worker.send(packed((_share_of, (share, shares))))
        parts = values([worker.receive() for worker in workers])
    finally:
        for worker in workers:
            worker.stop()
    return [parts[at % shares][at // shares] for at in range(sum(map(len, parts)))]


def _ready(index: bytes) -> bytes:
    """In a worker, the grammar is never garbage, and little else has cycles."""
    with collector_paused():
        import_module("mtg_env.oracle.cards")
    gc.freeze()
    gc.set_threshold(100_000)
    return index


def _share_of(index: bytes, share: int, shares: int) -> list[Verdict]:
    found = []
    for stored in islice(cards_from(index), share, None, shares):
        card = compiled(stored, finder(index))
        reason, group = (card.reason, card.group) if isinstance(card, Refusal) else ("", "")
        found.append((card.name, names_listed(stored), reason, group))
    return found
