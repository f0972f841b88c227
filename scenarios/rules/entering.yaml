- name: Humility stops a Clone from copying, though Opalescence has cost it its own ability
  rules: ["613.6", "614.12"]
  players:
    A: {hand: [Clone], battlefield: [4 Island, Opalescence, Humility, Serra Angel]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - expect: {Clone: {zone: battlefield, subtypes: [Shapeshifter], power: 1}}

- name: Blood Moon lets a land enter untapped, though it has lost its ability in a later layer
  rules: ["613.6", "614.12"]
  players:
    A: {hand: [Stone Quarry], battlefield: [Opalescence, Humility, Blood Moon]}
  script:
    - {by: A, play: Stone Quarry}
    - expect: {Stone Quarry: {tapped: false, subtypes: [Mountain]}}

- name: A land enters as a Mountain alone, under an Urborg that Blood Moon has silenced
  rules: ["613.8a", "614.12"]
  players:
    A: {hand: [Stone Quarry], battlefield: ["Urborg, Tomb of Yawgmoth", Blood Moon]}
  script:
    - {by: A, play: Stone Quarry}
    - expect: {Stone Quarry: {tapped: false, subtypes: [Mountain]}}

- name: An entering permanent's types follow dependency, not only timestamps
  rules: ["613.8a", "614.12"]
  players:
    A: {hand: [Hardened Scales], battlefield: [Birds of Paradise, March of the Machines, Mycosynth Lattice]}
    B: {battlefield: [Authority of the Consuls]}
  script:
    - {by: A, cast: Hardened Scales}
    - resolve_all
    - expect: {Hardened Scales: {types: [Artifact, Creature, Enchantment], tapped: true}}

- name: A type that is chosen as a permanent enters can make another effect apply to its entering
  rules: ["614.12", "616.2"]
  players:
    A: {hand: [Xenograft], battlefield: [5 Island, Opalescence, Bramblewood Paragon]}
  script:
    - {by: A, cast: Xenograft}
    - resolve
    - {by: A, choose: Warrior}
    - expect: {Xenograft: {subtypes: [Warrior], counters: {+1/+1: 1}}}

- name: Altered Ego loses its counters if it goes on to copy something else
  rules: ["707.9e"]
  players:
    A: {hand: [Altered Ego], battlefield: [5 Forest, Island, Glorious Anthem, Clone, Runeclaw Bear]}
  script:
    - {by: A, cast: Altered Ego, x: 2}
    - resolve
    - {by: A, choose: Clone}
    - {by: A, choose: Runeclaw Bear}
    - expect: {Altered Ego: {power: 3, counters: {+1/+1: 0}}}

- name: Altered Ego gets its counters once, however often it copies another that copied nothing
  rules: ["707.9e"]
  players:
    A:
      hand: [{card: Altered Ego, as: new}]
      battlefield: [5 Forest, Island, Glorious Anthem, {card: Altered Ego, as: old}]
  script:
    - {by: A, cast: new, x: 2}
    - resolve
    - {by: A, choose: old}
    - {by: A, choose: old}
    - {by: A, choose: false}
    - expect: {new: {counters: {+1/+1: 2}}}

- name: A copy of a face-down creature has no morph ability
  rules: ["707.2", "708.2"]
  players:
    A:
      hand: [Clone]
      battlefield: [7 Island, {card: Master of the Veil, face_down: true}, Wall of Deceit]
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Master of the Veil}
    - {by: A, turn_up: Master of the Veil}
    - illegal: {by: A, choose: Clone}
    - {by: A, choose: Wall of Deceit}
    - expect: {Clone: {face_down: false, power: 2}}
