- name: "Ajani Goldmane: counters and vigilance for those present"
  players:
    A: {battlefield: [Ajani Goldmane, Grizzly Bears], hand: [Memnite]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Ajani Goldmane, ability: 2}
    - resolve
    - {by: A, cast: Memnite}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}, has: [vigilance]}, Memnite: {lacks: [vigilance]}, Hill Giant: {power: 3, toughness: 3}}}

- name: "Ajani Goldmane: the Avatar follows the life total"
  players:
    A: {battlefield: [{card: Ajani Goldmane, counters: {loyalty: 7}}]}
    B: {life: 5}
  script:
    - {by: A, activate: Ajani Goldmane, ability: 3}
    - resolve
    - {expect: {Avatar: {power: 20, toughness: 20, colors: [W]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Ajani Goldmane, ability: 1}
    - resolve
    - {expect: {Avatar: {power: 22, toughness: 22}}}

- name: "Ajani Goldmane: the Avatar's size is defined before others set it"
  players:
    A: {battlefield: [{card: Ajani Goldmane, counters: {loyalty: 7}}, Harmonious Archon]}
  script:
    - {by: A, activate: Ajani Goldmane, ability: 3}
    - resolve
    - {expect: {Avatar: {power: 3, toughness: 3}}}

- name: "Cutthroat Contender: once a turn"
  players:
    A: {battlefield: [Cutthroat Contender]}
  script:
    - {by: A, activate: Cutthroat Contender}
    - resolve
    - {illegal: {by: A, activate: Cutthroat Contender}}
    - {expect: {Cutthroat Contender: {power: 2, toughness: 1}, A: {life: 19}}}

- name: "Coiling Stalker: sneaks in, and picks a creature without a counter"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}, Wind Drake], hand: [Coiling Stalker]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, activate: Coiling Stalker, ability: ninjutsu}
    - resolve
    - {until: damage}
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Wind Drake}
    - resolve
    - {expect: {Wind Drake: {counters: {+1/+1: 1}}, Grizzly Bears: {zone: hand}, B: {life: 18}}}

- name: "Owlin Shieldmage: ward costs three life"
  players:
    A: {battlefield: [2 Mountain], hand: [2 Shock]}
    B: {battlefield: [Owlin Shieldmage]}
  script:
    - {by: A, cast: Shock, targets: [Owlin Shieldmage]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {Owlin Shieldmage: {damage: 0}}}
    - {by: A, cast: Shock, targets: [Owlin Shieldmage]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Owlin Shieldmage: {damage: 2}, A: {life: 17}}}

- name: "Sunrise Sovereign: other Giants of its side"
  players:
    A: {battlefield: [Sunrise Sovereign, Hill Giant, Grizzly Bears]}
    B: {battlefield: [Stone Giant]}
  script:
    - {expect: {Hill Giant: {power: 5, toughness: 5, has: [trample]}, Sunrise Sovereign: {power: 5, toughness: 5, lacks: [trample]}, Grizzly Bears: {power: 2, toughness: 2}, Stone Giant: {power: 3, toughness: 4}}}

- name: "Firemantle Mage: menace for itself and for Allies"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears, Swamp], hand: [Firemantle Mage, Memnite, Changeling Outcast]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Firemantle Mage, mana: [3 Mountain]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [menace]}, Hill Giant: {lacks: [menace]}}}
    - {by: A, cast: Memnite}
    - resolve_all
    - {expect: {Memnite: {lacks: [menace]}}}
    - {by: A, cast: Changeling Outcast}
    - resolve_all
    - {expect: {Memnite: {has: [menace]}}}

- name: "Dusk Feaster: cheaper with delirium"
  players:
    A: {battlefield: [5 Swamp, Mountain], hand: [Dusk Feaster, Shock], graveyard: [Ornithopter, Forest]}
  script:
    - {illegal: {by: A, cast: Dusk Feaster}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Dusk Feaster}
    - resolve
    - {expect: {Dusk Feaster: {zone: battlefield, has: [flying]}}}

- name: "Far Traveler: the commander blinks a tapped creature"
  format: commander
  players:
    A: {battlefield: [Far Traveler, {card: "Hellcat, Undying Vigilante", commander: true}, {card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}, Hill Giant]}
  script:
    - {until: end}
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, counters: {}}}}

- name: "Far Traveler: nothing without a commander"
  players:
    A: {battlefield: [Far Traveler, {card: "Hellcat, Undying Vigilante", tapped: true}]}
  script:
    - {until: end}
    - {expect: {stack: 0}}

- name: "Far Traveler: a stolen commander works for its controller"
  format: commander
  players:
    A: {battlefield: [Far Traveler]}
    B: {battlefield: [{card: "Hellcat, Undying Vigilante", owner: A, commander: true}, {card: Grizzly Bears, tapped: true}]}
  script:
    - {until: end}
    - {expect: {stack: 0}}
    - {until: main1, active: B}
    - {by: B, attack: [Grizzly Bears]}
    - {until: end}
    - {by: B, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Defenestrate: not a flier"
  players:
    A: {battlefield: [3 Swamp], hand: [Defenestrate]}
    B: {battlefield: [Wind Drake, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Defenestrate, targets: [Wind Drake]}}
    - {by: A, cast: Defenestrate, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Merfolk Raiders: islandwalk and phasing"
  players:
    A: {battlefield: [Merfolk Raiders]}
    B: {battlefield: [Island, Grizzly Bears]}
  script:
    - {by: A, attack: [Merfolk Raiders]}
    - {illegal: {by: B, block: {Grizzly Bears: Merfolk Raiders}}}
    - {until: upkeep, active: A}
    - {expect: {Merfolk Raiders: {phased_out: true}}}
    - {until: upkeep, active: A}
    - {expect: {Merfolk Raiders: {phased_out: false}}}

- name: "Merfolk Raiders: an Aura phases out with it"
  players:
    A: {battlefield: [Merfolk Raiders, {card: Holy Strength, attached_to: Merfolk Raiders}]}
  script:
    - {until: upkeep, active: A}
    - {expect: {Holy Strength: {phased_out: true}}}
    - {until: upkeep, active: A}
    - {expect: {Merfolk Raiders: {power: 3, toughness: 5}}}

- name: "Acid-Spewer Dragon: turned up, it grows other Dragons"
  players:
    A: {battlefield: [10 Swamp, Shivan Dragon, Grizzly Bears], hand: [Acid-Spewer Dragon]}
    B: {battlefield: [Changeling Berserker]}
  script:
    - {by: A, cast: Acid-Spewer Dragon, face_down: true}
    - resolve
    - {by: A, turn_up: Acid-Spewer Dragon}
    - resolve_all
    - {expect: {Acid-Spewer Dragon: {counters: {+1/+1: 1}, has: [flying, deathtouch]}, Shivan Dragon: {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {}}, Changeling Berserker: {counters: {}}}}

- name: "Acid-Spewer Dragon: turned up as a manifest, it gets no counter"
  players:
    A: {battlefield: [{card: Acid-Spewer Dragon, face_down: true, manifested: true}, 6 Swamp, Shivan Dragon]}
  script:
    - {by: A, turn_up: Acid-Spewer Dragon}
    - resolve_all
    - {expect: {Acid-Spewer Dragon: {counters: {}}, Shivan Dragon: {counters: {+1/+1: 1}}}}

- name: "Casualties of War: all five"
  players:
    A: {battlefield: [3 Swamp, 3 Forest], hand: [Casualties of War]}
    B: {battlefield: [Bonesplitter, Grizzly Bears, Glorious Anthem, Island, Jace Beleren]}
  script:
    - {by: A, cast: Casualties of War, targets: [Bonesplitter, Grizzly Bears, Glorious Anthem, Island, Jace Beleren], modes: [1, 2, 3, 4, 5]}
    - resolve
    - {expect: {B: {graveyard_size: 5}}}

- name: "Casualties of War: one permanent for two modes"
  players:
    A: {battlefield: [3 Swamp, 3 Forest], hand: [Casualties of War]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Casualties of War, targets: [Ornithopter, Ornithopter], modes: [1, 2]}
    - resolve
    - {expect: {Ornithopter: {zone: graveyard}}}

- name: "Grim Feast: by whose graveyard, with the last toughness"
  players:
    A: {battlefield: [Grim Feast, 2 Mountain, Grizzly Bears, {card: Wind Drake, owner: B, counters: {+1/+1: 1}}], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Lightning Bolt, targets: [Wind Drake]}
    - resolve_all
    - {expect: {A: {life: 23}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {life: 22}}}

- name: "Grim Feast: a token counts, and an exiled creature does not"
  players:
    A: {battlefield: [Grim Feast, Mountain, Plains], hand: [Shock, Path to Exile]}
    B: {battlefield: [2 Plains, Hill Giant], hand: [Raise the Alarm]}
  script:
    - {by: B, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Shock, targets: [Soldier]}
    - resolve_all
    - {by: A, cast: Path to Exile, targets: [Hill Giant]}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - {expect: {A: {life: 21}}}

- name: "Shifting Sky: recolours all but lands"
  players:
    A: {battlefield: [3 Island, Ornithopter], hand: [Shifting Sky]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shifting Sky}
    - resolve
    - {by: A, choose: red}
    - {expect: {Grizzly Bears: {colors: [R]}, Ornithopter: {colors: [R]}, Shifting Sky: {colors: [R]}, Island: {colors: []}}}

- name: "Sudden Disappearance: all come back to their owners"
  players:
    A: {battlefield: [6 Plains, Wind Drake], hand: [Sudden Disappearance]}
    B: {battlefield: [Grizzly Bears, Bonesplitter, Island, {card: Hill Giant, owner: A}]}
  script:
    - {by: A, cast: Sudden Disappearance, targets: [B]}
    - resolve
    - {expect: {B: {battlefield: [Island]}, Wind Drake: {zone: battlefield}}}
    - {until: end}
    - resolve_all
    - {expect: {B: {battlefield: [Island, Grizzly Bears, Bonesplitter]}, Hill Giant: {zone: battlefield, controller: A}}}

- name: "Sudden Disappearance: an Aura cannot enchant what returns with it"
  players:
    A: {battlefield: [6 Plains], hand: [Sudden Disappearance]}
    B: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Sudden Disappearance, targets: [B]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Holy Strength: {zone: exile}}}

- name: "Sudden Disappearance: tokens stay away"
  players:
    A: {battlefield: [6 Plains], hand: [Sudden Disappearance]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: B, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Sudden Disappearance, targets: [B]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {B: {count: {Soldier: 0}}}}

- name: "Aether Syphon: mills only at top speed"
  players:
    A: {battlefield: [3 Island, 3 Mountain], hand: [Aether Syphon, 3 Shock]}
  script:
    - {by: A, cast: Aether Syphon}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Aether Syphon}
    - resolve_all
    - {expect: {B: {library_size: 19}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Aether Syphon}
    - resolve_all
    - {expect: {B: {library_size: 16}}}

- name: "Aether Syphon: speed rises once a turn, and only on its own"
  players:
    A: {battlefield: [5 Island, 4 Mountain], hand: [Aether Syphon, 4 Shock]}
  script:
    - {by: A, cast: Aether Syphon, mana: [3 Island]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Aether Syphon}
    - resolve_all
    - {expect: {B: {library_size: 19}}}

- name: "Winged Portent: fliers, or cleaved, all"
  players:
    A: {battlefield: [8 Island, Forest, Wind Drake, Grizzly Bears], hand: [2 Winged Portent]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Winged Portent, mana: [3 Island]}
    - resolve
    - {expect: {A: {library_size: 19}}}
    - {by: A, cast: Winged Portent, with: [cleave]}
    - resolve
    - {expect: {A: {library_size: 17}}}

- name: "You're Confronted by Robbers: each mode"
  players:
    A: {battlefield: [8 Plains], hand: [2 You're Confronted by Robbers]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: You're Confronted by Robbers, targets: [Grizzly Bears, Hill Giant], modes: [1]}
    - resolve
    - {by: A, cast: You're Confronted by Robbers, modes: [2]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}, A: {count: {Soldier: 3}}}}

- name: "Sabertooth Nishoba: both protections"
  players:
    A: {battlefield: [Sabertooth Nishoba]}
    B: {battlefield: [Mountain, Island, Hill Giant, Wind Drake, Grizzly Bears], hand: [Shock, Unsummon]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [Sabertooth Nishoba]}}
    - {illegal: {by: B, cast: Unsummon, targets: [Sabertooth Nishoba]}}
    - {by: A, attack: [Sabertooth Nishoba]}
    - {illegal: {by: B, block: {Hill Giant: Sabertooth Nishoba}}}
    - {illegal: {by: B, block: {Wind Drake: Sabertooth Nishoba}}}
    - {by: B, block: {Grizzly Bears: Sabertooth Nishoba}}
    - {expect: {Sabertooth Nishoba: {has: [trample]}}}

- name: "Fend Off: only combat damage by it"
  players:
    A: {battlefield: [2 Plains, Hill Giant, Grizzly Bears], hand: [Fend Off]}
    B: {battlefield: [2 Plains, Craw Wurm], hand: [Fend Off]}
  script:
    - {by: A, attack: [Hill Giant, Grizzly Bears]}
    - {by: B, block: {Craw Wurm: Grizzly Bears}}
    - {by: A, cast: Fend Off, targets: [Craw Wurm]}
    - resolve
    - {by: B, activate: Fend Off}
    - resolve
    - {until: main2}
    - {expect: {Grizzly Bears: {damage: 0}, Craw Wurm: {damage: 2}, B: {life: 17, hand_size: 1}}}

- name: "Fend Off: other damage is dealt"
  players:
    A: {battlefield: [2 Plains, Prodigal Pyromancer], hand: [Fend Off]}
  script:
    - {by: A, cast: Fend Off, targets: [Prodigal Pyromancer]}
    - resolve
    - {by: A, activate: Prodigal Pyromancer, targets: [B]}
    - resolve
    - {expect: {B: {life: 19}}}
