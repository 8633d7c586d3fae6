"""Takes passwords, their hashes and private keys out of text that is to leave the plant."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, quote_plus

REMOVED = "[removed]"
_NAMES = r"passw(?:or)?d|passphrase|pwd|secret|token|api[_-]?key|private[_-]?key|authorization"
_SECRET_NAME = re.compile(_NAMES, re.IGNORECASE)
_KEY_BEGINS = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY")
# A password may hold anything, so each group takes the most that could be one.
_PATTERNS = (
    r"(scrypt\$\S+|\$(?:2[aby]|[156y]|argon2\w*|pbkdf2[\w-]*)\$\S+)",
    r"([A-Za-z0-9+/]{64,}={0,2})",  # as a key is, should its head be missing
    rf"(?i)(?:{_NAMES})[\w-]*['\"]?\s*(?:[:=]| is )(.+)",
    r"://(.*)@",
    r"(?<!\S)(?!\S*://)([^\s:@]*:\S*)@",
)
_LONGEST_LINE = 2000


class Redaction:
    def __init__(self, known_secrets: Iterable[str], config_name: str) -> None:
        """What is said of the config file goes too, since a mistake is told by quoting it."""
        forms = {
            form
            for secret in known_secrets
            for line in filter(None, map(str.strip, secret.splitlines()))
            for form in (line, quote(line, ""), quote_plus(line), repr(line)[1:-1])
        }
        known = (f"({re.escape(form)})" for form in forms)
        mistake = rf"{re.escape(config_name)}(?:, line \d+)?: (?:'[\w.]+'(?=:| is ))?(.+)"
        self._patterns = list(map(re.compile, (*_PATTERNS, *known, mistake)))

    def text(self, text: str) -> str:
        lines, in_key = [], False
        for line in text.split("\n"):
            in_key = in_key or bool(_KEY_BEGINS.search(line))
            lines.append(REMOVED if in_key or len(line) > _LONGEST_LINE else self._line(line))
            in_key = in_key and "-----END" not in line
        return "\n".join(lines)

    def data(self, content: Any) -> Any:
        """Of what JSON can hold."""
        if isinstance(content, dict):
            return {
                self.text(key): REMOVED if _SECRET_NAME.search(key) and value else self.data(value)
                for key, value in content.items()
            }
        if isinstance(content, list | tuple):
            return list(map(self.data, content))
        return self.text(content) if isinstance(content, str) else content

    def _line(self, line: str) -> str:
        """Every pattern sees the whole line, or one removal would hide a secret from the next."""
        spans = sorted(found.span(1) for own in self._patterns for found in own.finditer(line))
        kept, removed_to = "", 0
        for start, end in spans:
            if start > removed_to or not kept:
                kept += line[removed_to:start] + REMOVED
            removed_to = max(removed_to, end)
        return kept + line[removed_to:]
