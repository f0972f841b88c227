- name: Arc Trail needs two different targets
  players:
    A: {hand: [Arc Trail], battlefield: [2 Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - illegal: {by: A, cast: Arc Trail, targets: [B, B]}
    - {by: A, cast: Arc Trail, targets: [B, Serra Angel]}
    - resolve
    - expect: {B: {life: 18}, Serra Angel: {damage: 1}}

- name: Artificial Evolution rewrites the type line and the abilities for good
  rules: ["612.2"]
  players:
    A:
      hand: [Artificial Evolution]
      battlefield: [Island, 3 Forest, Everglove Courier, Runeclaw Bear]
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: Artificial Evolution, targets: [Everglove Courier]}
    - resolve
    - illegal: {by: A, choose: [Elf, Wall]}
    - illegal: {by: A, choose: [Elf, Elf]}
    - {by: A, choose: [Elf, Bear]}
    - {until: upkeep}
    - illegal: {by: A, activate: Everglove Courier, targets: [Llanowar Elves]}
    - {by: A, activate: Everglove Courier, targets: [Runeclaw Bear]}
    - resolve
    - expect: {Everglove Courier: {subtypes: [Bear]}, Runeclaw Bear: {power: 4}}

- name: Artificial Evolution changes the token that a spell makes
  players:
    A:
      hand: [Artificial Evolution, Savage Conception, Giantbaiting]
      battlefield: [Island, 5 Forest, Bramblewood Paragon]
  script:
    - {by: A, cast: Savage Conception}
    - {by: A, cast: Artificial Evolution, targets: [Savage Conception]}
    - resolve
    - {by: A, choose: [Beast, Warrior]}
    - resolve
    - expect: {Warrior: {power: 4, subtypes: [Warrior]}}

- name: Capsize comes back only with buyback
  rules: ["702.27a"]
  players:
    A: {hand: [Capsize], battlefield: [9 Island]}
    B: {battlefield: [Forest, Sol Ring]}
  script:
    - {by: A, cast: Capsize, targets: [Forest], with: [buyback]}
    - resolve
    - expect: {A: {hand: [Capsize]}}
    - {by: A, cast: Capsize, targets: [Sol Ring]}
    - resolve
    - expect: {A: {graveyard: [Capsize]}, B: {hand: [Forest, Sol Ring]}}

- name: Capsize is lost with its target, despite buyback
  players:
    A: {hand: [Capsize], battlefield: [6 Island]}
    B: {hand: [Cloudshift], battlefield: [Plains, Runeclaw Bear]}
  script:
    - {by: A, cast: Capsize, targets: [Runeclaw Bear], with: [buyback]}
    - {by: B, cast: Cloudshift, targets: [Runeclaw Bear]}
    - resolve_all
    - expect: {A: {graveyard: [Capsize]}}

- name: Clash of Wills can be paid off
  players: &clash
    A: {hand: [Runeclaw Bear], battlefield: [4 Forest]}
    B: {hand: [Clash of Wills], battlefield: [4 Island]}
  script:
    - {by: A, cast: Runeclaw Bear}
    - {by: B, cast: Clash of Wills, x: 2, targets: [Runeclaw Bear]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - expect: {Runeclaw Bear: {zone: battlefield}}

- name: Clash of Wills counters when X is too much
  players: *clash
  script:
    - {by: A, cast: Runeclaw Bear}
    - {by: B, cast: Clash of Wills, x: 3, targets: [Runeclaw Bear]}
    - resolve_all
    - expect: {Runeclaw Bear: {zone: graveyard}}

- name: Fulgent Distraction taps two creatures and strips their Equipment
  players:
    A: {hand: [Fulgent Distraction], battlefield: [3 Plains]}
    B:
      battlefield:
        - Runeclaw Bear
        - {card: Serra Angel, tapped: true}
        - Grizzly Bears
        - {card: Torch Gauntlet, as: first, attached_to: Serra Angel}
        - {card: Torch Gauntlet, as: second, attached_to: Grizzly Bears}
        - {card: Pacifism, attached_to: Runeclaw Bear}
  script:
    - illegal: {by: A, cast: Fulgent Distraction, targets: [Runeclaw Bear]}
    - {by: A, cast: Fulgent Distraction, targets: [Runeclaw Bear, Serra Angel]}
    - resolve
    - expect:
        Runeclaw Bear: {tapped: true}
        first: {attached_to: null}
        second: {attached_to: Grizzly Bears}
        Pacifism: {attached_to: Runeclaw Bear}

- name: Mass Polymorph trades each creature, tokens too, for the next in the library
  players:
    A:
      hand: [Savage Conception, Mass Polymorph]
      battlefield: [5 Forest, 6 Island, Runeclaw Bear]
      library: [Shock, Serra Angel, Plains, Kitchen Finks, Hateflayer]
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Savage Conception, mana: [5 Forest]}
    - resolve
    - {by: A, cast: Mass Polymorph}
    - resolve_all
    - expect:
        A:
          life: 22
          battlefield: [5 Forest, 6 Island, Serra Angel, Kitchen Finks]
          exile: [Runeclaw Bear]
          library_size: 23
        B: {battlefield: [Silvercoat Lion]}

- name: Mass Polymorph finds nothing for no creatures
  players:
    A: {hand: [Mass Polymorph], battlefield: [6 Island], library: [Serra Angel]}
  script:
    - {by: A, cast: Mass Polymorph}
    - resolve
    - expect: {A: {battlefield: [6 Island]}}

- name: Scapeshift finds as many lands as it gave up
  players:
    A:
      hand: [Scapeshift]
      battlefield: [4 Forest]
      library: [Island, Evolving Wilds, Swamp]
  script:
    - {by: A, cast: Scapeshift}
    - resolve
    - {by: A, choose: [2 Forest]}
    - illegal: {by: A, choose: [Island, Evolving Wilds, Swamp]}
    - {by: A, choose: [Island, Evolving Wilds]}
    - expect: {A: {battlefield: [2 Forest, Island, Evolving Wilds]}, Island: {tapped: true}}

- name: Warp World goes by ownership, counts tokens and leaves out planeswalkers
  players:
    A:
      hand: [Warp World, Cenn's Enlistment]
      battlefield: [8 Mountain, 4 Plains, Liliana Vess, {card: Kitchen Finks, owner: B}]
      library: [Shock, Sol Ring]
      library_filler: 0
    B: {battlefield: [{card: Pacifism, attached_to: Kitchen Finks}], library_filler: 0}
  script:
    - {by: A, cast: Cenn's Enlistment, mana: [4 Plains]}
    - resolve
    - {by: A, cast: Warp World}
    - resolve_all
    - expect:
        A: {battlefield: [8 Mountain, 4 Plains, Sol Ring], library: [Shock, Liliana Vess]}
        B: {life: 22, battlefield: [Kitchen Finks, Pacifism]}
        Pacifism: {attached_to: Kitchen Finks}

- name: Warp World deals each player one card for each permanent, tokens included
  players:
    A: {hand: [Warp World, Cenn's Enlistment], battlefield: [8 Mountain, 4 Plains]}
    B: {battlefield: [3 Wastes]}
  script:
    - {by: A, cast: Cenn's Enlistment, mana: [4 Plains]}
    - resolve
    - {by: A, cast: Warp World}
    - resolve_all
    - expect: {A: {library_size: 18}, B: {library_size: 20, battlefield: [3 Wastes]}}

- name: Warp World brings both players' creatures in together
  players:
    A: {hand: [Warp World], battlefield: [8 Mountain, Runeclaw Bear], library_filler: 0}
    B: {battlefield: [Suture Priest], library_filler: 0}
  script:
    - {by: A, cast: Warp World}
    - resolve_all
    - {by: B, choose: true}
    - expect: {A: {life: 19}}
