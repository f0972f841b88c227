- name: "Elesh Norn, Mother of Machines: your entering triggers happen twice, and theirs never"
  players:
    A: {battlefield: ["Elesh Norn, Mother of Machines", 2 Forest], hand: [Elvish Visionary]}
    B: {battlefield: [Soul Warden]}
  script: [{by: A, cast: Elvish Visionary}, resolve_all, {expect: {A: {hand_size: 2}, B: {life: 20}}}]
- name: "Moonshadow: one counter goes for several permanent cards, and none for an instant"
  players:
    A: {battlefield: [2 Swamp, Island, Mountain], hand: [Moonshadow, Shock, Thought Scour], library: [Forest, Hill Giant]}
  script:
    - {by: A, cast: Moonshadow}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Thought Scour, targets: [A]}
    - resolve_all
    - expect: {Moonshadow: {power: 2}}
- name: "Narcomoeba: it returns if milled, and not if discarded"
  players:
    A: {battlefield: [Island, Putrid Imp], hand: [Thought Scour, {card: Narcomoeba, as: held}], library: [{card: Narcomoeba, as: milled}]}
  script:
    - {by: A, activate: Putrid Imp, pay: [held]}
    - expect: {stack: 1}
    - {by: A, cast: Thought Scour, targets: [A]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {milled: {zone: battlefield}, held: {zone: graveyard}}
- name: "Creeping Chill: it drains when milled and exiled, and when cast"
  players:
    A: {battlefield: [Island, 4 Swamp], hand: [Thought Scour, {card: Creeping Chill, as: held}], library: [{card: Creeping Chill, as: milled}]}
  script:
    - {by: A, cast: Thought Scour, targets: [A]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: held}
    - resolve_all
    - expect: {milled: {zone: exile}, A: {life: 26}, B: {life: 14}}
- name: "Gaea's Blessing: milled, it shuffles the graveyard back"
  players:
    A: {battlefield: [Island], hand: [Thought Scour], library: [Gaea's Blessing], graveyard: [Shock]}
  script: [{by: A, cast: Thought Scour, targets: [A]}, resolve_all, {expect: {A: {graveyard: []}}}]
- name: "Gaea's Blessing: cast, it shuffles targets back and draws"
  players:
    A: {battlefield: [2 Forest], hand: [Gaea's Blessing]}
    B: {graveyard: [Shock, Forest]}
  script: [{by: A, cast: Gaea's Blessing, targets: [B, Shock]}, resolve_all, {expect: {A: {hand_size: 1}, B: {graveyard: [Forest]}}}]
- name: "Tameshi, Reality Architect: the land that pays for its ability draws a card"
  players:
    A: {battlefield: ["Tameshi, Reality Architect", 3 Plains, Forest], graveyard: [Mind Stone]}
  script:
    - {by: A, activate: "Tameshi, Reality Architect", x: 2, targets: [Mind Stone], pay: [Forest]}
    - resolve_all
    - expect: {A: {hand: [Forest, Wastes]}, Mind Stone: {zone: battlefield}}
- name: "Dark Depths: the last counter frees Marit Lage"
  players:
    A: {battlefield: [{card: Dark Depths, counters: {ice: 1}}, 3 Swamp]}
  script: [{by: A, activate: Dark Depths}, resolve_all, {expect: {Marit Lage: {power: 20, has: [flying, indestructible]}, A: {graveyard: [Dark Depths]}}}]
- name: "Dark Depths: it enters with ten"
  players:
    A: {hand: [Dark Depths]}
  script: [{by: A, play: Dark Depths}, {expect: {stack: 0, Dark Depths: {counters: {ice: 10}}}}]
- name: "Dark Depths: destroyed in response, it makes nothing"
  players:
    A: {battlefield: [{card: Dark Depths, counters: {ice: 1}}, 3 Swamp]}
    B: {battlefield: [Wasteland]}
  script:
    - {by: A, activate: Dark Depths}
    - resolve
    - {by: B, activate: Wasteland, targets: [Dark Depths]}
    - expect: {stack: 2}
    - resolve_all
    - expect: {A: {battlefield: [3 Swamp]}}
- name: "Mazemind Tome: the fourth page exiles it for life"
  players:
    A: {battlefield: [{card: Mazemind Tome, counters: {page: 2}}, 2 Island], library: [Shock, Forest, Swamp]}
  script:
    - {by: A, activate: Mazemind Tome, ability: 1}
    - resolve
    - {by: A, choose: [Shock]}
    - {until: main1, active: A}
    - {by: A, activate: Mazemind Tome, ability: 2}
    - resolve_all
    - expect: {A: {life: 24, hand: [Forest, Swamp], exile: [Mazemind Tome]}}
- name: "Jennifer Walters // The Sensational She-Hulk: damage is paid back once a turn"
  players:
    A: {battlefield: [{card: Jennifer Walters, as: jen}, 5 Plains, Forest, 2 Mountain], hand: [2 Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - illegal: {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, activate: jen}
    - resolve
    - illegal: {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Shock, targets: [jen]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: Shock, targets: [jen]}
    - resolve
    - expect: {stack: 0, B: {life: 18}}
- name: "Ketramose, the New Dawn: exile from a graveyard or the battlefield draws, and it waits for seven"
  players:
    A: {battlefield: [{card: "Ketramose, the New Dawn", as: god}, Tormod's Crypt, Plains], hand: [Swords to Plowshares]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm], graveyard: [Shock, Forest]}
  script:
    - {by: A, activate: Tormod's Crypt, targets: [B]}
    - resolve_all
    - {by: A, cast: Swords to Plowshares, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {life: 18, hand_size: 2}}
    - illegal: {by: A, attack: [god]}
    - {by: B, attack: [Hill Giant, Craw Wurm]}
    - illegal: {by: A, block: {god: Hill Giant}}
- name: "Voldaren Thrillseeker: another creature gets the counters and the ability"
  players:
    A: {battlefield: [Hill Giant, 4 Mountain], hand: [Voldaren Thrillseeker]}
  script:
    - {by: A, cast: Voldaren Thrillseeker}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - {by: A, activate: Hill Giant, targets: [B]}
    - resolve
    - expect: {B: {life: 15}}
- name: "Voldaren Thrillseeker: it can back itself up"
  players:
    A: {battlefield: [4 Mountain], hand: [Voldaren Thrillseeker]}
  script: [{by: A, cast: Voldaren Thrillseeker}, resolve_all, {by: A, activate: Voldaren Thrillseeker, targets: [B]}, resolve, {expect: {B: {life: 17}}}]
- name: "Sacred Ground: a land that an opponent destroys returns, and one that you give up does not"
  players:
    A: {battlefield: [Sacred Ground, Wasteland, Bayou]}
    B: {battlefield: [Strip Mine]}
  script:
    - {by: B, activate: Strip Mine, targets: [Bayou]}
    - {by: A, activate: Wasteland, targets: [Wasteland]}
    - resolve_all
    - expect: {A: {battlefield: [Sacred Ground, Bayou]}}
- name: "Bristlebane Battler: each other creature takes a counter off, and it has ward"
  players:
    A: {battlefield: [2 Forest], hand: [Bristlebane Battler, Ornithopter]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Bristlebane Battler}
    - resolve
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: B, cast: Shock, targets: [Bristlebane Battler]}
    - resolve_all
    - expect: {Bristlebane Battler: {power: 2, damage: 0}}
- name: "Terrasymbiosis: a creature that enters with counters draws that many"
  players:
    A: {battlefield: [Terrasymbiosis, 8 Forest], hand: [Walking Ballista]}
  script:
    - {by: A, cast: Walking Ballista, x: 2}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: Walking Ballista, ability: 1}
    - resolve
    - expect: {stack: 0, A: {hand_size: 2}}
- name: "Staff of the Storyteller: one story for each making of tokens"
  players:
    A: {battlefield: [5 Plains], hand: [Staff of the Storyteller, Raise the Alarm]}
  script:
    - {by: A, cast: Staff of the Storyteller}
    - resolve_all
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, activate: Staff of the Storyteller}
    - resolve
    - expect: {Staff of the Storyteller: {counters: {story: 1}}, A: {hand_size: 1, count: {Spirit: 1}}}
- name: "Soulherder: it blinks a creature and grows"
  players:
    A: {battlefield: [Soulherder, {card: Grizzly Bears, tapped: true}]}
  script: [{until: end}, resolve, {by: A, choose: true}, resolve_all, {expect: {Soulherder: {power: 2}, Grizzly Bears: {tapped: false}}}]
- name: "Hostile Investigator: the discard that it causes leaves a Clue"
  players:
    A: {battlefield: [6 Swamp], hand: [Hostile Investigator]}
    B: {hand: [Shock]}
  script: [{by: A, cast: Hostile Investigator}, resolve_all, {by: A, activate: Clue}, resolve, {expect: {A: {hand_size: 1}}}]
- name: "Justice, Vance Astrovik: returning your own permanent grows it"
  players:
    A: {battlefield: [3 Island, Grizzly Bears], hand: [{card: "Justice, Vance Astrovik", as: it}]}
  script: [{by: A, cast: it}, resolve, {by: A, choose: Grizzly Bears}, resolve_all, {expect: {it: {power: 3}}}]
- name: "Suki, Courageous Rescuer: one Ally for two creatures that die together"
  players:
    A: {battlefield: ["Suki, Courageous Rescuer", 2 Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
  script: [{by: A, cast: Pyroclasm}, resolve_all, {expect: {A: {count: {Ally: 1}}, Ally: {power: 2}}}]
- name: "Argentum Masticore: the discarded card sets what can be destroyed"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Argentum Masticore], hand: [Wind Drake]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script: [{until: upkeep}, resolve, {by: A, choose: Wind Drake}, resolve, {expect: {B: {graveyard: [Grizzly Bears]}, A: {graveyard: [Wind Drake]}}}]
- name: "Argentum Masticore: with no discard it is sacrificed"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Argentum Masticore], hand: [Wind Drake]}
  script: [{until: upkeep}, resolve, {by: A, choose: false}, {expect: {A: {graveyard: [Argentum Masticore]}}}]
- name: "Satoru, the Infiltrator: a creature that cost no mana draws a card"
  players:
    A: {battlefield: ["Satoru, the Infiltrator", 2 Forest], hand: [Ornithopter, Grizzly Bears]}
  script: [{by: A, cast: Grizzly Bears}, resolve_all, {by: A, cast: Ornithopter}, resolve_all, {expect: {A: {hand_size: 1}}}]
- name: "Political Triumph: the fourth plan is carried out"
  players:
    A: {battlefield: [{card: Political Triumph, counters: {plan: 3}}], hand: [Ornithopter], library: [Forest, Shock]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: [Forest]}
    - resolve_all
    - expect: {A: {hand: [Shock], graveyard: [Political Triumph]}, Ornithopter: {power: 1}}
- name: "Uthros, Titanic Godcore: it enters tapped"
  players:
    A: {hand: ["Uthros, Titanic Godcore"]}
  script: [{by: A, play: "Uthros, Titanic Godcore"}, {expect: {"Uthros, Titanic Godcore": {tapped: true}}}]
- name: "Uthros, Titanic Godcore: it makes mana"
  players:
    A: {battlefield: ["Uthros, Titanic Godcore"]}
  script: [{by: A, activate: "Uthros, Titanic Godcore", ability: mana, makes: U}, {expect: {A: {mana: 1}}}]
- name: "Uthros, Titanic Godcore: at twelve it counts artifacts"
  players:
    A: {battlefield: [{card: "Uthros, Titanic Godcore", as: planet, counters: {charge: 9}}, Hill Giant, Island, 3 Ornithopter], hand: [Divination]}
  script:
    - {by: A, activate: planet, ability: station, pay: [Hill Giant]}
    - resolve
    - {by: A, cast: Divination}
    - expect: {stack: 1}
- name: "Evendo, Waking Haven: it enters tapped"
  players:
    A: {hand: ["Evendo, Waking Haven"]}
  script: [{by: A, play: "Evendo, Waking Haven"}, {expect: {"Evendo, Waking Haven": {tapped: true}}}]
- name: "Evendo, Waking Haven: it makes mana"
  players:
    A: {battlefield: ["Evendo, Waking Haven"]}
  script: [{by: A, activate: "Evendo, Waking Haven", ability: mana, makes: G}, {expect: {A: {mana: 1}}}]
- name: "Evendo, Waking Haven: at twelve it counts creatures"
  players:
    A: {battlefield: [{card: "Evendo, Waking Haven", as: planet, counters: {charge: 9}}, Hill Giant, Forest, 2 Ornithopter], hand: [Centaur Courser]}
  script:
    - {by: A, activate: planet, ability: station, pay: [Hill Giant]}
    - resolve
    - {by: A, cast: Centaur Courser}
    - expect: {stack: 1}
- name: "Kavaron, Memorial World: it enters tapped"
  players:
    A: {hand: ["Kavaron, Memorial World"]}
  script: [{by: A, play: "Kavaron, Memorial World"}, {expect: {"Kavaron, Memorial World": {tapped: true}}}]
- name: "Kavaron, Memorial World: it makes mana"
  players:
    A: {battlefield: ["Kavaron, Memorial World"]}
  script: [{by: A, activate: "Kavaron, Memorial World", ability: mana, makes: R}, {expect: {A: {mana: 1}}}]
- name: "Kavaron, Memorial World: at twelve a land becomes a hasty Robot"
  players:
    A: {battlefield: [{card: "Kavaron, Memorial World", as: planet, counters: {charge: 9}}, Hill Giant, 2 Mountain]}
  script:
    - {by: A, activate: planet, ability: station, pay: [Hill Giant]}
    - resolve
    - {by: A, activate: planet, ability: 2, pay: [Mountain]}
    - resolve
    - expect: {Robot: {power: 3, has: [haste]}}
- name: "Adagia, Windswept Bastion: it enters tapped"
  players:
    A: {hand: ["Adagia, Windswept Bastion"]}
  script: [{by: A, play: "Adagia, Windswept Bastion"}, {expect: {"Adagia, Windswept Bastion": {tapped: true}}}]
- name: "Adagia, Windswept Bastion: it makes mana"
  players:
    A: {battlefield: ["Adagia, Windswept Bastion"]}
  script: [{by: A, activate: "Adagia, Windswept Bastion", ability: mana, makes: W}, {expect: {A: {mana: 1}}}]
- name: "Adagia, Windswept Bastion: at twelve it makes a legendary copy"
  players:
    A: {battlefield: [{card: "Adagia, Windswept Bastion", as: planet, counters: {charge: 9}}, Hill Giant, 4 Plains, Bonesplitter]}
  script:
    - {by: A, activate: planet, ability: station, pay: [Hill Giant]}
    - resolve
    - {by: A, activate: planet, ability: 2, targets: [Bonesplitter]}
    - resolve
    - expect: {A: {count: {Bonesplitter: 2}}}
- name: "Adagia, Windswept Bastion: the copy is legendary"
  players:
    A: {battlefield: [{card: "Adagia, Windswept Bastion", as: planet, counters: {charge: 12}}, 4 Plains, {card: Ornithopter, as: first}]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, activate: planet, ability: 2, targets: [first]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [first]}
    - resolve
    - expect: {Ornithopter: {zone: battlefield, types: [Legendary, Artifact, Creature]}}
- name: "Earthbender Ascension: it earthbends and finds a land, which is its first quest"
  players:
    A: {battlefield: [2 Forest, Mountain], hand: [Earthbender Ascension], library: [Island]}
    B: {battlefield: [Badlands], hand: [Shock]}
  script:
    - {by: A, cast: Earthbender Ascension}
    - resolve
    - {by: A, choose: Mountain}
    - resolve
    - {by: A, choose: Island}
    - resolve
    - expect: {stack: 0, Mountain: {power: 2, has: [haste]}, Island: {tapped: true}, Earthbender Ascension: {counters: {quest: 1}}}
    - {by: B, cast: Shock, targets: [Mountain]}
    - resolve_all
    - expect: {Mountain: {tapped: true, types: [Land]}}
- name: "Earthbender Ascension: from the fourth quest a creature grows"
  players:
    A: {battlefield: [{card: Earthbender Ascension, counters: {quest: 3}}, Hill Giant], hand: [Forest]}
  script: [{by: A, play: Forest}, resolve_all, {expect: {Hill Giant: {power: 4, has: [trample]}}}]
- name: "Spymaster's Vault: a creature connives for each that died"
  players:
    A: {battlefield: [Swamp, 2 Mountain, Hill Giant, 2 Grizzly Bears], hand: [Spymaster's Vault, Pyroclasm], library: [2 Shock]}
  script:
    - {by: A, play: Spymaster's Vault}
    - {by: A, cast: Pyroclasm}
    - resolve
    - {by: A, activate: Spymaster's Vault, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {power: 5}, A: {hand_size: 0}}
- name: "Spymaster's Vault: without a Swamp it enters tapped"
  players:
    A: {hand: [{card: Spymaster's Vault, as: new}, Dark Ritual], battlefield: [Spymaster's Vault]}
  script: [{by: A, play: new}, {by: A, cast: Dark Ritual}, {expect: {new: {tapped: true}}}]
- name: "Alpha Deathclaw: it destroys as it enters, and as it becomes monstrous, which is once"
  players:
    A: {battlefield: [10 Swamp, 10 Forest], hand: [Alpha Deathclaw]}
    B: {battlefield: [Island, Plains]}
  script:
    - {by: A, cast: Alpha Deathclaw}
    - resolve
    - {by: A, choose: Island}
    - {by: A, activate: Alpha Deathclaw}
    - resolve
    - {by: A, choose: Plains}
    - {by: A, activate: Alpha Deathclaw}
    - resolve_all
    - expect: {B: {battlefield: []}, Alpha Deathclaw: {power: 10, monstrous: true}}
- name: "Stormbreath Dragon: monstrous, it deals damage for each card in hand"
  players:
    A: {battlefield: [Stormbreath Dragon, 7 Mountain]}
    B: {hand: [3 Forest]}
  script: [{by: A, activate: Stormbreath Dragon}, resolve_all, {expect: {B: {life: 17}, Stormbreath Dragon: {power: 7, monstrous: true}}}]
- name: "Kaya's Ghostform: the creature comes back from exile"
  players:
    A: {battlefield: [Hill Giant, {card: Kaya's Ghostform, attached_to: Hill Giant}]}
    B: {battlefield: [Plains], hand: [Swords to Plowshares]}
  script: [{by: B, cast: Swords to Plowshares, targets: [Hill Giant]}, resolve_all, {expect: {A: {battlefield: [Hill Giant]}}}]
- name: "Saffi Eriksdotter: the creature returns once"
  players:
    A: {battlefield: [Saffi Eriksdotter, Grizzly Bears]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, activate: Saffi Eriksdotter, targets: [Grizzly Bears]}
    - resolve
    - &shock {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - *shock
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}}
- name: "Orzhov Pontiff: it chooses a mode as it enters"
  players:
    A: {battlefield: [2 Plains, Swamp], hand: [Orzhov Pontiff]}
  script: [{by: A, cast: Orzhov Pontiff}, resolve, {by: A, choose: 1}, resolve, {expect: {Orzhov Pontiff: {power: 2}}}]
- name: "Orzhov Pontiff: and again when the creature that it haunts dies"
  players:
    A: {battlefield: [Orzhov Pontiff, 2 Mountain], hand: [2 Shock]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Shock, targets: [Orzhov Pontiff]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: 2}
    - resolve
    - expect: {Orzhov Pontiff: {zone: exile}, Hill Giant: {power: 2}}
- name: "Strict Proctor: it taxes any player's entering trigger, from above it"
  start: {active: B}
  players:
    A: {battlefield: [Strict Proctor]}
    B: {battlefield: [6 Forest], hand: [2 Elvish Visionary]}
  script:
    - &cast {by: B, cast: Elvish Visionary}
    - resolve_all
    - {by: B, choose: true}
    - resolve_all
    - *cast
    - resolve_all
    - expect: {B: {hand_size: 1, count: {Elvish Visionary: 2}}}
- name: "Strict Proctor: its own controller's trigger is countered too, and an attack's is not"
  players:
    A: {battlefield: [Strict Proctor, Soul Warden, Hired Claw], hand: [Ornithopter]}
  script: [{by: A, cast: Ornithopter}, resolve_all, {by: A, attack: [Hired Claw]}, resolve_all, {expect: {A: {life: 20}, B: {life: 19}}}]
- name: "Thorin, Mountain-king: Equipment that moves makes the creature deal damage"
  players:
    A: {battlefield: [4 Mountain, Bonesplitter], hand: [{card: "Thorin, Mountain-king", as: it}]}
    B: {battlefield: [Craw Wurm]}
  script: [{by: A, cast: it}, resolve, {by: A, choose: [Bonesplitter, it]}, resolve, {by: A, choose: Craw Wurm}, resolve, {expect: {it: {power: 5}, Craw Wurm: {zone: graveyard}}}]
- name: "Thorin, Mountain-king: Equipment that is there already triggers nothing"
  players:
    A: {battlefield: [5 Mountain, Hill Giant, Bonesplitter], hand: [{card: "Thorin, Mountain-king", as: it}]}
  script: [{by: A, activate: Bonesplitter, targets: [Hill Giant]}, resolve, {by: A, cast: it}, resolve, {by: A, choose: [Bonesplitter, Hill Giant]}, resolve, {expect: {stack: 0}}]
- name: "Tranquil Frillback: three payments choose all three modes"
  players:
    A: {battlefield: [6 Forest], hand: [Tranquil Frillback]}
    B: {battlefield: [Mind Stone], graveyard: [Shock]}
  script:
    - {by: A, cast: Tranquil Frillback}
    - resolve_all
    - &pay {by: A, choose: true}
    - *pay
    - *pay
    - {by: A, choose: [1, 2, 3]}
    - {by: A, choose: B}
    - resolve
    - expect: {A: {life: 24}, B: {exile: [Shock, Mind Stone]}}
- name: "Tranquil Frillback: one payment chooses one mode"
  players:
    A: {battlefield: [6 Forest], hand: [Tranquil Frillback]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Tranquil Frillback}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: false}
    - illegal: {by: A, choose: [1, 3]}
    - {by: A, choose: [3]}
    - resolve
    - expect: {A: {life: 24}}
- name: "Teferi's Realm: the player whose upkeep it is picks what phases out"
  start: {step: end}
  players:
    A: {battlefield: [Teferi's Realm, Hill Giant, Forest]}
  script: [{until: upkeep}, resolve, {by: B, choose: 2}, {expect: {Hill Giant: {phased_out: true}, Forest: {phased_out: false}}}]
- name: "Teferi's Realm: enchantments other than Auras, artifacts and lands can be picked too"
  start: {step: end}
  players:
    A: {battlefield: [Teferi's Realm, Mind Stone, Forest]}
  script:
    - {until: upkeep}
    - resolve
    - {by: B, choose: 1}
    - expect: {Mind Stone: {phased_out: true}}
    - {until: upkeep}
    - resolve
    - {by: A, choose: 3}
    - expect: {Forest: {phased_out: true}}
    - {until: upkeep}
    - resolve
    - {by: B, choose: 4}
    - expect: {Teferi's Realm: {phased_out: true}}
- name: "Spider-Punk: another Spider has riot, and nothing is countered or prevented"
  players:
    A: {battlefield: [4 Forest, 2 Mountain], hand: [Spider-Punk, Giant Spider]}
    B: {battlefield: [2 Island, Forest], hand: [Counterspell, Fog]}
  script:
    - {by: A, cast: Spider-Punk}
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: Giant Spider}
    - {by: B, cast: Counterspell, targets: [Giant Spider]}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, cast: Fog}
    - {by: A, attack: [Giant Spider]}
    - {until: main2}
    - expect: {Spider-Punk: {power: 3}, B: {life: 18}}
- name: "Reidane, God of the Worthy // Valkmira, Protector's Shield: snow lands are slow, and big spells dear"
  start: {active: B}
  players:
    A: {battlefield: ["Reidane, God of the Worthy"]}
    B: {battlefield: [5 Plains], hand: [Snow-Covered Plains, Wrath of God]}
  script: [{by: B, play: Snow-Covered Plains}, {illegal: {by: B, cast: Wrath of God}}, {expect: {Snow-Covered Plains: {tapped: true}}}]
- name: "Reidane, God of the Worthy // Valkmira, Protector's Shield: the Shield taxes and softens"
  players:
    A: {battlefield: [4 Plains], hand: ["Reidane, God of the Worthy"]}
    B: {battlefield: [3 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: "Valkmira, Protector's Shield"}
    - resolve
    - &burn {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: B, choose: true}
    - resolve
    - *burn
    - resolve_all
    - expect: {A: {life: 19}}
- name: "Elesh Norn // The Argent Etchings: damage to you costs its dealer"
  players:
    A: {battlefield: [Elesh Norn]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script: [{by: B, cast: Shock, targets: [A]}, resolve_all, {expect: {B: {life: 18}}}]
- name: "Elesh Norn // The Argent Etchings: three creatures begin the Saga, which ends as her again"
  players:
    A: {battlefield: [{card: Elesh Norn, as: it}, 3 Ornithopter, 3 Plains]}
    B: {battlefield: [Hill Giant, Mind Stone]}
  script:
    - {by: A, activate: it}
    - resolve_all
    - expect: {A: {count: {Phyrexian: 5}}}
    - {until: main1, active: A}
    - resolve
    - expect: {Phyrexian: {power: 3, has: [double strike]}}
    - {until: main1, active: A}
    - resolve
    - expect: {B: {battlefield: [Mind Stone]}, it: {zone: battlefield, power: 3}}
- name: "Tranquil Frillback: one payment destroys"
  players:
    A: {battlefield: [6 Forest], hand: [Tranquil Frillback]}
    B: {battlefield: [Mind Stone], graveyard: [Shock]}
  script: [{by: A, cast: Tranquil Frillback}, resolve_all, {by: A, choose: true}, {by: A, choose: false}, {by: A, choose: [1]}, resolve, {expect: {B: {battlefield: []}}}]
- name: "Tranquil Frillback: one payment exiles"
  players:
    A: {battlefield: [6 Forest], hand: [Tranquil Frillback]}
    B: {battlefield: [Mind Stone], graveyard: [Shock]}
  script: [{by: A, cast: Tranquil Frillback}, resolve_all, {by: A, choose: true}, {by: A, choose: false}, {by: A, choose: [2]}, {by: A, choose: B}, resolve, {expect: {B: {exile: [Shock]}}}]
- name: "Tranquil Frillback: two payments destroy and gain life"
  players:
    A: {battlefield: [6 Forest], hand: [Tranquil Frillback]}
    B: {battlefield: [Mind Stone], graveyard: [Shock]}
  script: [{by: A, cast: Tranquil Frillback}, resolve_all, {by: A, choose: true}, {by: A, choose: true}, {by: A, choose: false}, {by: A, choose: [1, 3]}, resolve, {expect: {A: {life: 24}, B: {battlefield: []}}}]
- name: "Tranquil Frillback: two payments may exile alone"
  players:
    A: {battlefield: [6 Forest], hand: [Tranquil Frillback]}
    B: {battlefield: [Mind Stone], graveyard: [Shock]}
  script: [{by: A, cast: Tranquil Frillback}, resolve_all, {by: A, choose: true}, {by: A, choose: true}, {by: A, choose: false}, {by: A, choose: [2]}, {by: A, choose: B}, resolve, {expect: {B: {exile: [Shock]}}}]
- name: "Aurelia, the Law Above: three attackers draw, and five burn too"
  players:
    A: {battlefield: [{card: "Aurelia, the Law Above", as: it}, 4 Ornithopter]}
  script:
    - {by: A, attack: [it, 2 Ornithopter]}
    - expect: {stack: 1}
    - {until: main2}
    - {by: A, attack: [it, 4 Ornithopter]}
    - resolve_all
    - expect: {A: {life: 23, hand_size: 3}, B: {life: 13}}
- name: "Rielle, the Everwise: the first discard draws as many, and a second does not"
  players:
    A: {battlefield: [{card: "Rielle, the Everwise", as: it}, Mountain, Putrid Imp], hand: [Faithless Looting], library: [Shock, Forest]}
  script:
    - {by: A, cast: Faithless Looting}
    - resolve_all
    - expect: {A: {hand_size: 2}, it: {power: 2}}
    - {by: A, activate: Putrid Imp}
    - resolve_all
    - expect: {A: {hand_size: 1}}
- name: "Deeproot Pilgrimage: Merfolk that attack together make one token"
  players:
    A: {battlefield: [Deeproot Pilgrimage, 2 Coral Merfolk]}
  script: [{by: A, attack: [2 Coral Merfolk]}, {expect: {stack: 1}}, resolve, {expect: {Merfolk: {power: 1, has: [hexproof]}}}]
