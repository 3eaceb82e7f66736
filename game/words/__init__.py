"""Every sentence about each game. No screen."""
