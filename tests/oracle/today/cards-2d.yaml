- name: "Hallow: prevents all of a sweeper's damage and gains that much"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Pyroclasm]}
    B: {battlefield: [Plains, Silvercoat Lion, Hill Giant], hand: [Hallow]}
  script:
    - {by: A, cast: Pyroclasm}
    - {by: B, cast: Hallow, targets: [Pyroclasm]}
    - resolve
    - {expect: {B: {life: 20}}}
    - resolve
    - {expect: {B: {life: 26}, A: {life: 20}, Grizzly Bears: {damage: 0}, Hill Giant: {damage: 0}}}

- name: "Hallow: follows a creature spell to the battlefield, for this turn"
  rules: ["400.7c"]
  players:
    A: {battlefield: [Mountain], hand: [Raging Goblin]}
    B: {battlefield: [Plains], hand: [Hallow]}
  script:
    - {by: A, cast: Raging Goblin}
    - {by: B, cast: Hallow, targets: [Raging Goblin]}
    - resolve_all
    - {by: A, attack: [Raging Goblin]}
    - {until: main2}
    - {expect: {B: {life: 21}}}
    - {by: A, attack: [Raging Goblin]}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Hallow: no life from damage that cannot be prevented"
  players:
    A: {battlefield: [3 Mountain], hand: [Shock, Flaring Pain]}
    B: {battlefield: [Plains], hand: [Hallow]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Hallow, targets: [Shock]}
    - {by: A, cast: Flaring Pain}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Hallow: the same card cast again is a new spell"
  players:
    A: {battlefield: [6 Mountain], hand: [Firebolt]}
    B: {battlefield: [Plains], hand: [Hallow]}
  script:
    - {by: A, cast: Firebolt, targets: [B]}
    - {by: B, cast: Hallow, targets: [Firebolt]}
    - resolve_all
    - {expect: {B: {life: 22}}}
    - {by: A, cast: Firebolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Fertile Ground: adds a mana of any colour while a spell is paid for"
  players:
    A: {battlefield: [2 Forest, Island, Grizzly Bears], hand: [Fertile Ground, Silvercoat Lion, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Fertile Ground, targets: [Grizzly Bears]}}
    - {by: A, cast: Fertile Ground, targets: [Island], mana: [2 Forest]}
    - resolve
    - {illegal: {by: A, cast: Wind Drake}}
    - {by: A, cast: Silvercoat Lion}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Fertile Ground: two give the land's controller two colours, but not three"
  start: {active: B}
  players:
    A: {battlefield: [{card: Fertile Ground, attached_to: Island}, {card: Fertile Ground, attached_to: Island}]}
    B: {battlefield: [Island, Grizzly Bears], hand: [Terminate, Woolly Thoctar]}
  script:
    - {illegal: {by: B, cast: Woolly Thoctar}}
    - {by: B, cast: Terminate, targets: [Grizzly Bears]}
    - {expect: {stack: 1, B: {mana: 1}, A: {mana: 0}}}

- name: "Curse of the Pierced Heart: only the enchanted player's upkeep"
  format: free-for-all
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Curse of the Pierced Heart]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {illegal: {by: A, cast: Curse of the Pierced Heart, targets: [Grizzly Bears]}}
    - {by: A, cast: Curse of the Pierced Heart, targets: [C]}
    - resolve
    - {until: main1, active: A}
    - {expect: {A: {life: 20}, B: {life: 20}, C: {life: 19}}}
    - {by: C, concede: true}
    - {expect: {Curse of the Pierced Heart: {zone: graveyard}}}

- name: "Curse of the Pierced Heart: its controller may pick that player's planeswalker"
  players:
    A: {battlefield: [{card: Curse of the Pierced Heart, attached_to: B}, {card: "Chandra, Pyrogenius", as: chandra}]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {until: upkeep}
    - resolve
    - {illegal: {by: A, choose: chandra}}
    - {by: A, choose: Jace Beleren}
    - {expect: {B: {life: 20}, Jace Beleren: {counters: {loyalty: 2}}}}

- name: "Curse of the Pierced Heart: still hurts if destroyed in response"
  players:
    A: {battlefield: [{card: Curse of the Pierced Heart, attached_to: B}]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {until: upkeep}
    - {by: B, cast: Naturalize, targets: [Curse of the Pierced Heart]}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "Arcane Denial: both draw in the next upkeep, once"
  players:
    A: {battlefield: [Mountain], hand: [Shock]}
    B: {battlefield: [2 Island], hand: [Arcane Denial]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Arcane Denial, targets: [Shock]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand_size: 0, life: 20}}}
    - {until: upkeep}
    - {expect: {stack: 2}}
    - resolve_all
    - {by: A, choose: two}
    - resolve_all
    - {expect: {A: {hand_size: 2}, B: {hand_size: 1}}}
    - {until: upkeep}
    - {expect: {stack: 0}}

- name: "Arcane Denial: a spell that cannot be countered still offers cards, on a third player's turn"
  format: free-for-all
  players:
    A: {battlefield: [6 Forest], hand: [Carnage Tyrant]}
    C: {battlefield: [2 Island], hand: [Arcane Denial]}
  script:
    - {by: A, cast: Carnage Tyrant}
    - {by: C, cast: Arcane Denial, targets: [Carnage Tyrant]}
    - resolve_all
    - {until: upkeep}
    - resolve_all
    - {by: A, choose: a card}
    - resolve_all
    - {expect: {Carnage Tyrant: {zone: battlefield}, A: {hand_size: 1}, B: {hand_size: 0}, C: {hand_size: 1}}}

- name: "Arcane Denial: nobody draws if the target is gone"
  players:
    A: {battlefield: [Mountain], hand: [Shock]}
    B: {battlefield: [4 Island], hand: [Arcane Denial, Counterspell]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Arcane Denial, targets: [Shock]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - {until: upkeep}
    - {expect: {stack: 0}}

- name: "Tangle: no combat damage, and the attackers miss one untap"
  players:
    A: {battlefield: [Grizzly Bears, Hill Giant, Prodigal Pyromancer]}
    B: {battlefield: [2 Forest, Craw Wurm], hand: [Tangle]}
  script:
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - {by: B, block: {Craw Wurm: Hill Giant}}
    - {by: B, cast: Tangle}
    - resolve
    - {by: A, activate: Prodigal Pyromancer, targets: [B]}
    - {until: main2}
    - {expect: {B: {life: 19}, Hill Giant: {damage: 0}, Craw Wurm: {damage: 0}}}
    - {until: upkeep, active: A}
    - {expect: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}, Prodigal Pyromancer: {tapped: false}}}
    - {until: main1}
    - {until: upkeep, active: A}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Tangle: cast before attacks, it holds nobody down"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [2 Forest], hand: [Tangle]}
  script:
    - {by: B, cast: Tangle}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: upkeep, active: A}
    - {expect: {B: {life: 20}, Grizzly Bears: {tapped: false}}}

- name: "Sentinel's Eyes: escapes to a new host, and returns to the graveyard"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears, Hill Giant], hand: [Sentinel's Eyes], graveyard: [Forest]}
    B: {battlefield: [Mountain, 2 Forest], hand: [Lightning Bolt, Naturalize]}
  script:
    - {by: A, cast: Sentinel's Eyes, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [vigilance]}}}
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Sentinel's Eyes, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {power: 4, has: [vigilance]}, A: {exile: [Forest, Grizzly Bears]}}}
    - {by: B, cast: Naturalize, targets: [Sentinel's Eyes]}
    - resolve
    - {expect: {A: {graveyard: [Sentinel's Eyes]}}}

- name: "Sentinel's Eyes: cannot exile itself or an opponent's cards to escape"
  players:
    A: {battlefield: [Plains, Grizzly Bears], graveyard: [Sentinel's Eyes, Forest]}
    B: {graveyard: [2 Island]}
  script:
    - {illegal: {by: A, cast: Sentinel's Eyes, targets: [Grizzly Bears]}}

- name: "Nested Shambler: tapped Squirrels for its last power"
  players:
    A: {battlefield: [Nested Shambler, {card: Bonesplitter, attached_to: Nested Shambler}, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Nested Shambler]}
    - resolve_all
    - {expect: {A: {count: {Squirrel: 3}}, Squirrel: {tapped: true, power: 1, toughness: 1, colors: [G]}}}

- name: "Nested Shambler: none for negative power"
  players:
    A: {battlefield: [Nested Shambler, Swamp], hand: [Disfigure]}
  script:
    - {by: A, cast: Disfigure, targets: [Nested Shambler]}
    - resolve_all
    - {expect: {A: {battlefield: [Swamp]}}}

- name: "Nested Shambler: a lord that dies with it still counts, for its controller"
  players:
    A: {battlefield: [Diregraf Captain, {card: Nested Shambler, owner: B}, 4 Plains], hand: [Wrath of God]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {count: {Squirrel: 2}}, B: {battlefield: []}}}

- name: "Cry of Contrition: a discard, and another when the haunted creature dies"
  players:
    A: {battlefield: [Swamp, 2 Mountain], hand: [Cry of Contrition, 2 Shock]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion], hand: [3 Forest]}
  script:
    - {by: A, cast: Cry of Contrition, targets: [B]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {Cry of Contrition: {zone: graveyard}, B: {hand_size: 2}}}
    - resolve
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {stack: 0, Cry of Contrition: {zone: exile}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {hand_size: 1}, Cry of Contrition: {zone: exile}}}

- name: "Cry of Contrition: countered, it haunts nothing"
  players:
    A: {battlefield: [Swamp], hand: [Cry of Contrition]}
    B: {battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell, Forest]}
  script:
    - {by: A, cast: Cry of Contrition, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Cry of Contrition]}
    - resolve_all
    - {expect: {B: {hand_size: 1}, Cry of Contrition: {zone: graveyard}}}

- name: "Cry of Contrition: stays in the graveyard if the creature dies first"
  players:
    A: {battlefield: [Swamp], hand: [Cry of Contrition]}
    B: {battlefield: [Mogg Fanatic], hand: [2 Forest]}
  script:
    - {by: A, cast: Cry of Contrition, targets: [B]}
    - resolve
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - resolve_all
    - {expect: {B: {hand_size: 1}, Cry of Contrition: {zone: graveyard}}}

- name: "Cry of Contrition: a flickered creature is no longer haunted"
  players:
    A: {battlefield: [Swamp, Plains, Mountain, Grizzly Bears], hand: [Cry of Contrition, Cloudshift, Shock]}
    B: {hand: [2 Forest]}
  script:
    - {by: A, cast: Cry of Contrition, targets: [B]}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0, B: {hand_size: 1}, Cry of Contrition: {zone: exile}}}

- name: "Cry of Contrition: exiled from the graveyard first, it haunts nothing"
  players:
    A: {battlefield: [Swamp], hand: [Cry of Contrition]}
    B: {battlefield: [Mogg Fanatic, Tormod's Crypt], hand: [2 Forest]}
  script:
    - {by: A, cast: Cry of Contrition, targets: [B]}
    - resolve
    - {by: B, activate: Tormod's Crypt, targets: [A]}
    - resolve_all
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - resolve_all
    - {expect: {B: {hand_size: 1}, Cry of Contrition: {zone: exile}}}

- name: "Navigator's Compass: gains 3, and a land gains a type for the turn"
  players:
    A: {battlefield: [Wastes, Forest], hand: [Navigator's Compass, Shock]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Navigator's Compass, mana: [Wastes]}
    - resolve_all
    - {illegal: {by: A, activate: Navigator's Compass, targets: [Island]}}
    - {by: A, activate: Navigator's Compass, targets: [Forest]}
    - resolve
    - {by: A, choose: Mountain}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {A: {life: 23}, B: {life: 18}, Forest: {subtypes: [Forest, Mountain]}, Navigator's Compass: {tapped: true}}}
    - {until: upkeep}
    - {expect: {Forest: {subtypes: [Forest]}}}

- name: "Navigator's Compass: the land keeps its own abilities, and counts as a Swamp"
  players:
    A: {battlefield: [Navigator's Compass, Azorius Chancery], hand: [Snuff Out, Silvercoat Lion]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Navigator's Compass, targets: [Azorius Chancery]}
    - resolve
    - {by: A, choose: Swamp}
    - {by: A, cast: Silvercoat Lion}
    - {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Silvercoat Lion: {zone: battlefield}}}

- name: "Galvanic Alchemist: pairs as it enters, and each untaps itself"
  players:
    A: {battlefield: [9 Island, {card: Grizzly Bears, tapped: true}, Icy Manipulator, Wastes], hand: [Galvanic Alchemist]}
  script:
    - {by: A, cast: Galvanic Alchemist}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, activate: Icy Manipulator, targets: [Galvanic Alchemist]}
    - resolve
    - {by: A, activate: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, paired: true}, Galvanic Alchemist: {tapped: true}}}
    - {by: A, activate: Galvanic Alchemist}
    - resolve
    - {expect: {Galvanic Alchemist: {tapped: false}}}

- name: "Galvanic Alchemist: pairs with a newcomer, with one at a time, until it leaves"
  players:
    A: {battlefield: [4 Island, Galvanic Alchemist], hand: [Ornithopter, Memnite, Unsummon]}
  script:
    - {illegal: {by: A, activate: Galvanic Alchemist}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Memnite}
    - resolve
    - {expect: {stack: 0, Ornithopter: {paired: true}, Memnite: {paired: false}}}
    - {illegal: {by: A, activate: Memnite}}
    - {by: A, cast: Unsummon, targets: [Galvanic Alchemist]}
    - resolve
    - {illegal: {by: A, activate: Ornithopter}}
    - {expect: {Ornithopter: {paired: false}}}

- name: "Galvanic Alchemist: a stolen partner is unpaired for good"
  players:
    A: {battlefield: [3 Island, Galvanic Alchemist], hand: [Ornithopter]}
    B: {battlefield: [3 Mountain], hand: [Act of Treason]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: true}
    - {until: main1, active: B}
    - {by: B, cast: Act of Treason, targets: [Ornithopter]}
    - resolve
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Galvanic Alchemist}}
    - {expect: {Ornithopter: {controller: A, paired: false}}}

- name: "Oubliette: holds through untap steps, and gives back a tapped creature with all it had"
  players:
    A: {battlefield: [3 Swamp], hand: [Oubliette]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Holy Strength, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}, Soul Warden, 2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Oubliette}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {phased_out: true}, Holy Strength: {phased_out: true}, Bonesplitter: {phased_out: true}}}
    - {illegal: {by: B, cast: Naturalize, targets: [Bonesplitter]}}
    - {illegal: {by: B, attack: [Grizzly Bears]}}
    - {by: B, cast: Naturalize, targets: [Oubliette]}
    - resolve
    - {expect: {stack: 0, B: {life: 20}, Grizzly Bears: {phased_out: false, tapped: true, power: 6, toughness: 5}, Bonesplitter: {tapped: false, attached_to: Grizzly Bears}}}

- name: "Oubliette: destroyed in response, nothing phases out or is tapped"
  players:
    A: {battlefield: [3 Swamp], hand: [Oubliette]}
    B: {battlefield: [Grizzly Bears, 2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Oubliette}
    - resolve
    - {by: B, cast: Naturalize, targets: [Oubliette]}
    - resolve_all
    - {expect: {Grizzly Bears: {phased_out: false, tapped: false}}}

- name: "Oubliette: a token survives it, and a sweeper too"
  players:
    A: {battlefield: [3 Swamp, 8 Plains], hand: [Oubliette, Raise the Alarm, Wrath of God, Disenchant]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve
    - {by: A, cast: Oubliette, mana: [3 Swamp]}
    - resolve_all
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: A, cast: Disenchant, targets: [Oubliette]}
    - resolve
    - {expect: {A: {count: {Soldier: 1}}, Soldier: {phased_out: false, tapped: true}}}

- name: "Oubliette: its owner leaving the game frees the creature"
  format: free-for-all
  players:
    A: {battlefield: [3 Swamp], hand: [Oubliette]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Oubliette}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, concede: true}
    - {expect: {Grizzly Bears: {phased_out: false, tapped: true}}}

- name: "Oubliette: a bestowed Aura goes and returns with its host"
  players:
    A: {battlefield: [3 Forest, 3 Swamp, 2 Plains, Grizzly Bears], hand: [Nyxborn Hydra, Oubliette, Disenchant]}
  script:
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 1, targets: [Grizzly Bears], mana: [3 Forest]}
    - resolve
    - {by: A, cast: Oubliette, mana: [3 Swamp]}
    - resolve_all
    - {expect: {Nyxborn Hydra: {phased_out: true}}}
    - {by: A, cast: Disenchant, targets: [Oubliette]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3}, Nyxborn Hydra: {attached_to: Grizzly Bears, types: [Enchantment]}}}

- name: "Pegasus Guardian: its Adventure flickers, and cast from exile it makes a token that turn"
  players:
    A: {battlefield: [8 Plains, {card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}], hand: [Pegasus Guardian]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Pegasus Guardian, with: [Rescue the Foal], targets: [Hill Giant]}}
    - {by: A, cast: Pegasus Guardian, with: [Rescue the Foal], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, counters: {}}, Pegasus Guardian: {zone: exile}}}
    - {illegal: {by: A, cast: Pegasus Guardian, with: [Rescue the Foal], targets: [Grizzly Bears]}}
    - {by: A, cast: Pegasus Guardian}
    - {until: end}
    - resolve
    - {expect: {Pegasus Guardian: {has: [flying]}, Pegasus: {power: 1, toughness: 1, colors: [W], has: [flying]}}}

- name: "Pegasus Guardian: nothing for an opponent's loss, nor on an opponent's turn"
  players:
    A: {battlefield: [Pegasus Guardian, 2 Mountain, Silvercoat Lion], hand: [2 Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - {until: end}
    - {expect: {stack: 0}}
    - {until: main1}
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - {until: end}
    - {expect: {stack: 0}}
    - {until: end, active: A}
    - {expect: {stack: 0}}

- name: "Pegasus Guardian: a borrowed creature returns to its owner"
  start: {active: B}
  players:
    A: {battlefield: [2 Plains, {card: Grizzly Bears, owner: B}], hand: [Pegasus Guardian]}
  script:
    - {by: A, cast: Pegasus Guardian, with: [Rescue the Foal], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, controller: B}}}

- name: "Pegasus Guardian: an Adventure that loses its target goes to the graveyard"
  players:
    A: {battlefield: [2 Plains, Mogg Fanatic], hand: [Pegasus Guardian]}
  script:
    - {by: A, cast: Pegasus Guardian, with: [Rescue the Foal], targets: [Mogg Fanatic]}
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {expect: {Pegasus Guardian: {zone: graveyard}}}

- name: "Tinder Farm: enters tapped, and makes green without being lost"
  players:
    A: {hand: [Tinder Farm, Llanowar Elves]}
  script:
    - {by: A, play: Tinder Farm}
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {until: main1, active: A}
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1, Tinder Farm: {tapped: true}}}

- name: "Tinder Farm: sacrificed for red and white, never with the green as well"
  players:
    A: {battlefield: [Tinder Farm, Pegasus Guardian], hand: [Lightning Helix, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Lightning Helix, targets: [B]}
    - {until: end}
    - resolve
    - {expect: {Tinder Farm: {zone: graveyard}, B: {life: 17}, A: {count: {Pegasus: 1}}}}
