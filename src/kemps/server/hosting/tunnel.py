"""A public link with no server of one's own: a quick tunnel, by the user's own cloudflared."""

import asyncio
import re
import shutil
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from yarl import URL

from kemps.game.errors import InvalidInput
from kemps.server.logs import log

STARTING_SECONDS = 45
STOPPING_SECONDS = 2

# cloudflared logs the link alone on a line, in a box. Its errors name api.trycloudflare.com.
_LINK = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")


@asynccontextmanager
async def quick_tunnel(local: URL) -> AsyncIterator[URL]:
    """Yields the public address of `local`, for as long as the block runs."""
    program = shutil.which("cloudflared")
    if program is None:
        raise InvalidInput("no_cloudflared")
    # An update would restart it under another link, as a process that we could not stop.
    command = program, "tunnel", "--no-autoupdate", "--url", str(local.origin())
    try:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
    except OSError as error:
        raise InvalidInput("tunnel_failed", cause=str(error)) from None
    assert process.stderr
    try:
        link = await _read_link(process.stderr)
        watching = asyncio.create_task(_watch(process.stderr))
        try:
            yield link
        finally:
            watching.cancel()
    finally:
        # Asked politely, it can wait 30 s for connections, and ours are already closed.
        with suppress(ProcessLookupError, TimeoutError):
            process.terminate()
            await asyncio.wait_for(process.wait(), STOPPING_SECONDS)
        if process.returncode is None:
            process.kill()
            await process.wait()


async def _read_link(output: asyncio.StreamReader) -> URL:
    last = "(nothing)"
    with suppress(TimeoutError):
        async with asyncio.timeout(STARTING_SECONDS):
            async for line in output:
                last = line.decode(errors="replace").strip() or last
                if found := _LINK.search(last):
                    return URL(f"{found[1]}/")
    raise InvalidInput("tunnel_failed", cause=last)


async def _watch(output: asyncio.StreamReader) -> None:
    """Keep reading, or a full pipe would stop the tunnel."""
    while await output.read(2**16):
        pass
    await asyncio.sleep(STOPPING_SECONDS * 3)  # Ctrl+C reaches it too, and that needs no warning.
    log.error("cloudflared has stopped, so the public link is dead. Restart kemps for a new one.")
