"""Files that come late, and what jumps when they do."""

# Run before the page's own code. A shift that a tap has caused counts too.
_NOTE_SHIFTS = """window.shifts = [];
const moved = ({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 60));
new PerformanceObserver((seen) => shifts.push(...seen.getEntries().map(moved)))
  .observe({ type: "layout-shift" });"""


def hold_back(page, url):
    """Returns what lets it through, whether or not the page has asked by then."""
    held = []
    page.route(url, lambda route: route.fallback() if held is None else held.append(route))

    def let_through():
        nonlocal held
        waiting, held = held, None
        for route in waiting:
            route.fallback()

    return let_through


def drawn(page):
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50)))")


def note_shifts(page):
    page.add_init_script(_NOTE_SHIFTS)


def shifts(page):
    """What has jumped since the page opened."""
    drawn(page)
    return page.evaluate("shifts")
