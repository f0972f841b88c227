"""Words, descriptions and references: what names objects and players."""
