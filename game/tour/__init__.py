"""The summer tour: its stops, their deals and their goals. No pygame."""
