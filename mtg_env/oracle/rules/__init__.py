"""The grammar, by topic. Importing a module adds its rules."""

# ruff: noqa: F401
from importlib import import_module
from pkgutil import iter_modules

from mtg_env import mechanics
from mtg_env.oracle.rules import (
    abilities,
    amounts,
    casting,
    chance,
    changes,
    clauses,
    conditions,
    costs,
    damage,
    descriptions,
    keywords,
    lasting,
    later,
    libraries,
    mana,
    moves,
    permanents,
    players,
    references,
    replacements,
    sentences,
    statics,
    tokens,
    triggers,
    vocabulary,
)

for _mechanic in iter_modules(mechanics.__path__):
    import_module(f"{mechanics.__name__}.{_mechanic.name}")
