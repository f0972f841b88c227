"""Casting spells and activating abilities, their targets, and the stack."""
