- name: "Apostle's Blessing: paid with life, it foils a red spell for the turn"
  players:
    A: {battlefield: [Wastes, Grizzly Bears], hand: [Apostle's Blessing]}
    B: {battlefield: [2 Mountain, Memnite], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - {illegal: {by: A, cast: Apostle's Blessing, life: 2, targets: [Memnite]}}
    - {by: A, cast: Apostle's Blessing, life: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: red}
    - resolve_all
    - {expect: {A: {life: 18}, Grizzly Bears: {damage: 0}}}
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}

- name: "Apostle's Blessing: from artifacts, it drops Equipment and passes artifact blockers"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Apostle's Blessing]}
    B: {battlefield: [Memnite, Hill Giant]}
  script:
    - {by: A, cast: Apostle's Blessing, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: artifacts}
    - {expect: {Bonesplitter: {attached_to: null}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Memnite: Grizzly Bears}}}
    - {by: B, block: {Hill Giant: Grizzly Bears}}

- name: "Apostle's Blessing: guards a noncreature artifact, and 1 life cannot pay"
  players:
    A: {life: 1, battlefield: [2 Plains, Bonesplitter], hand: [Apostle's Blessing]}
    B: {battlefield: [2 Mountain], hand: [Shatter]}
  script:
    - {by: B, cast: Shatter, targets: [Bonesplitter]}
    - {illegal: {by: A, cast: Apostle's Blessing, life: 2, targets: [Bonesplitter]}}
    - {by: A, cast: Apostle's Blessing, targets: [Bonesplitter]}
    - resolve
    - {by: A, choose: red}
    - resolve_all
    - {expect: {Bonesplitter: {zone: battlefield}}}

- name: "Electrickery: one creature of an opponent, and one land cannot overload"
  players:
    A: {battlefield: [Mountain, Memnite], hand: [Electrickery]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Electrickery, targets: [Memnite]}}
    - {illegal: {by: A, cast: Electrickery, with: [overload]}}
    - {by: A, cast: Electrickery, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 1}, Hill Giant: {damage: 0}}}

- name: "Electrickery: overloaded, it passes hexproof and ward but not protection"
  format: free-for-all
  players:
    A: {battlefield: [2 Mountain, Memnite], hand: [Electrickery]}
    B: {battlefield: [Gladecover Scout, Tolarian Terror]}
    C: {battlefield: [Guardian of the Guildpact, Standard Bearer]}
  script:
    - {by: A, cast: Electrickery, with: [overload]}
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Memnite: {damage: 0}, Gladecover Scout: {zone: graveyard}, Tolarian Terror: {damage: 1}, Guardian of the Guildpact: {damage: 0}, Standard Bearer: {zone: graveyard}}}

- name: "Electrickery: overloaded with nothing to hit, it catches later arrivals"
  players:
    A: {battlefield: [2 Mountain], hand: [Electrickery]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Electrickery, with: [overload]}
    - {by: B, cast: Raise the Alarm}
    - resolve_all
    - {expect: {B: {count: {Soldier: 0}, graveyard: [Raise the Alarm]}}}

- name: "Rhystic Circle: unpaid, it stops the chosen source only"
  players:
    A: {battlefield: [Plains, Rhystic Circle]}
    B: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, activate: Rhystic Circle}
    - resolve
    - {by: A, choose: Lightning Bolt}
    - resolve_all
    - {expect: {A: {life: 18}}}

- name: "Rhystic Circle: a third player's payment stops it"
  format: free-for-all
  players:
    A: {battlefield: [Plains, Rhystic Circle]}
    B: {battlefield: [2 Mountain], hand: [Lightning Bolt]}
    C: {battlefield: [Forest]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, activate: Rhystic Circle}
    - resolve
    - {by: B, choose: false}
    - {by: C, choose: true}
    - resolve_all
    - {expect: {A: {life: 17}, Forest: {tapped: true}}}

- name: "Rhystic Circle: its controller is asked too, and a double striker is stopped once"
  start: {active: B}
  players:
    A: {battlefield: [2 Plains, Rhystic Circle]}
    B: {battlefield: [Fencing Ace, Forest]}
  script:
    - {by: B, attack: [Fencing Ace]}
    - {by: A, activate: Rhystic Circle}
    - resolve
    - {by: B, choose: false}
    - {by: A, choose: false}
    - {by: A, choose: Fencing Ace}
    - {until: main2}
    - {expect: {A: {life: 19}}}

- name: "Rhystic Circle: shields no creature, and ends with the turn"
  players:
    A: {battlefield: [Plains, Rhystic Circle, Grizzly Bears]}
    B: {battlefield: [Prodigal Sorcerer]}
  script:
    - {by: A, activate: Rhystic Circle}
    - resolve
    - {by: A, choose: Prodigal Sorcerer}
    - {by: B, activate: Prodigal Sorcerer, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 1}}}
    - {until: upkeep}
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - resolve
    - {expect: {A: {life: 19}}}

- name: "Tectonic Hazard: every opponent and their creatures, but no planeswalker"
  format: free-for-all
  players:
    A: {battlefield: [Mountain, Memnite], hand: [Tectonic Hazard]}
    B: {battlefield: [Gladecover Scout, Jace Beleren]}
    C: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, cast: Tectonic Hazard}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 19, graveyard: [Gladecover Scout]}, C: {life: 19}, Memnite: {damage: 0}, Grizzly Bears: {damage: 1}, Jace Beleren: {counters: {loyalty: 3}}}}

- name: "Tectonic Hazard: spares a teammate"
  format: two-headed-giant
  players:
    A: {battlefield: [Mountain], hand: [Tectonic Hazard]}
    B: {battlefield: [Memnite]}
    D: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Tectonic Hazard}
    - resolve
    - {expect: {A: {life: 30}, C: {life: 28}, Memnite: {damage: 0}, Grizzly Bears: {damage: 1}}}

- name: "Ram Through: one-sided, and without trample nothing spills"
  players:
    A: {battlefield: [2 Forest, Craw Wurm, Memnite], hand: [Ram Through]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Ram Through, targets: [Craw Wurm, Memnite]}}
    - {by: A, cast: Ram Through, targets: [Craw Wurm, Grizzly Bears]}
    - resolve
    - {expect: {B: {life: 20, graveyard: [Grizzly Bears]}, Craw Wurm: {damage: 0}}}

- name: "Ram Through: trample spills, counting marked damage"
  players:
    A: {battlefield: [2 Forest, Colossal Dreadmaw], hand: [Ram Through]}
    B: {battlefield: [{card: Hill Giant, damage: 1}]}
  script:
    - {by: A, cast: Ram Through, targets: [Colossal Dreadmaw, Hill Giant]}
    - resolve
    - {expect: {B: {life: 16, graveyard: [Hill Giant]}}}

- name: "Ram Through: deathtouch makes all but 1 excess, and lifelink counts it all"
  players:
    A: {battlefield: [2 Forest, Vampire Nighthawk, {card: Rancor, attached_to: Vampire Nighthawk}], hand: [Ram Through]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Ram Through, targets: [Vampire Nighthawk, Enormous Baloth]}
    - resolve
    - {expect: {A: {life: 24}, B: {life: 17, graveyard: [Enormous Baloth]}}}

- name: "Ram Through: nothing if either creature is gone"
  players:
    A: {battlefield: [4 Forest, Colossal Dreadmaw], hand: [2 Ram Through]}
    B: {battlefield: [2 Island, Memnite, Hill Giant], hand: [2 Unsummon]}
  script:
    - {by: A, cast: Ram Through, targets: [Colossal Dreadmaw, Memnite]}
    - {by: B, cast: Unsummon, targets: [Memnite]}
    - resolve_all
    - {by: A, cast: Ram Through, targets: [Colossal Dreadmaw, Hill Giant]}
    - {by: B, cast: Unsummon, targets: [Colossal Dreadmaw]}
    - resolve_all
    - {expect: {B: {life: 20}, Hill Giant: {damage: 0}}}

- name: "Ram Through: an indestructible creature takes only lethal damage"
  players:
    A: {battlefield: [2 Forest, Colossal Dreadmaw], hand: [Ram Through]}
    B: {battlefield: [Darksteel Myr]}
  script:
    - {by: A, cast: Ram Through, targets: [Colossal Dreadmaw, Darksteel Myr]}
    - resolve
    - {expect: {B: {life: 15}, Darksteel Myr: {damage: 1}}}

- name: "Ram Through: the excess is split off before prevention"
  rules: ["120.4a"]
  players:
    A: {battlefield: [2 Forest, Colossal Dreadmaw], hand: [Ram Through]}
    B: {battlefield: [Plains, Grizzly Bears], hand: [Healing Salve]}
  script:
    - {by: A, cast: Ram Through, targets: [Colossal Dreadmaw, Grizzly Bears]}
    - {by: B, cast: Healing Salve, modes: [2], targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 16}, Grizzly Bears: {damage: 0}}}

- name: "Rotten Reunion: exiles a card, and is flashed back with no target"
  players:
    A: {battlefield: [3 Swamp], hand: [Rotten Reunion]}
    B: {graveyard: [Shock, Forest]}
  script:
    - {by: A, cast: Rotten Reunion, targets: [Shock]}
    - resolve
    - {expect: {B: {exile: [Shock]}, Zombie: {controller: A, power: 2, toughness: 2, colors: [B]}}}
    - {by: A, cast: Rotten Reunion, targets: []}
    - resolve
    - {expect: {A: {count: {Zombie: 2}, exile: [Rotten Reunion]}, B: {graveyard: [Forest]}}}

- name: "Rotten Reunion: the Zombie cannot block, and goes after it attacks"
  players:
    A: {battlefield: [Swamp, Gixian Infiltrator], hand: [Rotten Reunion]}
    B: {battlefield: [Memnite]}
  script:
    - {by: A, cast: Rotten Reunion, targets: []}
    - resolve
    - {illegal: {by: A, cast: Rotten Reunion, targets: []}}
    - {by: B, attack: [Memnite]}
    - {illegal: {by: A, block: {Zombie: Memnite}}}
    - {by: A, attack: [Zombie]}
    - {until: end_combat}
    - {expect: {stack: 1, B: {life: 18}, Zombie: {zone: battlefield}}}
    - resolve_all
    - {expect: {Zombie: {zone: nowhere}, Gixian Infiltrator: {power: 3}}}

- name: "Rotten Reunion: no Zombie if its one target goes, and flashback still exiles it"
  players:
    A: {battlefield: [2 Swamp], graveyard: [Rotten Reunion]}
    B: {battlefield: [Tormod's Crypt], graveyard: [Shock]}
  script:
    - {illegal: {by: A, cast: Rotten Reunion, targets: [Rotten Reunion]}}
    - {by: A, cast: Rotten Reunion, targets: [Shock]}
    - {by: B, activate: Tormod's Crypt, targets: [B]}
    - resolve_all
    - {expect: {A: {count: {Zombie: 0}, exile: [Rotten Reunion]}}}

- name: "Rotten Reunion: a Zombie that loses decayed after attacking is still sacrificed"
  start: {active: B}
  players:
    A: {battlefield: [Swamp, 2 Island], hand: [Rotten Reunion, Turn to Frog]}
  script:
    - {by: A, cast: Rotten Reunion, targets: []}
    - resolve
    - {by: A, attack: [Zombie]}
    - resolve_all
    - {by: A, cast: Turn to Frog, targets: [Zombie]}
    - {until: main2}
    - {expect: {B: {life: 19}, A: {battlefield: [Swamp, 2 Island]}}}

- name: "Cuombajj Witches: the opponent picks the second target on activation"
  players:
    A: {battlefield: [Cuombajj Witches, Memnite]}
  script:
    - {by: A, activate: Cuombajj Witches}
    - {by: A, choose: B}
    - {illegal: {by: A, choose: Memnite}}
    - {by: B, choose: Memnite}
    - {expect: {stack: 1, Cuombajj Witches: {tapped: true}}}
    - resolve
    - {expect: {B: {life: 19}, Memnite: {zone: graveyard}}}

- name: "Cuombajj Witches: its controller picks the opponent, and both may hit one target"
  format: free-for-all
  players:
    A: {battlefield: [Cuombajj Witches]}
    B: {battlefield: [Grizzly Bears]}
    C: {}
  script:
    - {by: A, activate: Cuombajj Witches}
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: C}
    - {by: C, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Cuombajj Witches: hexproof goes by the ability's controller, not the chooser"
  players:
    A: {battlefield: [Cuombajj Witches, {card: Gladecover Scout, as: mine}]}
    B: {battlefield: [{card: Gladecover Scout, as: theirs}]}
  script:
    - {illegal: {by: A, activate: Cuombajj Witches, targets: [B, theirs]}}
    - {by: A, activate: Cuombajj Witches, targets: [B, mine]}
    - resolve
    - {expect: {mine: {zone: graveyard}}}

- name: "Cuombajj Witches: the second damage lands with the source and the first target gone"
  players:
    A: {battlefield: [Cuombajj Witches]}
    B: {battlefield: [2 Island, Memnite], hand: [2 Unsummon]}
  script:
    - {by: A, activate: Cuombajj Witches, targets: [Memnite, A]}
    - {by: B, cast: Unsummon, targets: [Memnite]}
    - {by: B, cast: Unsummon, targets: [Cuombajj Witches]}
    - resolve_all
    - {expect: {A: {life: 19}, B: {life: 20}}}

- name: "Cuombajj Witches: a Flagbearer binds its controller's choice and not the opponent's"
  players:
    A: {battlefield: [Cuombajj Witches]}
    B: {battlefield: [Standard Bearer]}
  script:
    - {illegal: {by: A, activate: Cuombajj Witches, targets: [B, A]}}
    - {by: A, activate: Cuombajj Witches, targets: [Standard Bearer, A]}
    - resolve
    - {expect: {A: {life: 19}, Standard Bearer: {zone: graveyard}}}

- name: "Cuombajj Witches: its controller's Flagbearer does not bind the choosing opponent"
  players:
    A: {battlefield: [Cuombajj Witches, Standard Bearer]}
  script:
    - {by: A, activate: Cuombajj Witches, targets: [B, A]}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 19}}}

- name: "Spirit Mascot: one counter for many cards, and none for another's graveyard"
  players:
    A: {battlefield: [Spirit Mascot], graveyard: [Shock, Forest, Memnite]}
    B: {battlefield: [2 Tormod's Crypt], graveyard: [Island]}
  script:
    - {by: B, activate: Tormod's Crypt, targets: [B]}
    - resolve_all
    - {expect: {Spirit Mascot: {counters: {}}}}
    - {by: B, activate: Tormod's Crypt, targets: [A]}
    - resolve_all
    - {expect: {Spirit Mascot: {counters: {+1/+1: 1}}}}

- name: "Spirit Mascot: a flashback and the card that it exiles are two events"
  players:
    A: {battlefield: [Spirit Mascot, 2 Swamp], graveyard: [Rotten Reunion, Shock]}
  script:
    - {by: A, cast: Rotten Reunion, targets: [Shock]}
    - {expect: {stack: 2}}
    - resolve_all
    - {expect: {Spirit Mascot: {counters: {+1/+1: 2}}}}

- name: "Spirit Mascot: a whole delve is one event"
  players:
    A: {battlefield: [Spirit Mascot, 4 Swamp], hand: [Gurmag Angler], graveyard: [Shock, Forest, Memnite]}
  script:
    - {by: A, cast: Gurmag Angler, pay: [Shock, Forest, Memnite]}
    - resolve_all
    - {expect: {Spirit Mascot: {counters: {+1/+1: 1}}}}

- name: "Spirit Mascot: a dead token is no card"
  players:
    A: {battlefield: [Spirit Mascot, 2 Plains, Mountain], hand: [Raise the Alarm, Shock]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Shock, targets: [Soldier]}
    - resolve_all
    - {expect: {Spirit Mascot: {counters: {}}}}

- name: "Spirit Mascot: does not see itself leave the graveyard"
  rules: ["603.10a"]
  players:
    A: {battlefield: [4 Swamp], hand: [Zombify], graveyard: [Spirit Mascot]}
  script:
    - {by: A, cast: Zombify, targets: [Spirit Mascot]}
    - resolve_all
    - {expect: {Spirit Mascot: {zone: battlefield, counters: {}}}}

- name: "The Modern Age: loots twice, then returns as a new flier"
  players:
    A: {battlefield: [2 Island, Memnite], hand: [The Modern Age, Forest], library: [Plains, Swamp, Mountain]}
  script:
    - {by: A, cast: The Modern Age}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Plains]}, The Modern Age: {counters: {lore: 1}}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, choose: Mountain}
    - {expect: {A: {hand: [Plains, Swamp]}, The Modern Age: {counters: {lore: 2}}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {expect: {A: {hand_size: 3}, The Modern Age: {zone: battlefield, name: Vector Glider, types: [Enchantment, Creature], colors: [U], power: 2, toughness: 3, has: [flying], counters: {}}}}
    - {illegal: {by: A, attack: [The Modern Age]}}

- name: "The Modern Age: bounced under its last chapter, it stays in hand"
  start: {step: draw}
  players:
    A: {battlefield: [{card: The Modern Age, counters: {lore: 2}}]}
    B: {battlefield: [2 Island], hand: [Boomerang]}
  script:
    - {until: main1}
    - {by: B, cast: Boomerang, targets: [The Modern Age]}
    - resolve_all
    - {expect: {A: {hand: [The Modern Age], battlefield: []}}}

- name: "The Modern Age: sacrificed if its last chapter is countered"
  start: {step: draw}
  players:
    A: {battlefield: [{card: The Modern Age, counters: {lore: 2}}]}
    B: {battlefield: [Island], hand: [Stifle]}
  script:
    - {until: main1}
    - {by: B, cast: Stifle, targets: [The Modern Age]}
    - resolve_all
    - {expect: {A: {graveyard: [The Modern Age]}}}

- name: "The Modern Age: a borrowed Saga returns to its controller, and a blink turns it front up"
  start: {step: draw}
  players:
    A: {battlefield: [Plains, {card: The Modern Age, owner: B, counters: {lore: 2}}], hand: [Cloudshift]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {The Modern Age: {controller: A, name: Vector Glider}}}
    - {by: A, cast: Cloudshift, targets: [The Modern Age]}
    - resolve_all
    - {expect: {The Modern Age: {name: The Modern Age, counters: {lore: 1}}, A: {graveyard: [Cloudshift, Wastes]}}}

- name: "The Modern Age: a doubled first counter gives both early chapters"
  players:
    A: {battlefield: [2 Island, Doubling Season], hand: [The Modern Age]}
  script:
    - {by: A, cast: The Modern Age}
    - resolve_all
    - {expect: {The Modern Age: {counters: {lore: 2}}, A: {graveyard: [2 Wastes]}}}

- name: "Trespasser's Curse: drains for each creature of the cursed player alone"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp], hand: [Trespasser's Curse, Memnite]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
    C: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Trespasser's Curse, targets: [C]}
    - resolve
    - {by: A, cast: Memnite}
    - {by: B, cast: Raise the Alarm}
    - {by: C, cast: Raise the Alarm}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 20}, C: {life: 18}}}
    - {by: C, concede: true}
    - resolve_all
    - {expect: {Trespasser's Curse: {zone: graveyard}}}

- name: "Trespasser's Curse: still drains with the Curse and the creature gone"
  start: {active: B}
  players:
    A: {battlefield: [{card: Trespasser's Curse, attached_to: B}]}
    B: {battlefield: [2 Forest, Island], hand: [Memnite, Naturalize, Unsummon]}
  script:
    - {by: B, cast: Memnite}
    - resolve
    - {by: B, cast: Naturalize, targets: [Trespasser's Curse]}
    - {by: B, cast: Unsummon, targets: [Memnite]}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "Trespasser's Curse: neither a land nor a stolen creature drains"
  start: {active: B}
  players:
    A: {battlefield: [{card: Trespasser's Curse, attached_to: B}, Memnite]}
    B: {battlefield: [2 Mountain], hand: [Mountain, Act of Treason]}
  script:
    - {by: B, play: Mountain}
    - {by: B, cast: Act of Treason, targets: [Memnite]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 20}}}

- name: "Stinkweed Imp: destroys the flier that it blocks by a trigger, though it dies"
  players:
    A: {battlefield: [Serra Angel]}
    B: {battlefield: [Stinkweed Imp]}
  script:
    - {by: A, attack: [Serra Angel]}
    - {by: B, block: {Stinkweed Imp: Serra Angel}}
    - {until: damage}
    - {expect: {stack: 1, Serra Angel: {damage: 1}, Stinkweed Imp: {zone: graveyard}}}
    - resolve
    - {expect: {Serra Angel: {zone: graveyard}}}

- name: "Stinkweed Imp: noncombat damage destroys nothing"
  players:
    A: {battlefield: [Stinkweed Imp, 2 Forest], hand: [Ram Through]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Ram Through, targets: [Stinkweed Imp, Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {damage: 1}}}

- name: "Stinkweed Imp: a dredge is no draw, and takes a card from the graveyard"
  players:
    A: {battlefield: [Island, Spirit Mascot], hand: [Ancestral Recall], graveyard: [Stinkweed Imp, Sneaky Snacker]}
  script:
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: Stinkweed Imp}
    - resolve_all
    - {expect: {A: {hand: [Stinkweed Imp, 2 Wastes], library_size: 13}, Sneaky Snacker: {zone: graveyard}, Spirit Mascot: {power: 3}}}

- name: "Stinkweed Imp: no dredge with four cards left"
  start: {step: upkeep}
  players:
    A: {graveyard: [Stinkweed Imp], library_filler: 4}
  script:
    - {until: main1}
    - {expect: {step: main1, A: {hand: [Wastes], graveyard: [Stinkweed Imp]}}}

- name: "Stinkweed Imp: one milled by the first dredge can replace the second draw"
  players:
    A: {battlefield: [3 Island], hand: [Divination], graveyard: [{card: Stinkweed Imp, as: one}], library: [{card: Stinkweed Imp, as: two}], library_filler: 9}
  script:
    - {by: A, cast: Divination}
    - resolve
    - {by: A, choose: one}
    - {by: A, choose: two}
    - {expect: {A: {hand: [2 Stinkweed Imp], library_size: 0, lost: false}}}
