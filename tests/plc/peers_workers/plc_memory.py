"""A PLC's memory, served by a C library: `plc_memory.py modbus|s7 PORT [LIBRARY]`.

Each line in is a scan, as JSON: where to put which words, and where to get how many.
"""

import ctypes
import json
import socket
import sys
import threading
from contextlib import contextmanager

WORDS = 200
DB = 100


class Mapping(ctypes.Structure):
    _fields_ = [("sizes", ctypes.c_int * 8), ("tables", ctypes.c_void_p * 4)]


def modbus(port, library):
    lib = ctypes.CDLL(library)
    lib.modbus_new_tcp.restype = ctypes.c_void_p
    lib.modbus_mapping_new.restype = ctypes.POINTER(Mapping)
    mapping, lock = lib.modbus_mapping_new(0, 0, WORDS, 0), threading.Lock()
    listener = socket.create_server(("127.0.0.1", port))

    def serve(connection):
        context = ctypes.c_void_p(lib.modbus_new_tcp(b"127.0.0.1", port))
        lib.modbus_set_socket(context, connection.fileno())
        request = ctypes.create_string_buffer(260)
        with connection:
            while (length := lib.modbus_receive(context, request)) >= 0:
                with lock:
                    lib.modbus_reply(context, request, length, mapping)

    def accept():
        while True:
            threading.Thread(target=serve, args=(listener.accept()[0],), daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    return (ctypes.c_uint16 * WORDS).from_address(mapping.contents.tables[3]), lambda: lock


def s7(port):
    from snap7.server import Server
    from snap7.type import SrvArea

    memory = (ctypes.c_uint16.__ctype_be__ * WORDS)()
    server = Server(log=False)
    server.register_area(SrvArea.DB, DB, memory)
    server.start_to("127.0.0.1", port)

    @contextmanager
    def locked():
        server.lock_area(SrvArea.DB, DB)
        yield
        server.unlock_area(SrvArea.DB, DB)

    return memory, locked


if __name__ == "__main__":
    memory, locked = {"modbus": modbus, "s7": s7}[sys.argv[1]](int(sys.argv[2]), *sys.argv[3:])
    print("{}", flush=True)
    for line in sys.stdin:
        put_at, words, get_at, count = json.loads(line)
        with locked():
            memory[put_at : put_at + len(words)] = words
            answer = memory[get_at : get_at + count]
        print(json.dumps(answer), flush=True)
