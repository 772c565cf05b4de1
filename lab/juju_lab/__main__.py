"""`python -m juju_lab`."""

import sys

from juju_lab.cli import main

sys.exit(main())
