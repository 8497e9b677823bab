"""Two processes on PostgreSQL, behind the real nginx with the configuration in deploy/."""

import ssl
from contextlib import ExitStack
from pathlib import Path

import aiohttp

from tests.serving import FAST_KEMPS, NO_ADDRESS_LIMITS, Server, free_port
from tests.store.postgres import certify, daemon

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_AROUND = """daemon off; master_process off; pid nginx.pid; error_log nginx.log; events {{}}
http {{
    access_log off; client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    {}
}}"""


class Cluster(ExitStack):
    def __init__(self, folder, first_database, second_database, program=FAST_KEMPS):
        super().__init__()
        self._folder, self._port = folder, free_port()
        self.url = f"https://127.0.0.1:{self._port}/games/kemps/"
        options = *NO_ADDRESS_LIMITS, "--public-url", self.url, "--trusted-proxy", "127.0.0.1"
        databases = first_database, second_database
        self.servers = [
            Server(folder, *options, "--database", url, program=program) for url in databases
        ]

    def start(self):
        for number, server in enumerate(self.servers):
            # With one seed, a table that moves could be dealt the same cards again.
            server.controls.reset(f"process {number}")
            self.enter_context(server)
        self._configure()
        options = "-p", self._folder, "-c", "nginx.conf", "-e", "nginx.log"
        self.enter_context(daemon("nginx", *options, port=self._port))

    def client(self):
        trusting = ssl.create_default_context(cafile=self._folder / "fullchain.pem")
        connector = aiohttp.TCPConnector(limit=0, ssl=trusting)
        origin = {"Origin": f"https://127.0.0.1:{self._port}"}
        return aiohttp.ClientSession(connector=connector, headers=origin)

    def trust_here(self):
        """For the library, which takes no certificate: aiohttp shares one default context."""
        aiohttp.connector._SSL_CONTEXT_VERIFIED.load_verify_locations(
            self._folder / "fullchain.pem"
        )

    def _configure(self):
        certify(self._folder, "privkey.pem", "fullchain.pem")
        text = CONFIGURATION.read_text()
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{self._port}",
            ":8001 ": f":{self.servers[0].port} ",
            ":8002 ": f":{self.servers[1].port} ",
            "/var/log/nginx/error.log": "nginx.log",
            "/etc/letsencrypt/live/example.org": str(self._folder),
        }.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        (self._folder / "nginx.conf").write_text(_AROUND.format(text))
