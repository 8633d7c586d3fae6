"""Going through a data set's pixels in order, holding only a few examples at a time."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from engines.datasets.dataset import Dataset, Example, Labelled
from engines.datasets.label_files import Problems
from engines.read_ahead import started_ahead

_THREADS, _READ_AHEAD = 2, 7


def load_examples(
    dataset: Dataset, on_progress: Callable[[float], None] = lambda share: None
) -> Iterator[Labelled]:
    for done, example in enumerate(map_examples(dataset.load, dataset)):
        on_progress(done / len(dataset.examples))
        yield example


def map_examples[ResultT](
    make: Callable[[Example], ResultT], dataset: Dataset
) -> Iterator[ResultT]:
    """Other threads work a few ahead. Files that cannot be used are all named at the end."""
    problems = Problems()
    jobs = (partial(make, example) for example in dataset.examples)
    started = started_ahead(ThreadPoolExecutor(_THREADS), jobs, _READ_AHEAD)
    for example, making in zip(dataset.examples, started, strict=True):
        with problems.of(example.image_path):
            yield making.result()
    problems.raise_any()
