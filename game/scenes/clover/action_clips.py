"""The moments of the actions that move no card from hand to hand."""

from functools import partial

from game.art.cards import Pose, pose_in
from game.art.clover.signs import TINTS, draw_action, draw_medal, draw_rays
from game.i18n import _
from game.rules.clover import events
from game.rules.clover.cards import LUCKY, Action
from game.rules.protocol import HIDDEN, TurnBegan, TurnSkipped
from game.scenes.clover.layout import fan_area, pile_pose
from game.scenes.clover.stagecraft import MEDAL, Stagecraft
from game.scenes.table.clips import whose_turn
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.timeline import Clip
from game.ui.canvas import Canvas
from game.ui.clock import between, ease_out, hump, lerp, part
from game.ui.palette import CORAL, CREAM, NIGHT, SUN, WHITE
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.clover.shown import CloverShown
from game.words.clover.cards import ACTIONS

GLITTER = Spray((SUN, WHITE), specks=44, reach=200, size=6, seconds=0.9)
_DUST = Spray((CORAL, CREAM), specks=18, reach=120, size=5, seconds=0.5)


class ActionClips:
    def __init__(self, display: Display[CloverShown], effects: Effects) -> None:
        self._display, self._effects, self._craft = display, effects, Stagecraft(display)

    def begin_turn(self, event: TurnBegan) -> Clip | None:
        """Announced beneath the cross, which is what a player needs to see now."""
        display = self._display
        if event.seat not in display.seating.people:
            return None
        spot = display.layout.board.centerx, display.layout.board.bottom - 12
        call = partial(self._effects.callouts.call, whose_turn(display, event.seat), spot, 38, CREAM)
        return Clip(0, moments=[self._effects.sound(0, Cue.YOUR_TURN), (0, call)])

    def run_field(self, event: events.FieldRuns) -> Clip:
        display, craft, action = self._display, self._craft, event.action

        def draw(canvas: Canvas, share: float) -> None:
            if action is Action.PASS:
                craft.herald(canvas, action, share)
                return
            x, y = end = craft.beside(event.seat)
            craft.send(canvas, action, pile_pose(display.layout, event.pile).centre, end, part(share, 0, 0.7))
            craft.caption(canvas, _(ACTIONS[action]), (x, y + 52), TINTS[action], part(share, 0.2, 1))

        return Clip(0.75, draw, [self._effects.sound(0, Cue.NOTICE)], trail=0.15)

    def threaten(self, event: events.Threatened) -> Clip:
        display, shown = self._display, self._display.shown
        start = pile_pose(display.layout, shown.stacking[-1]).centre
        if event.action is Action.GIVE and shown.turn is not None:
            start = self._craft.beside(shown.turn)

        def draw(canvas: Canvas, share: float) -> None:
            self._craft.send(canvas, event.action, start, self._craft.beside(event.seat), share)

        return Clip(0.4, draw)

    def skip(self, event: TurnSkipped) -> Clip:
        """The medal that hung beside the seat is stamped on it."""
        display, craft = self._display, self._craft
        panel, landing = display.layout.seats[event.seat], 0.25
        home = display.seat_pose(event.seat).centre
        words = _("{name} is skipped").format(name=display.names[event.seat])

        def draw(canvas: Canvas, share: float) -> None:
            fallen = craft.travel(part(share, 0, landing))
            if fallen == 1:
                canvas.box(fan_area(panel).inflate(12, 8), NIGHT, 10, 150)
            zoom = (lerp(0.65, 1, fallen) + 0.6 * hump(fallen)) * craft.pop(max(share, 0.5))
            draw_action(canvas, Action.SKIP, between(craft.beside(event.seat), home, fallen), 104, zoom)
            craft.caption(canvas, words, (panel.centerx, panel.bottom + 8), CORAL, part(share, 0.15, 1))

        dust = partial(self._effects.particles.burst, home, _DUST)
        return Clip(0.85, draw, [self._effects.sound(landing, Cue.SKIP), (landing, dust)], trail=0.2)

    def reverse(self, event: events.Reversed) -> Clip:
        """The arrows run on the old way, stop, and race back."""
        craft, way = self._craft, 1 if event.clockwise else -1

        def draw(canvas: Canvas, share: float) -> None:
            back = craft.travel(part(share, 0.25, 1))
            turned = 0 if self._display.clock.calm else way * (120 * back - 30 * ease_out(part(share, 0, 0.25)))
            craft.circle(canvas, turned, event.clockwise == (back > 0))
            craft.herald(canvas, Action.REVERSE, share)

        return Clip(0.9, draw, [self._effects.sound(0.1, Cue.REVERSE)], trail=0.1)

    def show_luck(self, event: events.LuckShown) -> Clip:
        """The clover springs out before its holder, and the action bounces off it."""
        display, craft = self._display, self._craft
        home, (x, y) = display.seat_pose(event.seat), craft.beside(event.seat)
        inwards = 1 if x < display.layout.board.centerx else -1
        held = Pose((x + inwards * 54, max(y, 96)), 124)

        def draw(canvas: Canvas, share: float) -> None:
            out = craft.travel(part(share, 0, 0.14) - part(share, 0.88, 1))
            if not display.clock.calm:
                draw_rays(canvas, held.centre, 300, out)
            display.deck.fly(canvas, (HIDDEN, LUCKY), home, held, out)
            flung = craft.travel(part(share, 0.06, 0.6))
            spot = x + inwards * 170 * ease_out(flung), y - 50 * hump(flung)
            draw_action(canvas, event.against, spot, MEDAL, craft.pop(max(share, 0.5)))
            if flung > 0.3:
                draw_medal(canvas, "close", (spot[0] + 24, spot[1] + 24), 38, WHITE, craft.pop(max(share, 0.5)))
            craft.caption(canvas, _("The lucky clover"), (held.centre[0], held.rect.bottom + 20), SUN, share)

        glitter = partial(self._effects.particles.burst, held.centre, GLITTER)
        return Clip(0.98, draw, [self._effects.sound(0.1, Cue.LUCKY), (0.2, glitter)])

    def draw_nothing(self, _event: events.DrewNothing) -> Clip:
        x, y = pose_in(self._display.layout.draw_pile).centre

        def draw(canvas: Canvas, share: float) -> None:
            draw_medal(canvas, "close", (x, y), MEDAL, CREAM, self._craft.pop(share))
            self._craft.caption(canvas, _("Nothing to draw"), (x, y - 60), CREAM, share)

        return Clip(0.8, draw, [self._effects.sound(0, Cue.REFUSE)], trail=0.2)
