"""The hoops and pegs on the screen, which quiver when they are struck."""

import pygame
from pygame import FRect

from game.art.croquet.hoop_signs import draw_number
from game.art.croquet.lawn.pieces import hoop_sprite, peg_sprite
from game.art.croquet.lawn.sprites import Sprite
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Garden
from game.scenes.croquet.camera import Camera
from game.scenes.croquet.tremors import Tremors
from game.ui.canvas import Canvas
from game.ui.sketch import Stencils


class Pieces:
    def __init__(self, garden: Garden, camera: Camera, tremors: Tremors) -> None:
        self._garden, self._camera, self._tremors = garden, camera, tremors
        self._hoops = Stencils(1)

    def draw_pegs(self, canvas: Canvas) -> None:
        seen = self._seen(canvas)
        for field, goal in ((self._garden.start, False), (self._garden.goal, True)):
            if seen.collidepoint(field):
                self._draw(canvas, peg_sprite(goal), field, lean=14 * self._tremors.quiver(field))

    def draw_hoops(self, canvas: Canvas) -> None:
        content = *self._seen(canvas), canvas.text_scale, self._tremors.moment
        self._hoops.draw(canvas.target, content, lambda: self._paint_hoops(canvas))

    def _paint_hoops(self, canvas: Canvas) -> None:
        seen = self._seen(canvas)
        for number, hoop in enumerate(self._garden.hoops, 1):
            if seen.collidepoint(hoop.at):
                quiver = max(map(self._tremors.quiver, hoop.fields), key=abs)
                self._draw(canvas, hoop_sprite(hoop), hoop.at, lean=7 * quiver, swell=0.1 * abs(quiver))
                draw_number(canvas, self._camera, hoop, number)

    def _seen(self, canvas: Canvas) -> FRect:
        camera = self._camera
        return camera.fields_in(camera.rect if camera.lens.zoom > 1 else canvas.rect)

    def _draw(self, canvas: Canvas, sprite: Sprite, field: Field, lean: float, swell: float = 0) -> None:
        camera = self._camera
        (x, y), zoom = camera.at(field), camera.lens.zoom
        detail = 2 if zoom > 1 else 1
        image = sprite.image(camera.scale * detail)
        if lean or zoom > 1:
            image = pygame.transform.rotozoom(image, lean, zoom / detail * (1 + swell))
        place = image.get_rect(center=(canvas.px(x), canvas.px(y)))
        canvas.target.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)
