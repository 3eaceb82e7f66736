"""One running table: its seats, pace, queues and race, the bots, undo and keeping. No screen."""
