# A file as release 0.1 reads it. Later releases must go on passing it, so do not edit it.
version: 1
scenarios:
  - name: A blocker is shocked, and its attacker stays blocked
    rules: ["509.1h"]
    format: duel
    start: {active: A, step: main1}
    library_filler: 5
    players:
      A:
        life: 7
        hand: [Shock, Mountain]
        battlefield: [{card: Grizzly Bears, as: bear, counters: {+1/+1: 1}}]
      B:
        counters: {poison: 2}
        battlefield: [Wind Drake, {card: Island, tapped: true}]
        library: [2 Forest]
    script:
      - illegal: {by: A, cast: Shock, targets: [B]}
      - {by: A, play: Mountain}
      - {by: A, attack: [bear]}
      - {by: B, block: {Wind Drake: bear}}
      - {by: A, cast: Shock, targets: [Wind Drake]}
      - resolve
      - {until: main2}
      - expect:
          stack: 0
          A: {life: 7, graveyard: [Shock]}
          B: {life: 20, counters: {poison: 2}, library_size: 7, graveyard: [Wind Drake]}
          bear: {power: 3, damage: 0, tapped: true}
