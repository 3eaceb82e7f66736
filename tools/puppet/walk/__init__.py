"""A walk past every screen, and the key moments of play. Each leg yields a screen's name while it is shown."""
