"""What a socket's end means to its table."""

import asyncio
import socket
from types import SimpleNamespace

from kemps.server.sockets.conversation import Conversation
from kemps.server.sockets.frames import PROTOCOL_ERROR, TEXT
from kemps.server.sockets.link import Courier, SocketLink
from kemps.server.tables.beat import Beat, clock
from tests.server.test_frames import HELLO


async def test_a_socket_that_breaks_off_is_dropped_as_of_now_and_not_of_its_last_word():
    """A table judges its lease by the time that it is given."""
    ours, theirs = socket.socketpair()
    _, writer = await asyncio.open_connection(sock=ours)
    courier, dropped = Courier(), asyncio.get_running_loop().create_future()
    table = SimpleNamespace(join=lambda *_: "Ann", drop=lambda _, now: dropped.set_result(now))
    conversation = Conversation(SocketLink(writer.transport, courier), Beat(courier.deliver), table)
    broken_at = clock()
    conversation.take(TEXT, HELLO, broken_at - 4000)
    conversation.break_off(PROTOCOL_ERROR)
    assert await asyncio.wait_for(dropped, 10) >= broken_at
    writer.close()
    theirs.close()
