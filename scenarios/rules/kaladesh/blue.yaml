- name: Aether Meltdown weakens a Vehicle at instant speed
  start: {active: B}
  players:
    A: {hand: [Aether Meltdown], battlefield: [2 Island]}
    B: {battlefield: [Sky Skiff, Grizzly Bears]}
  script:
    - {by: A, cast: Aether Meltdown, targets: [Sky Skiff]}
    - resolve_all
    - {by: B, activate: Sky Skiff, pay: [Grizzly Bears]}
    - resolve
    - expect: {Sky Skiff: {power: -2, toughness: 3}, A: {counters: {energy: 2}}}

- name: Aether Meltdown gives no energy if its target has gone
  covers: [kld/aether-meltdown/1]
  players:
    A: {hand: [Aether Meltdown], battlefield: [2 Island]}
    B: {hand: [Unsummon], battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Aether Meltdown, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {graveyard: [Aether Meltdown], counters: {energy: 0}}}

- name: Aether Theorist brings three energy
  players:
    A: {hand: [Aether Theorist], battlefield: [2 Island]}
  script:
    - {by: A, cast: Aether Theorist}
    - resolve_all
    - expect: {A: {counters: {energy: 3}}}

- name: Aether Theorist scries for one energy
  players:
    A: {counters: {energy: 1}, battlefield: [Aether Theorist], library: [Shock]}
  script:
    - {by: A, activate: Aether Theorist}
    - resolve
    - {by: A, choose: [Shock]}
    - expect: {A: {library_bottom: [Shock], counters: {energy: 0}}, Aether Theorist: {tapped: true}}

- name: Aether Tradewinds returns one permanent from each side
  players:
    A: {hand: [Aether Tradewinds], battlefield: [Grizzly Bears, Sky Skiff, 3 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - illegal: {by: A, cast: Aether Tradewinds, targets: [Grizzly Bears, Sky Skiff]}
    - {by: A, cast: Aether Tradewinds, targets: [Grizzly Bears, Serra Angel]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears]}, B: {hand: [Serra Angel]}}

- name: Aether Tradewinds returns the target that is left
  covers: [kld/aether-tradewinds/1]
  players:
    A: {hand: [Aether Tradewinds], battlefield: [Grizzly Bears, 3 Island]}
    B: {hand: [Shock], battlefield: [Serra Angel, Mountain]}
  script:
    - {by: A, cast: Aether Tradewinds, targets: [Grizzly Bears, Serra Angel]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}, Serra Angel: {zone: hand}}

- name: Dramatic Reversal untaps your permanents other than lands
  players:
    A:
      hand: [Dramatic Reversal]
      battlefield:
        - {card: Grizzly Bears, tapped: true}
        - {card: Sky Skiff, tapped: true}
        - {card: Forest, tapped: true}
        - 2 Island
    B: {battlefield: [{card: Wind Drake, tapped: true}]}
  script:
    - {by: A, cast: Dramatic Reversal}
    - resolve
    - expect:
        Grizzly Bears: {tapped: false}
        Sky Skiff: {tapped: false}
        Forest: {tapped: true}
        Wind Drake: {tapped: true}

- name: Era of Innovation takes one payment for an Artificer, and one for an artifact
  covers: [kld/era-of-innovation/2]
  players:
    A:
      counters: {energy: 2}
      hand: [Inventor's Apprentice, Darksteel Relic]
      battlefield: [Era of Innovation, 4 Island, Mountain]
  script:
    - {by: A, cast: Inventor's Apprentice}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {counters: {energy: 6}}}
    - {by: A, activate: Era of Innovation}
    - resolve
    - expect: {A: {hand_size: 3, graveyard: [Era of Innovation], counters: {energy: 0}}}

- name: Era of Innovation triggers once for an artifact that is an Artificer
  covers: [kld/era-of-innovation/1]
  players:
    A: {hand: [Phyrexian Metamorph], battlefield: [Era of Innovation, 6 Island]}
    B: {battlefield: [Inventor's Apprentice]}
  script:
    - {by: A, cast: Phyrexian Metamorph}
    - resolve
    - {by: A, choose: Inventor's Apprentice}
    - expect:
        stack: 1
        Phyrexian Metamorph: {types: [Artifact, Creature], subtypes: [Human, Artificer]}

- name: Experimental Aviator brings two Thopters
  players:
    A: {hand: [Experimental Aviator], battlefield: [5 Island]}
  script:
    - {by: A, cast: Experimental Aviator}
    - resolve_all
    - expect: {A: {count: {Thopter: 2}}, Thopter: {power: 1, has: [flying]}}

- name: Failed Inspection counters, draws and then discards
  players:
    A: {hand: [Failed Inspection], battlefield: [4 Island], library: [Fog]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Failed Inspection, targets: [Shock]}
    - resolve_all
    - expect:
        A: {life: 20, graveyard: [Fog, Failed Inspection], hand: []}
        Shock: {zone: graveyard}

- name: Gearseeker Serpent has its cost fixed before anyone can remove an artifact
  covers: [kld/gearseeker-serpent/2]
  players:
    A: {hand: [Gearseeker Serpent], battlefield: [Sky Skiff, Torch Gauntlet, 5 Island]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Gearseeker Serpent}
    - {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - expect: {Gearseeker Serpent: {zone: battlefield}}

- name: Gearseeker Serpent stays blocked when it becomes unblockable
  covers: [kld/gearseeker-serpent/4]
  players:
    A: {battlefield: [Gearseeker Serpent, 6 Island]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Gearseeker Serpent]}
    - {by: B, block: {Tasseled Dromedary: Gearseeker Serpent}}
    - {by: A, activate: Gearseeker Serpent}
    - {until: main2}
    - expect: {B: {life: 20, graveyard: [Tasseled Dromedary]}}

- name: Glimmer of Genius scries before it draws
  players:
    A: {hand: [Glimmer of Genius], battlefield: [4 Island], library: [Shock, Fog, Grizzly Bears]}
  script:
    - {by: A, cast: Glimmer of Genius}
    - resolve
    - {by: A, choose: [Shock]}
    - expect: {A: {hand: [Fog, Grizzly Bears], counters: {energy: 2}}}

- name: Minister of Inquiries brings two energy
  players:
    A: {hand: [Minister of Inquiries], battlefield: [Island]}
  script:
    - {by: A, cast: Minister of Inquiries}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Minister of Inquiries mills three for one energy
  players:
    A: {counters: {energy: 1}, battlefield: [Minister of Inquiries]}
  script:
    - {by: A, activate: Minister of Inquiries, targets: [B]}
    - resolve
    - expect: {B: {graveyard_size: 3}, A: {counters: {energy: 0}}}

- name: Nimble Innovator draws a card
  players:
    A: {hand: [Nimble Innovator], battlefield: [4 Island]}
  script:
    - {by: A, cast: Nimble Innovator}
    - resolve_all
    - expect: {A: {hand_size: 1}}

- name: Revolutionary Rebuff counters a nonartifact spell that is not paid for
  start: {active: B}
  players:
    A: {hand: [Revolutionary Rebuff], battlefield: [2 Island]}
    B: {hand: [Darksteel Relic, Grizzly Bears], battlefield: [2 Forest]}
  script:
    - {by: B, cast: Darksteel Relic}
    - illegal: {by: A, cast: Revolutionary Rebuff, targets: [Darksteel Relic]}
    - resolve
    - {by: B, cast: Grizzly Bears}
    - {by: A, cast: Revolutionary Rebuff, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}}

- name: Revolutionary Rebuff can be paid off
  players:
    A: {hand: [Revolutionary Rebuff], battlefield: [2 Island]}
    B: {hand: [Shock], battlefield: [3 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Revolutionary Rebuff, targets: [Shock]}
    - resolve
    - {by: B, choose: true}
    - resolve
    - expect: {A: {life: 18}}

- name: Select for Inspection returns a tapped creature and scries
  players:
    A: {hand: [Select for Inspection], battlefield: [Island], library: [Fog]}
    B: {battlefield: [{card: Serra Angel, tapped: true}, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Select for Inspection, targets: [Grizzly Bears]}
    - {by: A, cast: Select for Inspection, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: [Fog]}
    - expect: {Serra Angel: {zone: hand}, A: {library_bottom: [Fog]}}

- name: Select for Inspection does nothing if its target untaps
  covers: [kld/select-for-inspection/1]
  players:
    A: {hand: [Select for Inspection], battlefield: [Island], library: [Fog]}
    B: {hand: [Ornamental Courage], battlefield: [{card: Serra Angel, tapped: true}, Forest]}
  script:
    - {by: A, cast: Select for Inspection, targets: [Serra Angel]}
    - {by: B, cast: Ornamental Courage, targets: [Serra Angel]}
    - resolve_all
    - illegal: {by: A, choose: [Fog]}
    - expect: {Serra Angel: {zone: battlefield}, stack: 0}

- name: Tezzeret's Ambition leaves no time to cast a drawn artifact before the discard
  covers: [kld/tezzerets-ambition/1]
  players:
    A:
      hand: [Tezzeret's Ambition]
      battlefield: [5 Island]
      library: [Darksteel Relic, Fog, Shock]
  script:
    - {by: A, cast: Tezzeret's Ambition}
    - resolve
    - illegal: {by: A, cast: Darksteel Relic}
    - {by: A, choose: [Fog]}
    - expect: {A: {hand: [Darksteel Relic, Shock]}}

- name: Weldfast Wingsmith flies for the turn when an artifact enters
  players:
    A: {hand: [Darksteel Relic], battlefield: [Weldfast Wingsmith]}
  script:
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - expect: {Weldfast Wingsmith: {has: [flying]}}
    - {until: upkeep}
    - expect: {Weldfast Wingsmith: {lacks: [flying]}}
