"""Trick shots and today's puzzle: choosing one, and the table that it is played at."""
