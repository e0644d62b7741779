"""Programs that stand in for those which would reach beyond a test: a browser, and cloudflared."""

import sys

from tests.support.server import wait_until

FRIENDS = "https://plum-otter-quiet-lamp.trycloudflare.com/"

_OPENING = """\
2026-01-01T20:00:00Z INF Read the terms at https://www.cloudflare.com/website-terms/
2026-01-01T20:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
"""
OPENED = f"""{_OPENING}\
2026-01-01T20:00:03Z INF +-----------------------------------------------------+
2026-01-01T20:00:03Z INF |  Your quick Tunnel has been created! Visit it at:   |
2026-01-01T20:00:03Z INF |  {FRIENDS[:-1]}    |
2026-01-01T20:00:03Z INF +-----------------------------------------------------+
2026-01-01T20:00:04Z INF Registered tunnel connection connIndex=0 protocol=quic
"""
OFFLINE = f"""{_OPENING}\
failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host
"""


class StandIn:
    """It notes its id and arguments, prints `output`, and may stay until its parent goes."""

    def __init__(self, path, output="", stays=False):
        self.path, self._calls = path, path.with_suffix(".calls")
        self._calls.touch()
        self.behave(output, stays)

    def behave(self, output, stays=False):
        self.path.write_text(
            f"#!{sys.executable}\n"
            "import os, sys, time\n"
            "parent = os.getppid()\n"
            f"with open({str(self._calls)!r}, 'a') as calls:\n"
            "    calls.write(' '.join([str(os.getpid()), *sys.argv[1:]]) + '\\n')\n"
            f"print({output!r}, end='', file=sys.stderr, flush=True)\n"
            f"while {stays} and os.getppid() == parent:\n"
            "    time.sleep(0.1)\n"
        )
        self.path.chmod(0o755)

    def call(self, number):
        """The process id and the arguments of its run of this number, from 1."""
        wait_until(lambda: len(self.calls) >= number, f"{self.path.name} to be run")
        pid, *arguments = self.calls[number - 1].split()
        return int(pid), arguments

    @property
    def calls(self):
        return self._calls.read_text().splitlines()
