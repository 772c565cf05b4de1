"""Checks the URLs that other charms send us, which end up in controllers' configuration."""

import re
import urllib.parse

RULE = "must be an http or https URL with no credentials, spaces, quotes or $"

_PLAIN = re.compile(
    r"https?://([A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?([/?][A-Za-z0-9._~%/?&=,:@+-]*)?"
)


def is_plain(url: object) -> bool:
    if not isinstance(url, str) or len(url) > 2048 or not _PLAIN.fullmatch(url):
        return False
    try:
        return urllib.parse.urlsplit(url).port != 0
    except ValueError:
        return False
