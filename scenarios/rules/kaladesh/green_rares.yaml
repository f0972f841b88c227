- name: Dubious Challenge lets the opponent pick first, from cards that are face up
  covers: [kld/dubious-challenge/1]
  players:
    A:
      hand: [Dubious Challenge]
      battlefield: [4 Forest]
      library: [Serra Angel, 8 Island, Grizzly Bears, Silvercoat Lion]
  script:
    - {by: A, cast: Dubious Challenge, targets: [B]}
    - resolve
    - illegal: {by: A, choose: [Silvercoat Lion]}
    - {by: A, choose: [Serra Angel, Grizzly Bears]}
    - illegal: {by: B, choose: [Serra Angel, Grizzly Bears]}
    - expect: {Serra Angel: {zone: exile, face_down: false}}
    - {by: B, choose: Serra Angel}
    - expect:
        Serra Angel: {zone: battlefield, controller: B}
        Grizzly Bears: {zone: battlefield, controller: A}

- name: Dubious Challenge with one card lets the opponent leave it to you
  covers: [kld/dubious-challenge/2]
  players:
    A: {hand: [Dubious Challenge], battlefield: [4 Forest], library: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, cast: Dubious Challenge, targets: [B]}
    - resolve
    - {by: A, choose: [Serra Angel]}
    - {by: B, choose: []}
    - expect: {Serra Angel: {zone: battlefield, controller: A}, Grizzly Bears: {zone: library}}

- name: Dubious Challenge may exile nothing, and the cards stay in the library
  covers: [kld/dubious-challenge/3, kld/dubious-challenge/4]
  players:
    A: {hand: [Dubious Challenge], battlefield: [4 Forest], library: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, cast: Dubious Challenge, targets: [B]}
    - resolve
    - {by: A, choose: []}
    - expect: {A: {library_size: 22, exile: []}}

- name: Dubious Challenge shuffles even if it exiles nothing
  covers: [kld/dubious-challenge/4]
  players:
    A: {hand: [Dubious Challenge], battlefield: [4 Forest], library: [Grizzly Bears]}
    B: {battlefield: [Psychic Surgery]}
  script:
    - {by: A, cast: Dubious Challenge, targets: [B]}
    - resolve
    - {by: A, choose: []}
    - expect: {stack: 1}

- name: Fairgrounds Trumpeter counts a counter on a permanent that has gone
  covers: [kld/fairgrounds-trumpeter/1]
  players:
    A:
      hand: [Subtle Strike, Unsummon]
      battlefield: [Fairgrounds Trumpeter, Grizzly Bears, 2 Swamp, Island]
  script:
    - {by: A, cast: Subtle Strike, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - {until: end}
    - resolve_all
    - expect: {Fairgrounds Trumpeter: {counters: {+1/+1: 1}}}
    - {until: upkeep, active: A}
    - expect: {Fairgrounds Trumpeter: {counters: {+1/+1: 1}}}

- name: Fairgrounds Trumpeter does not count a counter from before you controlled the permanent
  covers: [kld/fairgrounds-trumpeter/1]
  players:
    A:
      hand: [Subtle Strike, Act of Treason]
      battlefield: [Fairgrounds Trumpeter, 2 Swamp, 3 Mountain]
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Subtle Strike, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Act of Treason, targets: [Grizzly Bears]}
    - {until: end}
    - expect: {stack: 0}

- name: Fairgrounds Trumpeter misses a counter that comes in the end step
  covers: [kld/fairgrounds-trumpeter/2]
  players:
    A: {hand: [Subtle Strike], battlefield: [Fairgrounds Trumpeter, Grizzly Bears, 2 Swamp]}
  script:
    - {until: end}
    - expect: {stack: 0}
    - {by: A, cast: Subtle Strike, modes: [2], targets: [Grizzly Bears]}
    - {until: upkeep, active: B}
    - expect: {Fairgrounds Trumpeter: {counters: {+1/+1: 0}}}

- name: Oviya makes a Servo
  players:
    A: {battlefield: ["Oviya Pashiri, Sage Lifecrafter", 3 Forest]}
  script:
    - {by: A, activate: "Oviya Pashiri, Sage Lifecrafter"}
    - resolve
    - expect: {Servo: {power: 1, toughness: 1}, "Oviya Pashiri, Sage Lifecrafter": {tapped: true}}

- name: Oviya sizes the Construct once, on resolution, without counting it
  covers: [kld/oviya-pashiri-sage-lifecrafter/1, kld/oviya-pashiri-sage-lifecrafter/2]
  players:
    A: {battlefield: ["Oviya Pashiri, Sage Lifecrafter", Grizzly Bears, Silvercoat Lion, 5 Forest]}
    B: {hand: [2 Shock], battlefield: [2 Mountain]}
  script:
    - {by: A, activate: "Oviya Pashiri, Sage Lifecrafter", ability: 2}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Construct: {power: 2, toughness: 2}}
    - {by: B, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - expect: {Construct: {power: 2, toughness: 2}}

- name: Verdurous Gearhulk divides its counters as it triggers, itself included
  covers: [kld/verdurous-gearhulk/1, kld/verdurous-gearhulk/3]
  players:
    A: {hand: [Verdurous Gearhulk], battlefield: [Grizzly Bears, 5 Forest]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Verdurous Gearhulk}
    - resolve
    - illegal: {by: A, choose: {Verdurous Gearhulk: 4, Grizzly Bears: 0}}
    - illegal: {by: A, choose: {Silvercoat Lion: 4}}
    - {by: A, choose: {Verdurous Gearhulk: 3, Grizzly Bears: 1}}
    - expect: {stack: 1}
    - resolve
    - expect:
        Verdurous Gearhulk: {power: 7, toughness: 7}
        Grizzly Bears: {power: 3, toughness: 3}

- name: Verdurous Gearhulk loses the counters of a target that has gone
  covers: [kld/verdurous-gearhulk/2]
  players:
    A: {hand: [Verdurous Gearhulk], battlefield: [Grizzly Bears, 5 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Verdurous Gearhulk}
    - resolve
    - {by: A, choose: {Verdurous Gearhulk: 1, Grizzly Bears: 3}}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Verdurous Gearhulk: {counters: {+1/+1: 1}}}

- name: Wildest Dreams returns X cards and is exiled
  players:
    A: {hand: [Wildest Dreams], battlefield: [5 Forest], graveyard: [Shock, Grizzly Bears, Island]}
  script:
    - illegal: {by: A, cast: Wildest Dreams, x: 2, targets: [Shock]}
    - {by: A, cast: Wildest Dreams, x: 2, targets: [Shock, Island]}
    - resolve
    - expect: {A: {hand: [Shock, Island], exile: [Wildest Dreams]}}

- name: Wildest Dreams goes to the graveyard without its targets
  covers: [kld/wildest-dreams/1]
  players:
    A: {hand: [Wildest Dreams], battlefield: [3 Forest], graveyard: [Shock]}
    B: {battlefield: [Grazing Kelpie, Island]}
  script:
    - {by: A, cast: Wildest Dreams, x: 1, targets: [Shock]}
    - {by: B, activate: Grazing Kelpie, targets: [Shock]}
    - resolve_all
    - expect: {A: {hand: [], graveyard: [Wildest Dreams]}}
