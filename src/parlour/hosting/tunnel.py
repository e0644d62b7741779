"""An HTTPS address for distant friends, from `cloudflared`'s quick tunnel."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from parlour.hosting.ports import LOOPBACK

# A failure may quote the address at which tunnels are asked for.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_STAMP = re.compile(r"^\S+Z [A-Z]{3} ")
_PATIENCE_SECONDS = 45

# Where its installers put it, which may not have been on the PATH when the server started.
_USUAL_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
)
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALLERS = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}


class Sharing(Struct, frozen=True):
    state: Literal["off", "starting", "on"] = "off"
    address: str | None = None
    """The home page's, while it is on."""
    problem: str | None = None
    """Why it is off, unless that was asked for."""


class Tunnel:
    """It leads to a loopback `port` of its own, which is how its visitors are told from others."""

    def __init__(self, port: int | None = None, tell: Callable[[Sharing], None] | None = None):
        self.port = port
        self.sharing = Sharing()
        self._tell = tell
        self._running: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Begin to open it, unless that has been done. `sharing` says how it goes."""
        if self.sharing.state != "off":
            return
        if (program := _find_program()) is None:
            self._become(Sharing(problem=_how_to_install()))
        else:
            self._become(Sharing("starting"))
            self._running = asyncio.create_task(self._run(program))

    async def stop(self) -> None:
        if (running := self._running) is not None:
            running.cancel()
            await asyncio.wait([running])
        if self._running is running:
            self._become(Sharing())

    async def _run(self, program: str) -> None:
        try:
            process = await asyncio.create_subprocess_exec(
                *(program, "tunnel", "--no-autoupdate", "--url", f"http://{LOOPBACK}:{self.port}"),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        except OSError as error:
            self._become(Sharing(problem=f"cloudflared would not start: {error.strerror}."))
            return
        try:
            assert process.stdout is not None
            problem = await self._follow(process.stdout)
        finally:
            with suppress(ProcessLookupError):
                process.kill()  # Asked nicely, it would wait half a minute for the phones.
            await process.wait()
        self._become(Sharing(problem=problem))

    async def _follow(self, output: asyncio.StreamReader) -> str:
        """Read what it prints until it stops, and say why it did."""
        line = ""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS) as waiting:
                async for printed in output:
                    line = printed.decode(errors="replace").strip() or line
                    if self.sharing.address is None and (found := _ADDRESS.search(line)):
                        waiting.reschedule(None)
                        self._become(Sharing("on", f"{found[0]}/"))
        except TimeoutError:
            return "cloudflared was given no address. Check that this computer is on the internet."
        except ValueError:
            return "cloudflared printed a line that was too long to read."
        return f"cloudflared has stopped. Its last words were: {_STAMP.sub('', line)[:300]}"

    def _become(self, sharing: Sharing) -> None:
        if sharing != self.sharing:
            self.sharing = sharing
            if self._tell:
                self._tell(sharing)


def _find_program() -> str | None:
    folders = [*os.get_exec_path(), *map(os.path.expandvars, _USUAL_FOLDERS)]
    chosen = os.environ.get("PARLOUR_CLOUDFLARED", "cloudflared")
    return shutil.which(chosen, path=os.pathsep.join(folders))


def _how_to_install() -> str:
    command = _INSTALLERS.get(sys.platform)
    typed = f", or type this in a terminal: {command}" if command else ""
    return f"Inviting friends needs cloudflared, which is free. Install it from {_DOWNLOADS}{typed}"
