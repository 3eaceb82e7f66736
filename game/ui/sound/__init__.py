"""Effects, birdsong and music, all synthesised. Importing this loads no numpy and opens no device."""

from game.ui.sound.cues import Cue
from game.ui.sound.music import Music, Tune
from game.ui.sound.speaker import Speaker

__all__ = ["Cue", "Music", "Speaker", "Tune"]
