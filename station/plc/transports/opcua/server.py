"""The OPC UA transport: asyncua's server, on an event loop in a thread of its own."""

import asyncio
import socket
import threading
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from asyncua import Server, ua

from calibration.errors import UserError
from station.plc.exchange import Exchange
from station.plc.signals import WordOrder
from station.plc.transports.endpoints import OpcUaServerEndpoint
from station.plc.transports.opcua.certificates import (
    Identity,
    identity_in,
    trusted_folder,
    trusted_in,
)
from station.plc.transports.opcua.connections import MAX_MESSAGE_BYTES, Connection, Service
from station.plc.transports.opcua.nodes import NAMESPACE, BlockNodes
from station.plc.transports.opcua.writes import PlcWrites
from station.plc.transports.serving import LAST_READ_S, GuestList, listen, url_of
from station.plc.transports.transport import CLOSE_WITHIN_S, silence_library

# Longer than for Modbus: a client with a subscription is silent between its keep-alives.
SILENCE_S = 60.0
_REFRESH_S = 0.01
_ENCRYPTING = (
    ua.SecurityPolicyType.Basic256Sha256_SignAndEncrypt,
    ua.SecurityPolicyType.Aes128Sha256RsaOaep_SignAndEncrypt,
    ua.SecurityPolicyType.Aes256Sha256RsaPss_SignAndEncrypt,
)


class OpcUaServer:
    def __init__(self, endpoint: OpcUaServerEndpoint, exchange: Exchange, order: WordOrder) -> None:
        silence_library("asyncua")
        self._exchange, self._order, self._certificates = exchange, order, endpoint.certificates
        self._identity = (
            _identity(self._certificates, endpoint.host) if self._certificates else None
        )
        self._guests = GuestList(partial(setattr, exchange, "problem"))
        self._stopping, self._started = threading.Event(), Future[None]()
        listener = listen(endpoint)
        self.url = url_of(endpoint, listener)
        self._thread = threading.Thread(None, self._run, "plc-server", (listener,), daemon=True)
        self._thread.start()
        # Building the standard nodes holds the GIL, so it must be over before inspection begins.
        self._started.result()

    def close(self) -> None:
        self._guests.allow_a_last_read()
        self._stopping.set()
        self._thread.join(CLOSE_WITHIN_S - LAST_READ_S)

    def _run(self, listener: socket.socket) -> None:
        try:
            # Windows' usual loop stops listening for good if a client resets while being accepted.
            with listener, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self._serve(listener))
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)

    async def _serve(self, listener: socket.socket) -> None:
        server = await _configured_server(listener, self._identity)
        nodes = BlockNodes(server, self._exchange, self._order)
        await nodes.create()
        internal = server.iserver
        internal.attribute_service = PlcWrites(
            internal.aspace, self._exchange, self._order, self._guests
        )
        # Server.start(), but with this package's connections.
        await server._setup_server_nodes()
        await internal.start()
        connection = partial(Connection, Service(server, nodes, self._guests, self._certificates))
        accepting = await asyncio.get_running_loop().create_server(connection, sock=listener)
        self._started.set_result(None)
        while not self._stopping.is_set():
            await nodes.refresh()  # For subscriptions; a request refreshes by itself.
            self._guests.evict_silent(SILENCE_S)
            self._exchange.update_transport_heartbeat()
            await asyncio.sleep(_REFRESH_S)
        accepting.close()
        self._guests.evict_all()
        await asyncio.sleep(_REFRESH_S)


def _identity(folder: Path, address: str) -> Identity:
    identity = identity_in(folder, "station", address)
    if not trusted_in(folder):
        raise UserError(
            f"no OPC UA client is trusted. Copy the PLC's certificate (DER or PEM) into "
            f"{trusted_folder(folder)}, and have the PLC trust {identity.certificate}"
        )
    return identity


async def _configured_server(listener: socket.socket, identity: Identity | None) -> Server:
    server = Server()
    server.set_server_name("vision-station")
    server.set_endpoint("opc.tcp://{}:{}".format(*listener.getsockname()))
    server.application_type = ua.ApplicationType.Server
    server.limits = replace(server.limits, max_message_size=MAX_MESSAGE_BYTES, max_chunk_count=32)
    server.iserver.max_session_timeout_ms = SILENCE_S * 1000
    # Without user names there is no way to become asyncua's administrator.
    server.set_identity_tokens([ua.AnonymousIdentityToken])
    server.set_security_policy([*_ENCRYPTING] if identity else [ua.SecurityPolicyType.NoSecurity])
    await server.init()
    await server.set_application_uri(identity.uri if identity else f"{NAMESPACE}:station")
    if identity:
        await server.load_certificate(identity.certificate)
        await server.load_private_key(identity.key)
    return server
