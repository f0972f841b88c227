"""Nodes that read the game: selectors and filters, amounts, and conditions."""

# ruff: noqa: F403
from mtg_env.language.nodes.queries.amounts import *
from mtg_env.language.nodes.queries.selectors import *
from mtg_env.language.nodes.queries.tests import *
