"""What the engine is measured beside: its interpreted build, phase-python and outside commands.

A peer is a command that takes a number of seconds as its last argument, plays at random for that
much processor time, and prints one JSON object. Each pair is decisions and games a second, and
`observed`, for play with observations, may be left out:

    {"name": "some engine", "playouts": [440000, 2600], "observed": [110000, 660]}

Run as a program, this file is such a command for whichever build of mtg-env it imports.
"""

from __future__ import annotations

import json
import os
import random
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from rates import Rate, Workload, rate, vector_env, whole_games
from workload import ROOT

from mtg_env import Deck, InputError, load_deck

CARD_FILE = ROOT.parent / "shared" / "cards" / "pool.json"
_KEYWORD_LINE = re.compile(r"([A-Za-z ]+?)( \d+| ?(\{.*\}))?")
_LETTERS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}


def ask(command: Sequence[str], seconds: float, **variables: str) -> tuple[str, dict[str, Rate]]:
    """The peer's name, and its rates."""
    try:
        printed = subprocess.check_output([*command, str(seconds)], env={**os.environ, **variables})
        answer = json.loads(printed)
        kinds = ["playouts", "observed"] if "observed" in answer else ["playouts"]
        return str(answer["name"]), {kind: Rate(*map(float, answer[kind])) for kind in kinds}
    except (OSError, subprocess.CalledProcessError, ValueError, KeyError, TypeError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"peer {command[0]!r} gave no rates ({cause}); see peers.py") from None


def ask_interpreted(specs: list[str], seconds: float) -> tuple[str, dict[str, Rate]]:
    source = os.pathsep.join([str(ROOT), str(ROOT / "agents")])
    command = [sys.executable, __file__, *specs]
    return ask(command, seconds, PYTHONPATH=source, MTG_ENV_INTERPRETED="1")


def _phase_face(phase: Any, card: Mapping[str, Any]) -> Any:
    text = card.get("text", "")
    clauses = re.split(r", |\n", re.sub(r" ?\(.*?\)", "", text))
    found = [_KEYWORD_LINE.fullmatch(clause) for clause in clauses]
    stats = {key: str(card[key]) for key in ("power", "toughness", "loyalty") if key in card}
    return phase.build_oracle_face(
        {
            "name": card["name"],
            "layout": "normal",
            "identifiers": {},
            "colors": [_LETTERS[color] for color in card.get("colors", [])],
            "colorIdentity": card.get("colorIdentity", []),
            "manaValue": card.get("cmc", 0),
            "manaCost": card.get("manaCost"),
            "text": text,
            "keywords": [
                each[1].capitalize() for each in found if each and len(each[1].split()) < 3
            ],
            **{key: card.get(key, []) for key in ("types", "subtypes", "supertypes")},
            **stats,
        },
        None,
    )


def phase_games(decks: list[Deck]) -> Workload:
    """Raises InputError, with the reason, if phase-python cannot play these decks here."""
    try:
        import phase

        pool = json.loads(CARD_FILE.read_text(encoding="utf-8"))
        faces = {
            name.lower(): _phase_face(phase, pool[name]) for deck in decks for name in deck.main
        }
    except ImportError:
        raise InputError("it is not installed (pip install phase-python)") from None
    except (OSError, KeyError) as error:
        raise InputError(f"it needs the cards' Oracle text ({error})") from None
    lists = [[name for name, copies in deck.main.items() for _ in range(copies)] for deck in decks]
    return _play_phase(phase.Engine.from_json(json.dumps(faces)), lists)


def _play_phase(engine: Any, lists: list[list[str]]) -> Workload:
    rng = random.Random(0)
    for seed in count():
        game = engine.new_game(*lists, seed=seed)
        while (waiting := game.waiting_for())["type"] != "GameOver":
            asked = waiting["data"]
            actions = game.actions()
            game.apply((asked.get("pending") or [asked])[0]["player"], rng.choice(actions))
            yield len(actions) > 1, 0
        yield 0, 1


def main() -> None:
    *specs, seconds = sys.argv[1:]
    pools = [[load_deck(spec)] for spec in specs]
    rates = {
        "playouts": rate(whole_games(pools), float(seconds)),
        "observed": rate(vector_env(pools, 16), float(seconds)),
    }
    print(json.dumps({"name": "mtg-env, interpreted", **rates}))


if __name__ == "__main__":
    main()
