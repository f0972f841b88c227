# The rulings that no test covers as written, by reason. docs/rulings.md explains the superseded.
contradicts-card:
  - nph/act-of-aggression/1  # The card can target only an opponent's creature.
meld:
  - kld/paradoxical-outcome/2  # Counts both cards of a melded permanent.
no-effect-on-play:
  - keywords/reinforce/2  # No card in the pool asks whether an object has an activated ability.
range-of-influence:
  - nph/karn-liberated/13  # Who takes part in a restart when range is limited.
superseded:
  - kld/consulate-surveillance/3
  - kld/cultivator-of-blades/3
  - kld/electrostatic-pummeler/2
  - lgn/mistform-ultimus/2
  - lgn/mistform-ultimus/3
  - lgn/riptide-mangler/3
  - nph/elesh-norn-grand-cenobite/1
  - nph/grim-affliction/2
  - nph/xenograft/1
  - nph/xenograft/4
multiplayer:
  - keywords/exalted/8
  - kld/chandra-pyrogenius/2
  - kld/chandra-torch-of-defiance/7
  - kld/confiscation-coup/5
  - kld/demon-of-dark-schemes/4
  - kld/dubious-challenge/5
  - kld/fairgrounds-warden/5
  - kld/ghirapur-orrery/6
  - kld/gonti-lord-of-luxury/6
  - kld/night-market-lookout/3
  - kld/reckless-fireweaver/1
  - kld/saheeli-rai/8
  - kld/shrewd-negotiation/3
  - kld/trusty-companion/5
  - kld/underhanded-designs/3
  - nph/arm-with-aether/4
  - nph/chancellor-of-the-annex/2
  - nph/exclusion-ritual/2
  - nph/karn-liberated/10
  - nph/karn-liberated/11
  - nph/karn-liberated/12
  - nph/karn-liberated/3
  - nph/norns-annex/5
  - nph/poison-counters-in-two-headed-giant-games/1
  - nph/poison-counters-in-two-headed-giant-games/2
  - nph/poison-counters-in-two-headed-giant-games/3
  - nph/poison-counters-in-two-headed-giant-games/4
  - nph/poison-counters-in-two-headed-giant-games/5
  - nph/poison-counters-in-two-headed-giant-games/6
  - nph/poison-counters-in-two-headed-giant-games/7
  - nph/sheoldred-whispering-one/2
  - nph/soul-conduit/4
