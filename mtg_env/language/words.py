"""The words that cards are written in: the basic vocabulary, and keywords made from it."""

# ruff: noqa: F403
from mtg_env.language.vocabulary import *
from mtg_env.mechanics.amplify import amplify as amplify
from mtg_env.mechanics.buyback import buyback as buyback
from mtg_env.mechanics.cascade import CASCADE as CASCADE
from mtg_env.mechanics.conspire import CONSPIRE as CONSPIRE
from mtg_env.mechanics.convoke import CONVOKE as CONVOKE
from mtg_env.mechanics.crew import crew as crew
from mtg_env.mechanics.cycling import cycling as cycling
from mtg_env.mechanics.delve import DELVE as DELVE
from mtg_env.mechanics.devour import devour as devour
from mtg_env.mechanics.echo import echo as echo
from mtg_env.mechanics.emerge import emerge as emerge
from mtg_env.mechanics.equip import equip as equip
from mtg_env.mechanics.exalted import EXALTED as EXALTED
from mtg_env.mechanics.fabricate import SERVO as SERVO
from mtg_env.mechanics.fabricate import fabricate as fabricate
from mtg_env.mechanics.flanking import FLANKING as FLANKING
from mtg_env.mechanics.flashback import flashback as flashback
from mtg_env.mechanics.improvise import IMPROVISE as IMPROVISE
from mtg_env.mechanics.kicker import kicker as kicker
from mtg_env.mechanics.landwalk import SWAMPWALK as SWAMPWALK
from mtg_env.mechanics.living_weapon import LIVING_WEAPON as LIVING_WEAPON
from mtg_env.mechanics.madness import madness as madness
from mtg_env.mechanics.morph import megamorph as megamorph
from mtg_env.mechanics.morph import morph as morph
from mtg_env.mechanics.persist import PERSIST as PERSIST
from mtg_env.mechanics.provoke import PROVOKE as PROVOKE
from mtg_env.mechanics.prowess import PROWESS as PROWESS
from mtg_env.mechanics.reinforce import reinforce as reinforce
from mtg_env.mechanics.retrace import RETRACE as RETRACE
from mtg_env.mechanics.storm import STORM as STORM
from mtg_env.mechanics.unearth import unearth as unearth
from mtg_env.mechanics.ward import ward as ward
