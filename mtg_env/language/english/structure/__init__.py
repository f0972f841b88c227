"""How instructions are joined: branches, offers, loops and modes."""
