"""The stored images: their files, their rows, and which make way for new ones.

A row says `whole` only between its file's last byte and its deletion, so a crash at any moment
leaves no record that points to a broken image, and no file that is forgotten.
"""

import math
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, insert, or_, select
from sqlalchemy import update as change

from calibration.durable_files import create_directory, replace_path, sync_directory, sync_file
from calibration.image_files import UnreadableImageError, read_image
from calibration.pixels import Image
from station.records.archive import get_archive_bytes
from station.records.compressed_tiff import encode_compressed_tiff
from station.records.database import Database, RecordsError
from station.records.entry import local_time
from station.records.errors import describe_storage_error
from station.records.image_choice import Worth
from station.records.plain_tiff import write_plain_tiff
from station.records.schema import images, results, reviews

_RESERVE_BYTES, _RESERVE_SHARE = 2 * 10**9, 0.2
_HEADER_BYTES = 4096
_COMPRESSING_FILE = "images/.compressing.partial"
_DELETED_AT_ONCE = 200
_AHEAD_BYTES, _AHEAD_SHARE = 50 * 10**6, 0.02
_SAME_PART_MS = 600_000
"""Part numbers come round again, so views of one part are also close in time."""


@dataclass(frozen=True, slots=True)
class Picture:
    result_id: int
    time_ms: int
    worth: Worth
    pixels: Image

    @property
    def file_bytes(self) -> int:
        return self.pixels.nbytes + _HEADER_BYTES


class ImageShelf:
    """Used by one thread."""

    def __init__(self, database: Database, max_bytes: float) -> None:
        self._database, self._folder, self._max_bytes = database, database.folder, max_bytes
        self.used_bytes = self._results_made_room_bytes = 0
        self._archive_bytes = self._compressed_id = 0
        self.tidy()

    def tidy(self) -> None:
        """Finish what a crash or a failed write left half done."""
        with self._database.reading() as connection:
            broken = connection.execute(select(images).where(~images.c.whole)).all()
            self.used_bytes = connection.scalar(select(func.sum(images.c.bytes))) or 0
        self._unlink(broken)

    def capacity_bytes(self) -> float:
        return min(self._max_bytes, self.used_bytes + max(self._spare_bytes(), 0))

    def give_way(self) -> None:
        """To a lowered limit, and to the results as they eat the reserve. Not to other programs."""
        results_bytes = self._database.size_bytes() + self._archive_bytes
        grown_bytes = results_bytes - self._results_made_room_bytes
        owed_bytes = max(min(-self._spare_bytes(), grown_bytes), self.used_bytes - self._max_bytes)
        before_bytes = self.used_bytes
        if owed_bytes > 0:
            self._delete(images.c.worth <= Worth.REJECT, owed_bytes)
        freed_bytes = before_bytes - self.used_bytes
        self._results_made_room_bytes += freed_bytes if owed_bytes > 0 else max(grown_bytes, 0)

    def store(self, pictures: Sequence[Picture]) -> int:
        """Returns how many there was room for. Raises RecordsError."""
        try:
            capacity_bytes, fitting = self.capacity_bytes(), []
            for picture in sorted(pictures, key=lambda picture: -picture.worth):
                if self._make_room(picture, capacity_bytes):
                    self.used_bytes += picture.file_bytes
                    fitting.append(picture)
            if fitting:
                self._write(fitting)
        except OSError as error:
            raise describe_storage_error(Path(error.filename or self._folder), error) from error
        return len(fitting)

    def expire(self, before_ms: int) -> None:
        """Delete some of those that are older."""
        self._delete(images.c.worth.in_(list(Worth)) & (images.c.time_ms < before_ms), math.inf)

    def measure_archives(self) -> None:
        with suppress(OSError):
            self._archive_bytes = get_archive_bytes(self._folder)

    def compress_next(self) -> bool:
        """Compress the oldest uncompressed image in place. Return False if none is left.

        An uncompressed image's `bytes` is an upper bound; a processed one's is its file's size.
        """
        query = select(images).where(images.c.result_id > self._compressed_id, images.c.whole)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(images.c.result_id).limit(100)).all()
        for row in rows:
            self._compressed_id, path = row.result_id, self._folder / row.path
            try:
                if path.stat().st_size == row.bytes:
                    continue
                size_bytes = self._compress_file(path)
            except OSError, UnreadableImageError:  # unchanged; the next start tries again
                continue
            own_row = change(images).where(images.c.result_id == row.result_id)
            with self._database.writing() as connection:
                connection.execute(own_row.values(bytes=size_bytes))
            self.used_bytes += size_bytes - row.bytes
            break
        return bool(rows)

    def _compress_file(self, path: Path) -> int:
        """Replace the file if that makes it smaller and decodes the same. Return its size."""
        content = encode_compressed_tiff(pixels := read_image(path))
        if len(content) < path.stat().st_size and np.array_equal(read_image(path, content), pixels):
            partial = self._folder / _COMPRESSING_FILE  # one name, so crashes leave one file
            try:
                partial.write_bytes(content)
                sync_file(partial)
                replace_path(partial, path, durable=True)
            finally:
                partial.unlink(missing_ok=True)
        return path.stat().st_size

    def _spare_bytes(self) -> float:
        disk = shutil.disk_usage(self._folder)
        return disk.free - min(_RESERVE_BYTES, _RESERVE_SHARE * disk.total)

    def _make_room(self, picture: Picture, capacity_bytes: float) -> bool:
        while (excess := self.used_bytes + picture.file_bytes - capacity_bytes) > 0:
            if picture.file_bytes > capacity_bytes:
                return False
            # Passes go by the dozen, or a full shelf would cost a search for every frame. But not
            # on a disk that others have filled, where that would make no room.
            ahead_bytes = min(_AHEAD_SHARE * capacity_bytes, _AHEAD_BYTES)
            ahead_bytes *= self._spare_bytes() > -ahead_bytes / 2
            if not self._delete(images.c.worth <= picture.worth, excess, ahead_bytes):
                return False
        return True

    def _delete(
        self, condition: ColumnElement[bool], enough_bytes: float, pass_bytes: float = 0
    ) -> bool:
        """Up to `enough_bytes`; and of passes, up to `pass_bytes` if that is more."""
        unflagged = select(images).where(condition, images.c.whole, ~_flagged())
        in_order = unflagged.order_by(images.c.worth, images.c.time_ms).limit(_DELETED_AT_ONCE)
        chosen, chosen_bytes = [], 0
        with self._database.writing() as connection:
            with connection.execute(in_order) as candidates:
                for row in candidates:
                    if chosen_bytes >= max(enough_bytes, pass_bytes * (row.worth == Worth.PASS)):
                        break
                    chosen.append(row)
                    chosen_bytes += row.bytes
            _set_whole(connection, [row.result_id for row in chosen], False)
        self._unlink(chosen)
        return bool(chosen)

    def _unlink(self, rows: Sequence[Row[Any]]) -> None:
        if not rows:
            return
        for path in (self._folder / row.path for row in rows):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise RecordsError(f"{path}: cannot be deleted: {error.strerror}") from error
            with suppress(OSError):  # while they hold other images
                path.parent.rmdir()
                path.parent.parent.rmdir()
        with self._database.writing() as connection:
            ids = [row.result_id for row in rows]
            connection.execute(delete(images).where(images.c.result_id.in_(ids)))
        self.used_bytes -= sum(row.bytes for row in rows)

    def _write(self, pictures: Sequence[Picture]) -> None:
        rows = [
            {
                "result_id": picture.result_id,
                "time_ms": picture.time_ms,
                "worth": int(picture.worth),
                "path": f"images/{local_time(picture.time_ms):%Y-%m-%d/%H/%H%M%S}-"
                f"{picture.result_id}.tif",
                "bytes": picture.file_bytes,
                "whole": False,
            }
            for picture in pictures
        ]
        with self._database.writing() as connection:
            connection.execute(insert(images), rows)
        paths = [self._folder / str(row["path"]) for row in rows]
        for picture, path in zip(pictures, paths, strict=True):
            create_directory(path.parent, durable=True)
            write_plain_tiff(path, picture.pixels)
        for directory in {path.parent for path in paths}:
            sync_directory(directory)
        with self._database.writing() as connection:
            _set_whole(connection, [picture.result_id for picture in pictures], True)


def _set_whole(connection: Connection, ids: Sequence[int], whole: bool) -> None:
    connection.execute(change(images).where(images.c.result_id.in_(ids)).values(whole=whole))


@cache
def _flagged() -> ColumnElement[bool]:
    """Whether the image's result, or another view of its part, is marked."""
    own, other = results.alias(), results.alias()
    near = other.c.time_ms.between(own.c.time_ms - _SAME_PART_MS, own.c.time_ms + _SAME_PART_MS)
    return or_(
        exists().where(reviews.c.result_id == images.c.result_id),
        exists().where(
            own.c.id == images.c.result_id,
            own.c.view.is_not(None),
            other.c.part == own.c.part,
            near,
            reviews.c.result_id == other.c.id,
        ),
    )
