"""What the operator can watch. No label names a table or a player."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

COMMANDS = Counter("kemps_commands_total", "Commands received.")
BUSY = Gauge("kemps_busy_ratio", "The share of its time that the process is busy.")
TABLES = Gauge("kemps_tables", "Tables in memory.")
PARTIES = Gauge("kemps_parties", "Parties in memory.")
STALLED = Gauge("kemps_stalled_tables", "Tables that are waiting for the database.")
SOCKETS = Gauge("kemps_sockets", "Open sockets.")
CREATED = Counter("kemps_tables_created_total", "Tables created.")
PARTIES_CREATED = Counter("kemps_parties_created_total", "Parties created.")
HANDS = Counter("kemps_hands_total", "Hands finished and saved.")
FAILED_SAVES = Counter("kemps_save_failures_total", "Attempts to save that failed.")
FAILED_TABLES = Counter("kemps_table_failures_total", "Tables reloaded after an exception.")
LOST = Counter("kemps_tables_lost_total", "Tables that another process took over.")
LIMITED = Counter("kemps_limited_total", "Refusals, by the limit that was reached.", ["limit"])
SAVES = Histogram("kemps_save_duration_seconds", "Time to save a table.")


def metrics_app() -> web.Application:
    """An app of its own, for a port of its own, so that no proxy rule can expose it by mistake."""

    async def show(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", show)
    return app
