"""The CEL test for whether an Emissary would obey an object's `getambassador.io/config`.

The annotation is YAML, which CEL cannot parse. So it is taken to be for that Emissary unless it
has no way to spell the id, or each of its documents plainly names another.
"""

import json

from ...model import regex_escape

# Escapes, !!binary under any of its names, and the variables that Emissary expands.
_DISGUISE = r"\\([xuU/]|[^ -~])|!![b%]|!<|%TAG|\$[\w{]"

_BLANK = r"^(\s|#.*)*$"
_NAME = r"[a-zA-Z0-9][\w.-]*"
_ID = rf"""({_NAME}|"{_NAME}"|'{_NAME}')"""
_ID_KEY = rf"\nambassador_id:( +{_ID}| +\[( *{_ID} *,?)+\]|(\n *- +{_ID})+)"
# It leaves no quote or bracket open, in which a later line would be mere text.
_CLOSED_LINE = r"""\n([^"'[{\n]*|[ \w-]+: +([\w/$].*|"[^"\\\n]*"|'[^'\n]*'|\[[\w ,]*\]))"""
_NAMES_AN_ID = rf"^ *({_CLOSED_LINE})*{_ID_KEY}\s*(\n\w|$)"
# Each of these could end the document early, or give it another id than the one in sight.
_IRREGULAR = "|".join(
    (
        r"[^\n -~]",
        r"^(\s|#.*\n)*\n +[^\s#]",
        r"\n([^\w\s#-]|-\S|\w+([^\w:]|:\S))",
        r"\nspec:",
        r"(?is:\nambassador_?id.*\nambassador_?id)",
    )
)


def is_obeyed_by(ambassador_id: str) -> str:
    ours = rf"(^|[^\w.-])({regex_escape(ambassador_id)}|_automatic_)([^\w.-]|$)"
    may_be_ours = f"text.matches({json.dumps(f'{ours}|{_DISGUISE}')})"
    if ambassador_id == "default":  # It takes every document that names no Emissary.
        may_be_ours = "true"
    names_ours = rf"""(?i)\nambassador_id:[^:]*[ "'[,]({regex_escape(ambassador_id)}|null)"""
    names_ours += r"([^\w.-]|$)"
    for_another = (
        f"part.matches({json.dumps(_NAMES_AN_ID)})"
        f" && !part.matches({json.dumps(f'{_IRREGULAR}|{names_ours}')})"
    )
    return (
        "object.metadata.?annotations[?'getambassador.io/config'].optMap(text,"
        rf" {may_be_ours} && !('\n' + text).split('\n---').all(part,"
        f" part.matches({json.dumps(_BLANK)}) || {for_another})).orValue(false)"
    )
