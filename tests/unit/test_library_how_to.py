"""The code in the how-to for charm authors runs as it is printed."""

import re
import runpy

from any_ingress.charm_files import CHARM_ROOT


def test_the_how_tos_charm_passes_the_how_tos_test(tmp_path):
    page = (CHARM_ROOT / "docs" / "how-to" / "add-ingress-to-a-charm.md").read_text()
    module = tmp_path / "shop.py"
    module.write_text("\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", page)))
    runpy.run_path(str(module))["test_the_shop_is_served"]()
