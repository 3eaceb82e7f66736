"""The player's progress, set against the tour's stops."""

from game.art.tour import Island
from game.i18n import _
from game.scenes.app import App
from game.tour.stops import TourStop, stops


def reached(app: App) -> tuple[TourStop, ...]:
    return stops()[: app.tour.reached([stop.name for stop in stops()])]


def island(app: App) -> Island:
    return Island(app.stage.scale, tuple(stop.at for stop in stops()), len(reached(app)))


def stars_at(app: App, stop: TourStop) -> set[int]:
    return set(range(1, len(stop.goals) + 1)) & app.tour.at(stop.name).stars


def stars_in_words(app: App) -> str:
    """As of the last `app.tour.read`."""
    won, count = sum(len(stars_at(app, stop)) for stop in stops()), sum(len(stop.goals) for stop in stops())
    return _("{won} of {count} stars").format(won=won, count=count)


def numbered_title(stop: TourStop) -> str:
    return f"{stops().index(stop) + 1}. {_(stop.title)}"
