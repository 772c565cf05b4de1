"""Emissary expands $NAME and ${NAME} from its environment in everything that it reads.

It has no escape. But it expands only once, so a variable that holds a dollar sign serves as one.
"""

import re
from collections.abc import Mapping

VARIABLE = re.compile(r"\$(?=[\w{])")
DOLLAR = "ANY_INGRESS_DOLLAR"


def literal(text: str) -> str:
    return VARIABLE.sub(f"${{{DOLLAR}}}", text)


def literals(texts: Mapping[str, str]) -> dict[str, str]:
    return {key: literal(text) for key, text in texts.items()}
