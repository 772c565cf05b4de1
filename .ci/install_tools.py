"""Install the checkers that PyPI lacks into a folder, and those that need Python 3.12."""

import argparse
import asyncio
import subprocess
from pathlib import Path

import rattler

CONDA_PACKAGES = [
    *("python 3.12.*", "pip", "actionlint ==1.7.12", "opentofu ==1.11.5", "go-nocgo ==1.26.3"),
    *("stylua ==2.5.2", "selene ==0.29.0", "shellcheck ==0.11.0", "go-shfmt ==3.13.1"),
]
PYTHON_PACKAGES = ["charmcraft==4.5.0", "charmlint==0.3.0"]


async def install(prefix: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"], CONDA_PACKAGES, virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    prefix = parser.parse_args().folder.absolute()
    asyncio.run(install(prefix))
    # Isolated, so that packages in the user's own site folder do not count as installed.
    pip = [prefix / "bin" / "python", "-I", "-m", "pip", "install", "--root-user-action=ignore"]
    subprocess.run([*pip, "--quiet", *PYTHON_PACKAGES], check=True)
