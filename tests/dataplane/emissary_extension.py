"""Our extension of Emissary's compiler, as the charm pushes it."""

import contextlib
import importlib
import sys
from unittest import mock

from any_ingress.controllers.ambassador import extension_settings


def push(folder):
    for name, text in extension_settings.files().items():
        path = folder / name.removeprefix(f"{extension_settings.FOLDER}/")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)


@contextlib.contextmanager
def imported(name, folder):
    """Yield one of its modules, and then forget them all."""
    push(folder)
    with mock.patch.object(sys, "path", [str(folder), *sys.path]), mock.patch.dict(sys.modules):
        yield importlib.import_module(f"any_ingress_envoy.{name}")
