"""Reading records from the pages of a SQLite file that SQLite itself rejects.

It needs neither the header, the schema nor any interior page. The layout is that of
https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

_MAGIC, _FILE_HEADER_BYTES, _DEFAULT_PAGE_BYTES = b"SQLite format 3\0", 100, 4096
_INDEX_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)
_WAL_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_WAL_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}
_PARSE_ERRORS = (IndexError, OverflowError, ValueError, struct.error)


class Record(NamedTuple):
    row_id: int | None
    """None in an index or a WITHOUT ROWID table."""
    values: list[Any]


class PageScanner:
    def __init__(self, file: BinaryIO, wal_path: Path) -> None:
        self._file = file
        header = file.read(_FILE_HEADER_BYTES)
        page_bytes = int.from_bytes(header[16:18]) if header.startswith(_MAGIC) else 0
        is_valid = page_bytes >= 512 and page_bytes.bit_count() == 1
        self._page_bytes = page_bytes if is_valid else _DEFAULT_PAGE_BYTES
        self._wal_pages: dict[int, bytes] = {}
        self.page_count = -(-file.seek(0, 2) // self._page_bytes)
        with suppress(FileNotFoundError, KeyError, struct.error), wal_path.open("rb") as wal:
            self._read_wal(wal)
        self._free_pages = self._read_freelist()

    def read_records(self, page_number: int) -> Iterator[Record]:
        """Yield the records that parse, from page 1 to `page_count`. A free page has none."""
        if page_number in self._free_pages:
            return
        page = self._read_page(page_number)
        start = _FILE_HEADER_BYTES if page_number == 1 else 0
        if (page_type := page[start]) not in (_INDEX_INTERIOR, _INDEX_LEAF, _TABLE_LEAF):
            return
        pointers_start = start + (12 if page_type == _INDEX_INTERIOR else 8)
        cell_count = int.from_bytes(page[start + 3 : start + 5])
        if pointers_start + 2 * cell_count > len(page):
            return
        for offset in struct.unpack_from(f">{cell_count}H", page, pointers_start):
            try:
                record = self._read_cell(page, page_type, offset)
            except _PARSE_ERRORS:
                continue
            yield record

    def _read_page(self, page_number: int) -> bytes:
        if page := self._wal_pages.get(page_number):
            return page
        if not 1 <= page_number <= self.page_count:
            return bytes(self._page_bytes)
        self._file.seek((page_number - 1) * self._page_bytes)
        return self._file.read(self._page_bytes).ljust(self._page_bytes, b"\0")

    def _read_wal(self, wal: BinaryIO) -> None:
        """Load the committed frames, up to the first whose salt or checksum is wrong."""
        header = wal.read(_WAL_HEADER_BYTES)
        byte_order = _WAL_BYTE_ORDERS[int.from_bytes(header[:4])]
        first_sum, second_sum = struct.unpack(">II", header[24:])
        frame_bytes, uncommitted = _FRAME_HEADER_BYTES + self._page_bytes, {}
        while len(frame := wal.read(frame_bytes)) == frame_bytes and frame[8:16] == header[16:24]:
            page = frame[_FRAME_HEADER_BYTES:]
            for first, second in struct.iter_unpack(f"{byte_order}II", frame[:8] + page):
                first_sum = (first_sum + first + second_sum) & 0xFFFFFFFF
                second_sum = (second_sum + second + first_sum) & 0xFFFFFFFF
            if (first_sum, second_sum) != struct.unpack(">II", frame[16:24]):
                return
            page_number, committed_page_count = struct.unpack(">II", frame[:8])
            uncommitted[page_number] = page
            if committed_page_count:
                self._wal_pages |= uncommitted
                self.page_count, uncommitted = committed_page_count, {}

    def _read_freelist(self) -> set[int]:
        """Free pages still hold deleted rows."""
        header, free_pages = self._read_page(1), set[int]()
        trunk_number = int.from_bytes(header[32:36]) if header.startswith(_MAGIC) else 0
        while 1 < trunk_number <= self.page_count and trunk_number not in free_pages:
            trunk = self._read_page(trunk_number)
            next_number, leaf_count = struct.unpack_from(">II", trunk)
            if 8 + 4 * leaf_count > len(trunk):
                break
            free_pages |= {trunk_number, *struct.unpack_from(f">{leaf_count}I", trunk, 8)}
            trunk_number = next_number
        return free_pages

    def _read_cell(self, page: bytes, page_type: int, offset: int) -> Record:
        payload_bytes, offset = _read_varint(page, offset + 4 * (page_type == _INDEX_INTERIOR))
        row_id, page_bytes = None, self._page_bytes
        if payload_bytes > self.page_count * page_bytes:
            raise ValueError(f"payload_bytes={payload_bytes} exceeds the file")
        max_local_bytes = (page_bytes - 12) * 64 // 255 - 23
        if page_type == _TABLE_LEAF:
            (row_id, offset), max_local_bytes = _read_varint(page, offset), page_bytes - 35
        if payload_bytes <= max_local_bytes:
            return Record(row_id, _decode_values(page[offset : offset + payload_bytes]))
        min_local_bytes = (page_bytes - 12) * 32 // 255 - 23
        local_bytes = min_local_bytes + (payload_bytes - min_local_bytes) % (page_bytes - 4)
        end = offset + (local_bytes if local_bytes <= max_local_bytes else min_local_bytes)
        payload, next_number = bytearray(page[offset:end]), int.from_bytes(page[end : end + 4])
        while len(payload) < payload_bytes:
            overflow_page = self._read_page(next_number)
            payload += overflow_page[4:]
            next_number = int.from_bytes(overflow_page[:4])
        return Record(row_id, _decode_values(bytes(payload[:payload_bytes])))


def _read_varint(content: bytes, offset: int) -> tuple[int, int]:
    """Return the value and the offset after it."""
    value = 0
    for index in range(offset, offset + 8):
        value = value << 7 | content[index] & 0x7F
        if content[index] < 0x80:
            return value, index + 1
    return value << 8 | content[offset + 8], offset + 9


def _decode_values(payload: bytes) -> list[Any]:
    header_bytes, type_offset = _read_varint(payload, 0)
    offset, values = header_bytes, list[Any]()
    while type_offset < header_bytes:
        serial_type, type_offset = _read_varint(payload, type_offset)
        start = offset
        if serial_type >= 12:
            offset += (serial_type - 12) // 2
            content = payload[start:offset]
            values.append(content.decode(errors="replace") if serial_type % 2 else content)
        elif serial_type == 7:
            offset += 8
            values.append(struct.unpack_from(">d", payload, start)[0])
        elif 0 < serial_type < 7:
            offset += _INTEGER_BYTES[serial_type]
            values.append(int.from_bytes(payload[start:offset], signed=True))
        else:
            values.append(serial_type - 8 if serial_type else None)
    if offset != len(payload):
        raise ValueError(f"the values end at offset={offset}, expected {len(payload)}")
    return values
