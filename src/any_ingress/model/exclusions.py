"""The paths that a route must refuse, because its backend might read them as another route's.

A controller matches a path as it is spelt. A backend may first decode `%2F`, take a backslash for
`/`, drop `;parameters` or ignore case, and so read `/admin%2fx` as `/admin/x`.

The patterns here are for the path after the controller has normalised it: unreserved characters
decoded, slashes merged, and literal `.` and `..` segments resolved. They must be searched for with
case ignored. They are ASCII, mean the same to RE2 and PCRE, and take linear time in both.
"""

import dataclasses
import urllib.parse

_SLASH = r"(?:/|%2f|\x5c|%5c)"
_SEMICOLON = r"(?:;|%3b)"
_PARAMETERS = rf"(?:{_SEMICOLON}[^/]*)?"
_NUL = r"(?:\x00|%00)"
_SEGMENT_END = rf"(?:{_SLASH}|{_SEMICOLON}|{_NUL}|$)"

_CLIMBS = rf"{_SLASH}\.\.{_SEGMENT_END}"
_VANISHING_SEGMENTS = (
    rf"{_SLASH}\.\.?{_SEGMENT_END}",
    rf"{_SLASH}{_SLASH}",
    # A segment that is only parameters. At the end of a path it hides nothing, and Java uses it.
    rf"/{_SEMICOLON}[^/]*/",
    rf"(?:%2f|\x5c|%5c){_SEMICOLON}",
    # Backends disagree on whether an escaped slash ends the parameters.
    r";[^/;]*(?:%2f|\x5c|%5c)",
    # After an escaped semicolon any escape will do, since that keeps the search linear.
    r"%3b[^%/]*(?:%|\x5c)",
)


@dataclasses.dataclass(frozen=True)
class GuardedPath:
    """The path of a route that has a guard."""

    path: str
    exact: bool = False

    @property
    def segments(self) -> tuple[str, ...]:
        """The path as the most lenient backend reads it."""
        decoded = urllib.parse.unquote(self.path, errors="surrogateescape").lower()
        return tuple(segment for segment in decoded.split("/") if segment)

    def pattern(self, decoded: bool) -> str:
        if not self.segments and not self.exact:
            return "^/"
        segments = []
        for segment in self.segments:
            segments.append("".join(_either_spelling(character, decoded) for character in segment))
        start = "^/" + f"{_PARAMETERS}{_SLASH}".join(segments)
        if self.exact:
            return f"{start}{_PARAMETERS}{_SLASH}?(?:{_NUL}|$)"
        return f"{start}{_SEGMENT_END}"


@dataclasses.dataclass(frozen=True)
class Exclusion:
    """Requests that a route would get, and that must be answered 403 instead.

    Attributes:
        host: The one host that this is about; None for all that the route serves.
        guarded: The guarded paths inside the route's own. It must refuse each however it is
            spelt, since the literal path reaches it too whenever the guarded route is absent.
        host_has_guard: Whether the route must refuse every path whose segments a backend might
            count differently. If not, it refuses only those that climb out of its rewrite.
    """

    host: str | None = None
    guarded: tuple[GuardedPath, ...] = ()
    host_has_guard: bool = False

    def patterns(self, decoded: bool = False) -> list[str]:
        """Return regular expressions, any one of which excludes a request.

        `decoded` is for a controller that also decodes characters beyond ASCII before it matches.
        """
        general = _VANISHING_SEGMENTS if self.host_has_guard else (_CLIMBS,)
        return [*general, *(path.pattern(decoded) for path in self.guarded)]


def _either_spelling(character: str, decoded: bool) -> str:
    if character.isascii() and (character.isalnum() or character in "-_~"):
        return character
    if character == ".":
        return r"\."
    escaped = urllib.parse.quote(character, safe="", errors="surrogateescape").lower()
    if character.isascii():
        return rf"(?:\x{ord(character):02x}|{escaped})"
    if decoded and character.isprintable():
        return rf"(?:\x{{{ord(character):x}}}|{escaped})"
    return escaped
