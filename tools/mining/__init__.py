"""Makes the trick shots of `assets/puzzles`."""
