"""What the replies of all wire formats share."""

import json

from ..model import Reply


def verdicts(reply: Reply) -> str:
    """Return the value of a reply's `routes` key."""
    return json.dumps([v.to_wire() for v in reply.verdicts]) if reply.verdicts else ""
