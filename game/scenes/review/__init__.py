"""After a match: the race as a chart, and the costliest decisions."""
