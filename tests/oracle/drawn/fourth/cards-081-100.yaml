- name: "Grinning Ignus: three mana, only as a sorcery"
  players:
    A: {battlefield: [Grinning Ignus, Mountain], hand: [Shock]}
  script:
    - {by: A, activate: Grinning Ignus, ability: mana}
    - {expect: {A: {mana: 3}, Grinning Ignus: {zone: hand}}}
    - {by: A, cast: Grinning Ignus}
    - resolve
    - {expect: {Grinning Ignus: {zone: battlefield}}}

- name: "Grinning Ignus: not in the upkeep"
  start: {step: upkeep}
  players:
    A: {battlefield: [Grinning Ignus, Mountain]}
  script:
    - {illegal: {by: A, activate: Grinning Ignus, ability: mana}}

- name: "Grinning Ignus: not while a spell is on the stack"
  players:
    A: {battlefield: [Grinning Ignus, Mountain], hand: [Shock, Springjaw Trap, Raise the Alarm]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {illegal: {by: A, activate: Grinning Ignus, ability: mana}}
    - resolve
    - {until: begin_combat}
    - {illegal: {by: A, activate: Grinning Ignus, ability: mana}}

- name: "Grinning Ignus: it cannot pay a tax during a resolution"
  players:
    A: {battlefield: [Grinning Ignus, 2 Mountain], hand: [Shock]}
    B: {battlefield: [Spiketail Hatchling, Island], hand: [Force Spike]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: A, activate: Grinning Ignus, ability: mana}}
    - {by: B, activate: Spiketail Hatchling, targets: [Shock]}
    - resolve
    - {by: A, choose: true}
    - {by: B, cast: Force Spike, targets: [Shock]}
    - resolve_all
    - {expect: {B: {life: 20}, Grinning Ignus: {zone: battlefield}}}

- name: "Grinning Ignus: it cannot be the target of a spell that it pays for"
  players:
    A: {battlefield: [Grinning Ignus, Mountain], hand: [Lightning Strike]}
  script:
    - {illegal: {by: A, cast: Lightning Strike, targets: [Grinning Ignus]}}

- name: "Grinning Ignus: it cannot pay for a spell that needs it on the battlefield"
  players:
    A: {battlefield: [Grinning Ignus, Mountain], hand: [Fling]}
  script:
    - {illegal: {by: A, cast: Fling, targets: [B], pay: [Grinning Ignus]}}

- name: "Parting Thoughts: counts counters of all kinds"
  players:
    A: {battlefield: [3 Swamp], hand: [Parting Thoughts]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}]}
  script:
    - {by: A, cast: Parting Thoughts, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {life: 17, hand_size: 3}, Grizzly Bears: {zone: graveyard}}}

- name: "Parting Thoughts: an indestructible creature's counters count"
  players:
    A: {battlefield: [3 Swamp], hand: [Parting Thoughts]}
    B: {battlefield: [{card: Darksteel Myr, counters: {+1/+1: 2}}]}
  script:
    - {by: A, cast: Parting Thoughts, targets: [Darksteel Myr]}
    - resolve
    - {expect: {A: {life: 18, hand_size: 2}}}

- name: "Spiteful Shadows: the creature's controller takes it, even from a lethal blow"
  players:
    A: {battlefield: [{card: Spiteful Shadows, attached_to: Grizzly Bears}, Mountain], hand: [Lightning Bolt]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 17}, A: {life: 20}}}

- name: "Spiteful Shadows: the creature is the source"
  players:
    A: {battlefield: [{card: Spiteful Shadows, attached_to: Felidar Savior}, Mountain], hand: [Shock]}
    B: {battlefield: [Felidar Savior]}
  script:
    - {by: A, cast: Shock, targets: [Felidar Savior]}
    - resolve_all
    - {expect: {B: {life: 20}, A: {life: 20}}}

- name: "Spiteful Shadows: the damaged creature deals it though the Aura moves"
  players:
    A: {battlefield: [{card: Spiteful Shadows, attached_to: Hill Giant}, Mountain, Island, Craw Wurm], hand: [Shock, Aura Finesse]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Shock, targets: [Hill Giant]}
    - resolve
    - {by: A, cast: Aura Finesse, targets: [Spiteful Shadows, Craw Wurm]}
    - resolve_all
    - {expect: {B: {life: 18}, A: {life: 20}}}

- name: "Spiteful Shadows: two blockers' damage is dealt back in all"
  players:
    A: {battlefield: [Craw Wurm]}
    B: {battlefield: [{card: Spiteful Shadows, attached_to: Craw Wurm}, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, attack: [Craw Wurm]}
    - {by: B, block: {Grizzly Bears: Craw Wurm, Hill Giant: Craw Wurm}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 3, Hill Giant: 3}}
    - resolve_all
    - {expect: {A: {life: 15}}}

- name: "Radiant's Judgment: big creatures only, or cycled"
  players:
    A: {battlefield: [5 Plains], hand: [2 Radiant's Judgment]}
    B: {battlefield: [Hill Giant, Serra Angel]}
  script:
    - {illegal: {by: A, cast: Radiant's Judgment, targets: [Hill Giant]}}
    - {by: A, cast: Radiant's Judgment, targets: [Serra Angel]}
    - resolve
    - {by: A, activate: Radiant's Judgment}
    - resolve
    - {expect: {Serra Angel: {zone: graveyard}, A: {hand: [Wastes]}}}

- name: "Gemcutter Buccaneer: its Treasure equips a Pirate cheaply"
  players:
    A: {battlefield: [8 Mountain, Grizzly Bears], hand: [Gemcutter Buccaneer]}
  script:
    - {by: A, cast: Gemcutter Buccaneer}
    - resolve_all
    - {expect: {Treasure: {tapped: true, subtypes: [Treasure, Equipment]}}}
    - {illegal: {by: A, activate: Treasure, ability: 1, targets: [Grizzly Bears]}}
    - {by: A, activate: Treasure, ability: 1, targets: [Gemcutter Buccaneer]}
    - resolve
    - {expect: {Gemcutter Buccaneer: {power: 3, toughness: 3}}}
    - {by: A, activate: Treasure, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}}}

- name: "Gemcutter Buccaneer: another Pirate brings one, and a Bear does not"
  players:
    A: {battlefield: [Gemcutter Buccaneer, 4 Mountain, 2 Forest], hand: [Changeling Outcast, Grizzly Bears, Swamp]}
  script:
    - {by: A, play: Swamp}
    - {by: A, cast: Changeling Outcast}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}

- name: "Gemcutter Buccaneer: the Treasure falls off when it leaves"
  players:
    A: {battlefield: [9 Mountain, Grizzly Bears], hand: [Gemcutter Buccaneer, Lightning Bolt]}
  script:
    - {by: A, cast: Gemcutter Buccaneer}
    - resolve_all
    - {by: A, activate: Treasure, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Gemcutter Buccaneer]}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}, Treasure: {attached_to: null}}}

- name: "Revenant Patriarch: with white mana one combat is skipped"
  players:
    A: {battlefield: [4 Swamp, Plains], hand: [Revenant Patriarch]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Revenant Patriarch}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {until: main1, active: B}
    - {until: main2}
    - {expect: {active: B}}
    - {until: begin_combat}
    - {expect: {active: A}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Revenant Patriarch: Grizzly Bears}}}
    - {until: main2}
    - {expect: {A: {life: 18}}}

- name: "Revenant Patriarch: without it nothing triggers"
  players:
    A: {battlefield: [5 Swamp], hand: [Revenant Patriarch]}
  script:
    - {by: A, cast: Revenant Patriarch}
    - resolve
    - {expect: {stack: 0}}

- name: "Revenant Patriarch: killed in response, the combat is still skipped"
  players:
    A: {battlefield: [4 Swamp, Plains], hand: [Revenant Patriarch]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Revenant Patriarch}
    - resolve
    - {by: A, choose: A}
    - {by: B, cast: Lightning Bolt, targets: [Revenant Patriarch]}
    - resolve_all
    - {until: begin_combat}
    - {expect: {active: B}}

- name: "Cadaver Imp: may return a creature"
  players:
    A: {battlefield: [3 Swamp], hand: [Cadaver Imp], graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Cadaver Imp}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Leonin Relic-Warder: the card returns to its owner"
  players:
    A: {battlefield: [2 Plains, Mountain], hand: [Leonin Relic-Warder, Shock]}
    B: {battlefield: [Bonesplitter, Glorious Anthem]}
  script:
    - {by: A, cast: Leonin Relic-Warder}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - resolve
    - {by: A, choose: true}
    - {expect: {Glorious Anthem: {zone: exile}}}
    - {by: A, cast: Shock, targets: [Leonin Relic-Warder]}
    - resolve_all
    - {expect: {Glorious Anthem: {zone: battlefield, controller: B}}}

- name: "Leonin Relic-Warder: killed in response, the exile is for good"
  players:
    A: {battlefield: [2 Plains, Mountain], hand: [Leonin Relic-Warder, Shock]}
    B: {battlefield: [Bonesplitter, Glorious Anthem]}
  script:
    - {by: A, cast: Leonin Relic-Warder}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - {by: A, cast: Shock, targets: [Leonin Relic-Warder]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Glorious Anthem: {zone: exile}}}

- name: "Nantuko Mentor: uses the target's power"
  players:
    A: {battlefield: [Nantuko Mentor, 3 Forest]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, activate: Nantuko Mentor, targets: [Craw Wurm]}
    - resolve
    - {expect: {Craw Wurm: {power: 12, toughness: 10}}}

- name: "Chaos Imps: unleashed it tramples and cannot block"
  players:
    A: {battlefield: [6 Mountain], hand: [Chaos Imps]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Chaos Imps}
    - resolve
    - {by: A, choose: true}
    - {expect: {Chaos Imps: {power: 7, toughness: 6, has: [flying, trample]}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Chaos Imps: Grizzly Bears}}}

- name: "Chaos Imps: leashed"
  players:
    A: {battlefield: [6 Mountain], hand: [Chaos Imps]}
  script:
    - {by: A, cast: Chaos Imps}
    - resolve
    - {by: A, choose: false}
    - {expect: {Chaos Imps: {power: 6, toughness: 5, lacks: [trample]}}}

- name: "Chaos Imps: unleash is offered when it is not cast"
  players:
    A: {battlefield: [4 Swamp], graveyard: [Chaos Imps], hand: [Zombify]}
  script:
    - {by: A, cast: Zombify, targets: [Chaos Imps]}
    - resolve
    - {by: A, choose: true}
    - {expect: {Chaos Imps: {counters: {+1/+1: 1}}}}

- name: "Kezzerdrix: hurts only when opponents have no creature"
  start: {active: B}
  players:
    A: {battlefield: [Kezzerdrix]}
    B: {hand: [Memnite]}
  script:
    - {by: B, cast: Memnite}
    - resolve
    - {until: main1, active: A}
    - {expect: {A: {life: 20}}}
    - {by: A, attack: [Kezzerdrix]}
    - {by: B, block: {Memnite: Kezzerdrix}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {life: 16}, Kezzerdrix: {has: [first strike]}}}

- name: "Kezzerdrix: a teammate's creature is no help"
  format: two-headed-giant
  start: {active: C}
  players:
    A: {battlefield: [Kezzerdrix]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: main1, active: A}
    - {expect: {A: {life: 26}}}

- name: "Avacyn's Memorial: only its side's legends"
  players:
    A: {battlefield: [Avacyn's Memorial, "Hellcat, Undying Vigilante", Grizzly Bears, Excalibur II]}
    B: {battlefield: [Emmara Tandris]}
  script:
    - {expect: {Avacyn's Memorial: {has: [indestructible]}, "Hellcat, Undying Vigilante": {has: [indestructible]}, Excalibur II: {has: [indestructible]}, Grizzly Bears: {lacks: [indestructible]}, Emmara Tandris: {lacks: [indestructible]}}}

- name: "Chainer's Edict: the victim chooses, twice"
  players:
    A: {battlefield: [9 Swamp], hand: [Chainer's Edict]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Chainer's Edict, targets: [B]}
    - resolve
    - {by: B, choose: Grizzly Bears}
    - {by: A, cast: Chainer's Edict, targets: [B]}
    - resolve
    - {expect: {B: {graveyard: [Grizzly Bears, Hill Giant]}, Chainer's Edict: {zone: exile}}}

- name: "Goblin Swine-Rider: blocked, it hits everything in combat once"
  players:
    A: {battlefield: [Goblin Swine-Rider, Craw Wurm, Wind Drake]}
    B: {battlefield: [Hill Giant, Cacophodon, Savannah Lions, Serra Angel]}
  script:
    - {by: A, attack: [Goblin Swine-Rider, Craw Wurm]}
    - {by: B, block: {Hill Giant: Goblin Swine-Rider, Serra Angel: Goblin Swine-Rider}}
    - resolve_all
    - {expect: {Goblin Swine-Rider: {zone: graveyard}, Craw Wurm: {damage: 2}, Hill Giant: {damage: 2}, Serra Angel: {damage: 2}, Wind Drake: {damage: 0}, Savannah Lions: {damage: 0}}}

- name: "Seedguide Ash: three Forest cards, tapped"
  players:
    A: {battlefield: [Seedguide Ash, 3 Swamp], hand: [Murder], library: [Taiga, 3 Forest]}
  script:
    - {by: A, cast: Murder, targets: [Seedguide Ash]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: [Taiga, 2 Forest]}
    - {expect: {Taiga: {tapped: true}, A: {count: {Forest: 2}}}}

- name: "Deathsprout: the caster searches"
  players:
    A: {battlefield: [3 Swamp, Forest], hand: [Deathsprout], library: [Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Deathsprout, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Grizzly Bears: {zone: graveyard}, Island: {tapped: true, controller: A}}}

- name: "Spitting Gourna: morphs"
  players:
    A: {battlefield: [8 Forest], hand: [Spitting Gourna]}
  script:
    - {by: A, cast: Spitting Gourna, face_down: true}
    - resolve
    - {expect: {Spitting Gourna: {power: 2, toughness: 2, lacks: [reach]}}}
    - {by: A, turn_up: Spitting Gourna}
    - {expect: {Spitting Gourna: {power: 3, toughness: 4, has: [reach]}}}

- name: "Underfoot Underdogs: a Goblin, and a small creature slips by"
  players:
    A: {battlefield: [3 Mountain], hand: [Underfoot Underdogs]}
  script:
    - {by: A, cast: Underfoot Underdogs}
    - resolve_all
    - {expect: {Goblin: {power: 1, toughness: 1, colors: [R]}}}

- name: "Underfoot Underdogs: the creature may grow afterwards"
  players:
    A: {battlefield: [Underfoot Underdogs, 2 Forest, Grizzly Bears, Hill Giant], hand: [Giant Growth]}
    B: {battlefield: [Wind Drake]}
  script:
    - {illegal: {by: A, activate: Underfoot Underdogs, targets: [Hill Giant]}}
    - {illegal: {by: A, activate: Underfoot Underdogs, targets: [Wind Drake]}}
    - {by: A, activate: Underfoot Underdogs, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Wind Drake: Grizzly Bears}}}

- name: "Jugan Defends the Temple // Remnant of the Rising Star: three chapters, then counters for X"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears], hand: [Jugan Defends the Temple // Remnant of the Rising Star, Savannah Lions, Plains]}
  script:
    - {by: A, cast: Jugan Defends the Temple}
    - resolve_all
    - {expect: {Monk: {power: 1, toughness: 1, colors: [G]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, choose: [Grizzly Bears, Monk]}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Jugan Defends the Temple: {power: 2, toughness: 2, has: [flying]}}}
    - {by: A, play: Plains}
    - {by: A, cast: Savannah Lions}
    - resolve_all
    - {by: A, choose: 5}
    - resolve_all
    - {expect: {Savannah Lions: {counters: {+1/+1: 5}}, Monk: {tapped: true}}}

- name: "Jugan Defends the Temple // Remnant of the Rising Star: five modified creatures, and an opponent's Aura is no modification"
  players:
    A: {battlefield: [{card: Jugan Defends the Temple // Remnant of the Rising Star, transformed: true}, {card: 4 Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant, Bonesplitter, Wastes]}
    B: {battlefield: [{card: Holy Strength, attached_to: Hill Giant}]}
  script:
    - {expect: {Jugan Defends the Temple: {power: 2, toughness: 2}}}
    - {by: A, activate: Bonesplitter, targets: [Hill Giant]}
    - resolve
    - {expect: {Jugan Defends the Temple: {power: 7, toughness: 7, has: [trample]}}}

- name: "Jugan Defends the Temple // Remnant of the Rising Star: the counters go on the creature that entered"
  players:
    A: {battlefield: [{card: Jugan Defends the Temple // Remnant of the Rising Star, transformed: true}, 2 Plains], hand: [Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: 2}
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Ornithopter: {counters: {+1/+1: 2}}}}

- name: "Jugan Defends the Temple // Remnant of the Rising Star: the Saga comes back under its controller's control"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Jugan Defends the Temple // Remnant of the Rising Star, owner: B, counters: {lore: 2}}]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {Jugan Defends the Temple: {controller: A, power: 2, toughness: 2}}}
    - {illegal: {by: A, attack: [Jugan Defends the Temple]}}

- name: "Molder Slug: each player in their own upkeep"
  players:
    A: {battlefield: [Molder Slug, Memnite]}
    B: {battlefield: [Ornithopter, Bonesplitter]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - {by: B, choose: Bonesplitter}
    - {expect: {Bonesplitter: {zone: graveyard}, Memnite: {zone: battlefield}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Memnite: {zone: graveyard}, Ornithopter: {zone: battlefield}}}

- name: "Molder Slug: both teammates sacrifice"
  format: two-headed-giant
  start: {active: C}
  players:
    A: {battlefield: [Molder Slug, Memnite]}
    B: {battlefield: [Ornithopter]}
  script:
    - {until: main1, active: A}
    - {expect: {Memnite: {zone: graveyard}, Ornithopter: {zone: graveyard}}}
