"""Making gardens in the game. No pygame."""
