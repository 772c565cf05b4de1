"""Install the packaging checkers into a folder, with the Python 3.12 that two of them need."""

import argparse
import asyncio
import subprocess
from pathlib import Path

import rattler

CONDA_PACKAGES = ["python 3.12.*", "pip", "actionlint ==1.7.12", "opentofu ==1.11.5"]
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
