"""What the statistics hold, once all that is pending has been written."""

from game.storage.ledger import Career, Ledger
from game.storage.scribe import Scribe
from game.storage.statistics import Statistics


def careers_in(scribe: Scribe, game: str) -> dict[str, Career]:
    scribe.flush()
    Statistics(scribe).add_up(ledger := Ledger()).finish()
    return {name: person.games[game].career for name, person in ledger.people.items() if game in person.games}
