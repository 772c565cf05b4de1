"""The parts of the wire format that a provider needs. A consuming charm needs none of them."""

from . import _values as values
from ._request import MAX_REQUEST_BYTES
from ._result import WHOLE_REQUEST, name_of
from ._route import ACCESS_CONTROL, KEYS, brief, may_control_access

__all__ = [
    "ACCESS_CONTROL",
    "KEYS",
    "MAX_REQUEST_BYTES",
    "WHOLE_REQUEST",
    "brief",
    "may_control_access",
    "name_of",
    "values",
]
