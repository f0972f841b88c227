"""What the rules of the grammar are written with: patterns, tokens, scopes and refusals."""
