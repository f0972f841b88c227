"""`python -m mtg_env`, the same as `mtg-env`."""

import sys

from mtg_env.cli import main

if __name__ == "__main__":
    sys.exit(main())
