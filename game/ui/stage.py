"""The scene stack. Only the top scene takes input and time."""

from collections.abc import Callable

import pygame
from pygame import FRect, Rect, Surface

from game.ui.cache import SPRITES
from game.ui.canvas import LEAST_SIZE, Canvas, scale_for
from game.ui.chores import rehearse, work_a_while
from game.ui.clock import Clock
from game.ui.easel import Easel
from game.ui.fade import Fade
from game.ui.gestures import Gesture, Verb
from game.ui.input import Input
from game.ui.overshoot import Overshoot
from game.ui.plates import Plates
from game.ui.scene import Scene
from game.ui.sketch import Paintable, Sketch
from game.ui.sound import Speaker
from game.ui.toasts import Toasts

_DIM = (104, 124, 120)
_QUICK_SCALE, _MOST_REHEARSALS = 1.25, 120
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
        self.easel = Easel()
        self._fade = Fade(self.clock)
        self._changed_scene = False
        self._rehearsals_left = 0
        self.overshoot = Overshoot(self.clock)
        self.is_busy = False
        """Whether slow painting is waiting for the next frame."""
        self.is_working_ahead = False
        """Whether that is only for later frames, so that the scene is ready."""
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
        self._rehearsals_left = _MOST_REHEARSALS if self._changed_scene else 0

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.size, self.scale = size, scale_for(size)
            self.rect = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
            self._changed_scene = False
            self._fade.stop()
            self.easel.forget()
            SPRITES.clear()
            SPRITES.budget = 3_000_000 + 3 * size[0] * size[1] // 2
            self.refresh()

    def refresh(self) -> None:
        """Builds every scene anew, as after a change of size or language."""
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
        self.is_working_ahead = False
        return self._work(self._lowest_visible.prepare) and self._rehearse()

    def _rehearse(self) -> bool:
        """In a large window, the letters and pictures of a new scene take several frames to make."""
        if not self._rehearsals_left or self.scale <= _QUICK_SCALE:
            return True
        is_done = rehearse(lambda: self.paint(Sketch(self._fade.aside(self.size))))
        self._rehearsals_left = 0 if is_done else self._rehearsals_left - 1
        self.easel.forget()
        self.is_busy = True
        self.clock.wake(0.05)
        return False

    def work_ahead(self) -> None:
        """After a frame, unless that has had enough to do."""
        if self.is_working_ahead or not (self.is_busy or self._fade.is_on):
            self.is_working_ahead = not self._work(lambda: self._fade.prepare(self.size) and self.top.work_ahead())

    def _work(self, step: Callable[[], bool]) -> bool:
        self.is_busy = not work_a_while(step)
        if self.is_busy:
            self.clock.wake(0.05)
        return not self.is_busy

    def draw(self, surface: Surface) -> list[Rect]:
        """`surface` still holds the last frame. Tells which parts of it have changed."""
        if self._changed_scene and not self.clock.calm:
            self._fade.begin()
        self._changed_scene = False
        if not self._fade.is_on:
            return self.easel.draw(surface, self.paint)
        self.easel.draw(self._fade.aside(surface.size), self.paint)
        self._fade.blend_onto(surface)
        if not self._fade.is_on:
            self.easel.move_to(surface)
        return [surface.get_rect()]

    def paint(self, target: Paintable) -> None:
        """The whole frame, with no fade."""
        canvas = Canvas(target, self.scale, self.text_scale)
        if self.top.overlay:
            self.plates.draw(canvas, self.rect, None, lambda: self._draw_beneath(canvas))
        self.top.draw(canvas)
        self.toasts.draw(canvas)

    def _draw_beneath(self, canvas: Canvas) -> None:
        self._lowest_visible.draw_covered(canvas)
        canvas.target.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)

    def _restack(self) -> None:
        self.is_working_ahead = False
        self.plates.clear()
        self.fade()
        self.top.refresh()
