"""How much a map may ask for."""

from game.gardens.faults import LimitError
from game.i18n import _
from game.rules.croquet.garden import MAX_SIDE

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 10 * MEGABYTE
MAX_LAYERS = 64
MAX_IMAGE_SIDE = 8192
LONGEST_TITLE = 80
LONGEST_DESCRIPTION = 1000

# No garden comes near the limits below. They bound the time and memory that any file can cost.
MAX_TOTAL_BYTES = 100 * MEGABYTE
MAX_PACK_BYTES = MAX_TOTAL_BYTES + MEGABYTE
MAX_FILES = 2000
MAX_PARTS = 60_000
MAX_CHUNK_CELLS = (2 * MAX_SIDE) ** 2
MAX_TOTAL_CELLS = MAX_LAYERS * MAX_CHUNK_CELLS
MAX_TREE_FIELDS = 16 * MAX_SIDE**2
MAX_SHAPE_WORK = 512 * MAX_SIDE**2
MAX_NUMBER = 2**32


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        message = _("The map is {width} × {height} fields, and the limit is {limit} × {limit}. Make it smaller.")
        raise LimitError(message.format(width=width, height=height, limit=MAX_SIDE))


def check_layers(count: int) -> None:
    if count > MAX_LAYERS:
        raise LimitError(_("The map has more than {limit} layers. Merge or delete some.").format(limit=MAX_LAYERS))


def check_amount(amount: int, limit: int = MAX_PARTS) -> None:
    if amount > limit:
        message = _("The map holds too much to load. Keep to {limit} × {limit} fields, with fewer objects or files.")
        raise LimitError(message.format(limit=MAX_SIDE))
