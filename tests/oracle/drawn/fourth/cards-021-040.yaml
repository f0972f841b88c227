- name: "Jangling Automaton: untaps the defender's creatures only"
  format: free-for-all
  players:
    A: {battlefield: [Jangling Automaton, {card: Hill Giant, tapped: true}]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, {card: Island, tapped: true}]}
    C: {battlefield: [{card: Wind Drake, tapped: true}]}
  script:
    - {by: A, attack: {Jangling Automaton: B}}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: true}, Wind Drake: {tapped: true}, Island: {tapped: true}}}

- name: "Jangling Automaton: still untaps if it is killed"
  players:
    A: {battlefield: [Jangling Automaton]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Mountain], hand: [Shock]}
  script:
    - {by: A, attack: [Jangling Automaton]}
    - {by: B, cast: Shock, targets: [Jangling Automaton]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Index: reorders five"
  players:
    A: {battlefield: [Island], hand: [Index], library: [Grizzly Bears, Hill Giant, Wind Drake, Craw Wurm, Shock, Lightning Bolt]}
  script:
    - {by: A, cast: Index}
    - resolve
    - {by: A, order: [Shock, Craw Wurm, Grizzly Bears, Wind Drake, Hill Giant]}
    - {expect: {A: {library_top: [Shock, Craw Wurm, Grizzly Bears, Wind Drake, Hill Giant, Lightning Bolt]}}}

- name: "Sigil of Valor: counts the others when alone"
  players:
    A: {battlefield: [Plains, Sigil of Valor, Grizzly Bears, Hill Giant, Wind Drake]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, activate: Sigil of Valor, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}}}

- name: "Sigil of Valor: nothing in company"
  players:
    A: {battlefield: [{card: Sigil of Valor, attached_to: Grizzly Bears}, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Sigil of Valor: the attacker is not counted if the Equipment is destroyed"
  players:
    A: {battlefield: [{card: Sigil of Valor, attached_to: Grizzly Bears}, Grizzly Bears, Hill Giant]}
    B: {battlefield: [2 Plains], hand: [Disenchant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Disenchant, targets: [Sigil of Valor]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}}}

- name: "Sigil of Valor: the attacker gets the bonus though the Equipment moves"
  players:
    A: {battlefield: [{card: Sigil of Valor, attached_to: Grizzly Bears}, Grizzly Bears, Leonin Shikari, Plains]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, activate: Sigil of Valor, targets: [Leonin Shikari]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Leonin Shikari: {power: 2, toughness: 2}}}

- name: "Cacophodon: lethal damage still untaps"
  players:
    A: {battlefield: [{card: Cacophodon, damage: 3}, Mountain], hand: [Shock]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Shock, targets: [Cacophodon]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false}, Cacophodon: {zone: graveyard}}}

- name: "Cacophodon: two blockers trigger it once"
  players:
    A: {battlefield: [Cacophodon]}
    B: {battlefield: [Grizzly Bears, Savannah Lions]}
  script:
    - {by: A, attack: [Cacophodon]}
    - {by: B, block: {Grizzly Bears: Cacophodon, Savannah Lions: Cacophodon}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 2}}
    - {by: A, choose: Cacophodon}
    - {expect: {stack: 1}}

- name: "Brilliant Plan: three cards"
  players:
    A: {battlefield: [5 Island], hand: [Brilliant Plan]}
  script:
    - {by: A, cast: Brilliant Plan}
    - resolve
    - {expect: {A: {hand_size: 3}}}

- name: "Toll of the Invasion: the caster picks, and amasses"
  players:
    A: {battlefield: [3 Swamp], hand: [Toll of the Invasion]}
    B: {hand: [Forest, Grizzly Bears, Shock]}
  script:
    - {illegal: {by: A, cast: Toll of the Invasion, targets: [A]}}
    - {by: A, cast: Toll of the Invasion, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Shock}
    - {expect: {B: {graveyard: [Shock]}, Army: {power: 1, toughness: 1, controller: A, subtypes: [Zombie, Army]}}}

- name: "Toll of the Invasion: a changeling is an Army, and an empty hand stops nothing"
  players:
    A: {battlefield: [3 Swamp, Changeling Berserker], hand: [Toll of the Invasion]}
  script:
    - {by: A, cast: Toll of the Invasion, targets: [B]}
    - resolve
    - {expect: {Changeling Berserker: {counters: {+1/+1: 1}}, A: {battlefield: [3 Swamp, Changeling Berserker]}}}

- name: "Stir the Grave: is limited by X"
  players:
    A: {battlefield: [4 Swamp], hand: [Stir the Grave], graveyard: [Grizzly Bears, Hill Giant]}
    B: {graveyard: [Savannah Lions]}
  script:
    - {illegal: {by: A, cast: Stir the Grave, targets: [Hill Giant], x: 3}}
    - {illegal: {by: A, cast: Stir the Grave, targets: [Savannah Lions], x: 3}}
    - {by: A, cast: Stir the Grave, targets: [Grizzly Bears], x: 3}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: a discarded land makes a Bat, and an empty hand draws"
  format: free-for-all
  players:
    A: {battlefield: ["Aclazotz, Deepest Betrayal // Temple of the Dead"]}
    B: {hand: [Forest]}
    C: {life: 20}
  script:
    - {by: A, attack: {"Aclazotz, Deepest Betrayal": B}}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Bat: 1}}, B: {graveyard: [Forest]}}}
    - {until: main2}
    - {expect: {A: {life: 24}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: returns as a land, and transforms back as a sorcery"
  players:
    A: {battlefield: ["Aclazotz, Deepest Betrayal // Temple of the Dead", 6 Swamp], hand: [Murder]}
    B: {hand: [3 Grizzly Bears]}
  script:
    - {by: A, cast: Murder, targets: ["Aclazotz, Deepest Betrayal"]}
    - resolve_all
    - {expect: {"Aclazotz, Deepest Betrayal": {tapped: true, types: [Land]}}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, activate: "Aclazotz, Deepest Betrayal"}}
    - {until: main1}
    - {by: A, activate: "Aclazotz, Deepest Betrayal"}
    - resolve
    - {expect: {"Aclazotz, Deepest Betrayal": {power: 4, toughness: 4, tapped: true}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: stays a land while every hand is full"
  players:
    A: {battlefield: [{card: "Aclazotz, Deepest Betrayal // Temple of the Dead", transformed: true}, 3 Swamp], hand: [2 Hill Giant]}
    B: {hand: [2 Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: "Aclazotz, Deepest Betrayal"}}
    - {by: A, activate: "Aclazotz, Deepest Betrayal", ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: a discard into exile is still a discard"
  players:
    A: {battlefield: ["Aclazotz, Deepest Betrayal // Temple of the Dead", Rest in Peace]}
    B: {hand: [Forest]}
  script:
    - {by: A, attack: ["Aclazotz, Deepest Betrayal"]}
    - resolve_all
    - {expect: {A: {hand_size: 0, count: {Bat: 1}}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: a discard that enters the battlefield is still a discard"
  players:
    A: {battlefield: ["Aclazotz, Deepest Betrayal // Temple of the Dead"]}
    B: {hand: [Loxodon Smiter]}
  script:
    - {by: A, attack: ["Aclazotz, Deepest Betrayal"]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, Loxodon Smiter: {zone: battlefield}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: a copy with one face stays in the graveyard"
  players:
    A: {battlefield: [4 Island, 3 Swamp], hand: [Clone, Murder]}
    B: {battlefield: ["Aclazotz, Deepest Betrayal // Temple of the Dead"]}
  script:
    - {by: A, cast: Clone, mana: [4 Island]}
    - resolve
    - {by: A, choose: "Aclazotz, Deepest Betrayal"}
    - {by: A, cast: Murder, targets: [Clone]}
    - resolve_all
    - {expect: {Clone: {zone: graveyard}}}

- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: an opponent's small hand is enough"
  players:
    A: {battlefield: [{card: "Aclazotz, Deepest Betrayal // Temple of the Dead", transformed: true}, 3 Swamp], hand: [3 Hill Giant]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, activate: "Aclazotz, Deepest Betrayal"}
    - resolve
    - {expect: {"Aclazotz, Deepest Betrayal": {power: 4, toughness: 4}}}

- name: "Strength of Isolation: by madness, with protection"
  players:
    A: {battlefield: [Plains, Wild Mongrel, Hill Giant], hand: [Strength of Isolation]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {by: A, activate: Wild Mongrel, pay: [Strength of Isolation]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Hill Giant}
    - resolve
    - {expect: {Hill Giant: {power: 4, toughness: 5}}}
    - {illegal: {by: B, cast: Murder, targets: [Hill Giant]}}

- name: "Strength of Isolation: a black Aura falls off"
  players:
    A: {battlefield: [2 Plains, Hill Giant], hand: [Strength of Isolation]}
    B: {battlefield: [{card: Spiteful Shadows, attached_to: Hill Giant}]}
  script:
    - {by: A, cast: Strength of Isolation, targets: [Hill Giant]}
    - resolve
    - {expect: {Spiteful Shadows: {zone: graveyard}}}

- name: "Order // Chaos: one half exiles an attacker, and the other stops blocks"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears, Hill Giant], hand: [{card: Order // Chaos, as: one}]}
    B: {battlefield: [4 Plains, Wind Drake], hand: [{card: Order // Chaos, as: two}]}
  script:
    - {by: A, cast: one, with: [Chaos]}
    - resolve
    - {illegal: {by: B, cast: two, targets: [Grizzly Bears], with: [Order]}}
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - {by: B, cast: two, targets: [Hill Giant], with: [Order]}
    - resolve
    - {illegal: {by: B, block: {Wind Drake: Grizzly Bears}}}
    - {until: main2}
    - {expect: {Hill Giant: {zone: exile}, B: {life: 18}}}

- name: "Order // Chaos: a later creature cannot block either"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears], hand: [Order // Chaos]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Chaos}
    - resolve
    - {by: B, cast: Raise the Alarm}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Soldier: Grizzly Bears}}}

- name: "Iron Hills Stalwart: attaches an Equipment"
  players:
    A: {battlefield: [5 Mountain, Bonesplitter, Grizzly Bears], hand: [Iron Hills Stalwart]}
  script:
    - {by: A, cast: Iron Hills Stalwart}
    - resolve
    - {by: A, choose: [Bonesplitter, Grizzly Bears]}
    - resolve
    - {expect: {Bonesplitter: {attached_to: Grizzly Bears}, Iron Hills Stalwart: {has: [reach, trample]}}}

- name: "Iron Hills Stalwart: with no creature chosen it stays where it is"
  players:
    A: {battlefield: [5 Mountain, {card: Bonesplitter, attached_to: Grizzly Bears}, Grizzly Bears], hand: [Iron Hills Stalwart]}
  script:
    - {by: A, cast: Iron Hills Stalwart}
    - resolve
    - {by: A, choose: [Bonesplitter]}
    - resolve
    - {expect: {Bonesplitter: {attached_to: Grizzly Bears}}}

- name: "Kelinore Bat: flies"
  players:
    A: {battlefield: [Kelinore Bat]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Kelinore Bat]}
    - {illegal: {by: B, block: {Grizzly Bears: Kelinore Bat}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Brokers Initiate: the base changes under a counter"
  players:
    A: {battlefield: [5 Island, {card: Brokers Initiate, counters: {+1/+1: 1}}]}
  script:
    - {by: A, activate: Brokers Initiate}
    - resolve
    - {expect: {Brokers Initiate: {power: 6, toughness: 6}}}
    - {until: upkeep}
    - {expect: {Brokers Initiate: {power: 1, toughness: 5}}}

- name: "Ferocious Pup: brings a Wolf"
  players:
    A: {battlefield: [3 Forest], hand: [Ferocious Pup]}
  script:
    - {by: A, cast: Ferocious Pup}
    - resolve_all
    - {expect: {Wolf: {power: 2, toughness: 2, colors: [G]}}}

- name: "Goblin-town Flunkies: amasses Goblins"
  players:
    A: {battlefield: [2 Mountain], hand: [Goblin-town Flunkies]}
  script:
    - {by: A, cast: Goblin-town Flunkies}
    - resolve_all
    - {expect: {Army: {power: 1, toughness: 1, subtypes: [Goblin, Army], colors: [B]}, Goblin-town Flunkies: {has: [haste]}}}

- name: "Jushi Apprentice // Tomoya the Revealer: flips at nine, and then draws by its controller's hand"
  players:
    A: {battlefield: [Jushi Apprentice // Tomoya the Revealer, 5 Island], hand: [8 Grizzly Bears]}
  script:
    - {by: A, activate: Jushi Apprentice}
    - resolve
    - {expect: {Jushi Apprentice: {power: 2, toughness: 3}}}
    - {until: end}
    - {until: upkeep, active: A}
    - {by: A, choose: [2 Grizzly Bears]}
    - {until: upkeep, active: A}
    - {by: A, activate: Jushi Apprentice, targets: [B]}
    - resolve
    - {expect: {B: {hand_size: 8}}}

- name: "Jushi Apprentice // Tomoya the Revealer: eight cards are too few"
  players:
    A: {battlefield: [Jushi Apprentice // Tomoya the Revealer, 3 Island], hand: [7 Grizzly Bears]}
  script:
    - {by: A, activate: Jushi Apprentice}
    - resolve
    - {expect: {Jushi Apprentice: {power: 1, toughness: 2}, A: {hand_size: 8}}}

- name: "Haunting Apparition: counts the chosen player's green creature cards"
  format: free-for-all
  players:
    A: {battlefield: [2 Island, Swamp], hand: [Haunting Apparition], graveyard: [Craw Wurm]}
    B: {graveyard: [2 Grizzly Bears, Giant Growth, Hill Giant]}
    C: {graveyard: [Llanowar Elves]}
  script:
    - {by: A, cast: Haunting Apparition}
    - resolve
    - {by: A, choose: B}
    - {expect: {Haunting Apparition: {power: 3, toughness: 2}}}

- name: "Haunting Apparition: its power is defined before others set it"
  players:
    A: {battlefield: [2 Island, Swamp, Harmonious Archon], hand: [Haunting Apparition]}
  script:
    - {expect: {Haunting Apparition: {power: 1, toughness: 2}}}
    - {by: A, cast: Haunting Apparition}
    - resolve_all
    - {expect: {Haunting Apparition: {power: 3, toughness: 3}}}

- name: "Saheeli's Directive: cheap artifacts enter and the rest are buried"
  players:
    A: {battlefield: [6 Mountain, Memnite], hand: [Saheeli's Directive], library: [Ornithopter, Bonesplitter, Wurmcoil Engine, Grizzly Bears, Shock]}
  script:
    - {by: A, cast: Saheeli's Directive, x: 4, pay: [Memnite]}
    - resolve
    - {illegal: {by: A, choose: [Wurmcoil Engine]}}
    - {by: A, choose: [Bonesplitter]}
    - {expect: {Bonesplitter: {zone: battlefield}, A: {graveyard: [Saheeli's Directive, Ornithopter, Wurmcoil Engine, Grizzly Bears], library_top: [Shock]}}}

- name: "Dark Suspicions: the difference of hands"
  players:
    A: {battlefield: [Dark Suspicions], hand: [Grizzly Bears]}
    B: {hand: [4 Hill Giant]}
  script:
    - {until: main1, active: B}
    - {expect: {B: {life: 17}}}
    - {until: main1, active: A}
    - {expect: {A: {life: 20}}}

- name: "Dark Suspicions: a negative difference is nothing"
  players:
    A: {battlefield: [Dark Suspicions], hand: [3 Grizzly Bears]}
    B: {hand: [Hill Giant]}
  script:
    - {until: main1, active: B}
    - {expect: {B: {life: 20}, A: {life: 20}}}

- name: "Dark Suspicions: each of two opponents in one upkeep"
  format: two-headed-giant
  players:
    A: {battlefield: [Dark Suspicions]}
    B: {life: 30}
    C: {hand: [2 Grizzly Bears]}
  script:
    - {until: main1, active: C}
    - {expect: {C: {life: 28}}}

- name: "Cloudbound Moogle: a counter, or a Plains"
  players:
    A: {battlefield: [7 Plains], hand: [{card: Cloudbound Moogle, as: one}, {card: Cloudbound Moogle, as: two}], library: [Island, Tundra]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: one}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, activate: two}
    - resolve
    - {by: A, choose: Tundra}
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, A: {hand: [Tundra], graveyard: [two]}}}

- name: "Cloudbound Moogle: it is cycling"
  players:
    A: {battlefield: [2 Plains, Lightning Rift, Mountain], hand: [Cloudbound Moogle]}
  script:
    - {by: A, activate: Cloudbound Moogle}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {life: 18}}}
