- name: Aetherborn Marauder takes counters from several permanents, chosen on resolution
  covers: [kld/aetherborn-marauder/1, kld/aetherborn-marauder/2]
  players:
    A:
      hand: [Aetherborn Marauder]
      battlefield:
        - {card: Grizzly Bears, counters: {+1/+1: 2}}
        - {card: Sky Skiff, counters: {+1/+1: 1}}
        - 4 Swamp
    B: {battlefield: [{card: Silvercoat Lion, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: Aetherborn Marauder}
    - resolve
    - expect: {stack: 1, Grizzly Bears: {counters: {+1/+1: 2}}}
    - resolve
    - {by: A, choose: {Grizzly Bears: 1, Sky Skiff: 1}}
    - expect:
        Aetherborn Marauder: {power: 4, toughness: 4}
        Grizzly Bears: {counters: {+1/+1: 1}}
        Sky Skiff: {counters: {+1/+1: 0}}
        Silvercoat Lion: {counters: {+1/+1: 1}}

- name: Aetherborn Marauder may take nothing
  covers: [kld/aetherborn-marauder/3]
  players:
    A:
      hand: [Aetherborn Marauder]
      battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, 4 Swamp]
  script:
    - {by: A, cast: Aetherborn Marauder}
    - resolve_all
    - {by: A, choose: {Grizzly Bears: 0}}
    - expect: {Aetherborn Marauder: {power: 2, toughness: 2}, Grizzly Bears: {counters: {+1/+1: 2}}}

- name: Aetherborn Marauder can leave a damaged creature to die
  covers: [kld/aetherborn-marauder/4]
  players:
    A:
      hand: [Aetherborn Marauder]
      battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}, damage: 2}, 4 Swamp]
  script:
    - {by: A, cast: Aetherborn Marauder}
    - resolve_all
    - {by: A, choose: {Grizzly Bears: 1}}
    - expect: {Aetherborn Marauder: {power: 3, toughness: 3}, Grizzly Bears: {zone: graveyard}}

- name: Eliminate the Competition has its sacrifices before anyone can respond
  covers: [kld/eliminate-the-competition/1]
  players:
    A: {hand: [Eliminate the Competition], battlefield: [Grizzly Bears, Llanowar Elves, 5 Swamp]}
    B: {hand: [Shock], battlefield: [Silvercoat Lion, Serra Angel, Mountain]}
  script:
    - illegal:
        by: A
        cast: Eliminate the Competition
        x: 1
        targets: [Silvercoat Lion, Serra Angel]
        pay: [Grizzly Bears]
    - by: A
      cast: Eliminate the Competition
      x: 2
      targets: [Silvercoat Lion, Serra Angel]
      pay: [Grizzly Bears, Llanowar Elves]
    - illegal: {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect:
        A: {graveyard: [Grizzly Bears, Llanowar Elves, Eliminate the Competition]}
        B: {graveyard: [Silvercoat Lion, Serra Angel]}

- name: Eliminate the Competition still has an X when it is free
  covers: [kld/eliminate-the-competition/2]
  players:
    A:
      counters: {energy: 6}
      battlefield: [Aetherworks Marvel, Grizzly Bears]
      library: [Eliminate the Competition]
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Aetherworks Marvel}
    - resolve
    - {by: A, cast: Eliminate the Competition, x: 1, targets: [Serra Angel], pay: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}, Serra Angel: {zone: graveyard}}

- name: Gonti's card is cast once, with any mana, after Gonti has gone
  covers: [kld/gonti-lord-of-luxury/1, kld/gonti-lord-of-luxury/5]
  players:
    A: {hand: ["Gonti, Lord of Luxury"], battlefield: [8 Swamp]}
    B: {hand: [Unsummon], battlefield: [Island], library: [3 Forest, Lightning Bolt, Plains]}
  script:
    - {by: A, cast: "Gonti, Lord of Luxury"}
    - resolve_all
    - {by: A, choose: Lightning Bolt}
    - expect:
        Lightning Bolt: {zone: exile, face_down: true}
        B: {library_top: [Plains], library_bottom: [3 Forest]}
    - {by: B, cast: Unsummon, targets: ["Gonti, Lord of Luxury"]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - expect: {B: {life: 17, graveyard: [Unsummon, Lightning Bolt]}}
    - illegal: {by: A, cast: Lightning Bolt, targets: [B]}

- name: Gonti's card stays with the player who took it
  covers: [kld/gonti-lord-of-luxury/1]
  players:
    A: {hand: ["Gonti, Lord of Luxury"], battlefield: [5 Swamp]}
    B: {hand: [Mind Control], battlefield: [5 Island, Mountain], library: [Lightning Bolt]}
  script:
    - {by: A, cast: "Gonti, Lord of Luxury"}
    - resolve_all
    - {by: A, choose: Lightning Bolt}
    - {until: main1, active: B}
    - {by: B, cast: Mind Control, targets: ["Gonti, Lord of Luxury"]}
    - resolve
    - illegal: {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - expect: {B: {life: 17}}

- name: Gonti does not let a land be played
  covers: [kld/gonti-lord-of-luxury/2]
  players:
    A: {hand: ["Gonti, Lord of Luxury"], battlefield: [4 Swamp]}
    B: {library: [Forest]}
  script:
    - {by: A, cast: "Gonti, Lord of Luxury"}
    - resolve_all
    - {by: A, choose: Forest}
    - illegal: {by: A, play: Forest}

- name: Gonti's card must be paid for, and emerge will do
  covers: [kld/gonti-lord-of-luxury/3]
  players:
    A: {hand: ["Gonti, Lord of Luxury"], battlefield: [6 Swamp]}
    B: {library: [Wretched Gryff]}
  script:
    - {by: A, cast: "Gonti, Lord of Luxury"}
    - resolve_all
    - {by: A, choose: Wretched Gryff}
    - illegal: {by: A, cast: Wretched Gryff}
    - {by: A, cast: Wretched Gryff, with: [emerge], pay: ["Gonti, Lord of Luxury"]}
    - resolve_all
    - expect: {Wretched Gryff: {zone: battlefield, controller: A, owner: B}}

- name: Gonti's creature waits for a main phase
  covers: [kld/gonti-lord-of-luxury/4]
  players:
    A: {hand: ["Gonti, Lord of Luxury"], battlefield: [6 Swamp]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: "Gonti, Lord of Luxury"}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {until: begin_combat}
    - illegal: {by: A, cast: Grizzly Bears}
    - {until: main2}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield, controller: A}}

- name: Harsh Scrutiny takes a creature card of its caster's choice
  players:
    A: {hand: [Harsh Scrutiny], battlefield: [Swamp], library: [Forest]}
    B: {hand: [Grizzly Bears, Serra Angel, Shock]}
  script:
    - {by: A, cast: Harsh Scrutiny, targets: [B]}
    - resolve
    - illegal: {by: A, choose: Shock}
    - illegal: {by: A, choose: []}
    - {by: A, choose: Serra Angel}
    - {by: A, choose: []}
    - expect: {B: {hand: [Grizzly Bears, Shock], graveyard: [Serra Angel]}}

- name: Harsh Scrutiny scries when there is no creature card
  covers: [kld/harsh-scrutiny/1]
  players:
    A: {hand: [Harsh Scrutiny], battlefield: [Swamp], library: [Forest, Island]}
    B: {hand: [Shock]}
  script:
    - {by: A, cast: Harsh Scrutiny, targets: [B]}
    - resolve
    - {by: A, choose: [Forest]}
    - expect: {A: {library_top: [Island]}, B: {hand: [Shock]}}

- name: Lost Legacy replaces only the cards that it takes from the hand
  players:
    A: {hand: [Lost Legacy], battlefield: [3 Swamp]}
    B: {hand: [2 Shock, Grizzly Bears], graveyard: [Shock], library: [Shock]}
  script:
    - {by: A, cast: Lost Legacy, targets: [B]}
    - resolve
    - illegal: {by: A, choose: Sky Skiff}
    - illegal: {by: A, choose: Forest}
    - {by: A, choose: Shock}
    - {by: A, choose: [4 Shock]}
    - expect: {B: {exile: [4 Shock], hand: [Grizzly Bears, 2 Wastes], graveyard: []}}

- name: Lost Legacy may leave a card in the hand
  players:
    A: {hand: [Lost Legacy], battlefield: [3 Swamp]}
    B: {hand: [{card: Shock, as: held}], graveyard: [{card: Shock, as: used}]}
  script:
    - {by: A, cast: Lost Legacy, targets: [B]}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, choose: [used]}
    - expect: {used: {zone: exile}, B: {hand: [Shock]}}

- name: Midnight Oil starts at seven and burns two each turn
  players:
    A: {hand: [Midnight Oil], battlefield: [4 Swamp]}
  script:
    - {by: A, cast: Midnight Oil}
    - resolve
    - expect: {Midnight Oil: {counters: {hour: 7}}}
    - {until: main1, active: A}
    - expect: {Midnight Oil: {counters: {hour: 5}}, A: {hand_size: 2}}

- name: The later Midnight Oil sets the hand size
  covers: [kld/midnight-oil/1]
  players:
    A:
      hand: [Midnight Oil, 3 Forest]
      battlefield: [{card: Midnight Oil, counters: {hour: 1}}, 4 Swamp]
  script:
    - {by: A, cast: Midnight Oil}
    - resolve
    - {until: upkeep, active: B}
    - expect: {A: {hand_size: 3, life: 20}}

- name: Midnight Oil loses its last counter
  covers: [kld/midnight-oil/2]
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: Midnight Oil, counters: {hour: 1}}]}
  script:
    - {until: main1}
    - expect: {Midnight Oil: {counters: {hour: 0}}, A: {hand_size: 2}}

- name: An empty Midnight Oil still draws, and the hand is kept until cleanup
  covers: [kld/midnight-oil/3, kld/midnight-oil/4]
  start: {step: upkeep}
  players:
    A: {battlefield: [Midnight Oil]}
  script:
    - {until: end}
    - expect: {A: {hand_size: 2}}
    - {until: upkeep, active: B}
    - expect: {A: {hand_size: 0, life: 18}}

- name: Midnight Oil opens a window in cleanup, and a second cleanup follows
  covers: [kld/midnight-oil/5]
  start: {step: end}
  players:
    A:
      hand: [Forest, Think Twice]
      battlefield: [{card: Midnight Oil, counters: {hour: 1}}, 2 Island, Mountain]
      library: [Swamp]
    B: {hand: [Oona's Grace], battlefield: [3 Island]}
  script:
    - {until: upkeep, active: B}
    - {by: A, choose: Forest}
    - expect: {stack: 1, active: A}
    - {by: B, cast: Oona's Grace, targets: [A]}
    - resolve_all
    - {until: upkeep, active: B}
    - {by: A, choose: Swamp}
    - resolve_all
    - {until: upkeep, active: B}
    - expect: {A: {life: 18, hand: [Think Twice]}}

- name: Morbid Curiosity counts the X of a permanent as 0
  covers: [kld/morbid-curiosity/1]
  players:
    A: {hand: [Protean Hydra, Morbid Curiosity], battlefield: [3 Forest, 3 Swamp]}
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve
    - {by: A, cast: Morbid Curiosity, pay: [Protean Hydra]}
    - resolve
    - expect: {A: {hand_size: 1}}

- name: A copy of Morbid Curiosity draws as many for no sacrifice
  covers: [kld/morbid-curiosity/3]
  players:
    A: {hand: [Morbid Curiosity], battlefield: [Serra Angel, 3 Swamp]}
    B: {hand: [Insidious Will], battlefield: [Grizzly Bears, 4 Island]}
  script:
    - {by: A, cast: Morbid Curiosity, pay: [Serra Angel]}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Morbid Curiosity]}
    - resolve_all
    - expect: {A: {hand_size: 5}, B: {hand_size: 5}, Grizzly Bears: {zone: battlefield}}
