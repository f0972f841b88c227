"""Attacking, blocking and combat damage."""
