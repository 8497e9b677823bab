"""What stands in for the server on the static site. It runs in a Web Worker, and does no I/O.

Text goes in and JSON comes out. `web/net/local/` stores, waits and downloads.
"""

from kemps.local.requests import answer
from kemps.local.table import LocalTable

__all__ = ["LocalTable", "answer"]
