"""Work that runs a little ahead of its consumer, and reaches it in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future


def started_ahead[MadeT](
    pool: Executor, jobs: Iterable[Callable[[], MadeT]], ahead: int
) -> Iterator[Future[MadeT]]:
    """Each job, once `ahead` later ones are under way too. The pool ends with the last."""
    pending = deque[Future[MadeT]]()
    with pool:
        for job in jobs:
            pending.append(pool.submit(job))
            if len(pending) > ahead:
                yield pending.popleft()
        while pending:
            yield pending.popleft()
