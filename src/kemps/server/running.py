"""The server's life: listen, serve until told to stop, then say goodbye."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from aiohttp import web

from kemps.game.errors import KempsError
from kemps.server.garbage import tune_collector
from kemps.server.hosting.accepting import accepting, runner_of
from kemps.server.hosting.lan import LOOPBACK, Lan
from kemps.server.hosting.ports import listen
from kemps.server.hosting.share import Share
from kemps.server.hosting.switches import Switches
from kemps.server.http.address_limits import AddressLimits
from kemps.server.http.network import Network
from kemps.server.http.operator import Operator
from kemps.server.http.routes import Routes
from kemps.server.logs import log
from kemps.server.metrics import metrics_app
from kemps.server.settings import Settings
from kemps.server.sources import Sources
from kemps.server.tables.registry import Registry
from kemps.store.opening import open_store

PORTS_TO_TRY = 100
SWITCH_SECONDS = 0.0002
"""SQLite's thread waits this long for the GIL, many times in a save. The default is 5 ms."""


def run(
    settings: Settings, ready: Callable[[Network], None], sources: Sources | None = None
) -> None:
    """Serve until Ctrl+C or SIGTERM. `ready` is called once players can come in."""
    sources = sources or Sources()
    sys.setswitchinterval(SWITCH_SECONDS)
    if sys.platform == "win32":
        asyncio.run(_serve(settings, ready, sources))
        return
    import resource

    import uvloop

    # The usual allowance of 1,024 open files would let one address use up every socket.
    with suppress(ValueError, OSError):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 65536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    uvloop.run(_serve(settings, ready, sources))


async def _serve(settings: Settings, ready: Callable[[Network], None], sources: Sources) -> None:
    _cancel_on_signals()
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as stack:
            tries = PORTS_TO_TRY if settings.next_port else 1
            listener = stack.enter_context(listen(settings.host, settings.port, tries))
            network = Network(settings, listener.getsockname()[1])
            store = await open_store(settings.database)
            stack.push_async_callback(store.database.close)
            log.info("Games are kept in %s", store.name)
            registry = Registry(store, settings, sources)
            await registry.start()
            if settings.metrics_port is not None:
                private = stack.enter_context(listen(settings.metrics_host, settings.metrics_port))
                await _start(stack, metrics_app(), private)
            await _open(stack, settings, network, listener, registry, sources)
            tune_collector()
            ready(network)
            await store.outdated.wait()
            raise KempsError("database_upgraded", database=store.name)
    log.info("Stopped")


async def _open(
    stack: AsyncExitStack,
    settings: Settings,
    network: Network,
    listener: socket.socket,
    registry: Registry,
    sources: Sources,
) -> None:
    def new_port() -> socket.socket:
        return stack.enter_context(listen(LOOPBACK, 0))

    share = Share(network)
    stack.push_async_callback(share.stop)  # After the goodbyes, which go through it.
    switches_port = new_port() if settings.switches else None
    operator = Operator(network, switches_port.getsockname()[1]) if switches_port else None
    app = Routes(registry, network, AddressLimits(settings, sources.clock), operator).app()
    app.on_shutdown.append(lambda _: registry.stop())
    runner = await stack.enter_async_context(runner_of(app))
    lan = Lan(network, runner)
    stack.push_async_callback(lan.stop)
    await lan.start(listener)
    if settings.share or settings.switches:
        tunnel_port = new_port()
        network.tunnel_port = tunnel_port.getsockname()[1]
        await stack.enter_async_context(accepting(tunnel_port, runner))
    if settings.share:
        await share.start()
    if operator and switches_port:
        await _start(stack, Switches(operator, network, lan, share).app(), switches_port)


async def _start(stack: AsyncExitStack, app: web.Application, listener: socket.socket) -> None:
    runner = await stack.enter_async_context(runner_of(app))
    await stack.enter_async_context(accepting(listener, runner))


def _cancel_on_signals() -> None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def stop() -> None:
        if task and not task.cancelling():
            task.cancel()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        # Under nohup, a closing terminal is to be ignored.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))
