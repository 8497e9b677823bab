"""Starting the server from a terminal, and telling the person there where to play."""

import io
import threading
import webbrowser
from dataclasses import replace

import segno
import typer

from kemps.cli import whereabouts
from kemps.game.errors import InvalidInput
from kemps.server.http.network import Network
from kemps.server.logs import start_log
from kemps.server.running import run
from kemps.server.settings import Settings
from kemps.words import text


def launch(settings: Settings, log_level: str, *, playing: bool, browser: bool) -> None:
    """Serve until stopped. Someone who is `playing` is also told how to invite friends."""
    usual = whereabouts.usual_port() if settings.usual_port else None
    settings = replace(settings, port=usual or settings.port)

    def ready(network: Network) -> None:
        port = network.own.port or 0
        whereabouts.note_address(settings.database, network.own)
        if settings.usual_port and usual is None:
            whereabouts.note_usual_port(port)
        if settings.port not in (0, port):
            typer.echo(text("serve.other_port", usual=str(settings.port), port=str(port)))
        if settings.share:
            typer.echo(text("serve.tunnel_limit"))
        _announce(network, playing)
        if browser:
            # In a thread, because some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[str(network.own)], daemon=True).start()

    start_log(log_level)
    if settings.share:
        typer.echo(text("serve.tunnel_starting"))
    try:
        run(settings, ready)
    except InvalidInput as error:
        # Open the kemps that is already running, unless options ask for what it may lack.
        plain = settings.host == Settings.host and not (settings.share or settings.public_url)
        in_use = error.text.key == "error.database_in_use" and settings.usual_port and plain
        if not (other := in_use and whereabouts.running_at(settings.database)):
            raise
        typer.echo(text("serve.already", url=other))
        if browser:
            webbrowser.open(other)


def _announce(network: Network, playing: bool) -> None:
    typer.echo(text("serve.here", url=str(network.own)))
    links = [network.public] if network.public else network.lan_urls
    link = next(iter(links), None)
    if link:
        typer.echo(text("serve.anywhere" if network.public else "serve.network", url=str(link)))
    for other in links[1:]:
        typer.echo(text("serve.other_network", url=str(other)))
    if not playing:
        return
    if link:
        _show_qr_code(str(link))
    else:
        typer.echo(text("serve.alone" if network.private else "serve.no_network"))
    typer.echo(text("serve.stop"))


def _show_qr_code(link: str) -> None:
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True)
    for row in drawn.getvalue().splitlines():
        # White on black whatever the terminal's theme, or a phone would see it inverted.
        typer.secho(row, fg="bright_white", bg="black")
