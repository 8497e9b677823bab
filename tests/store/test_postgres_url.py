"""URLs as hosts hand them out, against a real PostgreSQL and a real PgBouncer."""

import asyncio

import pytest

from kemps import KempsError
from kemps.store.opening import open_store
from tests.store.postgres import Postgres, pgbouncer
from tests.store.test_store import save


async def ask(url, sql):
    store = await open_store(url)
    try:
        return (await store.database.rows(sql))[0][0]
    finally:
        await store.database.close()


@pytest.fixture(scope="module")
def postgres():
    with Postgres(tls=True) as running:
        yield running


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.mark.parametrize(
    ("query", "encrypted"),
    [
        ("sslmode=require&channel_binding=require", True),  # Neon
        ("sslmode=require&connect_timeout=15&pgbouncer=true&connection_limit=1", True),
        ("sslmode=require&supa=base-pooler.x", True),  # Supabase
        ("", True),  # Heroku and Railway
        ("sslmode=disable", False),  # Fly
        ("sslmode=verify-full", True),
        ("sslmode=verify-full&sslrootcert=system", True),
        ("sslmode=no-verify&schema=public", True),
        ("ssl=true&channel_binding=prefer&gssencmode=disable&keepalives=1&connect_timeout=0", True),
    ],
)
async def test_a_hosts_url_works(postgres, url, monkeypatch, query, encrypted):
    monkeypatch.setenv("SSL_CERT_FILE", postgres.certificate)
    assert await ask(f"{url}?{query}", ENCRYPTED) == encrypted


async def test_settings_reach_the_server(url):
    query = "options=-c%20statement_timeout%3D7s&application_name=a+b"
    sql = "SELECT current_setting('statement_timeout') || current_setting('application_name')"
    assert await ask(f"{url}?{query}", sql) == "7sa b"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("sslmode=require&channel_binding=require", "certificate verify failed"),
        ("sslmode=disable&channel_binding=require", "certificate verify failed"),
        ("sslrootcert=system", "certificate verify failed"),
        ("sslmode=verify-full", "certificate verify failed"),
        ("sslmode=verify-full&sslcrl=revoked.pem", "sslrootcert=FILE"),
        ("channel_binding=required", "sets channel_binding"),
        ("gssencmode=require", "sets gssencmode"),
        ("require_auth=scram-sha-256", "sets require_auth"),
        ("sslmod=require", "sslmod"),
        ("sslmode:require", "cannot be read"),
    ],
)
async def test_a_safeguard_is_kept_or_refused_by_name(url, query, words):
    with pytest.raises(KempsError, match=words):
        await open_store(f"{url}?{query}")


async def test_channel_binding_takes_the_urls_own_authority_and_checks_the_name(postgres, url):
    query = f"channel_binding=require&sslrootcert={postgres.certificate}"
    assert await ask(f"{url}?{query}", ENCRYPTED)
    with pytest.raises(KempsError, match="mismatch"):
        await open_store(f"{url.replace('127.0.0.1', 'localhost')}?{query}")


async def test_processes_start_and_save_through_pgbouncer_in_transaction_mode(postgres):
    async def play(store, code):
        await store.heartbeat()
        assert await store.create(code)
        tenure = (await store.take(code)).tenure
        assert await store.save(tenure, save(code, "2S", ended=True))
        assert b"2S" in await store.record(code, 1)
        await store.release(tenure)

    with pgbouncer(postgres, postgres.new_database()) as url:
        stores = await asyncio.gather(*(open_store(f"{url}?pgbouncer=true") for _ in range(2)))
        await asyncio.gather(*(play(stores[n % 2], str(n)) for n in range(40)))
        for store in stores:
            await store.database.close()
