"""`mtg-env train`: a policy for the `ppo` agent."""

from __future__ import annotations

import os
from argparse import SUPPRESS, Namespace
from dataclasses import fields
from typing import Final

from mtg_agents.training.settings import Settings
from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.errors import InputError
from mtg_env.matches import whole_number

_TYPES: Final = {"int": (int, "N"), "float": (float, "X")}
_MOST_THREADS: Final = 256


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "train",
        help="train a policy by imitation and league self-play",
        description="Train a policy with MaskablePPO, to play as the agent ppo:DIR. A step is one "
        "decision by the policy. The same command resumes a run that was stopped.",
        argument_default=SUPPRESS,
    )
    parser.add_argument("--out", metavar="DIR", required=True, help="the run's folder")
    for name, text in (
        ("deck", "a bundled name or a deck file; repeatable (default: the format's bundled decks)"),
        ("opponent", "a fixed agent in the league; repeatable (default: heuristic)"),
    ):
        parser.add_argument(
            f"--{name}",
            dest=f"{name}s",
            metavar=name.upper(),
            action="extend",
            nargs="+",
            help=text,
        )
    for setting in fields(Settings):
        if setting.metadata:
            kind, metavar = _TYPES.get(str(setting.type), (str, "NAME"))
            default = "" if setting.default is None else f" (default: {setting.default})"
            flag, text = "--" + setting.name.replace("_", "-"), setting.metadata["help"] + default
            parser.add_argument(flag, type=kind, metavar=metavar, help=text)
    parser.add_argument("--device", default="auto", help="cpu or cuda (default: a GPU if any)")
    parser.add_argument(
        "--threads", type=int, default=1, metavar="N", help="PyTorch's, on a CPU (default: 1)"
    )
    add_cards_flag(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from mtg_agents.training import train

    given = dict(vars(arguments))
    _, out, device, threads = (given.pop(name) for name in ("run", "out", "device", "threads"))
    if not out:
        raise InputError("--out needs the name of a folder")
    # PyTorch reads this as it is imported.
    os.environ["OMP_NUM_THREADS"] = str(whole_number(threads, "threads", 1, _MOST_THREADS))
    for name, score in train(out, Settings(**given), device=device, progress=True).items():
        print(f"Against {name}: won {score}")
    print(f"Play it as the agent ppo:{out}")
    return 0
