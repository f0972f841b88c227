"""Paragraphs, sentences and clauses, and how they depend on each other."""
