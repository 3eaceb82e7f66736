"""Puts a table into messages, for one link at a time."""

from collections.abc import Collection

from msgspec.structs import replace

from game.cast import portraits_for
from game.host.connections import Connection
from game.host.director import Director
from game.host.replies import claims_of, may_shout
from game.host.secrecy import for_seats, public_garden
from game.host.travel import Travel
from game.host.undo import last_decision
from game.match.match import Match
from game.rules.protocol import Event, Seat
from game.wire.messages import Ask, Seating, Status, Update, Welcome


def welcome(director: Director, travel: Travel, connection: Connection, era: int) -> None:
    header = director.match.header
    mine = tuple(seat for seat in director.people if seat in connection.seats)
    connection.told = connection.shown = 0
    connection.status = _status(director, travel, connection)
    message = Welcome(
        era=era,
        game=header.game,
        variants=header.variants,
        colours=header.colours,
        garden=public_garden(header.garden),
        seating=Seating(
            header.players,
            header.levels,
            director.people,
            mine,
            director.secret,
            connection.sees_all,
            portraits_for(header.players, header.levels, header.portraits),
            unwatched=connection.unwatched,
        ),
        opening=director.umpire.opening(Match(header, lingers=True).state),
        events=_news(director, connection),
        fresh=not director.match.made,
        status=_timed(director, connection.status),
    )
    connection.outbox.append(message)


def update(director: Director, travel: Travel, connection: Connection) -> None:
    """Only if this link has something new to know: that a message comes at all must tell nothing."""
    events, status = _news(director, connection), _status(director, travel, connection)
    if events or status != connection.status:
        connection.status = status
        connection.outbox.append(Update(events, _timed(director, status)))
    connection.outbox += [lapsed for lapsed in director.lapsed if lapsed.seat in connection.seats]


def _seen_hands(director: Director, connection: Connection) -> Collection[Seat]:
    if connection.sees_all:
        return range(len(director.match.header.players))
    mine = [seat for seat in director.people if seat in connection.seats]
    return director.people if (mine or connection.local) and director.match.header.open_hands else mine


def _news(director: Director, connection: Connection) -> tuple[Event, ...]:
    events, seats = director.match.events, _seen_hands(director, connection)
    if face_up := director.match.header.face_up:
        seats = {*seats, *(number - 1 for number in face_up.hands)}
    news = tuple(for_seats(event, seats) for event in events[connection.told :])
    connection.told = len(events)
    return news


def _status(director: Director, travel: Travel, connection: Connection) -> Status:
    asking, match = director.asking, director.match
    undone = None if travel.closed else last_decision(match, director.people)
    return Status(
        situation=asking.situation,
        asks=tuple(_ask(director, seat) for seat in director.people if seat in connection.seats),
        deciders=tuple(asking.deciders),
        upcoming=match.next_to_decide,
        holders=tuple(asking.holds),
        # Among secret hands a beat is the same whoever holds what. Otherwise it tells of a card.
        beat=asking.beat(director.people if director.secret else _seen_hands(director, connection)),
        race=director.starter.shown if director.starter else None,
        ended=director.ended,
        final=travel.closed,
        undo=None if undone is None else match.made[undone].seat,
        redo=travel.can_redo(match),
        vote=travel.vote(director),
    )


def _timed(director: Director, status: Status) -> Status:
    return replace(status, beat=replace(status.beat, elapsed=director.asking.elapsed)) if status.beat else status


def _ask(director: Director, seat: Seat) -> Ask:
    umpire, asking = director.umpire, director.asking
    decision = director.decision_of(seat) if seat in asking.deciders else None
    moves, claims = tuple(decision.moves()) if decision else (), tuple(claims_of(director, seat))
    playable = {getattr(move, "card", None) for move in (*moves, *claims)}
    state = director.match.state if asking.situation.asking else decision or director.match.state
    why_not = {
        card: umpire.why_not(state, seat, card).name
        for card in sorted(umpire.hand(state, seat))
        if card not in playable
    }
    return Ask(seat, asking.id, moves, claims, why_not, director.queues.of(seat), may_shout(director, seat))
