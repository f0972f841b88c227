- name: Cloudblazer gains two life and draws two cards
  players:
    A: {hand: [Cloudblazer], battlefield: [4 Plains, Island]}
  script:
    - {by: A, cast: Cloudblazer}
    - resolve_all
    - expect: {A: {life: 22, hand_size: 2}}

- name: Contraband Kingpin scries one card at a time for each artifact
  covers: [kld/contraband-kingpin/1]
  players:
    A:
      hand: [Servo Exhibition]
      battlefield: [Contraband Kingpin, 2 Plains]
      library: [Shock, Fog]
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - resolve
    - illegal: {by: A, choose: [Shock, Fog]}
    - {by: A, choose: [Shock]}
    - resolve
    - {by: A, choose: [Fog]}
    - expect: {A: {library_bottom: [Shock, Fog]}}

- name: Engineered Might can go on one creature
  players:
    A: {hand: [Engineered Might], battlefield: [Grizzly Bears, 4 Forest, Plains]}
  script:
    - {by: A, cast: Engineered Might, targets: [Grizzly Bears], modes: [1]}
    - resolve
    - expect: {Grizzly Bears: {power: 7, toughness: 7, has: [trample]}}

- name: Engineered Might can go on all the creatures that you have now
  covers: [kld/engineered-might/1]
  players:
    A:
      hand: [Engineered Might, Curio Vendor]
      battlefield: [Grizzly Bears, 5 Forest, Plains, Island]
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Engineered Might, modes: [2]}
    - resolve
    - {by: A, cast: Curio Vendor}
    - resolve
    - expect:
        Grizzly Bears: {power: 4, toughness: 4, has: [vigilance]}
        Curio Vendor: {power: 2, lacks: [vigilance]}
        Serra Angel: {power: 4}

- name: Kambal drains before the spell resolves
  covers: [kld/kambal-consul-of-allocation/1]
  players:
    A: {battlefield: ["Kambal, Consul of Allocation"]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - expect: {stack: 1, A: {life: 22}, B: {life: 18}}

- name: Kambal ignores artifact creatures, lands and your own spells
  covers: [kld/kambal-consul-of-allocation/2]
  start: {active: B}
  players:
    A: {hand: [Fog], battlefield: ["Kambal, Consul of Allocation", Forest]}
    B: {hand: [Consulate Skygate, Forest], battlefield: [2 Wastes]}
  script:
    - {by: B, play: Forest}
    - {by: B, cast: Consulate Skygate}
    - {by: A, cast: Fog}
    - resolve_all
    - expect: {A: {life: 20}, B: {life: 20}}

- name: Restoration Gearsmith returns an artifact or creature to hand
  players:
    A:
      hand: [Restoration Gearsmith]
      battlefield: [3 Plains, Swamp]
      graveyard: [Sky Skiff, Grizzly Bears, Shock]
  script:
    - {by: A, cast: Restoration Gearsmith}
    - resolve
    - illegal: {by: A, choose: [Shock]}
    - {by: A, choose: [Grizzly Bears]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears]}}

- name: Unlicensed Disintegration burns the controller of a creature that survives it
  covers: [kld/unlicensed-disintegration/2]
  players:
    A: {hand: [Unlicensed Disintegration], battlefield: [Sky Skiff, 2 Swamp, Mountain]}
    B: {hand: [Rush of Vitality], battlefield: [Grizzly Bears, 2 Swamp]}
  script:
    - {by: A, cast: Unlicensed Disintegration, targets: [Grizzly Bears]}
    - {by: B, cast: Rush of Vitality, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield}, B: {life: 17}}

- name: Unlicensed Disintegration looks for an artifact after the creature is destroyed
  covers: [kld/unlicensed-disintegration/3]
  players:
    A: {hand: [Unlicensed Disintegration], battlefield: [Consulate Skygate, 2 Swamp, Mountain]}
  script:
    - {by: A, cast: Unlicensed Disintegration, targets: [Consulate Skygate]}
    - resolve
    - expect: {Consulate Skygate: {zone: graveyard}, A: {life: 20}}

- name: Unlicensed Disintegration burns the creature's controller, not its owner
  players:
    A: {hand: [Unlicensed Disintegration], battlefield: [Sky Skiff, 2 Swamp, Mountain]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, cast: Unlicensed Disintegration, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}, A: {life: 20}, B: {life: 17}}

- name: Unlicensed Disintegration deals no damage if its target has gone
  covers: [kld/unlicensed-disintegration/1]
  players:
    A: {hand: [Unlicensed Disintegration], battlefield: [Sky Skiff, 2 Swamp, Mountain]}
    B: {hand: [Unsummon], battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Unlicensed Disintegration, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {B: {life: 20}}

- name: Voltaic Brawler pays one energy to grow and trample
  players:
    A: {counters: {energy: 2}, battlefield: [Voltaic Brawler]}
  script:
    - {by: A, attack: [Voltaic Brawler]}
    - resolve
    - {by: A, choose: true}
    - expect:
        Voltaic Brawler: {power: 4, toughness: 3, has: [trample]}
        A: {counters: {energy: 1}}

- name: Whirler Virtuoso turns its energy into a Thopter
  players:
    A: {hand: [Whirler Virtuoso], battlefield: [2 Island, Mountain]}
  script:
    - {by: A, cast: Whirler Virtuoso}
    - resolve_all
    - {by: A, activate: Whirler Virtuoso}
    - resolve
    - expect: {A: {count: {Thopter: 1}, counters: {energy: 0}}}
