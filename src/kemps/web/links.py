"""Finds the files that a page needs, from how they name one another. It changes none of them."""

import posixpath
import re
from collections.abc import Iterable, Mapping

_IMPORT = re.compile(rb'^(?:import\s[^;"]*|export\s[^;"]*\sfrom\s)"([\w./-]+\.js)"', re.MULTILINE)
# But not a type in a comment, such as `import("./view.js").View`.
_ANY_FILE = re.compile(rb'"([\w./-]+\.(?:css|js|json|png|svg))"(?!\)\.[A-Z])')


def imported(files: Mapping[str, bytes], module: str) -> list[str]:
    """This module, and all that must arrive before it runs."""
    return _reachable(files, [module], _IMPORT)


def named(files: Mapping[str, bytes], start: Iterable[str]) -> list[str]:
    """These files, and all that they may ever load."""
    return _reachable(files, start, _ANY_FILE)


def _reachable(
    files: Mapping[str, bytes], start: Iterable[str], by: re.Pattern[bytes]
) -> list[str]:
    wanted, found = list(start), set()
    while wanted:
        path = wanted.pop()
        if path in files and path not in found:
            found.add(path)
            for name in map(bytes.decode, by.findall(files[path])):
                # An import starts from its own file, and `kit/site.js` from the top.
                beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
                wanted.append(beside if beside in files else name)
    return sorted(found)
