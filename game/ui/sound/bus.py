"""A group of mixer channels with one volume, whose sum stays under a ceiling."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame.mixer import Channel, Sound


@dataclass(frozen=True)
class Recording:
    sound: Sound
    peak: float


class Bus:
    """SDL adds its channels up and clips the sum, so a crowd of sounds is turned down until its peaks fit."""

    def __init__(self, channels: Iterable[int], ceiling: float) -> None:
        self._channels = [Channel(number) for number in channels]
        self._ceiling = ceiling
        self._volume = 1.0
        self._playing: dict[Channel, Recording] = {}

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._forget_finished()
        self._balance()

    def play(self, recording: Recording) -> None:
        if self._volume == 0:
            return
        self._forget_finished()
        channel = self._take_channel()
        self._playing[channel] = recording
        self._balance()
        channel.play(recording.sound)

    def _forget_finished(self) -> None:
        self._playing = {channel: recording for channel, recording in self._playing.items() if channel.get_busy()}

    def _take_channel(self) -> Channel:
        """An idle channel, or else the one that has played longest."""
        for channel in self._channels:
            if channel not in self._playing:
                return channel
        oldest = next(iter(self._playing))
        del self._playing[oldest]
        oldest.stop()
        return oldest

    def _balance(self) -> None:
        load = sum(recording.peak for recording in self._playing.values())
        gain = self._volume * self._ceiling / max(load, self._ceiling)
        for recording in self._playing.values():
            # Not the channel's volume: `Channel.play` resets that to full.
            recording.sound.set_volume(gain)
