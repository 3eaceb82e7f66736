"""What the tables of all games have in common. Nothing here asks which game it is in."""
