"""One client's connection, with the checks that asyncua leaves out."""

import asyncio
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, cast, override

from asyncua import Server, ua
from asyncua.common.utils import ServiceError
from asyncua.server.binary_server_asyncio import OPCUAProtocol
from asyncua.server.uaprocessor import UaProcessor

from station.plc.transports.opcua.certificates import trusted_folder, trusted_in
from station.plc.transports.opcua.nodes import BlockNodes
from station.plc.transports.opcua.writes import current_guest
from station.plc.transports.serving import ClientIdentity, Guest, GuestList, is_local_address

MAX_MESSAGE_BYTES = 256 * 1024
# A client asks these without security, to learn which security to use.
_OPEN_TO_ALL = (
    ua.ObjectIds.GetEndpointsRequest_Encoding_DefaultBinary,
    ua.ObjectIds.FindServersRequest_Encoding_DefaultBinary,
)
_REGISTRATIONS = (
    ua.ObjectIds.RegisterServerRequest_Encoding_DefaultBinary,
    ua.ObjectIds.RegisterServer2Request_Encoding_DefaultBinary,
)


@dataclass(frozen=True, slots=True)
class Service:
    """What all connections share."""

    server: Server
    nodes: BlockNodes
    guests: GuestList
    certificates: Path | None


class Connection(OPCUAProtocol):
    def __init__(self, service: Service) -> None:
        server = service.server
        super().__init__(server.iserver, server._policies, [], [], server.limits)
        self._service = service

    @override
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        transport = cast(asyncio.Transport, transport)
        # peername is None if the client reset the connection while it was being accepted.
        address = (transport.get_extra_info("peername") or ("",))[0]
        is_local = is_local_address(address, transport.get_extra_info("sockname")[0])
        self._guest = Guest(transport.abort, ClientIdentity(address), is_local)
        self._service.guests.admit(self._guest)
        self.processor = _Requests(self._service, self._guest, transport)

    @override
    def connection_lost(self, exc: BaseException | None) -> None:
        self._service.guests.remove(self._guest)
        super().connection_lost(exc)

    @override
    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # It would collect as many gigabytes as a header announces.
        if len(self._buffer) > MAX_MESSAGE_BYTES:
            self._guest.hang_up()

    @override
    async def _process_one_msg(self, header: Any, buf: Any) -> bool:
        try:
            return await super()._process_one_msg(header, buf)
        except Exception:
            # It would carry on with a channel that has failed its signature check.
            self._guest.hang_up()
            return False


class _Requests(UaProcessor):
    def __init__(self, service: Service, guest: Guest, transport: asyncio.Transport) -> None:
        super().__init__(service.server.iserver, transport, service.server.limits)
        self.set_policies(service.server._policies)
        self._service, self._guest = service, guest

    @override
    async def _process_message(self, typeid: Any, requesthdr: Any, seqhdr: Any, body: Any) -> Any:
        if typeid.Identifier in _REGISTRATIONS:
            raise ServiceError(ua.StatusCodes.BadServiceUnsupported)
        if typeid.Identifier not in _OPEN_TO_ALL:
            self._check_trust()
        current_guest.set(self._guest)
        await self._service.nodes.refresh()
        keep_open = await super()._process_message(typeid, requesthdr, seqhdr, body)
        if self.session is not None and self.session.is_activated():
            self._service.guests.note_served(self._guest)
        return keep_open

    def _check_trust(self) -> None:
        """Require a trusted certificate on the channel. An unsecured channel has none."""
        folder, policy = self._service.certificates, self._connection.security_policy
        if folder is None:
            return
        if policy.peer_certificate not in self._trusted:
            self._service.guests.note_refusal(
                f"An OPC UA client at {self.name[0]} was refused. It must sign and encrypt, and "
                f"its certificate must be in {trusted_folder(folder)}."
            )
            raise ServiceError(ua.StatusCodes.BadSecurityChecksFailed)
        self._guest.identity = self._guest.identity._replace(certificate=policy.peer_certificate)

    @cached_property
    def _trusted(self) -> set[bytes]:
        """Read for each connection, so that trusting a client needs no restart."""
        assert self._service.certificates is not None
        return trusted_in(self._service.certificates)
