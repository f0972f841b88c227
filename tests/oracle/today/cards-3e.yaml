- name: "Torch the Tower: a copy is bargained too, and exiles"
  players:
    A: {battlefield: [4 Mountain, Memnite, Izzet Guildmage, Island], hand: [Torch the Tower]}
    B: {battlefield: [Hill Giant, Eldrazi Repurposer]}
  script:
    - {by: A, cast: Torch the Tower, with: [bargain], pay: [Memnite], targets: [Hill Giant]}
    - {by: A, activate: Izzet Guildmage, targets: [Torch the Tower]}
    - resolve
    - {by: A, choose: [Eldrazi Repurposer]}
    - resolve
    - {by: A, choose: []}
    - {expect: {B: {battlefield: [Hill Giant], exile: [Eldrazi Repurposer]}}}

- name: "Torch the Tower: a blinked creature is a new one, and dies as usual"
  players:
    A: {battlefield: [Mountain, 3 Swamp], hand: [Torch the Tower, Murder]}
    B: {battlefield: [Plains, Hill Giant], hand: [Cloudshift]}
  script:
    - {by: A, cast: Torch the Tower, targets: [Hill Giant]}
    - resolve
    - {by: B, cast: Cloudshift, targets: [Hill Giant]}
    - resolve
    - {by: A, cast: Murder, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}}}

- name: "Crossover Collaboration: a copy keeps the teamwork"
  rules: ["707.10"]
  players:
    A: {battlefield: [6 Mountain, Grizzly Bears], hand: [Crossover Collaboration, Dualcaster Mage]}
  script:
    - {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Grizzly Bears]}
    - {by: A, cast: Dualcaster Mage}
    - resolve_all
    - {expect: {A: {count: {Treasure: 2}, exile: [4 Wastes]}}}

- name: "Electrickery: an opponent's copy is overloaded too"
  players:
    A: {battlefield: [2 Mountain, Memnite, Grizzly Bears], hand: [Electrickery]}
    B: {battlefield: [3 Mountain], hand: [Dualcaster Mage]}
  script:
    - {by: A, cast: Electrickery, with: [overload]}
    - {by: B, cast: Dualcaster Mage}
    - resolve_all
    - {expect: {Memnite: {zone: graveyard}, Grizzly Bears: {damage: 1}, Dualcaster Mage: {damage: 1}}}

- name: "Sagu Wildling: a copy of the Omen searches, and adds no card to the library"
  players:
    A: {battlefield: [Forest], hand: [Sagu Wildling]}
    B: {battlefield: [3 Mountain], hand: [Dualcaster Mage], library: [Island]}
  script:
    - {by: A, cast: Sagu Wildling, with: [Roost Seek]}
    - {by: B, cast: Dualcaster Mage}
    - resolve_all
    - {by: B, choose: Island}
    - {expect: {stack: 1, B: {hand: [Island], library_size: 20, battlefield: [3 Mountain, Dualcaster Mage]}}}

- name: "Standard Bearer: the new targets of a copy are free of it"
  players:
    A: {battlefield: [4 Mountain], hand: [Shock, Dualcaster Mage]}
    B: {battlefield: [Standard Bearer]}
  script:
    - {by: A, cast: Shock, targets: [Standard Bearer]}
    - {by: A, cast: Dualcaster Mage}
    - resolve_all
    - {by: A, choose: [B]}
    - resolve_all
    - {expect: {B: {life: 18, graveyard: [Standard Bearer]}}}

- name: "Standard Bearer: a changeling is a Flagbearer"
  players:
    A: {battlefield: [Forest, Universal Automaton, Memnite], hand: [Giant Growth]}
    B: {battlefield: [Standard Bearer]}
  script:
    - {illegal: {by: A, cast: Giant Growth, targets: [Memnite]}}
    - {by: A, cast: Giant Growth, targets: [Universal Automaton]}

- name: "Standard Bearer: takes an Aura and the second target of a bite, but forces no mode"
  players:
    A: {battlefield: [3 Forest, Plains, Craw Wurm], hand: [Rancor, Ram Through, Selesnya Charm]}
    B: {battlefield: [Standard Bearer, Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Rancor, targets: [Craw Wurm]}}
    - {illegal: {by: A, cast: Ram Through, targets: [Craw Wurm, Enormous Baloth]}}
    - {by: A, cast: Selesnya Charm, modes: [2], targets: [Enormous Baloth]}
    - {by: A, cast: Ram Through, targets: [Craw Wurm, Standard Bearer]}
    - resolve_all
    - {expect: {B: {battlefield: []}}}

- name: "Cuombajj Witches: ward triggers on the target that the opponent chose"
  players:
    A: {battlefield: [Cuombajj Witches]}
    B: {battlefield: [Tolarian Terror]}
  script:
    - {by: A, activate: Cuombajj Witches, targets: [B, Tolarian Terror]}
    - resolve_all
    - {expect: {B: {life: 20}, Tolarian Terror: {damage: 0}}}

- name: "Cuombajj Witches: a teammate cannot be the one to choose"
  format: two-headed-giant
  players:
    A: {battlefield: [Cuombajj Witches]}
    C: {battlefield: [Memnite]}
  script:
    - {by: A, activate: Cuombajj Witches}
    - {by: A, choose: Memnite}
    - {illegal: {by: A, choose: B}}
    - {by: A, choose: D}
    - {by: D, choose: Cuombajj Witches}
    - resolve
    - {expect: {Memnite: {zone: graveyard}, Cuombajj Witches: {damage: 1}}}

- name: "Stonehorn Dignitary: an extra combat can be the one that is skipped"
  start: {active: B, step: main2}
  players:
    A: {battlefield: [Plains, Stonehorn Dignitary], hand: [Cloudshift]}
    B: {battlefield: [5 Mountain, Aggravated Assault]}
  script:
    - {by: B, activate: Aggravated Assault}
    - {by: A, cast: Cloudshift, targets: [Stonehorn Dignitary]}
    - resolve_all
    - {until: begin_combat}
    - {expect: {active: A}}
    - {until: begin_combat}
    - {expect: {active: B}}

- name: "Trespasser's Curse: a copy that is not cast chooses its own player"
  players:
    A: {battlefield: [3 Island, {card: Trespasser's Curse, attached_to: A}], hand: [Copy Enchantment]}
    B: {hand: [Memnite]}
  script:
    - {by: A, cast: Copy Enchantment}
    - resolve
    - {by: A, choose: Trespasser's Curse}
    - {by: A, choose: B}
    - {until: main1, active: B}
    - {by: B, cast: Memnite}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "The Modern Age: a copy with one face stays in exile"
  rules: ["712.14a"]
  players:
    A: {battlefield: [3 Island], hand: [Copy Enchantment]}
    B: {battlefield: [{card: The Modern Age, counters: {lore: 2}}]}
  script:
    - {by: A, cast: Copy Enchantment}
    - resolve
    - {by: A, choose: The Modern Age}
    - {until: upkeep}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: Wastes}
    - {until: upkeep}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Copy Enchantment: {zone: exile}}}

- name: "Pinnacle Kill-Ship: negative power adds and takes no counters"
  players:
    A: {battlefield: [{card: Pinnacle Kill-Ship, counters: {charge: 7}}, Tasseled Dromedary, Swamp], hand: [Disfigure]}
  script:
    - {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Tasseled Dromedary]}
    - {by: A, cast: Disfigure, targets: [Tasseled Dromedary]}
    - resolve_all
    - {expect: {Pinnacle Kill-Ship: {counters: {charge: 7}}}}

- name: "Kenku Artificer: a Spacecraft that is stationed later keeps the newer 0/0 base"
  rules: ["613.7a", "721.2b"]
  players:
    A: {battlefield: [3 Island, Pinnacle Kill-Ship, Enormous Baloth], hand: [Kenku Artificer]}
  script:
    - {by: A, cast: Kenku Artificer}
    - resolve
    - {by: A, choose: Pinnacle Kill-Ship}
    - resolve
    - {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Enormous Baloth]}
    - resolve
    - {expect: {Pinnacle Kill-Ship: {power: 3, toughness: 3}}}

- name: "Unable to Scream: a stationed Spacecraft stays a creature"
  rules: ["613.6"]
  players:
    A: {battlefield: [Island], hand: [Unable to Scream]}
    B: {battlefield: [{card: Pinnacle Kill-Ship, counters: {charge: 7}}]}
  script:
    - {by: A, cast: Unable to Scream, targets: [Pinnacle Kill-Ship]}
    - resolve
    - {expect: {Pinnacle Kill-Ship: {power: 0, toughness: 2, types: [Artifact, Creature], lacks: [flying]}}}

- name: "Raffine's Informant: stolen in response, its new controller connives"
  rules: ["701.50a"]
  players:
    A: {battlefield: [2 Plains], hand: [Raffine's Informant]}
    B: {battlefield: [3 Mountain, Vedalken Orrery], hand: [Act of Treason], library: [Shock]}
  script:
    - {by: A, cast: Raffine's Informant}
    - resolve
    - {by: B, cast: Act of Treason, targets: [Raffine's Informant]}
    - resolve_all
    - {expect: {A: {graveyard: []}, B: {graveyard: [Act of Treason, Shock]}, Raffine's Informant: {power: 3}}}

- name: "Gixian Infiltrator: a borrowed permanent counts for the player who sacrifices it"
  players:
    A: {battlefield: [{card: Gixian Infiltrator, as: mine}, {card: Tormod's Crypt, owner: B}]}
    B: {battlefield: [{card: Gixian Infiltrator, as: theirs}]}
  script:
    - {by: A, activate: Tormod's Crypt, targets: [A]}
    - resolve_all
    - {expect: {mine: {power: 3}, theirs: {power: 2}}}

- name: "Gixian Infiltrator: not for its own sacrifice, nor for the legend rule"
  players:
    A: {battlefield: [Gixian Infiltrator, Ashnod's Altar, 3 Plains, {card: "Thalia, Guardian of Thraben", as: old}], hand: [{card: "Thalia, Guardian of Thraben", as: new}]}
  script:
    - {by: A, cast: new}
    - resolve
    - {by: A, choose: old}
    - {expect: {stack: 0}}
    - {by: A, activate: Ashnod's Altar, ability: mana, pay: [Gixian Infiltrator]}
    - {expect: {stack: 0}}

- name: "Gixian Infiltrator: a finished Saga is sacrificed"
  rules: ["714.4"]
  start: {step: draw}
  players:
    A: {battlefield: [Gixian Infiltrator, Island, {card: The Modern Age, counters: {lore: 2}}], hand: [Stifle]}
  script:
    - {until: main1}
    - {by: A, cast: Stifle, targets: [The Modern Age]}
    - resolve_all
    - {expect: {Gixian Infiltrator: {power: 3}}}

- name: "Writhing Chrysalis: a changeling is an Eldrazi"
  players:
    A: {battlefield: [Writhing Chrysalis, Universal Automaton, Carrion Feeder]}
  script:
    - {by: A, activate: Carrion Feeder, pay: [Universal Automaton]}
    - resolve_all
    - {expect: {Writhing Chrysalis: {power: 3}}}

- name: "Axebane Guardian: pays together with a filter and a two-mana land"
  players:
    A: {battlefield: [Axebane Guardian, Wall of Wood, Gruul Turf, Mardu Devotee], hand: [Supreme Verdict]}
  script:
    - {illegal: {by: A, cast: Supreme Verdict, mana: [Axebane Guardian, Gruul Turf]}}
    - {by: A, cast: Supreme Verdict}
    - resolve
    - {expect: {A: {battlefield: [Gruul Turf], mana: 0}}}

- name: "Barrels of Blasting Jelly: a second activation by hand is refused"
  players:
    A: {battlefield: [2 Wastes, Barrels of Blasting Jelly]}
  script:
    - {by: A, activate: Barrels of Blasting Jelly, ability: mana, makes: U}
    - {expect: {stack: 0, A: {mana: 1}}}
    - {illegal: {by: A, activate: Barrels of Blasting Jelly, ability: mana, makes: G}}

- name: "Barrels of Blasting Jelly: two of them turn one land's two mana into two other colours"
  players:
    A: {battlefield: [Dimir Aqueduct, 2 Barrels of Blasting Jelly], hand: [Lightning Helix]}
  script:
    - {by: A, cast: Lightning Helix, targets: [B]}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Waterbending Lesson: one land and one creature together"
  players:
    A: {battlefield: [4 Island, Forest, Memnite], hand: [Waterbending Lesson]}
  script:
    - {by: A, cast: Waterbending Lesson, mana: [4 Island]}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 3}, Forest: {tapped: true}, Memnite: {tapped: true}}}

- name: "Waterbending Lesson: may be declined"
  players:
    A: {battlefield: [6 Island], hand: [Waterbending Lesson]}
  script:
    - {by: A, cast: Waterbending Lesson}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {hand_size: 2}}}

- name: "Rhystic Circle: a chosen creature spell is still the source as a permanent"
  rules: ["609.7a"]
  start: {active: B}
  players:
    A: {battlefield: [Plains, Rhystic Circle]}
    B: {battlefield: [Mountain], hand: [Raging Goblin]}
  script:
    - {by: B, cast: Raging Goblin}
    - {by: A, activate: Rhystic Circle}
    - resolve
    - {by: A, choose: Raging Goblin}
    - resolve_all
    - {by: B, attack: [Raging Goblin]}
    - {until: main2}
    - {expect: {A: {life: 20}}}

- name: "Rhystic Circle: a sacrificed source can be chosen"
  rules: ["609.7a"]
  players:
    A: {battlefield: [Plains, Rhystic Circle]}
    B: {battlefield: [Mogg Fanatic]}
  script:
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - {by: A, activate: Rhystic Circle}
    - resolve
    - {by: A, choose: Mogg Fanatic}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Ram Through: doubled after the split, and power is read on resolution"
  players:
    A: {battlefield: [3 Forest, Colossal Dreadmaw, Furnace of Rath], hand: [Ram Through, Giant Growth]}
    B: {life: 30, battlefield: [Darksteel Myr]}
  script:
    - {by: A, cast: Ram Through, targets: [Colossal Dreadmaw, Darksteel Myr]}
    - {by: A, cast: Giant Growth, targets: [Colossal Dreadmaw]}
    - resolve_all
    - {expect: {B: {life: 14}, Darksteel Myr: {damage: 2}}}

- name: "Ram Through: a protected creature can be bitten by a green spell, and the excess still spills"
  players:
    A: {battlefield: [2 Forest, Hill Giant, {card: Rancor, attached_to: Hill Giant}], hand: [Ram Through]}
    B: {battlefield: [Silver Knight]}
  script:
    - {by: A, cast: Ram Through, targets: [Hill Giant, Silver Knight]}
    - resolve
    - {expect: {B: {life: 17}, Silver Knight: {damage: 0}}}

- name: "Spirit Mascot: an opponent's cast from their graveyard is nothing, and two Snackers are two events"
  players:
    A: {battlefield: [Spirit Mascot, Island], hand: [Ancestral Recall], graveyard: [2 Sneaky Snacker]}
    B: {battlefield: [3 Island], graveyard: [Think Twice]}
  script:
    - {by: B, cast: Think Twice}
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve_all
    - {expect: {Spirit Mascot: {counters: {+1/+1: 2}}}}

- name: "Mukotai Ambusher: discarded in response, it stays in the graveyard"
  players:
    A: {battlefield: [2 Swamp, Memnite, Wild Mongrel], hand: [Mukotai Ambusher]}
  script:
    - {by: A, attack: [Memnite]}
    - {until: blockers}
    - {by: A, activate: Mukotai Ambusher, ability: ninjutsu, pay: [Memnite]}
    - {by: A, activate: Wild Mongrel, pay: [Mukotai Ambusher]}
    - resolve
    - {by: A, choose: red}
    - {until: main2}
    - {expect: {A: {hand: [Memnite], graveyard: [Mukotai Ambusher]}, B: {life: 20}}}

- name: "Thorn of the Black Rose: an attacker that dies dealing its damage still takes the crown"
  players:
    A: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Thorn of the Black Rose}
    - resolve_all
    - {by: B, attack: [Colossal Dreadmaw]}
    - {by: A, block: {Thorn of the Black Rose: Colossal Dreadmaw}}
    - {until: damage}
    - {by: B, choose: {Thorn of the Black Rose: 3, A: 3}}
    - {expect: {stack: 1, A: {designations: [the monarch]}}}
    - resolve
    - {expect: {B: {designations: [the monarch], graveyard: [Colossal Dreadmaw]}}}

- name: "Tolarian Terror: each of two warded targets asks for its own payment"
  players:
    A: {battlefield: [4 Mountain], hand: [Arc Trail]}
    B: {battlefield: [{card: Tolarian Terror, as: one}, {card: Tolarian Terror, as: two}]}
  script:
    - {by: A, cast: Arc Trail, targets: [one, two]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {one: {damage: 0}, two: {damage: 0}}}

- name: "Temporal Intervention: an artifact sacrificed while paying is too late for the discount"
  rules: ["601.2f"]
  players:
    A: {battlefield: [Lotus Petal], hand: [Temporal Intervention]}
  script:
    - {illegal: {by: A, cast: Temporal Intervention, targets: [B]}}
    - {by: A, activate: Lotus Petal, ability: mana, makes: B}
    - {by: A, cast: Temporal Intervention, targets: [B]}

- name: "Melded Moxite: naming the discard accepts the offer"
  players:
    A: {battlefield: [2 Mountain], hand: [Melded Moxite, Forest, Island]}
  script:
    - {by: A, cast: Melded Moxite}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Island, 2 Wastes], graveyard: [Forest]}}}

- name: "Cuombajj Witches: the opponent's target is left to the opponent's step"
  players:
    A: {battlefield: [Cuombajj Witches, Memnite]}
  script:
    - {by: A, activate: Cuombajj Witches, targets: [B]}
    - {by: B, choose: Memnite}
    - resolve
    - {expect: {B: {life: 19}, Memnite: {zone: graveyard}}}
