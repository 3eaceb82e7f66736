"""Between the tour's map and its tables, so that the way back is the way that the player came."""

from game.scenes.app import App, Screen


class OnTour(Screen):
    """The map, or the table at a stop. The stack holds one at a time."""


def travel(app: App, to: OnTour) -> None:
    depth = next((depth for depth, scene in enumerate(app.stage.scenes) if isinstance(scene, OnTour)), 1)
    app.stage.unwind(depth, to)
