- name: Boomerang returns any permanent to its owner
  players:
    A: {hand: [Boomerang], battlefield: [2 Island, {card: Forest, owner: B}]}
  script:
    - {by: A, cast: Boomerang, targets: [Forest]}
    - resolve
    - expect: {A: {hand: []}, B: {hand: [Forest]}}

- name: Excommunicate puts a creature on top of the library
  players:
    A: {hand: [Excommunicate], battlefield: [3 Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Excommunicate, targets: [Serra Angel]}
    - resolve
    - expect: {B: {battlefield: [], library_top: [Serra Angel]}}

- name: Momentary Blink renews a creature, and gives a borrowed one back
  players:
    A:
      hand: [Momentary Blink]
      battlefield:
        - 2 Plains
        - 4 Island
        - {card: Runeclaw Bear, tapped: true, counters: {-1/-1: 1}}
        - {card: Serra Angel, owner: B}
  script:
    - {by: A, cast: Momentary Blink, targets: [Runeclaw Bear]}
    - resolve
    - expect: {Runeclaw Bear: {tapped: false, power: 2}}
    - illegal: {by: A, cast: Momentary Blink, targets: [Island]}
    - {by: A, cast: Momentary Blink, targets: [Serra Angel]}
    - resolve
    - expect: {A: {exile: [Momentary Blink]}, B: {battlefield: [Serra Angel]}}

- name: Naturalize destroys an artifact or an enchantment
  players:
    A: {hand: [2 Naturalize], battlefield: [4 Forest]}
    B: {battlefield: [Sol Ring, Glorious Anthem, Runeclaw Bear]}
  script:
    - illegal: {by: A, cast: Naturalize, targets: [Runeclaw Bear]}
    - {by: A, cast: Naturalize, targets: [Sol Ring]}
    - {by: A, cast: Naturalize, targets: [Glorious Anthem]}
    - resolve_all
    - expect: {B: {battlefield: [Runeclaw Bear]}}

- name: Raise Dead returns only your own creature cards
  players:
    A: {hand: [Raise Dead], battlefield: [Swamp], graveyard: [Runeclaw Bear, Shock]}
    B: {graveyard: [Serra Angel]}
  script:
    - illegal: {by: A, cast: Raise Dead, targets: [Shock]}
    - illegal: {by: A, cast: Raise Dead, targets: [Serra Angel]}
    - {by: A, cast: Raise Dead, targets: [Runeclaw Bear]}
    - resolve
    - expect: {A: {hand: [Runeclaw Bear]}}

- name: Rampant Growth fetches a basic land tapped, and leaves the land drop
  players:
    A: {hand: [Rampant Growth, Swamp], battlefield: [2 Forest], library: [Savage Lands, Island]}
  script:
    - {by: A, cast: Rampant Growth}
    - resolve
    - illegal: {by: A, choose: Savage Lands}
    - {by: A, choose: Island}
    - {by: A, play: Swamp}
    - expect: {Island: {zone: battlefield, tapped: true}}

- name: Terror spares black and artifact creatures, and allows no regeneration
  players:
    A: {hand: [Terror, Prismatic Lace], battlefield: [2 Swamp, Island]}
    B: {battlefield: [2 Swamp, Cinderbones, Fang Skulkin]}
  script:
    - illegal: {by: A, cast: Terror, targets: [Cinderbones]}
    - illegal: {by: A, cast: Terror, targets: [Fang Skulkin]}
    - {by: A, cast: Prismatic Lace, targets: [Cinderbones]}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Terror, targets: [Cinderbones]}
    - {by: B, activate: Cinderbones}
    - resolve_all
    - expect: {B: {graveyard: [Cinderbones]}}
