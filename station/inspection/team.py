"""Many images at once: on a CPU, an image to each core beats every core on one image."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import chain, islice

import psutil

from engines.backends.choice import BackendChoice
from engines.read_ahead import started_ahead
from station.inspection.inspector import Inspector
from station.inspection.recipe import Product

WORTH_THREADS, WORTH_PROCESSES = 50, 1500
"""In images. Processes start slowly, but over small images threads wait for each other's GIL."""
_MOST_INSPECTORS = 4
"""Each holds a frame's working memory."""
_READERS, _IMAGES_A_MESSAGE = 2, 8
_member = threading.local()


def in_order[ReadT, JudgedT](
    inspector: Inspector,
    reads: Iterable[Callable[[], ReadT]],
    judge: Callable[[Inspector, ReadT], JudgedT],
    files: int | None,
) -> Iterator[JudgedT]:
    """Reading runs ahead. Given enough image `files`, copies of the inspector judge side by side.

    None is for a video, whose frames are many, and would be slow to send to other processes.
    """
    cores = _usable_cores()
    size = min(cores, _MOST_INSPECTORS)
    # A ladle's reading depends on the frames before it, and a GPU belongs to one thread.
    alone = inspector.product.ladle or inspector.model.backend.name != BackendChoice.OPENVINO
    if alone or size == 1 or (files is not None and files < WORTH_THREADS):
        reading = started_ahead(ThreadPoolExecutor(_READERS), reads, 2 * _READERS)
        return (judge(inspector, read.result()) for read in reading)
    pool: Executor = ThreadPoolExecutor(size)
    share, waiting = 1, iter(reads)
    if files is not None and files >= WORTH_PROCESSES:
        pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _follow_parent)
        share = _IMAGES_A_MESSAGE
    work = partial(_judge_share, inspector.product, cores // size, judge)
    shares = iter(lambda: list(islice(waiting, share)), [])
    judging = started_ahead(pool, (partial(work, share) for share in shares), 2 * size)
    return chain.from_iterable(share.result() for share in judging)


def _judge_share[ReadT, JudgedT](
    product: Product,
    cpu_threads: int,
    judge: Callable[[Inspector, ReadT], JudgedT],
    reads: list[Callable[[], ReadT]],
) -> list[JudgedT]:
    if not hasattr(_member, "inspector"):
        _member.inspector = Inspector(product, BackendChoice.OPENVINO, cpu_threads, quiet=True)
    return [judge(_member.inspector, read()) for read in reads]


def _follow_parent() -> None:
    """Ctrl+C is the parent's to deal with, and no worker outlives it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _usable_cores() -> int:
    physical = psutil.cpu_count(logical=False) or 1
    allowed = getattr(psutil.Process(), "cpu_affinity", None)  # macOS has none
    return min(physical, len(allowed())) if allowed else physical
