"""Virtual time, and an asyncio loop that runs on it. Nothing here ever waits."""

import asyncio
from collections import deque
from heapq import heappop, heappush
from itertools import count


def finish(coroutine):
    """The result of a coroutine that never has to wait."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("it waited")


class Timeline:
    def __init__(self):
        self.now = 0.0
        self.failure = None
        """An exception that the server caught. It is raised again once its event is over."""
        self._events, self._order = [], count()

    def later(self, ms, event, *arguments):
        heappush(self._events, (self.now + ms, next(self._order), event, arguments))

    def at(self, when, event, *arguments):
        heappush(self._events, (max(self.now, when), next(self._order), event, arguments))

    def run(self, ms):
        end, events = self.now + ms, self._events
        try:
            while events and events[0][0] <= end:
                self.now, _, event, arguments = heappop(events)
                event(*arguments)
                if self.failure:
                    raise self.failure
        finally:
            asyncio._set_running_loop(None)
        self.now = end

    def run_until(self, condition, ms, otherwise):
        end = self.now + ms
        while not (result := condition()):
            assert self.now < end, otherwise
            self.run(250)
        return result


class _Call:
    __slots__ = ("arguments", "callback")

    def __init__(self, callback, arguments):
        self.callback, self.arguments = callback, arguments

    def cancel(self):
        self.callback = None


class Loop(asyncio.AbstractEventLoop):
    """One process's. It can be frozen or killed between any two events."""

    def __init__(self, timeline):
        self._timeline, self._ready, self._backlog = timeline, deque(), []
        self.alive, self.frozen_until = True, 0

    def do(self, event, *arguments):
        """Now, or in order on waking, or never."""
        if not self.alive:
            return
        if self._backlog or self._timeline.now < self.frozen_until:
            self._backlog.append((event, arguments))
            return
        asyncio._set_running_loop(self)
        event(*arguments)
        ready = self._ready
        while ready:
            call = ready.popleft()
            if call.callback:
                call.callback(*call.arguments)

    def freeze(self, ms):
        self.frozen_until = max(self.frozen_until, self._timeline.now + ms)
        self._timeline.later(ms + 1, self._wake)

    def time(self):
        return self._timeline.now / 1000

    def call_soon(self, callback, *arguments, context=None):
        self._ready.append(call := _Call(callback, arguments))
        return call

    def call_later(self, delay, callback, *arguments, context=None):
        call = _Call(callback, arguments)
        self._timeline.later(delay * 1000, self._ring, call)
        return call

    def call_at(self, when, callback, *arguments, context=None):
        return self.call_later(max(0, when - self.time()), callback, *arguments)

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coroutine, **options):
        return asyncio.Task(coroutine, loop=self)

    def get_debug(self):
        return False

    def call_exception_handler(self, context):
        if self.alive:
            self._timeline.failure = context.get("exception") or AssertionError(context["message"])

    def _ring(self, call):
        if call.callback:
            self.do(self._ready.append, call)

    def _wake(self):
        if self._timeline.now >= self.frozen_until:
            backlog, self._backlog = self._backlog, []
            for event, arguments in backlog:
                self.do(event, *arguments)
