"""Keeps what a release's users would have, for the tests of every later one.

Run it once at each release: `python -m tests.releases.keep tests/releases/VERSION`.
What it writes is never rewritten.
"""

import asyncio
import json
import re
import secrets
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

import aiohttp
from playwright.sync_api import expect, sync_playwright

import kemps
from tests.chromium import chromium_path
from tests.server.caller import Caller, deal, eventually, new_table, party, play_hand, start
from tests.server.crowd import Member, gather, night
from tests.serving import serving
from tests.store.postgres import Postgres
from tests.trials.regulars import regulars
from tests.web import kept, kitchen, players

ROOT = Path(kemps.__file__).parents[2]
LONGEST = "👍🏽" * 16


async def lobby(http, url):
    ann, bo = callers = await party(http, url, people=2)
    await ann.say("set_seats", seats=6)
    await ann.say("set_bot", seat=1, level="hard")
    await ann.say("set_rules", rules={"preset": "letters", "word": "PIG"})
    await ann.say("set_pace", pace="relaxed")
    await ann.say("lock", locked=True, id=9)
    await bo.hear("view", locked=True)
    return callers


async def in_mid_hand(http, url):
    callers = await start(await party(http, url), target=7)
    for _ in range(3):
        await play_hand(callers)
    await callers[1].say("choose_signal", gesture="fan", moment="sweep")
    await callers[1].say("suggest_new_signal")
    await callers[1].say("mark", team=0, gesture="ear", mark="suspect")
    await deal(callers)
    return callers


async def real_faces(http, url):
    table = await new_table(http, url)
    ann = await Caller(http, table).join()
    await ann.say("set_faces", real=True)
    await ann.hear("view", real_faces=True)
    others = [await Caller(http, table, name).join() for name in ("Bo", "Cy", "李", "Ed")]
    watcher = await Caller(http, table, None).join(watch=True)
    await play_hand(await start([ann, *others, watcher]))
    return [ann, *others, watcher]


async def finished(http, url):
    callers = await start(await party(http, url, people=3), preset="letters", word="NO")
    for _ in range(2):
        await play_hand(callers)
    return callers


async def spies(http, url):
    """Paused between hands, after at least two guesses."""
    async with regulars(http, url, 1, Random(1), spies=1) as (table,):
        callers, host = table.callers, table.callers[0]
        await eventually(lambda: len(table.guesses) > 1 and host.view["phase"] == "between")
    await host.say("pause", paused=True)
    await eventually(lambda: all(caller.view["paused"] for caller in callers))
    return callers


async def party_in_its_second_round(http, url):
    """Round 1 was played at its tables. Round 2 has real decks, and is paused with a result in."""
    async with night(http, url, 8, Random(1), calls=1) as crowd:
        await crowd.play(1)
    organiser, members, spare = crowd.organiser, crowd.members, secrets.token_urlsafe(24)
    ids = [member.view["me"]["id"] for member in members]
    await organiser.say("approve", members=ids[:3])
    await organiser.say("rename", member=ids[3], name="李")
    await organiser.say("keep_spare", token=spare)
    await organiser.say("set", real_decks=True, pairing="fixed", minutes=7, locked=True)
    await organiser.say("start_round", round=2)
    await organiser.say("enter_result", round=2, table=1, scores=[3, -1], sure=True)
    await organiser.say("remove", member=ids[-1])
    await organiser.say("pause", paused=True)
    for member in (people := [organiser, *members[:-1]]):
        await member.sees(lambda view: view["round"]["paused"])
    return {
        "code": organiser.table[-6:],
        "people": [{"token": m.token, "name": m.name, "view": m.view} for m in people],
        "removed": members[-1].token,
        "spare": spare,
        "tables": [code for code, _ in crowd.tables.values() if code],
    }


async def party_in_mid_round(url):
    """On phones, paused after a hand. One has a very long name, one has left, one is away."""
    async with aiohttp.ClientSession() as http:
        organiser, members = await gather(http, url, 7)
        members.append(await Member(http, organiser.table, LONGEST).join())
        await organiser.say("start_round", round=1)
        seats = [await member.sit() for member in members]
        first = [seat for seat in seats if seat.table == seats[0].table]
        for seat in first:
            await seat.say("ready", hand=seat.view["hand"])
        await first[0].hear("view", phase="playing")
        await first[0].say("kemps", hand=first[0].view["hand"])
        await organiser.sees(lambda view: any(table["scores"] for table in view["tables"]))
        await organiser.say("pause", paused=True)
        await members[1].say("leave")
        await members[2].socket.close()
        await organiser.sees(lambda view: sum(not who["here"] for who in view["members"]) == 2)
        await organiser.sees(lambda view: view["round"]["paused"])
        tokens = [member.token for member in (organiser, *members)]
        return {"code": organiser.table[-6:], "tokens": tokens, "view": organiser.view}


def keep_party(folder):
    with tempfile.TemporaryDirectory() as work:
        with serving(Path(work)) as url:
            write(folder / "party.json", asyncio.run(party_in_mid_round(url)))
        shutil.copy(Path(work, "kemps.db"), folder / "party.db")


async def play(url):
    """For each table its code, everyone's token and last view, and its record if it has one.

    The party is under "party".
    """
    scenes, found = (lobby, in_mid_hand, real_faces, finished, spies), {}
    async with aiohttp.ClientSession() as http:
        tables = await asyncio.gather(*(scene(http, url) for scene in scenes))
        for scene, callers in zip(scenes, tables, strict=True):
            answer = await http.get(f"{callers[0].table}/record")
            found[scene.__name__] = {
                "code": callers[0].table[-6:],
                "people": [{"token": c.token, "name": c.name, "view": c.view} for c in callers],
                "record": await answer.json() if answer.ok else None,
            }
        found["party"] = await party_in_its_second_round(http, url)
    return found


def browse(url):
    """What the pages keep, after a score sheet, a draw, a lost match and a seat in another."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        kitchen.tap(kitchen.start_sheet(page, url), *kitchen.REDS_SCORE)
        kitchen.expect_scores(page, 1, 0)
        link = kitchen.link_of(page).removeprefix(url)
        page.goto(f"{url}picker/")
        kitchen.name_teams(page, ("Reds", "Blues"))
        kitchen.tap(page, "Draw signals")
        players.from_home(page, url, "Zoë", "Play against bots")
        for _ in range(5):
            players.deal(page)
            kitchen.tap(page, "Kemps!")
        players.skip_to_the_results(page)
        expect(kept.replays(kept.your_matches(page, url))).to_be_visible()
        history = json.loads(kept.saved(page))
        players.from_home(page, url, "Zoë", "Play against bots")
        players.menu(page, "Settings")
        page.get_by_label("Captions on gestures").check()
        expect(page.get_by_label("Captions on gestures")).to_be_checked()
        stored = page.evaluate("() => ({local: {...localStorage}, session: {...sessionStorage}})")
        return stored | {"sheet_link": link, "history": history}


def keep_databases(folder):
    with tempfile.TemporaryDirectory() as work, Postgres() as postgres:
        with serving(Path(work)) as url:
            write(folder / "sqlite.json", asyncio.run(play(url)))
            write(folder / "browser.json", browse(url))
        shutil.copy(Path(work, "kemps.db"), folder / "sqlite.db")
        database = postgres.new_database()
        with serving(Path(work), "--database", database) as url:
            write(folder / "postgres.json", asyncio.run(play(url)))
        dump = postgres.run("pg_dump", "--no-owner", database).decode()
        (folder / "postgres.sql").write_text(re.sub(r"(?m)^(--.*|\\(un)?restrict .*)?\n", "", dump))


def keep_programs(folder):
    """The manual's examples and the protocol's schema. As text, so that no linter changes them."""
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    blocks = {
        page.name: re.findall(r"(?s)```(python|pycon)\n(.*?)```", page.read_text("utf-8"))
        for page in pages
    }
    examples = {file.name: file.read_text("utf-8") for file in sorted(ROOT.glob("examples/*.py"))}
    manual = {page: found for page, found in blocks.items() if found}
    write(folder / "programs.json", {"manual": manual, "examples": examples})
    write(folder / "schema.json", json.loads((ROOT / "docs/protocol.schema.json").read_bytes()))


def write(file, value):
    file.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(exist_ok=True)
    keep_programs(folder)
    keep_databases(folder)
    keep_party(folder)
