"""The vocabulary that cards are written in. Every word builds nodes and does nothing else."""

# ruff: noqa: F403
from mtg_env.language.words.abilities import *
from mtg_env.language.words.amounts import *
from mtg_env.language.words.cards import *
from mtg_env.language.words.changes import *
from mtg_env.language.words.choices import *
from mtg_env.language.words.costs import *
from mtg_env.language.words.effects import *
from mtg_env.language.words.game import *
from mtg_env.language.words.keywords import *
from mtg_env.language.words.rules import *
from mtg_env.language.words.spells import *
from mtg_env.language.words.things import *
from mtg_env.language.words.triggers import *
