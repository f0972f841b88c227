# The rulings that no test covers as written, by reason. docs/rulings.md explains the superseded.
contradicts-card:
  - nph/act-of-aggression/1  # The card can target only an opponent's creature.
no-effect-on-play:
  - keywords/reinforce/2  # No card in the pool asks whether an object has an activated ability.
superseded:
  - kld/consulate-surveillance/3
  - kld/cultivator-of-blades/3
  - kld/electrostatic-pummeler/2
  - lgn/mistform-ultimus/2
  - lgn/mistform-ultimus/3
  - lgn/riptide-mangler/3
  - nph/elesh-norn-grand-cenobite/1
  - nph/grim-affliction/2
  - nph/norns-annex/5
  - nph/poison-counters-in-two-headed-giant-games/6
  - nph/xenograft/1
  - nph/xenograft/4
