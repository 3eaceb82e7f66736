"""How far the tour and the puzzles have brought their achievements."""

from datetime import date

from game.achievements.catalogue import Achievement, achievements
from game.storage.puzzles import Progress
from game.storage.tour import TourProgress


def pastime_progress(tour: TourProgress, puzzles: Progress) -> dict[Achievement, int]:
    deeds = {
        "tour-stars": sum(len(visits.stars) for visits in tour.visited),
        "tour-stops-won": sum(bool(visits.stars) for visits in tour.visited),
        "trick-shots-solved": len(puzzles.tricks),
        "days-in-a-row": puzzles.streak(date.min).best,
    }
    return {each: min(each.goal, deeds[each.deed]) for each in achievements() if each.is_of_a_pastime}
