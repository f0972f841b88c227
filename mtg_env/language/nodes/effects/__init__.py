"""Nodes for instructions, by topic."""

# ruff: noqa: F403
from mtg_env.language.nodes.effects.cards import *
from mtg_env.language.nodes.effects.counters import *
from mtg_env.language.nodes.effects.damage import *
from mtg_env.language.nodes.effects.faces import *
from mtg_env.language.nodes.effects.flow import *
from mtg_env.language.nodes.effects.lasting import *
from mtg_env.language.nodes.effects.mana import *
from mtg_env.language.nodes.effects.permanents import *
from mtg_env.language.nodes.effects.players import *
from mtg_env.language.nodes.effects.spells import *
