- name: "Voice of Victory: two Warriors attack with it and go at the end step, and opponents wait"
  players:
    A: {battlefield: [Voice of Victory]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - illegal: {by: B, cast: Shock, targets: [A]}
    - {by: A, attack: [Voice of Victory]}
    - {until: main2}
    - expect: {B: {life: 17}, A: {count: {Warrior: 2}}}
    - {until: upkeep}
    - expect: {A: {battlefield: [Voice of Victory]}}
- name: "Stadium Headliner: it counts its Warrior as it is sacrificed"
  players:
    A: {battlefield: [Stadium Headliner, 2 Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Stadium Headliner]}
    - resolve
    - {by: A, activate: Stadium Headliner, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {damage: 1}}
    - {until: upkeep}
    - expect: {B: {life: 19}, A: {battlefield: [2 Mountain]}}
- name: "Guide of Souls: three energy make an attacker an Angel"
  players:
    A: {counters: {energy: 2}, battlefield: [Guide of Souls, Hill Giant, 2 Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, attack: [Guide of Souls, Hill Giant]}
    - expect: {stack: 1}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Hill Giant}
    - resolve
    - expect: {A: {life: 21, counters: {energy: 0}}, Hill Giant: {power: 5, has: [flying], subtypes: [Giant, Angel]}}
- name: "Guardian of New Benalia: it enlists a creature that could have attacked, and scries"
  players:
    A: {battlefield: [Guardian of New Benalia, Hill Giant, {card: Grizzly Bears, sick: true}], library: [Shock, Forest, Island], hand: [Swamp]}
  script:
    - {by: A, attack: [Guardian of New Benalia]}
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {by: A, choose: [Shock, Forest]}
    - {until: main2}
    - expect: {B: {life: 15}, Hill Giant: {tapped: true}, A: {library_top: [Island]}}
- name: "Guardian of New Benalia: a discard protects and taps it"
  players:
    A: {battlefield: [Guardian of New Benalia], hand: [Swamp]}
  script:
    - {by: A, activate: Guardian of New Benalia, pay: [Swamp]}
    - resolve
    - expect: {Guardian of New Benalia: {tapped: true, has: [indestructible]}}
- name: "Cecil, Dark Knight // Cecil, Redeemed Paladin: at half life it untaps and transforms"
  players:
    A: {life: 12, battlefield: [{card: "Cecil, Dark Knight", as: cecil}, Grizzly Bears]}
  script:
    - {by: A, attack: [cecil]}
    - {until: main2}
    - expect: {A: {life: 10}, cecil: {tapped: false, power: 4}}
    - {until: main1, active: A}
    - {by: A, attack: [cecil, Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {has: [indestructible]}, cecil: {lacks: [indestructible], has: [lifelink]}}
- name: "Hired Claw: one trigger for two Lizards, which lets it grow once"
  players:
    A: {battlefield: [{card: Hired Claw, as: claw}, Hearthborn Battler, 4 Mountain]}
  script:
    - illegal: {by: A, activate: claw}
    - {by: A, attack: [claw, Hearthborn Battler]}
    - resolve_all
    - expect: {B: {life: 19}}
    - {by: A, activate: claw}
    - resolve
    - illegal: {by: A, activate: claw}
    - expect: {claw: {power: 2}}
- name: "Forth Eorlingas!: the Knights' damage makes you the monarch"
  players:
    A: {battlefield: [2 Mountain, 2 Plains], hand: [Forth Eorlingas!]}
  script:
    - {by: A, cast: Forth Eorlingas!, x: 2}
    - resolve
    - {by: A, attack: [2 Knight]}
    - {until: damage}
    - expect: {stack: 1}
    - resolve
    - expect: {Knight: {has: [trample]}, B: {life: 16}, A: {designations: [the monarch]}}
- name: "Kona, Rescue Beastie: tapped in the second main phase, it puts a permanent in"
  players:
    A: {battlefield: [{card: "Kona, Rescue Beastie", as: kona}], hand: [Hill Giant, Shock]}
  script:
    - {by: A, attack: [kona]}
    - {until: main2}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {Hill Giant: {zone: battlefield}}
- name: "Kona, Rescue Beastie: untapped, it does nothing"
  players:
    A: {battlefield: ["Kona, Rescue Beastie"], hand: [Hill Giant]}
  script: [{until: main2}, {expect: {stack: 0}}]
- name: "Scheming Silvertongue // Sign in Blood: two life prepare it"
  players:
    A: {battlefield: [{card: Scheming Silvertongue, as: it, counters: {+1/+1: 1}}, 2 Swamp]}
  script:
    - {by: A, attack: [it]}
    - {until: main2}
    - resolve
    - {by: A, cast: Sign in Blood, targets: [B]}
    - resolve
    - expect: {B: {life: 16, hand_size: 2}}
- name: "Pugnacious Hammerskull: alone it is stunned"
  players:
    A: {battlefield: [Pugnacious Hammerskull]}
  script: [{by: A, attack: [Pugnacious Hammerskull]}, resolve, {expect: {Pugnacious Hammerskull: {counters: {stun: 1}}}}]
- name: "Pugnacious Hammerskull: with another Dinosaur it does not trigger"
  players:
    A: {battlefield: [Pugnacious Hammerskull, Colossal Dreadmaw]}
  script: [{by: A, attack: [Pugnacious Hammerskull]}, {expect: {stack: 0}}]
- name: "Nighthowl Pursuer: the big creature need only be there as it attacks"
  players:
    A: {battlefield: [Nighthowl Pursuer, Colossal Dreadmaw]}
    B: {battlefield: [Island], hand: [Unsummon]}
  script:
    - {by: A, attack: [Nighthowl Pursuer]}
    - {by: B, cast: Unsummon, targets: [Colossal Dreadmaw]}
    - resolve_all
    - expect: {Nighthowl Pursuer: {power: 3, has: [menace]}}
- name: "Bebop & Rocksteady: attacking costs a card or a permanent"
  players:
    A: {battlefield: [Bebop & Rocksteady, Forest], hand: [Shock]}
  script:
    - {by: A, attack: [Bebop & Rocksteady]}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: Forest}
    - expect: {A: {graveyard: [Forest]}}
- name: "Phoenix Chick: three attackers bring it back attacking"
  players:
    A: {battlefield: [3 Grizzly Bears, 2 Mountain], graveyard: [Phoenix Chick]}
  script:
    - {by: A, attack: [3 Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - expect: {Phoenix Chick: {attacking: true, tapped: true, power: 2}}
- name: "Phoenix Chick: it can't block"
  start: {active: B}
  players:
    A: {battlefield: [Phoenix Chick]}
    B: {battlefield: [Hill Giant]}
  script: [{by: B, attack: [Hill Giant]}, {illegal: {by: A, block: {Phoenix Chick: Hill Giant}}}]
- name: "Phoenix Chick: two attackers are too few"
  players:
    A: {battlefield: [3 Grizzly Bears, 2 Mountain], graveyard: [Phoenix Chick]}
  script: [{by: A, attack: [2 Grizzly Bears]}, {expect: {stack: 0}}]
- name: "Ardyn, the Usurper: a dead creature returns as a Demon"
  players:
    A: {battlefield: ["Ardyn, the Usurper"]}
    B: {graveyard: [{card: Wind Drake, as: dead}]}
  script:
    - {until: begin_combat}
    - {by: A, choose: dead}
    - resolve
    - expect: {dead: {zone: exile}, Wind Drake: {zone: battlefield, colors: [B], subtypes: [Demon]}}
    - {by: A, attack: [Wind Drake]}
    - {until: main2}
    - expect: {A: {life: 25}, B: {life: 15}}
- name: "Spellbook Vendor: one mana makes a Sorcerer Role"
  players:
    A: {battlefield: [Spellbook Vendor, Plains], library: [Shock, Island]}
  script:
    - {until: begin_combat}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, attack: [Spellbook Vendor]}
    - resolve
    - {by: A, choose: [Shock]}
    - expect: {Spellbook Vendor: {power: 3, tapped: false}, A: {library_top: [Island]}}
- name: "Hapatra, Vizier of Poisons: only the counters that you put make Snakes"
  players:
    A: {battlefield: [{card: "Hapatra, Vizier of Poisons", as: hapatra}, Craw Wurm]}
    B: {battlefield: [Hill Giant, Swamp], hand: [Virulent Wound]}
  script:
    - {by: B, cast: Virulent Wound, targets: [Craw Wurm]}
    - resolve
    - expect: {stack: 0}
    - {by: A, attack: [hapatra]}
    - {until: damage}
    - {by: A, choose: Hill Giant}
    - resolve
    - {by: A, choose: true}
    - resolve
    - expect: {A: {count: {Snake: 1}}, Hill Giant: {power: 2}}
- name: "Laelia, the Blade Reforged: the card that she exiles grows her, and can be played"
  players:
    A: {battlefield: [{card: "Laelia, the Blade Reforged", as: laelia}], library: [Forest]}
  script:
    - {by: A, attack: [laelia]}
    - {until: main2}
    - {by: A, play: Forest}
    - expect: {B: {life: 17}, laelia: {power: 3}}
- name: "Cloud, Midgar Mercenary: it finds an Equipment"
  players:
    A: {battlefield: [2 Plains], hand: ["Cloud, Midgar Mercenary"], library: [Forest, Bonesplitter]}
  script: [{by: A, cast: "Cloud, Midgar Mercenary"}, resolve_all, {by: A, choose: Bonesplitter}, {expect: {A: {hand: [Bonesplitter]}}}]
- name: "Cloud, Midgar Mercenary: its Equipment triggers twice"
  players:
    A: {battlefield: [{card: "Cloud, Midgar Mercenary", as: cloud}, {card: Goldvein Pick, attached_to: cloud}]}
  script: [{by: A, attack: [cloud]}, {until: main2}, {expect: {A: {count: {Treasure: 2}}}}]
- name: "Metropolis Reformer: damage to it is life, and you can't be targeted"
  players:
    A: {battlefield: [Metropolis Reformer]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - illegal: {by: B, cast: Shock, targets: [A]}
    - {by: B, cast: Shock, targets: [Metropolis Reformer]}
    - resolve_all
    - expect: {A: {life: 22}}
- name: "Earthen Ally: it counts its own colour, and earthbends"
  players:
    A: {battlefield: [Earthen Ally, Plains, Island, Swamp, Mountain, 3 Forest]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {by: A, activate: Earthen Ally, targets: [Island]}
    - resolve
    - expect: {Earthen Ally: {power: 1}, Island: {power: 5, has: [haste]}}
    - {by: B, cast: Murder, targets: [Island]}
    - resolve_all
    - expect: {Island: {tapped: true, types: [Land]}}
- name: "Kutzil, Malamet Exemplar: only a creature above its base power draws, and opponents wait"
  players:
    A: {battlefield: [{card: "Kutzil, Malamet Exemplar", as: cat}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - illegal: {by: B, cast: Shock, targets: [A]}
    - {by: A, attack: [cat]}
    - {until: main2}
    - expect: {A: {hand_size: 0}}
    - {by: A, attack: [cat, Grizzly Bears]}
    - {until: main2}
    - expect: {A: {hand_size: 2}}
- name: "Preacher of the Schism: with life tied, both trigger"
  players:
    A: {battlefield: [Preacher of the Schism]}
  script: [{by: A, attack: [Preacher of the Schism]}, resolve_all, {expect: {A: {life: 19, hand_size: 1}, Vampire: {has: [lifelink]}}}]
- name: "Preacher of the Schism: behind on life, it only makes a Vampire"
  players:
    A: {life: 19, battlefield: [Preacher of the Schism]}
  script: [{by: A, attack: [Preacher of the Schism]}, resolve_all, {expect: {A: {life: 19, count: {Vampire: 1}}}}]
- name: "Raffine, Scheming Seer: the two attackers that are left connive two, and it has ward"
  players:
    A: {battlefield: [{card: "Raffine, Scheming Seer", as: seer}, Grizzly Bears, Llanowar Elves], library: [Ponder, Forest]}
    B: {battlefield: [2 Mountain], hand: [Lightning Bolt, Shock]}
  script:
    - {by: A, attack: [seer, Grizzly Bears, Llanowar Elves]}
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Shock, targets: [Llanowar Elves]}
    - {by: B, cast: Lightning Bolt, targets: [seer]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 3}, seer: {damage: 0}, A: {graveyard: [Llanowar Elves, Ponder, Forest]}}
- name: "Ilharg, the Raze-Boar: a creature joins the attack and goes home"
  players:
    A: {battlefield: ["Ilharg, the Raze-Boar"], hand: [Hill Giant]}
  script: [{by: A, attack: ["Ilharg, the Raze-Boar"]}, resolve, {by: A, choose: Hill Giant}, {until: upkeep}, {expect: {B: {life: 11}, A: {hand: [Hill Giant]}}}]
- name: "Ilharg, the Raze-Boar: exiled, it goes third from the top"
  players:
    A: {battlefield: [{card: "Ilharg, the Raze-Boar", as: boar}]}
    B: {battlefield: [Plains], hand: [Swords to Plowshares]}
  script: [{by: B, cast: Swords to Plowshares, targets: [boar]}, resolve_all, {by: A, choose: true}, {expect: {A: {library_top: [Wastes, Wastes, boar]}}}]
- name: "Coveted Jewel: it draws and makes mana, and unblocked attackers take it"
  players:
    A: {battlefield: [6 Island], hand: [Coveted Jewel, Wind Drake]}
    B: {battlefield: [2 Hill Giant]}
  script:
    - {by: A, cast: Coveted Jewel}
    - resolve_all
    - {by: A, cast: Wind Drake}
    - {by: B, attack: [2 Hill Giant]}
    - {until: main2}
    - expect: {A: {hand_size: 3}, B: {hand_size: 4}, Coveted Jewel: {controller: B, tapped: false}}
- name: "Veteran Survivor: the third card that it exiles makes it grow"
  players:
    A: {battlefield: [{card: Veteran Survivor, as: it}]}
    B: {graveyard: [Shock, Forest, Island]}
  script:
    - &attack {by: A, attack: [it]}
    - {until: main2}
    - {by: A, choose: Shock}
    - *attack
    - {until: main2}
    - {by: A, choose: Forest}
    - *attack
    - {until: main2}
    - {by: A, choose: Island}
    - resolve
    - expect: {it: {power: 5, has: [hexproof]}}
- name: "Scab-Clan Berserker: once renowned, it punishes noncreature spells"
  players:
    A: {battlefield: [Scab-Clan Berserker]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, attack: [Scab-Clan Berserker]}
    - {until: main2}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - expect: {B: {life: 16}, Scab-Clan Berserker: {power: 3, renowned: true}}
- name: "Okoye, Mighty and Adored: it makes you the monarch"
  players:
    A: {battlefield: [2 Forest, 2 Plains], hand: ["Okoye, Mighty and Adored"]}
  script: [{by: A, cast: "Okoye, Mighty and Adored"}, resolve_all, {expect: {A: {designations: [the monarch]}}}]
- name: "Okoye, Mighty and Adored: the chosen creature strikes the monarch twice"
  start: {active: B}
  players:
    A: {battlefield: [{card: "Okoye, Mighty and Adored", as: it}]}
    B: {battlefield: [4 Plains], hand: [Palace Sentinels]}
  script:
    - {by: B, cast: Palace Sentinels}
    - {until: begin_combat, active: A}
    - {by: A, choose: it}
    - {by: A, attack: [it]}
    - resolve
    - expect: {it: {power: 4, has: [double strike, trample]}}
- name: "Jaya, Fiery Negotiator: the attack that follows burns the chosen creature"
  players:
    A: {battlefield: ["Jaya, Fiery Negotiator", 2 Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "Jaya, Fiery Negotiator", ability: 3, targets: [Hill Giant]}
    - {by: A, attack: [2 Grizzly Bears]}
    - resolve_all
    - expect: {Hill Giant: {damage: 2}}
- name: "Jaya, Fiery Negotiator: a Monk with prowess"
  players:
    A: {battlefield: ["Jaya, Fiery Negotiator"], hand: [Lotus Petal]}
  script: [{by: A, activate: "Jaya, Fiery Negotiator", ability: 1}, resolve, {by: A, cast: Lotus Petal}, resolve, {expect: {Monk: {power: 2}}}]
- name: "Jaya, Fiery Negotiator: one of two cards can be played"
  players:
    A: {battlefield: ["Jaya, Fiery Negotiator"], library: [Forest, Ornithopter]}
  script: [{by: A, activate: "Jaya, Fiery Negotiator", ability: 2}, resolve, {by: A, choose: Forest}, {by: A, play: Forest}, {illegal: {by: A, cast: Ornithopter}}]
- name: "Jaya, Fiery Negotiator: the emblem copies red spells twice"
  players:
    A: {battlefield: [{card: "Jaya, Fiery Negotiator", as: jaya, counters: {loyalty: 8}}, 3 Mountain], hand: [Pyretic Ritual]}
  script: [{by: A, activate: jaya, ability: 4}, resolve, {by: A, cast: Pyretic Ritual}, resolve_all, {expect: {A: {mana: 9}}}]
