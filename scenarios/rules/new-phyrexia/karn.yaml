- name: A restart keeps the permanents that either of Karn's abilities exiled, and nothing else
  covers: [nph/karn-liberated/1, nph/karn-liberated/6, nph/karn-liberated/7]
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 13}}]}
    B: {hand: [Jungle Shrine], battlefield: [Serra Angel], exile: [Grizzly Bears]}
  script:
    - {by: A, activate: Karn Liberated, ability: 1, targets: [B]}
    - resolve
    - {until: main1, active: A}
    - {by: A, activate: Karn Liberated, ability: 2, targets: [Serra Angel]}
    - resolve
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {by: A, attack: [Serra Angel]}
    - {until: main2}
    - expect:
        A: {battlefield: [Serra Angel, Jungle Shrine]}
        B: {life: 16, exile: [], battlefield: []}
        Jungle Shrine: {tapped: false, owner: B}

- name: Auras and instants that Karn exiled go back into their decks
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 20}}]}
    B: {hand: [Shock], battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
  script:
    - {by: A, activate: Karn Liberated, ability: 1, targets: [B]}
    - resolve
    - {until: main1, active: A}
    - {by: A, activate: Karn Liberated, ability: 2, targets: [Pacifism]}
    - resolve
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - expect: {A: {battlefield: []}, B: {exile: [], hand_size: 7, library_size: 16}}

- name: The restarted game has no winner, and begins afresh with Karn's controller
  covers: [nph/karn-liberated/2, nph/karn-liberated/4, nph/karn-liberated/9]
  start: {active: B}
  players:
    A: {life: 3, counters: {poison: 9}, graveyard: [Shock], battlefield: [Forest]}
    B:
      life: 31
      counters: {energy: 2}
      battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
  script:
    - {by: B, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - expect:
        active: B
        A:
          life: 20
          lost: false
          won: false
          counters: {poison: 0}
          hand_size: 7
          library_size: 15
          graveyard: []
          battlefield: []
        B:
          life: 20
          lost: false
          won: false
          counters: {energy: 0}
          hand_size: 7
          library_size: 14

- name: What Karn brings back triggers in the first upkeep, and Stigma Lasher's curse is gone
  covers: [nph/karn-liberated/5, nph/karn-liberated/8]
  start: {active: B}
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}]}
    B: {battlefield: [Stigma Lasher, Kitchen Finks]}
  script:
    - {by: B, attack: [Stigma Lasher]}
    - {until: main1, active: A}
    - {by: A, activate: Karn Liberated, ability: 2, targets: [Kitchen Finks]}
    - resolve
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: upkeep}
    - expect: {step: upkeep, active: A, stack: 1, A: {life: 20}}
    - resolve
    - expect: {A: {life: 22}}

- name: A Chancellor can be revealed from the hand that follows a restart
  covers: [nph/karn-liberated/4]
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}
    B: {graveyard: [Chancellor of the Dross], library_filler: 6}
  script:
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {by: B, choose: [Chancellor of the Dross]}
    - {until: main1}
    - expect: {A: {life: 17}, B: {life: 23}}
