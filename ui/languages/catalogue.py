"""Translates finished English sentences, so that the station and its records need know of none.

In a template, `{n}` is a number, `{why}` is more of the station's wording, and `{name}` is users'
own or technical text, which stays as it is. A digit tells two of a kind apart: `{n2}`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

_FIELDS = {"n": r"[-+]?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?%?", "why": ".+?", "name": ".+?"}
_LONGEST_LINE, _DEEPEST, _REMEMBERED = 1000, 8, 4096
_LETTER = re.compile(r"[^\W\d_]")


class Wording(NamedTuple):
    text: str
    letters_kept: int
    templates: tuple[str, ...] = ()


class _Template:
    def __init__(self, english: str, translation: str) -> None:
        parts = [(literal, field) for literal, field, _, _ in Formatter().parse(english)]
        self.english, self.translation = english, translation
        self.longest_literal = max((literal for literal, _ in parts), key=len)
        self.pattern = "".join(
            re.escape(literal) + (f"(?P<{field}>{_FIELDS[kind_of(field)]})" if field else "")
            for literal, field in parts
        )


def kind_of(field: str) -> str:
    return field.rstrip("0123456789")


class Catalogue:
    def __init__(self, translations: Mapping[str, str]) -> None:
        self._whole = {english: own for english, own in translations.items() if "{" not in english}
        self._templates = [_Template(*pair) for pair in translations.items() if "{" in pair[0]]
        self.best = lru_cache(_REMEMBERED)(self._best)

    def translate(self, text: str) -> str:
        """What fits no template stays English."""
        return "\n".join(self.best(line).text for line in text.split("\n"))

    def _best(self, text: str, depth: int = 0) -> Wording:
        """Several templates may fit. The right one leaves the least untranslated, most simply."""
        if text in self._whole:
            return Wording(self._whole[text], 0, (text,))
        best = _kept(text)
        if len(text) > _LONGEST_LINE or depth > _DEEPEST or not best.letters_kept:
            return best
        for template in self._templates:
            if template.longest_literal in text and (match := re.fullmatch(template.pattern, text)):
                filled = self._filled(template, match.groupdict(), depth)
                best = min(best, filled, key=lambda own: (own.letters_kept, len(own.templates)))
        return best

    def _filled(self, template: _Template, values: dict[str, str], depth: int) -> Wording:
        fields = {
            field: self.best(value, depth + 1) if kind_of(field) == "why" else _kept(value)
            for field, value in values.items()
        }
        return Wording(
            template.translation.format_map({field: own.text for field, own in fields.items()}),
            sum(own.letters_kept for own in fields.values()),
            (template.english, *(used for own in fields.values() for used in own.templates)),
        )


def _kept(text: str) -> Wording:
    return Wording(text, len(_LETTER.findall(text)))
