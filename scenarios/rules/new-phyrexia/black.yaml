- name: Blind Zealot targets first and is sacrificed on resolution
  covers: [nph/blind-zealot/1]
  players:
    A: {battlefield: [Blind Zealot, Llanowar Elves]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, attack: [Blind Zealot]}
    - {until: damage}
    - illegal: {by: A, choose: Llanowar Elves}
    - {by: A, choose: Wind Drake}
    - expect: {stack: 1, Blind Zealot: {zone: battlefield}}
    - resolve
    - {by: A, choose: true}
    - expect: {Blind Zealot: {zone: graveyard}, B: {life: 18, graveyard: [Wind Drake]}}

- name: Caress of Phyrexia gives cards and poison and takes life
  players:
    A: {hand: [Caress of Phyrexia], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Caress of Phyrexia, targets: [B]}
    - resolve
    - expect: {B: {hand_size: 3, life: 17, counters: {poison: 3}}}

- name: Dementia Bat can take the card just drawn
  covers: [nph/dementia-bat/1]
  players:
    A: {battlefield: [Dementia Bat, 5 Swamp]}
    B: {hand: [Fog], library: [Forest]}
  script:
    - {until: draw, active: B}
    - {by: A, activate: Dementia Bat, targets: [B]}
    - resolve
    - expect: {step: draw, B: {graveyard: [Fog, Forest]}, Dementia Bat: {zone: graveyard}}

- name: Dementia Bat cannot take a spell that is being answered
  covers: [nph/dementia-bat/2]
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
    B: {battlefield: [Dementia Bat, 5 Swamp]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, activate: Dementia Bat, targets: [A]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield}}

- name: Glistening Oil withers its creature and then comes back
  players:
    A: {hand: [Glistening Oil], battlefield: [2 Swamp, Llanowar Elves]}
  script:
    - {by: A, cast: Glistening Oil, targets: [Llanowar Elves]}
    - resolve
    - expect: {Llanowar Elves: {has: [infect]}}
    - {until: upkeep, active: A}
    - resolve_all
    - expect: {Llanowar Elves: {zone: graveyard}, Glistening Oil: {zone: hand}}

- name: Glistening Oil that fails to resolve stays in the graveyard
  covers: [nph/glistening-oil/1]
  players:
    A: {hand: [Glistening Oil], battlefield: [2 Swamp, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Glistening Oil, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Glistening Oil: {zone: graveyard}}

- name: Glistening Oil comes back when it is itself destroyed
  covers: [nph/glistening-oil/2]
  players:
    A: {battlefield: [Grizzly Bears, {card: Glistening Oil, attached_to: Grizzly Bears}]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: B, cast: Disenchant, targets: [Glistening Oil]}
    - resolve_all
    - expect: {Glistening Oil: {zone: hand}, Grizzly Bears: {lacks: [infect]}}

- name: Glistening Oil adds nothing to printed infect
  covers: [nph/glistening-oil/3]
  players:
    A: {battlefield: [Lost Leonin, {card: Glistening Oil, attached_to: Lost Leonin}]}
  script:
    - {by: A, attack: [Lost Leonin]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 2}}}

- name: Ichor Explosion is paid at once, and reads the power the creature last had
  covers: [nph/ichor-explosion/1, nph/ichor-explosion/2]
  players:
    A:
      hand: [Ichor Explosion]
      battlefield: [7 Swamp, {card: Grizzly Bears, counters: {+1/+1: 1}}, Enormous Baloth]
    B: {hand: [Shock], battlefield: [Mountain, Serra Angel]}
  script:
    - {by: A, cast: Ichor Explosion, pay: [Grizzly Bears]}
    - illegal: {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {Serra Angel: {power: 1, toughness: 1}, Enormous Baloth: {power: 4}}

- name: Mortis Dogs drains for the power it died with
  covers: [nph/mortis-dogs/1]
  players:
    A: {battlefield: [Mortis Dogs]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, attack: [Mortis Dogs]}
    - resolve
    - {by: B, cast: Shock, targets: [Mortis Dogs]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {B: {life: 16}}

- name: Pith Driller alone must shrink itself
  covers: [nph/pith-driller/1]
  players:
    A: {hand: [Pith Driller], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Pith Driller}
    - resolve_all
    - expect: {Pith Driller: {power: 1, toughness: 3, counters: {-1/-1: 1}}}

- name: Reaper of Sheoldred gives one poison counter for each hit, whatever its size
  covers: [nph/reaper-of-sheoldred/1]
  players:
    A: {hand: [Lightning Bolt, Shock], battlefield: [2 Mountain]}
    B: {battlefield: [Reaper of Sheoldred]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Reaper of Sheoldred]}
    - resolve_all
    - expect: {A: {counters: {poison: 1}}}
    - {by: A, cast: Shock, targets: [Reaper of Sheoldred]}
    - resolve_all
    - expect:
        A: {counters: {poison: 2}}
        B: {counters: {poison: 0}}
        Reaper of Sheoldred: {zone: graveyard}

- name: Sheoldred raises a creature in your upkeep
  start: {active: B, step: end}
  players:
    A: {battlefield: ["Sheoldred, Whispering One"], graveyard: [Grizzly Bears]}
    B: {graveyard: [Wind Drake]}
  script:
    - {until: upkeep}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: graveyard}}

- name: Sheoldred's victim is picked on resolution, by its controller
  covers: [nph/sheoldred-whispering-one/1]
  players:
    A: {battlefield: ["Sheoldred, Whispering One"]}
    B: {hand: [Spire Monitor], battlefield: [Grizzly Bears, 5 Island]}
  script:
    - {until: upkeep, active: B}
    - {by: B, cast: Spire Monitor}
    - resolve_all
    - {by: B, choose: Spire Monitor}
    - expect: {B: {graveyard: [Spire Monitor]}, Grizzly Bears: {zone: battlefield}}

- name: Sheoldred cannot be blocked by a player with a Swamp
  players:
    A: {battlefield: ["Sheoldred, Whispering One"]}
    B: {battlefield: [Grizzly Bears, Swamp]}
  script:
    - {by: A, attack: ["Sheoldred, Whispering One"]}
    - illegal: {by: B, block: {Grizzly Bears: "Sheoldred, Whispering One"}}
    - {until: main2}
    - expect: {B: {life: 14}}

- name: Your own Swamp does nothing for Sheoldred's swampwalk
  players:
    A: {battlefield: ["Sheoldred, Whispering One", Swamp]}
    B: {battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, attack: ["Sheoldred, Whispering One"]}
    - {by: B, block: {Grizzly Bears: "Sheoldred, Whispering One"}}
    - {until: main2}
    - expect: {B: {life: 20}}

- name: Toxic Nim regenerates
  players:
    A: {battlefield: [Toxic Nim, Swamp]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Toxic Nim]}
    - {by: A, activate: Toxic Nim}
    - resolve_all
    - expect: {Toxic Nim: {zone: battlefield, tapped: true, damage: 0}}

- name: Whispering Specter counts poison as its trigger resolves
  covers: [nph/whispering-specter/1]
  players:
    A: {battlefield: [Whispering Specter, Fallen Ferromancer, 2 Mountain]}
    B: {hand: [3 Forest]}
  script:
    - {by: A, attack: [Whispering Specter]}
    - {until: damage}
    - {by: A, activate: Fallen Ferromancer, targets: [B]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {B: {hand_size: 1, counters: {poison: 2}}, Whispering Specter: {zone: graveyard}}

- name: Despise takes a creature or planeswalker that its caster picks
  players:
    A: {hand: [Despise], battlefield: [Swamp]}
    B: {hand: [Shock, Grizzly Bears, Karn Liberated]}
  script:
    - illegal: {by: A, cast: Despise, targets: [A]}
    - {by: A, cast: Despise, targets: [B]}
    - resolve
    - illegal: {by: A, choose: Shock}
    - {by: A, choose: Karn Liberated}
    - expect: {B: {hand: [Shock, Grizzly Bears], graveyard: [Karn Liberated]}}

- name: Entomber Exarch recovers a creature or takes a noncreature card
  players:
    A: {hand: [2 Entomber Exarch], battlefield: [8 Swamp], graveyard: [Wind Drake]}
    B: {hand: [Shock, Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Entomber Exarch}
    - resolve
    - {by: A, choose: 2}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Forest}
    - {by: A, cast: Entomber Exarch}
    - resolve
    - {by: A, choose: 1}
    - resolve
    - expect: {A: {hand: [Wind Drake]}, B: {graveyard: [Forest]}}

- name: Grim Affliction can double the counter that it has just placed
  covers: [nph/grim-affliction/1]
  players:
    A: {hand: [Grim Affliction], battlefield: [3 Swamp]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Grim Affliction, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: [Serra Angel]}
    - expect: {Serra Angel: {counters: {"-1/-1": 2}}}

- name: Opposite counters have not yet cancelled when Grim Affliction proliferates both kinds
  covers: [nph/grim-affliction/2]
  rules: ["701.34a", "704.5q"]
  players:
    A: {hand: [Grim Affliction], battlefield: [3 Swamp]}
    B: {battlefield: [{card: Serra Angel, counters: {"+1/+1": 1}}, Hardened Scales]}
  script:
    - {by: A, cast: Grim Affliction, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: [Serra Angel]}
    - expect: {Serra Angel: {counters: {"+1/+1": 1, "-1/-1": 0}}}

- name: Life's Finale clears the board and buries up to three more creatures
  players:
    A: {hand: [Life's Finale], battlefield: [6 Swamp, Wind Drake]}
    B: {battlefield: [Grizzly Bears], library: [4 Serra Angel, Shock]}
  script:
    - {by: A, cast: Life's Finale, targets: [B]}
    - resolve
    - illegal: {by: A, choose: [Shock]}
    - illegal: {by: A, choose: [4 Serra Angel]}
    - {by: A, choose: [3 Serra Angel]}
    - expect:
        A: {graveyard: [Wind Drake, Life's Finale]}
        B: {graveyard: [Grizzly Bears, 3 Serra Angel], library_size: 22}

- name: Parasitic Implant trades the opponent's creature for a Myr of yours
  covers: [nph/parasitic-implant/1]
  players:
    A: {battlefield: [{card: Parasitic Implant, attached_to: Serra Angel}]}
    B: {battlefield: [Serra Angel]}
  script:
    - {until: end, active: B}
    - expect: {Serra Angel: {zone: battlefield}}
    - {until: main1, active: A}
    - expect:
        B: {graveyard: [Serra Angel]}
        Myr: {controller: A, power: 1, toughness: 1, types: [Artifact, Creature], colors: []}

- name: Postmortem Lunge lends a creature of exactly X for one hasty attack
  players:
    A: {hand: [Postmortem Lunge], battlefield: [4 Swamp], graveyard: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Postmortem Lunge, x: 3, targets: [Grizzly Bears]}
    - {by: A, cast: Postmortem Lunge, x: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: upkeep}
    - expect: {B: {life: 18}, Grizzly Bears: {zone: exile}}

- name: Postmortem Lunge's X is not Protean Hydra's, and the dead Hydra escapes exile
  covers: [nph/postmortem-lunge/1, nph/postmortem-lunge/2]
  players:
    A: {hand: [Postmortem Lunge], battlefield: [4 Swamp], graveyard: [Protean Hydra]}
  script:
    - illegal: {by: A, cast: Postmortem Lunge, x: 2, targets: [Protean Hydra]}
    - {by: A, cast: Postmortem Lunge, x: 1, targets: [Protean Hydra]}
    - resolve
    - expect: {Protean Hydra: {zone: graveyard}}
    - {until: upkeep}
    - expect: {Protean Hydra: {zone: graveyard}}

- name: A card taken with Praetor's Grasp keeps its cost and its timing, turn after turn
  covers: [nph/praetors-grasp/2]
  players:
    A: {hand: [Praetor's Grasp], battlefield: [3 Swamp, 2 Forest]}
    B: {library: [Grizzly Bears], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Praetor's Grasp, targets: [B]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Grizzly Bears}
    - illegal: {by: A, cast: Grizzly Bears}
    - {until: main1, active: A}
    - illegal: {by: A, cast: Grizzly Bears, mana: [2 Swamp]}
    - {by: A, cast: Grizzly Bears, mana: [Swamp, Forest]}
    - resolve
    - expect:
        Grizzly Bears: {zone: battlefield, controller: A, owner: B, face_down: false, power: 2}

- name: A land taken with Praetor's Grasp uses your land play
  covers: [nph/praetors-grasp/2]
  players:
    A: {hand: [Praetor's Grasp, Plains], battlefield: [3 Swamp]}
    B: {library: [Island]}
  script:
    - {by: A, cast: Praetor's Grasp, targets: [B]}
    - resolve
    - {by: A, choose: Island}
    - {by: A, play: Island}
    - illegal: {by: A, play: Plains}
    - expect: {Island: {zone: battlefield, controller: A}}

- name: Surgical Extraction takes the copies that you pick and may spare its own target
  covers: [nph/surgical-extraction/1]
  players:
    A: {hand: [Surgical Extraction], graveyard: [Shock]}
    B:
      graveyard: [{card: Shock, as: aimed}, Forest]
      hand: [{card: Shock, as: held}, Fog]
      library: [{card: Shock, as: deep}]
  script:
    - illegal: {by: A, cast: Surgical Extraction, targets: [Forest], life: 2}
    - {by: A, cast: Surgical Extraction, targets: [aimed], life: 2}
    - resolve
    - illegal: {by: A, choose: [Fog]}
    - {by: A, choose: [held, deep]}
    - expect: {B: {exile: [2 Shock], hand: [Fog], graveyard: [Shock, Forest]}}

- name: Surgical Extraction can take a nonbasic land from all three zones
  players:
    A: {hand: [Surgical Extraction]}
    B: {graveyard: [Evolving Wilds], hand: [Evolving Wilds], library: [Evolving Wilds]}
  script:
    - {by: A, cast: Surgical Extraction, targets: [Evolving Wilds], life: 2}
    - resolve
    - {by: A, choose: [3 Evolving Wilds]}
    - expect: {B: {exile: [3 Evolving Wilds]}}

- name: Parasitic Implant destroyed in response still claims its creature
  rules: ["608.2h"]
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Parasitic Implant, attached_to: Serra Angel}]}
    B: {hand: [Disenchant], battlefield: [Serra Angel, 2 Plains]}
  script:
    - {until: upkeep}
    - {by: B, cast: Disenchant, targets: [Parasitic Implant]}
    - resolve_all
    - expect: {Serra Angel: {zone: graveyard}, A: {count: {Myr: 1}}}
