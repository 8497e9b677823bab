"""The errors that Kemps raises. Each carries a sentence for the player."""

from typing import Any

from kemps.words import Text


class KempsError(ValueError):
    """A refusal. `str()` gives an English sentence, and `text` its key and parameters."""

    def __init__(self, key: str, /, **params: str | int | Text) -> None:
        super().__init__(key)
        self.text = Text(f"error.{key}", params)

    def __str__(self) -> str:
        return str(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, {"text": self.text}


class InvalidInput(KempsError):
    """A card, name, setting or table size that means nothing in Kemps."""


class IllegalMove(KempsError):
    """A well-formed move that the rules do not allow at this moment."""


class BadRecord(KempsError):
    """A match record that cannot be read, or that breaks the rules."""


def as_answer(error: KempsError) -> dict[str, Text | str]:
    """The JSON of a refused request: a key for the pages, and English for programs."""
    return {"why": error.text, "message": str(error)}


def quoted(value: object) -> str:
    """Someone's input, made short and harmless enough to repeat in an error."""
    shown = repr(value)
    return shown if len(shown) <= 40 else f"{shown[:39]}…"
