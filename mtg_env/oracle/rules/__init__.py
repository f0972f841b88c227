"""The grammar, by topic. Importing a module adds its rules."""

# ruff: noqa: F401
from mtg_env.oracle.rules import (
    abilities,
    amounts,
    chance,
    changes,
    clauses,
    conditions,
    costs,
    damage,
    descriptions,
    keywords,
    lasting,
    libraries,
    mana,
    moves,
    permanents,
    players,
    references,
    sentences,
    statics,
    tokens,
    triggers,
    vocabulary,
)
