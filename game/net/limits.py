"""What a table allows its visitors: all well above real play."""

NOTE_BYTES = 4096
NOTES_A_SECOND = 100
NOTES_AT_ONCE = 200
"""A burst, as when a stalled line lets go."""
NOTES_A_TICK = 4
"""From one visitor. The rest wait their turn, so that a burst takes no frame from the window."""
PHRASE_SECONDS = 2.0
"""The least from one of a seat's set phrases to the next."""
WATCHERS = 20
SOCKETS = 64
CONNECTIONS = 256
"""Of any kind, counting those that only fetch files."""
UNSENT_BYTES = 48 * 1024 * 1024
"""A visitor that lets more than this pile up is taken to be gone."""

PING_SECONDS = 1.0
SILENT_SECONDS = 8.0
"""A line on which nothing has come for so long is dead, however open it looks."""
HELLO_SECONDS = 10.0
WRONG_KEY_SECONDS = 1.0
MOST_LAG = 1.0
"""In seconds. No slower round trip is allowed for in the race, or dawdling over pings would win it."""

REPLY_BYTES = 32 * 1024 * 1024
"""What a guest's window takes from a host in one message."""
PARCEL_BYTES = 64 * 1024
KEEPSAKES = 20
"""For how many matches the record waits for a guest who is away."""
UNREAD_REPLIES = 5000
EVENTS_AT_ONCE = 5000
"""To be animated: those of a deal, or of one update."""
PARTS_OF_AN_EVENT = 500
"""Such as cards drawn, or fields rolled over."""
