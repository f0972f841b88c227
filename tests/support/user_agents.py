"""Agents as a user would write them, well or badly, for `module:Class`."""

import os
import random
import shutil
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


class Stalls(Hangs):
    """Hangs once its process has made a hundred of it."""

    made = 0

    def __init__(self):
        Stalls.made += 1

    def act(self, *_):
        return 0 if Stalls.made < 100 else super().act()


class Tunable(First):
    def __init__(self, seed, depth=1, rate=0.0, fast=False, path=""):
        if depth < 1:
            raise ValueError("depth must be positive")
        self.settings = {"seed": seed, "depth": depth, "rate": rate, "fast": fast, "path": path}


class Spins:
    """Hangs in compiled code, which no signal or thread of Python's can interrupt."""

    def act(self, *_):
        sum(range(10**15))


class FailsOnTurnThree(First):
    def act(self, view):
        if view._timeline.state.turn >= 3:
            os._exit(3)
        return 0


class DiesOnce(First):
    """As if the system had killed its worker."""

    def act(self, *_):
        if not Path("died").exists():
            Path("died").touch()
            os._exit(9)
        return 0


class Slow:
    """Plays at random, slowly enough to be interrupted, and leaves its parent's id behind."""

    def __init__(self, seed):
        self.lots = random.Random(seed)
        self.is_awake = False

    def act(self, view):
        if not self.is_awake:
            self.is_awake = True
            Path(f"{os.getppid()}.parent").touch()
            time.sleep(0.01)
        return self.lots.randrange(len(view.decision.options))


class Meddles(First):
    """In its third game, it copies the folder `new` over `old`, and may end its worker."""

    def __init__(self, new, old, dies=False):
        self.move, self.dies, self.has_begun = (Path(new), Path(old)), dies, False

    def act(self, *_):
        new, old = self.move
        if not self.has_begun and new.exists():
            self.has_begun = True
            with Path("games").open("a") as games:
                games.write("x")
            if Path("games").read_text() == "xxx":
                shutil.copytree(new, old, dirs_exist_ok=True)
                if self.dies:
                    os._exit(9)
        return 0
