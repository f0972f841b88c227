"""Tokens that cards of several files make."""

from mtg_env.language.words import FLYING, artifact_token

THOPTER = artifact_token(1, 1, "Thopter", FLYING)
