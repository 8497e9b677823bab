"""What a server runs on unless a test says otherwise."""

from random import SystemRandom

from kemps.server import sources


def test_the_clock_starts_from_1970_and_ignores_later_changes_to_the_date(monkeypatch):
    monkeypatch.setattr(sources, "time", lambda: 1_800_000_000)
    monkeypatch.setattr(sources, "perf_counter", lambda: 7)
    clock = sources.Sources().clock
    assert clock() == 1_800_000_000_000
    monkeypatch.setattr(sources, "time", lambda: 0)
    monkeypatch.setattr(sources, "perf_counter", lambda: 9)
    assert clock() == 1_800_000_002_000


def test_tables_use_the_systems_secure_generator():
    assert type(sources.Sources().random()) is SystemRandom
