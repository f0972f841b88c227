- name: "Vision Charm: an Equipment that phased out directly returns without its host (702.26i)"
  players:
    A: {hand: [Vision Charm, Reality Ripple], battlefield: [2 Island, Wastes, {card: Bonesplitter, attached_to: Grizzly Bears}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Vision Charm, targets: [Bonesplitter], modes: [3]}
    - resolve_all
    - {by: A, cast: Reality Ripple, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {phased_out: false}, Bonesplitter: {phased_out: true}}}
    - {until: main1, active: A}
    - {expect: {Bonesplitter: {phased_out: false, attached_to: Grizzly Bears}}}
- name: "Clever Concealment: an Equipment named with its host phases out indirectly (702.26h)"
  players:
    A: {hand: [Clever Concealment], battlefield: [2 Plains, 2 Wastes, {card: Bonesplitter, attached_to: Grizzly Bears}, Grizzly Bears]}
  script:
    - {by: A, cast: Clever Concealment, targets: [Bonesplitter, Grizzly Bears], pay: []}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {Bonesplitter: {phased_out: false, attached_to: Grizzly Bears}}}
- name: "Abdel Adrian, Gorion's Ward: an exiled token is counted"
  players:
    A: {hand: ["Abdel Adrian, Gorion's Ward", Raise the Alarm], battlefield: [2 Plains, 5 Wastes]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, cast: "Abdel Adrian, Gorion's Ward"}
    - resolve_all
    - {by: A, choose: [Soldier, Soldier]}
    - {expect: {A: {count: {Soldier: 2}}}}
- name: "Terastodon: a token is put into a graveyard too"
  players:
    A: {hand: [Terastodon, Get Lost], battlefield: [2 Forest, 7 Wastes, Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Get Lost, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Terastodon}
    - resolve
    - {by: A, choose: [Map, Map]}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {count: {Elephant: 2, Map: 0}}}}
- name: "The Eagles Are Coming!: a returned token is counted"
  players:
    A: {hand: ["The Eagles Are Coming!", Raise the Alarm], battlefield: [3 Plains, 4 Wastes]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, cast: "The Eagles Are Coming!", targets: [Soldier]}
    - resolve_all
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {count: {Soldier: 2}}}}
- name: "Fumigate: a destroyed token is counted"
  players:
    A: {hand: [Fumigate, Raise the Alarm], battlefield: [3 Plains, 4 Wastes]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, cast: Fumigate}
    - resolve_all
    - {expect: {A: {life: 22}}}
- name: "Justice, Vance Astrovik: a token is returned to hand too"
  players:
    A: {hand: [Unsummon, Raise the Alarm], battlefield: ["Justice, Vance Astrovik", Plains, Wastes, Island]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, cast: Unsummon, targets: [Soldier]}
    - resolve_all
    - {expect: {"Justice, Vance Astrovik": {counters: {+1/+1: 1}}}}
- name: "Justice, Vance Astrovik: a commander that goes to the command zone is not returned to hand (903.9b)"
  format: commander
  players:
    A: {hand: [Unsummon], battlefield: ["Justice, Vance Astrovik", Island, {card: Honest Rutstein, commander: true}]}
  script:
    - {by: A, cast: Unsummon, targets: [Honest Rutstein]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {"Justice, Vance Astrovik": {counters: {}}, Honest Rutstein: {zone: command}}}
- name: "Justice, Vance Astrovik: a commander that stays in hand was returned there"
  format: commander
  players:
    A: {hand: [Unsummon], battlefield: ["Justice, Vance Astrovik", Island, {card: Honest Rutstein, commander: true}]}
  script:
    - {by: A, cast: Unsummon, targets: [Honest Rutstein]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {"Justice, Vance Astrovik": {counters: {+1/+1: 1}}}}
- name: "Hoarder's Greed: each clash is judged by its own cards"
  players:
    A: {hand: [Hoarder's Greed], battlefield: [Swamp, 3 Wastes], library: [Lightning Bolt, Lightning Bolt, Craw Wurm, Lightning Bolt, Forest]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Hoarder's Greed}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: false}
    - {by: A, choose: false}
    - {by: B, choose: false}
    - {expect: {A: {life: 16, hand_size: 4}, stack: 0}}
- name: "Goblin Charbelcher: with no land revealed, the damage is not doubled"
  players:
    A: {battlefield: [Goblin Charbelcher, 3 Wastes], library: [3 Lightning Bolt], library_filler: 0}
  script:
    - {by: A, activate: Goblin Charbelcher, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}
- name: "Diviner of Mist: the spell that it casts is exiled"
  players:
    A: {battlefield: [Diviner of Mist], graveyard: [Lightning Bolt]}
  script:
    - {by: A, attack: [Diviner of Mist]}
    - resolve
    - {by: A, choose: Lightning Bolt}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {Lightning Bolt: {zone: exile}, B: {life: 17}}}
- name: "Mog, Moogle Warrior: it looks at what was discarded"
  players:
    A: {battlefield: ["Mog, Moogle Warrior"], hand: [Grizzly Bears]}
    B: {hand: [Lightning Bolt]}
  script:
    - {until: end}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: B, choose: Lightning Bolt}
    - {expect: {A: {hand_size: 1, count: {Moogle: 1}}, B: {hand_size: 1}, "Mog, Moogle Warrior": {counters: {+1/+1: 1}}}}
