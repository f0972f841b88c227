"""The grammar, by topic. Importing a module adds its rules."""

from mtg_env.packages import import_all

import_all(__name__)
import_all("mtg_env.mechanics")
