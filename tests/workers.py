"""The worker process, as seen from outside its thinker."""

from multiprocessing import active_children


def worker_ids() -> set[int | None]:
    return {child.pid for child in active_children() if child.name == "bot worker"}
