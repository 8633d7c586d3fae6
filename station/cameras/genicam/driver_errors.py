"""The exceptions that the GenICam libraries raise."""

import logging
from collections.abc import Callable

from genicam import genapi, gentl

# The transport layer and the node map each have a base class of this name; they are unrelated.
DRIVER_ERRORS: tuple[type[Exception], ...] = (gentl.GenericException, genapi.GenericException)
BUSY_ERRORS: tuple[type[Exception], ...] = (
    gentl.ResourceInUseException,
    gentl.AccessDeniedException,
    gentl.BusyException,
)

_log = logging.getLogger(__name__)


def describe(error: BaseException) -> str:
    """One line, never empty: the drivers' time-outs carry no message."""
    return " ".join(str(error).split()) or type(error).__name__


def release(step: Callable[[], object]) -> bool:
    """Run one step of a teardown, whose other steps must follow whatever it raises."""
    try:
        step()
    except Exception as error:
        _log.warning("While releasing the camera: %s", describe(error))
        return False
    return True
