"""The certificate folder: an identity made on first use, and the clients that are trusted."""

import os
import socket
from dataclasses import dataclass
from functools import partial
from ipaddress import IPv4Address
from pathlib import Path

import psutil
from asyncua.crypto import cert_gen
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID

from calibration.errors import UserError
from station.plc.transports.endpoints import LOOPBACK
from station.plc.transports.transport import reason_for

# A certificate that expires stops a line that nobody has touched.
VALID_DAYS = 25 * 365
ORGANIZATION = "vision-station"


@dataclass(frozen=True, slots=True)
class Identity:
    certificate: Path
    key: Path
    uri: str


def identity_in(folder: Path, name: str, address: str = LOOPBACK) -> Identity:
    """`name.der` and its key `name.pem`, made unless the certificate is there.

    A new certificate lists `address` and this PC's other IPv4 addresses. An existing one is never
    replaced, because clients trust its exact bytes.
    """
    certificate, key = folder / f"{name}.der", folder / f"{name}.pem"
    try:
        trusted_folder(folder).mkdir(parents=True, exist_ok=True)
        if not certificate.exists():
            _create(certificate, key, name, address)
        own = x509.load_der_x509_certificate(certificate.read_bytes())
        if load_pem_private_key(key.read_bytes(), None).public_key() != own.public_key():
            raise ValueError("they do not belong together")
        names = own.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return Identity(
            certificate, key, names.get_values_for_type(x509.UniformResourceIdentifier)[0]
        )
    except (OSError, ValueError, TypeError, IndexError, x509.ExtensionNotFound) as error:
        raise UserError(
            f"{certificate} and {key.name} cannot be used ({reason_for(error)}). "
            "Delete both to have new ones made."
        ) from error


def trusted_folder(folder: Path) -> Path:
    return folder / "trusted"


def trusted_in(folder: Path) -> set[bytes]:
    """As DER. A file that holds no certificate trusts nobody."""
    return {der for path in trusted_folder(folder).glob("*") if (der := _certificate_in(path))}


def _certificate_in(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
        is_pem = b"-----BEGIN" in content
        load = x509.load_pem_x509_certificate if is_pem else x509.load_der_x509_certificate
        return load(content).public_bytes(Encoding.DER)
    except OSError, ValueError:
        return None


def _list_addresses(configured_address: str) -> list[IPv4Address]:
    entries = (entry for interface in psutil.net_if_addrs().values() for entry in interface)
    addresses = {configured_address, *(it.address for it in entries if it.family == socket.AF_INET)}
    return sorted(it for it in map(IPv4Address, addresses) if not it.is_unspecified)


def _create(certificate: Path, key: Path, name: str, address: str) -> None:
    host = socket.gethostname().encode("idna").decode()
    private_key = cert_gen.generate_private_key()
    made = cert_gen.generate_self_signed_app_certificate(
        private_key,
        f"vision-station {name}",
        {"organizationName": ORGANIZATION},  # Required by OPC 10000-6, 6.2.2.
        [
            x509.UniformResourceIdentifier(f"urn:{host}:vision-station:{name}"),
            x509.DNSName(host),
            *map(x509.IPAddress, _list_addresses(address)),
        ],
        [ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH],
        VALID_DAYS,
    )
    key.unlink(missing_ok=True)
    with open(key, "xb", opener=partial(os.open, mode=0o600)) as stream:
        stream.write(cert_gen.dump_private_key_as_pem(private_key))
    certificate.write_bytes(made.public_bytes(Encoding.DER))
