#!/usr/bin/env python3
"""Runs, tests and checks Igroteka, after setting up whatever that needs.

Old Pythons must be able to read this file, to be told that they are old. The commands are
therefore in dev_commands.py.
"""

import sys

OLDEST, NEWEST = (3, 11), (3, 14)


def main() -> int:
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        needed = "Igroteka needs Python {}.{} to {}.{}".format(*(OLDEST + NEWEST))
        found = "this is Python {}.{}".format(*sys.version_info)
        sys.exit(needed + ", but " + found + ". Run tools/dev.py with one of those versions.")

    from dev_commands import dispatch

    return dispatch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
