"""The basic words of the card language. Every word builds nodes and does nothing else."""

# ruff: noqa: F403
from mtg_env.language.vocabulary.abilities import *
from mtg_env.language.vocabulary.amounts import *
from mtg_env.language.vocabulary.cards import *
from mtg_env.language.vocabulary.changes import *
from mtg_env.language.vocabulary.choices import *
from mtg_env.language.vocabulary.costs import *
from mtg_env.language.vocabulary.effects import *
from mtg_env.language.vocabulary.game import *
from mtg_env.language.vocabulary.keywords import *
from mtg_env.language.vocabulary.rules import *
from mtg_env.language.vocabulary.spells import *
from mtg_env.language.vocabulary.things import *
from mtg_env.language.vocabulary.tokens import *
from mtg_env.language.vocabulary.triggers import *
