"""Installing and packing start from a copy of what a clone would hold, so no stray file helps."""

import shutil
import subprocess

import pytest

from any_ingress.charm_files import CHARM_ROOT


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A git repository with the work tree's files, uncommitted changes included."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    if not shutil.which("git") or not (CHARM_ROOT / ".git").exists():
        pytest.skip("the project is not in a git repository")
    folder = tmp_path_factory.mktemp("clone")
    for name in subprocess.check_output(listing, cwd=CHARM_ROOT, text=True).split("\0"):
        if (CHARM_ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHARM_ROOT / name, folder / name, follow_symlinks=False)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in ("init", "add .", "commit --no-gpg-sign --no-verify --message=copy"):
        subprocess.run([*git, *command.split()], cwd=folder, check=True, capture_output=True)
    return folder
