"""Looking back at a match: how the race went, and which decisions cost most. No pygame."""
