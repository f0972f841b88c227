"""Keeping the results so far of a run that is interrupted, or whose workers cannot go on."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Final

from mtg_env.tournament.running.worker_pool import WorkerError

STOP_SIGNALS: Final = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def keeping(so_far: Callable[[Any], object]) -> Iterator[None]:
    """What stops the block gets an attribute `so_far`, made from any that it already has."""
    try:
        yield
    except (KeyboardInterrupt, WorkerError) as stop:
        vars(stop)["so_far"] = so_far(getattr(stop, "so_far", None))
        raise


@contextmanager
def handling(numbers: list[signal.Signals], handler: Callable[..., None]) -> Iterator[None]:
    """Only the main thread is ever interrupted, and only it may set a handler."""
    is_main = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, handler) for number in numbers if is_main}
    try:
        yield
    finally:
        for number, each in previous.items():
            signal.signal(number, each)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal that would raise waits for the block's end, so that no game is half counted."""
    caught: list[int] = []
    raising = [number for number in STOP_SIGNALS if callable(signal.getsignal(number))]
    with handling(raising, lambda number, _: caught.append(number)):
        yield
    for number in caught[:1]:
        signal.raise_signal(number)
