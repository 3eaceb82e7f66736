"""A party outlives its games: who is in it, the tally, the series, and who begins next."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from game.bots.registry import GAMES
from game.cast import cast, free_portrait, portraits_for, temperament_of
from game.match.record import FORMAT, Record, Takeover, new_seed
from game.rules.protocol import Seat
from game.storage.party import Member, Party

BOT_NAMES = tuple(rival.name for rival in cast().rivals.values())
_FIRST_COLOURS = ("blue", "red", "yellow")
_PLAYED_WITH_BALLS = ("croquet",)
"""There each has a colour, and whoever begins takes seat 1."""


def party_at(record: Record, colours: Sequence[str], stored: Party | None = None) -> Party:
    """The stored party if it is the one that sits at the record's table, or else a new one of those who do."""
    seated = list(zip(record.players, record.levels, strict=True))
    if stored and [(member.name, member.bot) for member in stored.members] == seated:
        return stored
    members = []
    for seat, (name, bot) in enumerate(seated):
        earlier = (each.from_bot for each in record.takeovers if (each.seat, each.from_name) == (seat + 1, name))
        named_after, portrait = None if bot else next(earlier, None), "".join(record.portraits[seat : seat + 1])
        members.append(Member(seat + 1, name, colours[seat], bot, named_after=named_after, portrait=portrait))
    variants = {record.game: record.variants}
    return Party(tuple(members), first=record.first - 1, open_hands=record.open_hands, variants=variants)


def portraits_of(members: Sequence[Member]) -> tuple[str, ...]:
    names, levels = [each.name for each in members], [each.bot for each in members]
    return portraits_for(names, levels, [each.portrait for each in members])


def bot_name(taken: Iterable[str]) -> str:
    return min(set(BOT_NAMES) - set(taken), key=BOT_NAMES.index)


def with_member(party: Party, seat: Seat, **changes: Any) -> Party:
    members = party.members
    return replace(party, members=(*members[:seat], replace(members[seat], **changes), *members[seat + 1 :]))


def with_newcomer(party: Party, seat: Seat, name: str, bot: str | None) -> Party:
    """Another takes a seat and its colour. One who has been here before gets their wins back."""
    leaver, everybody = party.members[seat], (*party.members, *party.away)
    known = next((each for each in party.away if each.name == name and bool(each.bot) == bool(bot)), None)
    comer = known or Member(max(each.id for each in everybody) + 1, name, leaver.colour)
    taken = [each for other, each in enumerate(portraits_of(party.members)) if other != seat]
    if not comer.portrait or comer.portrait in taken:
        comer = replace(comer, portrait=free_portrait(name, bool(bot), taken))
    members = (*party.members[:seat], replace(comer, colour=leaver.colour, bot=bot), *party.members[seat + 1 :])
    return replace(party, members=members, away=(*(each for each in party.away if each is not known), leaver))


def with_portrait(party: Party, seat: Seat, portrait: str) -> Party:
    """Only one that is for people, and that nobody else has chosen."""
    others = [member.portrait for other, member in enumerate(party.members) if other != seat]
    return (
        with_member(party, seat, portrait=portrait) if portrait in cast().guests and portrait not in others else party
    )


def with_win(party: Party, seat: Seat) -> Party:
    return with_member(party, seat, wins=party.members[seat].wins + 1)


def without_wins(party: Party) -> Party:
    return replace(party, members=tuple(replace(member, wins=0) for member in party.members), away=())


def champion(party: Party) -> Member | None:
    """Who has taken the series."""
    return next((each for each in party.members if party.series and each.wins >= party.series.target), None)


def standings(party: Party) -> list[Member]:
    """The most wins first. Those who have left are in it if they have won."""
    return sorted((*party.members, *(each for each in party.away if each.wins)), key=lambda each: -each.wins)


def unhurried(party: Party) -> frozenset[Seat]:
    return frozenset(seat for seat, member in enumerate(party.members) if member.more_time and not member.bot)


def other_game(game: str) -> str:
    games = list(GAMES)
    return games[(games.index(game) + 1) % len(games)]


def game_after(party: Party, game: str) -> str:
    return other_game(game) if party.series and party.series.games == "both" else game


def moved_on(party: Party) -> Party:
    """For the next game: the next member begins, and a series that has been taken starts again."""
    party = without_wins(party) if champion(party) else party
    return replace(party, first=(party.first + 1) % len(party.members))


def variants_for(game: str, seats: int, wanted: Sequence[str]) -> tuple[str, ...]:
    """With any variant that so many seats need."""
    rules = GAMES[game].rules
    known = tuple(variant for variant in wanted if variant in rules.variants)
    needed = [variant for variant in rules.variants if seats in rules.seat_counts([variant])][:1]
    return known if seats in rules.seat_counts(known) else (*known, *needed)


def deal(party: Party, game: str, garden: dict[str, Any] | None, seed: int | None = None) -> tuple[Party, Record]:
    """The record of a new match, and the party as it sits there."""
    party = _fit_for(party, game)
    with_balls, first = game in _PLAYED_WITH_BALLS, party.first % len(party.members)
    if with_balls:
        party, first = replace(party, members=party.members[first:] + party.members[:first], first=0), 0
    members = party.members
    temperaments = tuple(temperament_of(each.portrait) if each.bot else None for each in members)
    return party, Record(
        format=FORMAT,
        game=game,
        seed=new_seed() if seed is None else seed,
        players=tuple(member.name for member in members),
        variants=variants_for(game, len(members), party.variants.get(game, ())),
        first=first + 1,
        bots=tuple(member.bot for member in members),
        temperaments=temperaments if any(temperaments) else (),
        portraits=tuple(each.portrait for each in members) if any(each.portrait for each in members) else (),
        takeovers=tuple(
            Takeover(seat, 0, each.name, each.named_after) for seat, each in enumerate(members, 1) if each.named_after
        ),
        colours=tuple(member.colour for member in members) if with_balls else (),
        open_hands=party.open_hands,
        garden=garden,
    )


def _fit_for(party: Party, game: str) -> Party:
    """A bot makes up the numbers if the game needs it, and else sits out."""
    members = [each for each in party.members if not each.fills_in]
    resting = [each for each in (*party.members, *party.away) if each.fills_in]
    away = [each for each in party.away if not each.fills_in]
    while len(members) < GAMES[game].rules.seat_counts(())[0]:
        everybody = (*members, *resting, *away)
        colour = next(colour for colour in _FIRST_COLOURS if all(each.colour != colour for each in members))
        new = Member(max(each.id for each in everybody) + 1, "", colour, "normal", fills_in=True)
        bot = resting.pop() if resting else new
        name = bot_name(each.name for each in members)
        portrait = free_portrait(name, True, portraits_of(members))
        members.append(replace(bot, name=name, colour=colour, portrait=portrait))
    beginner = party.members[party.first % len(party.members)].id
    first = next((seat for seat, each in enumerate(members) if each.id == beginner), 0)
    return replace(party, members=tuple(members), away=(*away, *resting), first=first)
