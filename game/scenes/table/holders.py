"""Which pad holds which seat. The mouse and the keys serve every seat; a pad serves only its own."""

from collections.abc import Hashable, Mapping, Sequence

from game.rules.protocol import Seat
from game.ui.gestures import Device


class Holders:
    def __init__(self, people: Sequence[Seat], pads: Mapping[Seat, Device] | None = None) -> None:
        self.people = people
        self.pads = dict(pads or {})
        self.awaited: dict[Seat, Hashable] = {}
        """The seats that are kept for their owners, each with what stands for the pad that held it."""

    @classmethod
    def of_one_device(cls, people: Sequence[Seat], device: Device) -> "Holders":
        return cls(people, dict.fromkeys(people, device) if device.is_pad else None)

    def seats_of(self, device: Device) -> list[Seat]:
        if device.is_pad:
            return [seat for seat in self.people if self.pads.get(seat) == device]
        return [seat for seat in self.people if seat not in self.pads] or list(self.people)

    def allows(self, device: Device, seat: Seat | None) -> bool:
        return seat is None or not device.is_pad or self.pads.get(seat) == device

    def give(self, seat: Seat, device: Device) -> None:
        self.awaited.pop(seat, None)
        if device.is_pad:
            self.pads[seat] = device
        else:
            self.pads.pop(seat, None)

    def lose(self, pad: Device) -> None:
        for seat in self.seats_of(pad):
            self.awaited[seat] = self.pads.pop(seat)

    def give_back(self, seat: Seat, device: Device) -> None:
        """With all the seats that the same pad held."""
        for each in [each for each, pad in self.awaited.items() if pad == self.awaited[seat]]:
            self.give(each, device)

    def keep_only(self, people: Sequence[Seat]) -> None:
        """Those who play at this screen now."""
        self.people = people
        self.pads = {seat: pad for seat, pad in self.pads.items() if seat in people}
        self.awaited = {seat: pad for seat, pad in self.awaited.items() if seat in people}

    def each_has_a_button(self, seats: Sequence[Seat]) -> bool:
        """Those without a pad each have a number key."""
        pads = [self.pads[seat] for seat in seats if seat in self.pads]
        return len(pads) == len(set(pads))
