"""Tables that this window hosts: matches, lessons, replays and the title's bots."""
