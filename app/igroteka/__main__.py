"""This module starts the app for `python -m igroteka`."""

import sys

from igroteka.cli import main

sys.exit(main())
