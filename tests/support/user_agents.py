"""Agents as a user would write them, well or badly, for `module:Class`."""

import os
import time
from pathlib import Path


class First:
    """Always takes the first option."""

    def act(self, *_):
        return 0


class Illegal:
    def act(self, *_):
        return 10_000


class Raises:
    def act(self, *_):
        raise KeyError("no idea")


class Prints:
    def act(self, *_):
        print("thinking")
        return 0


class Dies:
    def act(self, *_):
        os._exit(3)


class Hangs:
    """Leaves its process id in the working folder, and never answers."""

    def act(self, *_):
        Path(f"{os.getpid()}.pid").touch()
        time.sleep(600)


class Tunable(First):
    def __init__(self, seed, depth=1, rate=0.0, fast=False, path=""):
        if depth < 1:
            raise ValueError("depth must be positive")
        self.settings = {"seed": seed, "depth": depth, "rate": rate, "fast": fast, "path": path}
