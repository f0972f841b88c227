"""Nodes for the parts of continuous effects, by topic."""

# ruff: noqa: F403
from mtg_env.language.nodes.changes.characteristics import *
from mtg_env.language.nodes.changes.entering import *
from mtg_env.language.nodes.changes.mana import *
from mtg_env.language.nodes.changes.permissions import *
from mtg_env.language.nodes.changes.replacements import *
from mtg_env.language.nodes.changes.rules import *
