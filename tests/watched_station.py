"""The `station` command under an audit hook: it ends with status 99 on any use of the network.

Only a port on which the process itself listens is allowed, for the demo's own PLC.
"""

import os
import sys


def _is_own(address):
    import psutil

    listening = (c.laddr for c in psutil.Process().net_connections() if c.status == "LISTEN")
    return address[0] == "127.0.0.1" and tuple(address[:2]) in listening


def _refuse(event, arguments):
    if event == "socket.getaddrinfo" and arguments[:2] == ("127.0.0.1", 0):
        return  # to bind
    addresses = {"socket.connect": arguments[-1:], "socket.getaddrinfo": [arguments]}
    if any(map(_is_own, addresses.get(event, ()))):
        return
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "urllib.Request"):
        print(f"network use: {event} {arguments}", file=sys.stderr, flush=True)
        os._exit(99)


def watched_environment(home):
    """A fresh home, without the variables that make libraries keep quiet by themselves."""
    quiet = ("CI", "NNCF_CI", "TF_BUILD", "JENKINS_URL")
    kept = {name: value for name, value in os.environ.items() if name not in quiet}
    return {**kept, "HOME": str(home), "USERPROFILE": str(home), "LOCALAPPDATA": str(home)}


if __name__ == "__main__":
    sys.addaudithook(_refuse)
    for name in os.environ.get("ABSENT_MODULES", "").split():
        sys.modules[name] = None
    if seconds_per_step := os.environ.get("SECONDS_PER_STEP"):
        from engines.training import fitting
        from tests.step_clock import create_step_clock

        fitting.time = create_step_clock(float(seconds_per_step))
    from ui.cli.main import main

    main()
