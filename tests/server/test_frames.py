"""WebSocket frames, in whatever pieces the network brings them."""

import asyncio
from itertools import cycle, pairwise
from struct import pack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kemps.server.sockets.frames import (
    BINARY,
    CLOSE,
    FRAGMENT,
    PING,
    PONG,
    PROTOCOL_ERROR,
    TEXT,
    TOO_LARGE,
    BadFrame,
    FrameReader,
    close_frame,
    pong_frame,
)
from tests.server.caller import PATIENCE, eventually, new_table, party

LONGEST = 70_000
HELLO = b'{"do":"hello","protocol":1,"name":"Bo","token":"%s"}' % (b"b" * 22)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def sent(kind, payload=b"", *, final=True, key=b"\x9a\x00\x5c\xe1"):
    size = len(payload)
    length = pack("!B", 128 + size) if size < 126 else pack("!BH", 254, size % 2**16)
    if size >= 2**16:
        length = pack("!BQ", 255, size)
    masked = bytes(byte ^ mask for byte, mask in zip(payload, cycle(key)))
    return bytes([128 * final + kind]) + length + key + masked


def read(*pieces, longest=LONGEST):
    reader = FrameReader(longest)
    return [frame for piece in pieces for frame in reader.read(piece)]


def cut(data, places):
    return [data[a:b] for a, b in pairwise([0, *sorted(places), len(data)])]


def test_the_masked_example_of_rfc_6455():
    assert read(bytes.fromhex("818537fa213d7f9f4d5158")) == [(TEXT, b"Hello")]


@pytest.mark.parametrize("size", [0, 1, 125, 126, 2**16 - 1, 2**16, LONGEST])
def test_a_message_of_any_size_is_read_wherever_its_header_is_cut(size):
    message = bytes(size - 1) + b"!" if size else b""
    for place in range(16):
        assert read(*cut(sent(TEXT, message, key=bytes(4)), [place])) == [(TEXT, message)]


@seeded
@given(
    st.lists(st.lists(st.binary(max_size=200), min_size=1, max_size=4), max_size=5),
    st.sampled_from([TEXT, BINARY]),
    st.binary(min_size=4, max_size=4),
    st.lists(st.integers(0, 600), max_size=20),
)
def test_fragments_with_pings_between_them_are_joined(messages, kind, key, places):
    data, expected = b"", []
    for fragments in messages:
        for number, fragment in enumerate(fragments, 1):
            final = number == len(fragments)
            data += sent(FRAGMENT if number > 1 else kind, fragment, final=final, key=key)
            data += sent(PING, b"?")
            expected += [(TEXT, b"".join(fragments)) if final else (FRAGMENT, b""), (PING, b"?")]
    assert read(*cut(data, places)) == expected


@pytest.mark.parametrize(
    ("data", "code"),
    [
        pytest.param(b"\x81\x02hi", PROTOCOL_ERROR, id="not masked"),
        pytest.param(sent(0x40 + TEXT), PROTOCOL_ERROR, id="a reserved bit"),
        pytest.param(sent(3), PROTOCOL_ERROR, id="an unknown kind"),
        pytest.param(sent(FRAGMENT), PROTOCOL_ERROR, id="the end of nothing"),
        pytest.param(sent(TEXT, final=False) + sent(TEXT), PROTOCOL_ERROR, id="two at once"),
        pytest.param(sent(PING, final=False), PROTOCOL_ERROR, id="half a ping"),
        pytest.param(sent(PONG, bytes(126)), PROTOCOL_ERROR, id="a long pong"),
        pytest.param(sent(TEXT, bytes(201))[:4], TOO_LARGE, id="on its header alone"),
        pytest.param(b"\x81" + b"\xff" * 9, TOO_LARGE, id="the largest length"),
        pytest.param(
            sent(TEXT, bytes(200), final=False) + sent(FRAGMENT, b"!"), TOO_LARGE, id="in all"
        ),
    ],
)
def test_a_frame_that_breaks_the_rules_is_refused(data, code):
    with pytest.raises(BadFrame) as refusal:
        read(data, longest=200)
    assert refusal.value.code == code


@seeded
@given(st.binary(max_size=300), st.lists(st.integers(0, 300), max_size=5))
def test_any_bytes_give_the_same_answer_in_pieces_as_whole(data, places):
    def answer(*pieces):
        try:
            return read(*pieces, longest=200)
        except BadFrame as bad:
            return bad.code

    assert answer(*cut(data, places)) == answer(data)


async def bare_socket(server, table):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        f"GET /t/{table[-6:]}/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n".encode()
    )
    answer = await reader.readuntil(b"\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 101")
    assert b"deflate" not in answer
    return reader, writer


async def test_a_real_socket_answers_a_ping_and_closes_on_a_bad_frame(http, server):
    reader, writer = await bare_socket(server, await new_table(http, server.url))
    writer.write(sent(PING, b"there?") + b"\x81\x00")
    heard = await asyncio.wait_for(reader.read(), PATIENCE)
    assert heard == pong_frame(b"there?") + close_frame(PROTOCOL_ERROR)
    writer.close()


async def test_a_flood_of_empty_fragments_is_a_flood(http, server):
    reader, writer = await bare_socket(server, await new_table(http, server.url))
    writer.write(sent(TEXT, final=False) + sent(FRAGMENT, final=False) * 200)
    assert b"error.too_fast" in await asyncio.wait_for(reader.read(), PATIENCE)
    writer.close()


async def test_what_is_said_just_before_a_close_still_counts(http, server):
    (ann,) = await party(http, server.url, 1)
    reader, writer = await bare_socket(server, ann.table)
    writer.write(sent(TEXT, HELLO) + sent(TEXT, b'{"do":"sit","seat":3}') + sent(CLOSE))
    assert await asyncio.wait_for(reader.read(), PATIENCE) == close_frame(1000)
    await eventually(lambda: (bo := ann.view["seats"][3]) and bo["away"])
    writer.close()


async def test_a_hello_leaves_the_whole_burst_for_commands(http, server):
    reader, writer = await bare_socket(server, await new_table(http, server.url))
    commands = (b'{"do":"end","id":%d}' % number for number in range(1, 41))
    writer.write(b"".join(sent(TEXT, said) for said in (HELLO, *commands)))
    heard = await asyncio.wait_for(reader.readuntil(b'"id":40,'), PATIENCE)
    heard += await reader.readuntil(b"}")
    assert heard.count(b"error.only_in_match") == 40
    writer.close()
