"""The scene stack. Only the top scene takes input and time."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Surface

from game.ui.cache import SPRITES
from game.ui.canvas import LEAST_SIZE, Canvas, scale_for
from game.ui.chores import work_a_while
from game.ui.clock import Clock, Glide
from game.ui.gestures import Gesture, Verb
from game.ui.input import Input
from game.ui.overshoot import Overshoot
from game.ui.plates import Plates
from game.ui.scene import Scene
from game.ui.shapes import opaque_surface
from game.ui.sound import Speaker
from game.ui.toasts import Toasts

_DIM = (104, 124, 120)
_FADE_SECONDS = 0.22
_NOT_A_PLAYER = (Verb.PAD_LOST, Verb.PAD_UNKNOWN, Verb.FOCUS_LOST, Verb.QUIT)


class Stage:
    def __init__(self) -> None:
        self.clock = Clock()
        self.input = Input(self.clock)
        self.speaker = Speaker()
        self.toasts = Toasts(self.clock)
        self.plates = Plates()
        self.scenes: list[Scene] = []
        self.rect = FRect((0, 0), LEAST_SIZE)
        self.scale = 1.0
        self.text_scale = 1.0
        self.intercept: Callable[[Gesture], bool] = lambda _: False
        """Takes the gestures that mean the same in every scene."""
        self.before_tick: Callable[[], None] = lambda: None
        """Runs what goes on whichever scene is on top."""
        self.size = LEAST_SIZE
        self._beneath: Surface | None = None
        self._faded: Surface | None = None
        self._spares: Sequence[Surface] = ()
        self._fade = Glide(self.clock, 0)
        self._changed_scene = False
        self.overshoot = Overshoot(self.clock)
        self.last_used = 0.0
        """When a player last did anything."""

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def _lowest_visible(self) -> Scene:
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._restack()

    def pop(self) -> None:
        self.scenes.pop()
        if self.scenes:
            self._restack()
            self.top.resume()

    def replace(self, scene: Scene) -> None:
        self.scenes[-1] = scene
        self._restack()

    def unwind(self, depth: int, scene: Scene | None = None) -> None:
        """Drops all but the lowest `depth` scenes, and puts `scene` on them."""
        del self.scenes[depth:]
        if scene:
            self.push(scene)
        elif self.scenes:
            self._restack()
            self.top.resume()

    def fade(self) -> None:
        """The next frames fade in from the last one."""
        self._changed_scene = self.clock.ticks > 0

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.size, self.scale = size, scale_for(size)
            self.rect = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
            self._faded, self._changed_scene = None, False
            SPRITES.clear()
            SPRITES.budget = max(4_000_000, 4 * size[0] * size[1])
            self.refresh()

    def refresh(self) -> None:
        """Builds every scene anew, as after a change of size or language."""
        self._beneath = None
        self.plates.clear()
        for scene in self.scenes:
            scene.refresh()

    def dispatch(self, gesture: Gesture) -> None:
        if gesture.verb not in _NOT_A_PLAYER:
            self.input.last, self.last_used = gesture.device, self.clock.now
        if self.scenes and self.overshoot.catches(gesture, self.top):
            return
        if self.scenes and not self.intercept(gesture):
            self.top.handle(gesture)
        if self.scenes:
            self.top.refresh()

    def tick(self) -> None:
        self.clock.ticks += 1
        for gesture in self.input.pads.tick():
            self.dispatch(gesture)
        self.toasts.tick()
        self.before_tick()
        if self.scenes:
            self.top.tick()

    def prepare(self) -> bool:
        """Whether the scene can be drawn yet. Until then the last frame stays."""
        if not (ready := work_a_while(self._lowest_visible.prepare)):
            self.clock.wake(0.05)
        return ready

    def draw(self, surface: Surface) -> None:
        """`surface` still holds the last frame, which is what a new scene fades in from."""
        if self._changed_scene and not self.clock.calm:
            self._faded, self._fade = self._spares_like(surface)[0], Glide(self.clock, 1)
            surface.set_alpha(None)  # On macOS the window's pixels have an alpha, which means nothing.
            self._faded.blit(surface)
            self._fade.to(0, seconds=_FADE_SECONDS)
        self._changed_scene = False
        canvas = Canvas(surface, self.scale, self.text_scale)
        if self.top.overlay:
            self._beneath = self._beneath or self._draw_beneath(surface)
            surface.blit(self._beneath)
        self.top.draw(canvas)
        if self._faded and self._fade.share < 1:
            self._faded.set_alpha(round(254 * self._fade.values[0]))  # At 255 SDL takes a path twenty times as slow.
            surface.blit(self._faded)
        else:
            self._faded = None
        self.toasts.draw(canvas)

    def _draw_beneath(self, like: Surface) -> Surface:
        surface = self._spares_like(like)[1]
        canvas = Canvas(surface, self.scale, self.text_scale)
        self._lowest_visible.draw_covered(canvas)
        surface.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
        return surface

    def _spares_like(self, surface: Surface) -> Sequence[Surface]:
        """They are used again and again, since new memory of a window's size costs a whole frame."""
        if not self._spares or self._spares[0].size != surface.size:
            self._spares = [opaque_surface(surface.size) for _ in range(2)]
        return self._spares

    def _restack(self) -> None:
        self._beneath = None
        self.plates.clear()
        self.fade()
        self.top.refresh()
