"""A PLC's OPC UA client."""

import asyncio
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from asyncua import Client, ua
from asyncua.crypto.security_policies import SecurityPolicyBasic256Sha256
from asyncua.ua.uaerrors import BadLocked, UaError

from station.plc.signals import PlcBlock, StationBlock, Words
from station.plc.transports.endpoints import OpcUaServerEndpoint
from station.plc.transports.opcua.certificates import identity_in, trusted_folder
from station.plc.transports.opcua.nodes import array_of, node_id
from station.plc.transports.transport import LinkError, reason_for, silence_library

TIMEOUT_S = 1.0


class OpcUaPort:
    def __init__(self, station: OpcUaServerEndpoint) -> None:
        silence_library("asyncua")
        self._station, folder = station, station.certificates
        self._identity = identity_in(folder, "simulator") if folder else None
        self._client: Client | None = None
        # The loop runs between calls too, since the client renews its channel by itself.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="plc-port", daemon=True)
        self._thread.start()

    def exchange(self, plc_words: Words | None) -> Words:
        try:
            return self._await(self._exchange(plc_words))
        except (OSError, UaError) as error:
            self._await(self._disconnect())
            raise LinkError(self._explain(error)) from error

    def close(self) -> None:
        if not self._loop.is_closed():
            self._await(self._disconnect())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def _await[ResultT](self, work: Coroutine[Any, Any, ResultT]) -> ResultT:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _exchange(self, plc_words: Words | None) -> Words:
        client = self._client or await self._connect()
        if plc_words is not None:
            await client.get_node(node_id(PlcBlock)).write_data_value(
                ua.DataValue(array_of(plc_words))
            )
        return tuple(await client.get_node(node_id(StationBlock)).read_value())

    async def _connect(self) -> Client:
        station = self._station
        client = Client(f"opc.tcp://{station.reachable_host}:{station.port}", TIMEOUT_S)
        if own := self._identity:
            client.application_uri = own.uri
            # The station's certificate is pinned where the two share a folder.
            pinned = own.certificate.with_stem("station")
            await client.set_security(
                SecurityPolicyBasic256Sha256,
                own.certificate,
                own.key,
                server_certificate=str(pinned) if pinned.exists() else None,
            )
        await client.connect()
        self._client = client
        return client

    async def _disconnect(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            with suppress(OSError, UaError):
                await client.disconnect()

    def _explain(self, error: Exception) -> str:
        advice = "Check the address, and that the station runs"
        if isinstance(error, BadLocked):
            advice = "Stop the other client that writes the PLC block"
        elif self._identity and isinstance(error, UaError):
            certificate = self._identity.certificate
            advice = f"Copy {certificate} into the station's {trusted_folder(certificate.parent)}"
        return f"No OPC UA link to {self._station.place} ({reason_for(error)}). {advice}."
