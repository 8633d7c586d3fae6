"""Results and alarms for plant systems. Nothing is subscribed to: a retained command replays."""

import hashlib
import json
import logging
import queue
import socket
import ssl
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urlsplit

from calibration.errors import UserError
from calibration.extras import require_extra
from station.plc.mqtt_settings import DEFAULT_PORTS, PASSWORD_VARIABLE, MqttSettings
from station.plc.transports.transport import reason_for

if TYPE_CHECKING:
    from paho.mqtt.reasoncodes import ReasonCode

MAX_WAITING = 1000
KEEPALIVE_S = 5
MAX_UNCONFIRMED = 1000
_LAST_WORDS_S = 0.5
_AT_LEAST_ONCE = 1
_log = logging.getLogger(__name__)


class MqttReporter:
    def __init__(self, settings: MqttSettings, data_directory: Path = Path()) -> None:
        """Returns at once, and connects by itself. Raises UserError for an unusable file."""
        require_extra("paho", "mqtt", "MQTT")
        from paho.mqtt.client import Client
        from paho.mqtt.enums import CallbackAPIVersion

        assert settings.url is not None
        broker = urlsplit(settings.url)
        self.problem: str | None = None
        """Why the broker cannot be reached now, with the fix."""
        self.dropped = 0
        """Reports that were given up, as when the broker was away for too long."""
        self._url, self._prefix = settings.url, settings.topic_prefix
        self._waiting: queue.Queue[tuple[str, Callable[[], dict[str, Any]]] | None] = queue.Queue()
        self._counting = threading.Lock()
        # With the same id, a reconnection ends the old session. Otherwise the broker would publish
        # that session's will later, over the new session's `online`.
        client_id = settings.client_id or derive_client_id(settings.topic_prefix, data_directory)
        self._client = client = Client(CallbackAPIVersion.VERSION2, client_id)
        if settings.username:
            client.username_pw_set(settings.username, settings.read_password())
        if broker.scheme == "mqtts":
            client.tls_set_context(_tls_context(settings))
        client.will_set(f"{self._prefix}/status", "offline", _AT_LEAST_ONCE, retain=True)
        client.max_queued_messages_set(MAX_UNCONFIRMED)
        client.reconnect_delay_set(1, 5)
        client.on_connect, client.on_disconnect = self._on_connect, self._on_disconnect
        client.on_connect_fail = self._on_connect_fail
        port = broker.port or DEFAULT_PORTS[broker.scheme]
        client.connect_async(broker.hostname or "", port, KEEPALIVE_S)
        client.loop_start()
        self._thread = threading.Thread(target=self._send, name="mqtt", daemon=True)
        self._thread.start()

    def publish(
        self, kind: Literal["result", "alarm"], payload: Callable[[], dict[str, Any]]
    ) -> None:
        """Returns at once, and never raises. `payload` is called later, by another thread."""
        if self._waiting.qsize() < MAX_WAITING:
            self._waiting.put((kind, payload))
        else:
            self._count_drop()

    def close(self) -> None:
        """Sends what waits and says goodbye, for half a second at most."""
        self._waiting.put(None)
        self._thread.join(_LAST_WORDS_S)

    def _send(self) -> None:
        last = None
        while entry := self._waiting.get():
            kind, payload = entry
            try:
                text = json.dumps(payload(), allow_nan=False, default=str)
            except Exception:
                # A report is never worth the ones after it.
                if self._count_drop() == 1:
                    _log.exception("An MQTT %s could not be written as JSON", kind)
                continue
            sent = self._client.publish(f"{self._prefix}/{kind}", text, _AT_LEAST_ONCE)
            if sent.rc.name == "MQTT_ERR_QUEUE_SIZE":
                self._count_drop()
            else:
                last = sent
        if last is not None and self._client.is_connected():
            with suppress(RuntimeError):
                last.wait_for_publish(_LAST_WORDS_S)
        # A broker publishes the will only if the client leaves without a word.
        self._say("offline")
        self._client.disconnect()
        self._client.loop_stop()

    def _count_drop(self) -> int:
        with self._counting:
            self.dropped += 1
            return self.dropped

    def _say(self, status: str) -> None:
        # Unconfirmed, so that it neither waits behind a full queue nor is sent again when stale.
        self._client.publish(f"{self._prefix}/status", status, retain=True)

    def _on_connect(self, _client: Any, _data: Any, _flags: Any, code: ReasonCode, _: Any) -> None:
        if code.is_failure:
            self.problem = (
                f"{self._url} refuses the station ({code}). Check `username`, and "
                f"`password_file` or the variable {PASSWORD_VARIABLE}."
            )
        else:
            self.problem = None
            self._say("online")
            if self.dropped:
                _log.warning("%d MQTT reports have been dropped in this run", self.dropped)

    def _on_connect_fail(self, *_: Any) -> None:
        error = sys.exception()  # paho calls this while it handles the error, and omits it.
        untrusted = isinstance(error, ssl.SSLCertVerificationError)
        advice = "`ca_file` and the host's name" if untrusted else "its address, and that it runs"
        reason = reason_for(error) if error else "no answer"
        self.problem = f"No link to the MQTT broker {self._url} ({reason}). Check {advice}."

    def _on_disconnect(
        self, _client: Any, _data: Any, _flags: Any, code: ReasonCode, _: Any
    ) -> None:
        if code.is_failure and self.problem is None:
            self.problem = f"The link to the MQTT broker {self._url} was lost. Check that it runs."


def derive_client_id(topic_prefix: str, data_directory: Path) -> str:
    """Return a per-station id of 23 alphanumeric characters, which every broker must accept."""
    identity = json.dumps([socket.gethostname(), str(data_directory.resolve()), topic_prefix])
    return f"vision{hashlib.sha256(identity.encode()).hexdigest()}"[:23]


def _tls_context(settings: MqttSettings) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=settings.ca_file)
    except OSError as error:
        raise UserError(
            f"{settings.ca_file}: not readable as PEM certificates ({reason_for(error)})"
        ) from error
