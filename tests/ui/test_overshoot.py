from game.ui import overshoot
from game.ui.clock import Clock
from game.ui.gestures import Gesture, Verb


class Asking:
    def __init__(self, question):
        self.question = lambda: question


def test_a_new_scene_where_an_old_one_lay_in_memory_is_another(monkeypatch):
    monkeypatch.setattr(overshoot, "id", lambda _scene: 1, raising=False)
    guard, press = overshoot.Overshoot(Clock()), Gesture(Verb.CONFIRM)
    assert not guard.catches(press, Asking("first"))
    scene = Asking("second")
    assert not guard.catches(press, scene)
    scene.question = lambda: "third"
    assert guard.catches(press, scene)
