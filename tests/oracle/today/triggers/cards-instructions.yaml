- name: "Transmute Artifact: a cheaper artifact comes for nothing"
  players:
    A: {battlefield: [2 Island, Mind Stone], hand: [Transmute Artifact], library: [Bonesplitter]}
  script: [{by: A, cast: Transmute Artifact, mana: [2 Island]}, resolve, {by: A, choose: Bonesplitter}, {expect: {Bonesplitter: {zone: battlefield}, Mind Stone: {zone: graveyard}}}]
- name: "Transmute Artifact: a dearer one costs the difference"
  players:
    A: {battlefield: [3 Island, Bonesplitter], hand: [Transmute Artifact], library: [Mind Stone]}
  script: [{by: A, cast: Transmute Artifact}, resolve, {by: A, choose: Mind Stone}, {by: A, choose: true}, {expect: {Mind Stone: {zone: battlefield}}}]
- name: "Transmute Artifact: unpaid, it goes to the graveyard"
  players:
    A: {battlefield: [3 Island, Ornithopter], hand: [Transmute Artifact], library: [Mind Stone]}
  script: [{by: A, cast: Transmute Artifact}, resolve, {by: A, choose: Mind Stone}, {expect: {Mind Stone: {zone: graveyard}}}]
- name: "Dance of Many: unpaid, it takes its token with it"
  players:
    A: {battlefield: [2 Island, Hill Giant], hand: [Dance of Many]}
  script:
    - {by: A, cast: Dance of Many}
    - resolve_all
    - expect: {A: {count: {Hill Giant: 2}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - expect: {A: {count: {Hill Giant: 1}, graveyard: [Dance of Many]}}
- name: "Dance of Many: it goes when its token does, and not the original"
  players:
    A: {battlefield: [2 Island, {card: Grizzly Bears, as: original}], hand: [Dance of Many]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: Dance of Many}
    - resolve_all
    - {by: B, cast: Shock, targets: [original]}
    - resolve_all
    - expect: {Dance of Many: {zone: battlefield}}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Dance of Many: {zone: graveyard}}
- name: "Heroic Feast: three life from its Food feed up to three creatures"
  players:
    A: {battlefield: [5 Forest, Hill Giant, Wind Drake, Grizzly Bears, Ornithopter], hand: [Heroic Feast]}
  script:
    - {by: A, cast: Heroic Feast}
    - resolve_all
    - {by: A, activate: Food}
    - resolve
    - illegal: {by: A, choose: [Hill Giant, Wind Drake, Grizzly Bears, Ornithopter]}
    - {by: A, choose: [Hill Giant, Wind Drake, Grizzly Bears]}
    - resolve
    - expect: {Hill Giant: {power: 4}, Wind Drake: {power: 3}, Ornithopter: {power: 0}}
- name: "Elixir: it enters tapped, and gives a life for each nonland card"
  players:
    A: {battlefield: [5 Island], hand: [Elixir], graveyard: [2 Shock, Forest], library_filler: 1}
  script:
    - {by: A, cast: Elixir}
    - resolve
    - expect: {Elixir: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, activate: Elixir}
    - resolve
    - expect: {A: {life: 22, graveyard: [Forest], library_size: 2}}
- name: "Leader, Super-Genius: a card is drawn before the creature connives"
  players:
    A: {battlefield: [{card: "Leader, Super-Genius", as: it}], library: [Forest, Shock]}
  script: [{until: begin_combat}, resolve, {by: A, choose: Shock}, {expect: {A: {hand: [Forest]}, it: {power: 2}}}]
- name: "Out of Time: creatures are away for as many upkeeps as there were of them"
  players:
    A: {battlefield: [3 Plains, Hill Giant], hand: [Out of Time]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Out of Time}
    - {until: main1, active: A}
    - expect: {Out of Time: {counters: {time: 1}}, Hill Giant: {phased_out: true}}
    - {until: main1, active: A}
    - expect: {Out of Time: {zone: graveyard}, Grizzly Bears: {phased_out: false, tapped: false}}
- name: "Comet, Stellar Pup: its ability is a loyalty ability that costs nothing"
  players:
    A: {battlefield: [{card: "Comet, Stellar Pup", as: it}]}
  script: [{by: A, activate: it}, {expect: {stack: 1, it: {counters: {loyalty: 5}}}}, {illegal: {by: A, activate: it}}]
