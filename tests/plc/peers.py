"""The PLC's side of each transport, played on loopback by software that is not the station's."""

import ctypes
import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from station.plc.ports import LinkError
from station.plc.settings import PlcSettings
from station.plc.signals import PlcBlock, StationBlock
from tests.conftest import wait_until
from tests.plc import peers_setup
from tests.plc.peers_cable import HOST, Cable, free_port

SERVERS = ("modbus-server", "opcua-server")
CLIENTS = ("modbus", "s7", "enip")
TRANSPORTS = (*SERVERS, *CLIENTS)
WORKERS = Path(__file__).with_name("peers_workers")


@contextmanager
def plc_side(name, tmp_path):
    """Yields a `Side`. Skips the test if its peer cannot be installed."""
    with ExitStack() as stack:
        far_port = free_port()
        cable = stack.enter_context(closing(Cable(far_port)))
        yield _SIDES[name](name, cable, far_port, stack, tmp_path)


class Side:
    """`exchange(plc_words | None)` is one scan. It raises LinkError while no station is there."""

    def __init__(self, name, cable, station_port):
        self.cable = cable
        self.settings = PlcSettings(url=f"{name}://{HOST}:{station_port}")

    def cut(self, silently=False):
        """Silently: neither end is told, as when a cable is pulled."""
        self.cable.cut(silently)

    def restore(self):
        self.cable.restore()

    def restart(self):
        """The PLC drops its connections, and comes back with both of its blocks at zero."""
        self.cut()
        self.forget()
        self.restore()


class ClientSide(Side):
    """A PLC that connects to the station."""

    _connected = False

    def exchange(self, plc_words):
        try:
            if not self._connected:
                self._connect()
            self._connected = True
            return tuple(self._scan(plc_words))
        except LinkError:
            self.forget()
            raise

    def forget(self):
        self._disconnect()
        self._connected = False


class MemorySide(Side):
    """A PLC that the station connects to. Its program sees its memory, link or no link."""

    def exchange(self, plc_words):
        station_words = self.scan(plc_words)
        if not self.cable.in_use:
            raise LinkError("the station is not connected")
        return station_words

    def scan(self, plc_words):
        """What the program sees, which is stale while no station is there."""
        if plc_words is not None:
            self._put(PlcBlock, plc_words)
        return tuple(self._get(StationBlock))

    def forget(self):
        for block in (PlcBlock, StationBlock):
            self._put(block, block().to_words())


class LibmodbusClient(ClientSide):
    def __init__(self, name, cable, far_port, stack, tmp_path):
        super().__init__(name, cable, far_port)
        self._lib = lib = ctypes.CDLL(peers_setup.libmodbus())
        lib.modbus_new_tcp.restype = ctypes.c_void_p
        self._context = ctypes.c_void_p(lib.modbus_new_tcp(HOST.encode(), cable.port))
        stack.callback(lib.modbus_free, self._context)
        stack.callback(self._disconnect)

    def _connect(self):
        self._call("connect")

    def _disconnect(self):
        self._lib.modbus_close(self._context)

    def _scan(self, plc_words):
        if plc_words is not None:
            self._call("write_registers", 0, 20, (ctypes.c_uint16 * 20)(*plc_words))
        self._call("read_registers", 100, 40, station_words := (ctypes.c_uint16 * 40)())
        return station_words

    def _call(self, function, *arguments):
        if getattr(self._lib, f"modbus_{function}")(self._context, *arguments) < 0:
            raise LinkError(f"libmodbus could not {function}")


class NodeOpcUaClient(ClientSide):
    def __init__(self, name, cable, far_port, stack, tmp_path):
        super().__init__(name, cable, far_port)
        self.ask = stack.enter_context(node_opcua(tmp_path / "pki"))

    def _connect(self):
        self.ask("connect", self.cable.port)

    def _disconnect(self):
        self.ask("drop")

    def _scan(self, plc_words):
        return self.ask("exchange", plc_words)


class CServer(MemorySide):
    """libmodbus's server, or Snap7's."""

    def __init__(self, name, cable, far_port, stack, tmp_path):
        super().__init__(name, cable, cable.port)
        command = [sys.executable, "-P", WORKERS / "plc_memory.py", name, str(far_port)]
        if name == "s7":
            started = worker(command, PYTHONPATH=peers_setup.snap7_with_c_server())
        else:
            started = worker([*command, peers_setup.libmodbus()])
        self._ask = stack.enter_context(started)
        self._first_words = {PlcBlock: 0, StationBlock: 20 if name == "s7" else 100}

    def _put(self, block, words):
        self._ask(self._first_words[block], words, 0, 0)

    def _get(self, block):
        return self._ask(0, [], self._first_words[block], block.WORDS)


class CpppoServer(MemorySide):
    """It has no program of its own, so a second connection reads and writes its tags."""

    _TAGS = {PlcBlock: "VisionPlc", StationBlock: "VisionStation"}  # noqa: RUF012

    def __init__(self, name, cable, far_port, stack, tmp_path):
        from pylogix import PLC

        super().__init__(name, cable, cable.port)
        tags = [f"{tag}=INT[{block.WORDS}]" for block, tag in self._TAGS.items()]
        command = [sys.executable, "-P", "-m", "cpppo.server.enip", "--no-config", "--no-udp"]
        command += ["--address", f"{HOST}:{far_port}", *tags, "Wide=DINT[40]", "Short=INT[5]"]
        stack.enter_context(running(command, far_port, PYTHONPATH=peers_setup.cpppo()))
        self._program = stack.enter_context(PLC(HOST, port=far_port))

    def _put(self, block, words):
        signed = [ctypes.c_int16(word).value for word in words]
        assert self._program.Write(f"{self._TAGS[block]}[0]", signed).Status == "Success"

    def _get(self, block):
        values = self._program.Read(f"{self._TAGS[block]}[0]", block.WORDS).Value
        return [ctypes.c_uint16(value).value for value in values]


_SIDES = {
    "modbus-server": LibmodbusClient,
    "opcua-server": NodeOpcUaClient,
    "modbus": CServer,
    "s7": CServer,
    "enip": CpppoServer,
}


@contextmanager
def node_opcua(pki_folder):
    """Gives a function that runs one of the script's commands, and raises LinkError if it fails."""
    modules = peers_setup.node_opcua()
    with worker(["node", WORKERS / "opcua_client.js", pki_folder], NODE_PATH=modules) as ask:

        def command(*words):
            answer = ask(*words)
            if "error" in answer:
                raise LinkError(answer["error"])
            return answer.get("value")

        yield command


@contextmanager
def worker(command, **environment):
    """Gives a function that sends a line of JSON and returns the one that answers it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with _process(command, environment, **pipes) as process:

        def ask(*words):
            print(json.dumps(words), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert process.stdout.readline(), f"{command} did not start"
        yield ask


@contextmanager
def running(command, port, **environment):
    """A server, from when it listens."""

    def listens():
        assert process.poll() is None, f"{command} did not start"
        with socket.socket() as probe:
            return probe.connect_ex((HOST, port)) == 0

    with _process(command, environment) as process:
        wait_until(listens)
        yield process


@contextmanager
def _process(command, environment, **options):
    with subprocess.Popen(command, env={**os.environ, **environment}, **options) as process:
        try:
            yield process
        finally:
            process.kill()
