- name: "Clone Legion: the caster gets the copies"
  players:
    A: {battlefield: [9 Island, Wind Drake], hand: [Clone Legion]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Pierce Strider, Bonesplitter]}
  script:
    - {by: A, cast: Clone Legion, targets: [B]}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Pierce Strider: 1, Wind Drake: 1, Bonesplitter: 0}}, B: {life: 17}}}

- name: "Clone Legion: a face-down creature's copy is a blank 2/2, and a back face is copied"
  players:
    A: {battlefield: [9 Island], hand: [Clone Legion]}
    B: {battlefield: [{card: "Autumnal Gloom // Ancient of the Equinox", transformed: true}, {card: Pierce Strider, face_down: true}]}
  script:
    - {by: A, cast: Clone Legion, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 20}, A: {count: {Autumnal Gloom: 1}}}}

- name: "Citizen V, Helmut Zemo: lifelink grows its Villains"
  players:
    A: {battlefield: ["Citizen V, Helmut Zemo", Grizzly Bears, "Attuma, Atlantean Warlord"]}
  script:
    - {by: A, attack: ["Citizen V, Helmut Zemo"]}
    - {until: main2}
    - {expect: {"Citizen V, Helmut Zemo": {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {}}, "Attuma, Atlantean Warlord": {counters: {+1/+1: 1}}, A: {life: 22}}}

- name: "Excalibur II: one counter for each gain"
  players:
    A: {battlefield: [Excalibur II, 5 Plains, Grizzly Bears], hand: [Revitalize]}
  script:
    - {by: A, cast: Revitalize}
    - resolve_all
    - {by: A, activate: Excalibur II, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Excalibur II: {counters: {charge: 1}}}}

- name: "Autumnal Gloom // Ancient of the Equinox: transforms only with delirium"
  players:
    A: {battlefield: [Autumnal Gloom // Ancient of the Equinox, Swamp], graveyard: [Ornithopter, Shock]}
  script:
    - {until: upkeep, active: B}
    - {expect: {Autumnal Gloom: {types: [Enchantment]}}}
    - {by: A, activate: Autumnal Gloom}
    - resolve
    - {until: upkeep, active: A}
    - {expect: {Autumnal Gloom: {types: [Enchantment]}}}
    - {until: end}
    - resolve_all
    - {expect: {Autumnal Gloom: {power: 4, toughness: 4, types: [Creature], has: [trample, hexproof]}}}

- name: "The Master, Mesmerist: the goaded creature hits another opponent"
  format: free-for-all
  start: {active: B}
  players:
    A: {battlefield: ["The Master, Mesmerist"]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
    C: {life: 20}
  script:
    - {illegal: {by: A, activate: "The Master, Mesmerist", targets: [Craw Wurm]}}
    - {by: A, activate: "The Master, Mesmerist", targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {has: [skulk]}}}
    - {illegal: {by: B, attack: {Hill Giant: A}}}
    - {by: B, attack: {Hill Giant: C}}
    - {until: main2}
    - {expect: {"The Master, Mesmerist": {counters: {+1/+1: 1}}, A: {hand_size: 1}, C: {life: 17}}}

- name: "The Master, Mesmerist: nothing when its controller is hit"
  start: {active: B}
  players:
    A: {battlefield: ["The Master, Mesmerist"]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "The Master, Mesmerist", targets: [Hill Giant]}
    - resolve
    - {until: main2}
    - {expect: {A: {life: 17, hand_size: 0}, "The Master, Mesmerist": {counters: {}}}}

- name: "The Master, Mesmerist: goaded, it must attack"
  players:
    A: {battlefield: ["The Master, Mesmerist"]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "The Master, Mesmerist", targets: [Hill Giant]}
    - resolve
    - {until: main2, active: B}
    - {expect: {A: {life: 17}}}
    - {until: main1, active: A}
    - {until: main2, active: B}
    - {expect: {A: {life: 17}}}

- name: "The Master, Mesmerist: a target that outgrows it is not goaded"
  players:
    A: {battlefield: ["The Master, Mesmerist"]}
    B: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  script:
    - {by: A, activate: "The Master, Mesmerist", targets: [Grizzly Bears]}
    - {by: B, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {lacks: [skulk]}}}

- name: "Seedling Charm: each mode"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears, Hill Giant], hand: [3 Seedling Charm]}
    B: {battlefield: [{card: Holy Strength, attached_to: Hill Giant}, {card: Wild Growth, attached_to: Mountain}, Mountain], hand: [Shock]}
  script:
    - {illegal: {by: A, cast: Seedling Charm, targets: [Wild Growth], modes: [1]}}
    - {by: A, cast: Seedling Charm, targets: [Holy Strength], modes: [1]}
    - resolve
    - {illegal: {by: A, cast: Seedling Charm, targets: [Hill Giant], modes: [2]}}
    - {by: A, cast: Seedling Charm, targets: [Grizzly Bears], modes: [2]}
    - resolve
    - {by: A, cast: Seedling Charm, targets: [Hill Giant], modes: [3]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Hill Giant: {has: [trample]}, B: {hand: [Holy Strength]}}}

- name: "Syphon Sliver: its own side only"
  players:
    A: {battlefield: [Syphon Sliver, Sidewinder Sliver, Grizzly Bears]}
    B: {battlefield: [Metallic Sliver]}
  script:
    - {by: A, attack: [Syphon Sliver, Sidewinder Sliver, Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {life: 23}, Metallic Sliver: {lacks: [lifelink]}}}

- name: "Velomachus Lorehold: casts a sorcery within its power"
  players:
    A: {battlefield: [Velomachus Lorehold], library: [Grizzly Bears, Explosive Impact, Brilliant Plan, 4 Wastes, 3 Island]}
  script:
    - {by: A, attack: [Velomachus Lorehold]}
    - resolve
    - {illegal: {by: A, choose: Explosive Impact}}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Brilliant Plan}
    - resolve_all
    - {expect: {A: {hand: [3 Island]}, Velomachus Lorehold: {tapped: false}}}

- name: "Velomachus Lorehold: uses its last power"
  players:
    A: {battlefield: [Velomachus Lorehold], library: [Brilliant Plan]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {by: A, attack: [Velomachus Lorehold]}
    - {by: B, cast: Murder, targets: [Velomachus Lorehold]}
    - resolve_all
    - {by: A, choose: Brilliant Plan}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Velomachus Lorehold: casts an Adventure"
  players:
    A: {battlefield: [Velomachus Lorehold], library: ["Gray Slaad // Entropic Decay"]}
  script:
    - {by: A, attack: [Velomachus Lorehold]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Gray Slaad: {zone: exile}, A: {graveyard_size: 4}}}

- name: "Gray Slaad // Entropic Decay: the Adventure fills the graveyard"
  players:
    A: {battlefield: [5 Swamp], hand: [Gray Slaad // Entropic Decay], library: [4 Grizzly Bears]}
  script:
    - {by: A, cast: Entropic Decay}
    - resolve
    - {expect: {Gray Slaad: {zone: exile}}}
    - {by: A, cast: Gray Slaad}
    - resolve
    - {expect: {Gray Slaad: {has: [menace, deathtouch]}}}

- name: "Gray Slaad // Entropic Decay: three are too few"
  players:
    A: {battlefield: [Gray Slaad // Entropic Decay], graveyard: [3 Grizzly Bears, Shock]}
    B: {graveyard: [Hill Giant]}
  script:
    - {expect: {Gray Slaad: {lacks: [menace, deathtouch]}}}

- name: "Chelonian Tackle: fights, or not"
  players:
    A: {battlefield: [6 Forest, Hill Giant], hand: [2 Chelonian Tackle]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Chelonian Tackle, targets: [Hill Giant, Grizzly Bears]}
    - resolve
    - {expect: {Hill Giant: {power: 3, toughness: 13, damage: 2}, Grizzly Bears: {zone: graveyard}}}
    - {by: A, cast: Chelonian Tackle, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {power: 3, toughness: 23, damage: 2}}}

- name: "Chelonian Tackle: no fight if its own creature has gone"
  players:
    A: {battlefield: [3 Forest, Hill Giant], hand: [Chelonian Tackle]}
    B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Chelonian Tackle, targets: [Hill Giant, Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}}}

- name: "Professional Wrestler: a Treasure, and one blocker at most"
  players:
    A: {battlefield: [4 Forest], hand: [Professional Wrestler]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Professional Wrestler}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
    - {until: main1, active: B}
    - {by: A, attack: [Professional Wrestler]}
    - {illegal: {by: B, block: {Grizzly Bears: Professional Wrestler, Hill Giant: Professional Wrestler}}}
    - {by: B, block: {Grizzly Bears: Professional Wrestler}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Emmara Tandris: shields only its side's tokens"
  players:
    A: {battlefield: [Emmara Tandris, 2 Plains, 2 Mountain, Grizzly Bears], hand: [Raise the Alarm, Pyroclasm]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: B, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Pyroclasm}
    - resolve
    - {expect: {A: {count: {Soldier: 2}}, B: {count: {Soldier: 0}}, Grizzly Bears: {zone: graveyard}}}

- name: "Bee Sting: two damage"
  players:
    A: {battlefield: [4 Forest], hand: [Bee Sting]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Bee Sting, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Jacques le Vert: itself too"
  players:
    A: {battlefield: [Jacques le Vert, Grizzly Bears, Hill Giant]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {expect: {Jacques le Vert: {power: 3, toughness: 4}, Grizzly Bears: {power: 2, toughness: 4}, Hill Giant: {power: 3, toughness: 3}, Craw Wurm: {power: 6, toughness: 4}}}

- name: "Exuberant Firestoker: with a big creature"
  players:
    A: {battlefield: [Exuberant Firestoker, Craw Wurm]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, activate: Exuberant Firestoker, ability: mana}
    - {expect: {A: {mana: 1}}}
    - {until: end}
    - {by: A, choose: Jace Beleren}
    - resolve
    - {by: A, choose: true}
    - {expect: {Jace Beleren: {counters: {loyalty: 1}}}}

- name: "Exuberant Firestoker: an opponent's does not count"
  players:
    A: {battlefield: [Exuberant Firestoker]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {until: end}
    - {expect: {stack: 0}}

- name: "Fevered Convulsions: a counter"
  players:
    A: {battlefield: [Fevered Convulsions, 4 Swamp]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Fevered Convulsions, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {power: 2, toughness: 2, counters: {-1/-1: 1}}}}

- name: "Traumatic Visions: counters or cycles"
  players:
    A: {battlefield: [7 Island], hand: [2 Traumatic Visions], library: [Taiga, Forest]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Traumatic Visions, targets: [Shock]}
    - resolve_all
    - {by: A, activate: Traumatic Visions}
    - resolve
    - {illegal: {by: A, choose: Taiga}}
    - {by: A, choose: Forest}
    - {expect: {A: {life: 20, hand: [Forest]}}}

- name: "Traumatic Visions: it is cycling"
  players:
    A: {battlefield: [2 Island, Lightning Rift, Mountain], hand: [Traumatic Visions]}
  script:
    - {by: A, activate: Traumatic Visions, mana: [2 Island]}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {B: {life: 18}}}

- name: "Mistmoon Griffin: the latest creature card comes back"
  players:
    A: {battlefield: [Mistmoon Griffin, 3 Mountain], hand: [3 Lightning Bolt], graveyard: [Hill Giant]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Mistmoon Griffin]}
    - resolve_all
    - {expect: {Mistmoon Griffin: {zone: exile}, Hill Giant: {zone: battlefield}}}

- name: "Mistmoon Griffin: of two, the one that died later"
  players:
    A: {battlefield: [Mistmoon Griffin, Grizzly Bears, Hill Giant, 3 Mountain], hand: [3 Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Hill Giant]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Mistmoon Griffin]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}

- name: "Mistmoon Griffin: its owner orders those that die together"
  players:
    A: {battlefield: [Mistmoon Griffin, Grizzly Bears, Savannah Lions, 2 Mountain], hand: [Pyroclasm]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve
    - {by: A, order: [Grizzly Bears, Savannah Lions, Mistmoon Griffin]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Savannah Lions: {zone: graveyard}}}

- name: "Mistmoon Griffin: or the other way"
  players:
    A: {battlefield: [Mistmoon Griffin, Grizzly Bears, Savannah Lions, 2 Mountain], hand: [Pyroclasm]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve
    - {by: A, order: [Savannah Lions, Grizzly Bears, Mistmoon Griffin]}
    - resolve_all
    - {expect: {Savannah Lions: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}

- name: "Mistmoon Griffin: stolen, it raises its controller's card"
  players:
    A: {battlefield: [{card: Mistmoon Griffin, owner: B}, Mountain], hand: [Lightning Bolt], graveyard: [Hill Giant]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Mistmoon Griffin]}
    - resolve_all
    - {expect: {Mistmoon Griffin: {zone: exile}, Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}

- name: "Mistmoon Griffin: exiled in response, a creature still returns"
  players:
    A: {battlefield: [Mistmoon Griffin, Mountain], hand: [Lightning Bolt], graveyard: [Hill Giant]}
    B: {battlefield: [Sewerdreg]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Mistmoon Griffin]}
    - resolve
    - {by: B, activate: Sewerdreg, targets: [Mistmoon Griffin]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Zulaport Duelist: the target's controller mills"
  start: {active: B}
  players:
    A: {battlefield: [Island], hand: [Zulaport Duelist]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Zulaport Duelist}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - {expect: {Hill Giant: {power: 1, toughness: 3}, B: {graveyard_size: 2}, A: {graveyard_size: 0}}}

- name: "Zulaport Duelist: no target, no mill"
  players:
    A: {battlefield: [Island], hand: [Zulaport Duelist]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Zulaport Duelist}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - {expect: {B: {graveyard_size: 0}, A: {graveyard_size: 0}}}

- name: "Zulaport Duelist: no mill if the target has gone"
  players:
    A: {battlefield: [Island], hand: [Zulaport Duelist]}
    B: {battlefield: [Hill Giant, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Zulaport Duelist}
    - resolve
    - {by: A, choose: Hill Giant}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {expect: {B: {graveyard: [Unsummon]}}}

- name: "Fen Hauler: improvised, and artifacts cannot block"
  players:
    A: {battlefield: [6 Swamp, Bonesplitter], hand: [Fen Hauler]}
    B: {battlefield: [Ornithopter, Grizzly Bears]}
  script:
    - {by: A, cast: Fen Hauler, pay: [Bonesplitter]}
    - resolve
    - {until: main1, active: B}
    - {by: A, attack: [Fen Hauler]}
    - {illegal: {by: B, block: {Ornithopter: Fen Hauler}}}
    - {by: B, block: {Grizzly Bears: Fen Hauler}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
