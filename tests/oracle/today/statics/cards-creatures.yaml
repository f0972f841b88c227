- name: "Amalia Benavides Aguirre: explores as you gain life, and has ward"
  players:
    A: {hand: [Sacred Nectar], battlefield: [Amalia Benavides Aguirre, Plains, Wastes], library: [Opt]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Amalia Benavides Aguirre: {counters: {+1/+1: 1}}, Opt: {zone: graveyard}}
    - {by: B, cast: Shock, targets: [Amalia Benavides Aguirre]}
    - resolve
    - {by: B, choose: false}
    - expect: {Shock: {zone: graveyard}, stack: 0}
- name: "Aphetto Alchemist: is turned up, and untaps an artifact"
  players:
    A: {battlefield: [{card: Aphetto Alchemist, face_down: true}, {card: Mind Stone, tapped: true}, Island]}
  script:
    - {by: A, turn_up: Aphetto Alchemist}
    - {by: A, activate: Aphetto Alchemist, targets: [Mind Stone]}
    - resolve
    - expect: {Mind Stone: {tapped: false}, Aphetto Alchemist: {tapped: true}}
- name: "Archaeomancer: returns an instant"
  players:
    A: {hand: [Archaeomancer], graveyard: [Opt, Grizzly Bears], battlefield: [2 Island, 2 Wastes]}
  script:
    - {by: A, cast: Archaeomancer}
    - resolve_all
    - expect: {A: {hand: [Opt]}}
- name: "Ashen Rider: exiles as it enters and as it dies"
  players:
    A: {hand: [Ashen Rider], battlefield: [2 Plains, 2 Swamp, 4 Wastes]}
    B: {hand: [Murder], battlefield: [Grizzly Bears, Hill Giant, 3 Swamp]}
  script:
    - {by: A, cast: Ashen Rider}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Ashen Rider: {has: [flying]}}
    - {by: B, cast: Murder, targets: [Ashen Rider]}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - expect: {B: {exile: [Grizzly Bears, Hill Giant]}}
- name: "Aunt May: only a Spider gets a counter"
  players:
    A: {hand: [Grizzly Bears, Giant Spider], battlefield: [Aunt May, 6 Forest]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Giant Spider}
    - resolve_all
    - expect: {A: {life: 22}, Grizzly Bears: {counters: {}}, Giant Spider: {counters: {+1/+1: 1}}}
- name: "Baleful Strix: draws a card"
  players:
    A: {hand: [Baleful Strix], battlefield: [Island, Swamp]}
  script:
    - {by: A, cast: Baleful Strix}
    - resolve_all
    - expect: {A: {hand_size: 1}, Baleful Strix: {has: [flying, deathtouch]}}
- name: "Blazing Rootwalla: grows once a turn"
  players:
    A: {battlefield: [Blazing Rootwalla, 2 Mountain]}
  script:
    - {by: A, activate: Blazing Rootwalla}
    - resolve
    - illegal: {by: A, activate: Blazing Rootwalla}
    - expect: {Blazing Rootwalla: {power: 3, toughness: 1}}
- name: "Blazing Rootwalla: is cast for nothing when discarded"
  players:
    A: {hand: [Blazing Rootwalla], battlefield: [Putrid Imp]}
  script:
    - {by: A, activate: Putrid Imp}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {Blazing Rootwalla: {zone: battlefield}}
- name: "Blazing Rootwalla: goes to the graveyard if it is not cast"
  players:
    A: {hand: [Blazing Rootwalla], battlefield: [Putrid Imp]}
  script:
    - {by: A, activate: Putrid Imp}
    - resolve
    - {by: A, choose: false}
    - expect: {Blazing Rootwalla: {zone: graveyard}}
- name: "Bloodtithe Harvester: its Blood gives -2/-2"
  players:
    A: {hand: [Bloodtithe Harvester], battlefield: [Swamp, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Bloodtithe Harvester}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: Bloodtithe Harvester, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {power: 1, toughness: 1}, Bloodtithe Harvester: {zone: graveyard}}
- name: "Boromir, Warden of the Tower: counters only a free spell"
  players:
    A: {hand: [Ornithopter, Llanowar Elves], battlefield: [Forest]}
    B: {battlefield: ["Boromir, Warden of the Tower"]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - expect: {Ornithopter: {zone: graveyard}, Llanowar Elves: {zone: battlefield}, "Boromir, Warden of the Tower": {has: [vigilance]}}
- name: "Boromir, Warden of the Tower: is sacrificed to protect the rest"
  players:
    A: {battlefield: ["Boromir, Warden of the Tower", Grizzly Bears]}
  script:
    - {by: A, activate: "Boromir, Warden of the Tower"}
    - resolve
    - expect: {Grizzly Bears: {has: [indestructible], ring_bearer: true}}
- name: "Brazen Borrower: returns a permanent, and later blocks only fliers"
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake, Hill Giant]}
    B: {hand: [Brazen Borrower], battlefield: [5 Island]}
  script:
    - {by: B, cast: Petty Theft, targets: [Hill Giant]}
    - resolve
    - {by: B, cast: Brazen Borrower}
    - resolve
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - illegal: {by: B, block: {Brazen Borrower: Grizzly Bears}}
    - {by: B, block: {Brazen Borrower: Wind Drake}}
    - {until: main2}
    - expect: {Hill Giant: {zone: hand}, Wind Drake: {zone: graveyard}}
- name: "Carnage Tyrant: can't be countered"
  players:
    A: {hand: [Carnage Tyrant], battlefield: [2 Forest, 4 Wastes]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Carnage Tyrant}
    - {by: B, cast: Counterspell, targets: [Carnage Tyrant]}
    - resolve_all
    - expect: {Carnage Tyrant: {zone: battlefield, has: [trample, hexproof]}}
- name: "Cathar Commando: comes at instant speed, and destroys an artifact"
  players:
    A: {battlefield: [Ornithopter]}
    B: {hand: [Cathar Commando], battlefield: [Plains, 2 Wastes]}
  script:
    - {by: B, cast: Cathar Commando}
    - resolve
    - {by: B, activate: Cathar Commando, targets: [Ornithopter]}
    - resolve
    - expect: {Ornithopter: {zone: graveyard}, Cathar Commando: {zone: graveyard}}
- name: "Cenote Scout: explores into a land"
  players:
    A: {hand: [Cenote Scout], library: [Swamp], battlefield: [Forest]}
  script:
    - {by: A, cast: Cenote Scout}
    - resolve_all
    - expect: {A: {hand: [Swamp]}, Cenote Scout: {counters: {}}}
- name: "Colorstorm Stallion: grows for a spell, and is copied for a large one"
  players:
    A: {hand: [Shock, Unfriendly Fire], battlefield: [Colorstorm Stallion, 6 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Colorstorm Stallion: {power: 4, toughness: 4, has: [haste]}, A: {count: {Colorstorm Stallion: 1}}}
    - {by: A, cast: Unfriendly Fire, targets: [B]}
    - resolve_all
    - expect: {A: {count: {Colorstorm Stallion: 2}}}
- name: "Colorstorm Stallion: has ward"
  players:
    A: {battlefield: [Colorstorm Stallion]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Colorstorm Stallion]}
    - resolve_all
    - expect: {Colorstorm Stallion: {damage: 0}}
- name: "Cosmogrand Zenith: a second spell makes Soldiers"
  players:
    A: {hand: [3 Shock], battlefield: [Cosmogrand Zenith, 3 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: 1}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {count: {Soldier: 2}}}
- name: "Cosmogrand Zenith: a second spell gives counters"
  players:
    A: {hand: [2 Shock], battlefield: [Cosmogrand Zenith, Grizzly Bears, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: 2}
    - resolve_all
    - expect: {Cosmogrand Zenith: {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {+1/+1: 1}}}
- name: "Desolation Prowler: grows once a turn for life"
  players:
    A: {battlefield: [Desolation Prowler]}
  script:
    - {by: A, activate: Desolation Prowler}
    - resolve
    - illegal: {by: A, activate: Desolation Prowler}
    - expect: {Desolation Prowler: {power: 4, toughness: 4}, A: {life: 18}}
- name: "Doorkeeper Thrull: flashes in to stop an enters trigger"
  players:
    A: {hand: [Elvish Visionary], battlefield: [Forest, Wastes]}
    B: {hand: [Doorkeeper Thrull], battlefield: [Plains, Wastes]}
  script:
    - {by: A, cast: Elvish Visionary}
    - {by: B, cast: Doorkeeper Thrull}
    - resolve_all
    - expect: {A: {hand: []}, Doorkeeper Thrull: {has: [flying]}}
- name: "Elvish Visionary: draws a card"
  players:
    A: {hand: [Elvish Visionary], battlefield: [Forest, Wastes]}
  script:
    - {by: A, cast: Elvish Visionary}
    - resolve_all
    - expect: {A: {hand_size: 1}}
- name: "Emeritus of Ideation: enters prepared, and is prepared again for eight cards"
  players:
    A: {hand: [Emeritus of Ideation], graveyard: [8 Opt], battlefield: [6 Island]}
  script:
    - {by: A, cast: Emeritus of Ideation}
    - resolve
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve
    - expect: {A: {hand_size: 3}, Emeritus of Ideation: {prepared: false, has: [flying]}}
    - {until: main1, active: A}
    - {by: A, attack: [Emeritus of Ideation]}
    - resolve
    - {by: A, choose: true}
    - expect: {Emeritus of Ideation: {prepared: true}, A: {exile: [8 Opt]}}
- name: "Exhibition Tidecaller: mills three, or ten for a large spell"
  players:
    A: {hand: [Shock, Unfriendly Fire], battlefield: [Exhibition Tidecaller, 6 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {graveyard_size: 3}}
    - {by: A, cast: Unfriendly Fire, targets: [B]}
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {graveyard_size: 13}}
- name: "Faerie Macabre: is discarded to exile two cards"
  players:
    A: {hand: [{card: Faerie Macabre, as: held}], battlefield: [{card: Faerie Macabre, as: flier}]}
    B: {graveyard: [Grizzly Bears, Opt, Shock]}
  script:
    - {by: A, activate: held, targets: [Grizzly Bears, Opt]}
    - resolve
    - expect: {B: {graveyard: [Shock]}, held: {zone: graveyard}, flier: {has: [flying]}}
- name: "Fear of Isolation: returns a permanent as a cost"
  players:
    A: {hand: [Fear of Isolation], battlefield: [Grizzly Bears, Island, Wastes]}
  script:
    - {by: A, cast: Fear of Isolation, pay: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: hand}, Fear of Isolation: {has: [flying]}}
- name: "Fin Fang Foom: copies a spell that targets an artifact"
  players:
    A: {hand: [Shatter], battlefield: [Fin Fang Foom, Mountain, Wastes]}
    B: {battlefield: [Ornithopter, Mind Stone]}
  script:
    - {by: A, cast: Shatter, targets: [Ornithopter]}
    - resolve
    - {by: A, choose: [Mind Stone]}
    - resolve_all
    - expect: {B: {graveyard: [Ornithopter, Mind Stone]}, Fin Fang Foom: {counters: {+1/+1: 2}, has: [flying]}}
- name: "Fleeting Spirit: gains first strike, and blinks"
  players:
    A: {hand: [Shock], battlefield: [Fleeting Spirit, Plains], graveyard: [3 Opt]}
  script:
    - {by: A, activate: Fleeting Spirit, ability: 1}
    - resolve
    - expect: {Fleeting Spirit: {has: [first strike]}}
    - {by: A, activate: Fleeting Spirit, ability: 2}
    - resolve
    - expect: {Fleeting Spirit: {zone: exile}}
    - {until: end}
    - resolve_all
    - expect: {Fleeting Spirit: {zone: battlefield}, A: {graveyard: [Shock]}}
- name: "Gene Pollinator: taps another permanent for mana"
  players:
    A: {battlefield: [Gene Pollinator, Grizzly Bears]}
  script:
    - {by: A, activate: Gene Pollinator, ability: mana, makes: U}
    - expect: {A: {mana: 1}, Grizzly Bears: {tapped: true}}
- name: "Ghalta, Stampede Tyrant: brings the creatures of your choice"
  players:
    A: {hand: ["Ghalta, Stampede Tyrant", Grizzly Bears, Hill Giant, Serra Angel], battlefield: [3 Forest, 5 Wastes]}
  script:
    - {by: A, cast: "Ghalta, Stampede Tyrant"}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Serra Angel]}
    - expect: {A: {hand: [Hill Giant]}, Serra Angel: {zone: battlefield}, "Ghalta, Stampede Tyrant": {has: [trample]}}
- name: "Gollum the Abandoned: exiles a card and drains, and can't block"
  players:
    A: {hand: [Gollum the Abandoned], battlefield: [Swamp, Wastes]}
    B: {battlefield: [Grizzly Bears], graveyard: [Opt]}
  script:
    - {by: A, cast: Gollum the Abandoned}
    - resolve
    - {by: A, choose: Opt}
    - resolve
    - expect: {Opt: {zone: exile}, B: {life: 18}}
    - {by: B, attack: [Grizzly Bears]}
    - illegal: {by: A, block: {Gollum the Abandoned: Grizzly Bears}}
- name: "Gollum the Abandoned: returns for an artifact"
  players:
    A: {battlefield: [Ornithopter, 2 Wastes], graveyard: [Gollum the Abandoned]}
  script:
    - {by: A, activate: Gollum the Abandoned}
    - resolve
    - expect: {Gollum the Abandoned: {zone: hand}, Ornithopter: {zone: graveyard}}
- name: "Greasefang, Okiba Boss: borrows a Vehicle for the turn"
  players:
    A: {battlefield: ["Greasefang, Okiba Boss"], graveyard: [Sky Skiff]}
  script:
    - {until: begin_combat}
    - resolve
    - expect: {Sky Skiff: {zone: battlefield, has: [haste]}}
    - {until: end}
    - resolve_all
    - expect: {Sky Skiff: {zone: hand}}
- name: "Harvester of Misery: shrinks the others, or one from the hand"
  players:
    A: {hand: [2 Harvester of Misery], battlefield: [7 Swamp]}
    B: {battlefield: [Colossal Dreadmaw, Grizzly Bears]}
  script:
    - {by: A, cast: Harvester of Misery}
    - resolve_all
    - expect: {Harvester of Misery: {power: 5, toughness: 4, has: [menace]}, Grizzly Bears: {zone: graveyard}}
    - {by: A, activate: Harvester of Misery, targets: [Colossal Dreadmaw]}
    - resolve
    - expect: {Colossal Dreadmaw: {power: 2, toughness: 2}}
- name: "Haywire Mite: exiles a noncreature, and gains life"
  players:
    A: {battlefield: [Haywire Mite, Forest]}
    B: {battlefield: [Ornithopter, Mind Stone]}
  script:
    - illegal: {by: A, activate: Haywire Mite, targets: [Ornithopter]}
    - {by: A, activate: Haywire Mite, targets: [Mind Stone]}
    - resolve_all
    - expect: {Mind Stone: {zone: exile}, A: {life: 22}}
- name: "Hexing Squelcher: neither it nor your other spells can be countered"
  players:
    A: {hand: [Hexing Squelcher, Grizzly Bears], battlefield: [Mountain, Forest, 2 Wastes]}
    B: {hand: [2 Counterspell], battlefield: [4 Island]}
  script:
    - {by: A, cast: Hexing Squelcher, mana: [Mountain, Wastes]}
    - {by: B, cast: Counterspell, targets: [Hexing Squelcher]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Hexing Squelcher: {zone: battlefield}, Grizzly Bears: {zone: battlefield}}
- name: "Hexing Squelcher: it and your other creatures have ward"
  players:
    A: {battlefield: [Hexing Squelcher, Grizzly Bears]}
    B: {hand: [2 Shock], battlefield: [2 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Hexing Squelcher]}
    - resolve
    - {by: B, choose: false}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: false}
    - expect: {Hexing Squelcher: {zone: battlefield}, Grizzly Bears: {zone: battlefield}, B: {graveyard: [2 Shock]}, stack: 0}
- name: "Hinterland Sanctifier: gains life for another creature"
  players:
    A: {hand: [Hinterland Sanctifier, Ornithopter], battlefield: [Plains]}
  script:
    - {by: A, cast: Hinterland Sanctifier}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - expect: {A: {life: 21}}
- name: "Imodane's Recruiter: trains Knights, and then hastens them"
  players:
    A: {hand: [Imodane's Recruiter], battlefield: [Plains, Mountain, 6 Wastes]}
  script:
    - {by: A, cast: Train Troops, mana: [Plains, Wastes, Wastes, Wastes, Wastes]}
    - resolve
    - {by: A, cast: Imodane's Recruiter}
    - resolve_all
    - expect: {A: {count: {Knight: 2}}, Knight: {power: 3, toughness: 2, has: [vigilance, haste]}}
- name: "Jadzi, Steward of Fate: loots two, and its spell makes Fractals"
  players:
    A: {hand: ["Jadzi, Steward of Fate", Grizzly Bears], library: [Opt, Shock], battlefield: [8 Island]}
  script:
    - {by: A, cast: "Jadzi, Steward of Fate"}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Opt]}
    - {by: A, cast: Oracle's Gift, x: 2}
    - resolve
    - expect: {A: {hand: [Shock], count: {Fractal: 2}}, Fractal: {power: 2, toughness: 2}}
- name: "Kellan, the Fae-Blooded: its Equipment helps the others"
  players:
    A: {battlefield: [{card: "Kellan, the Fae-Blooded", as: kellan}, Grizzly Bears, {card: Bonesplitter, attached_to: kellan}]}
  script:
    - expect: {Grizzly Bears: {power: 3, toughness: 2}, "Kellan, the Fae-Blooded": {power: 4, has: [double strike]}}
- name: "Kellan, the Fae-Blooded: its Adventure finds an Equipment"
  players:
    A: {hand: ["Kellan, the Fae-Blooded"], library: [Mind Stone, Bonesplitter], battlefield: [Plains, Wastes]}
  script:
    - {by: A, cast: Birthright Boon}
    - resolve
    - illegal: {by: A, choose: Mind Stone}
    - {by: A, choose: Bonesplitter}
    - expect: {Bonesplitter: {zone: hand}, "Kellan, the Fae-Blooded": {zone: exile}}
- name: "Killmonger, Scourge of Wakanda: a sacrifice destroys, and fills the graveyard"
  players:
    A: {hand: ["Killmonger, Scourge of Wakanda"], battlefield: [Grizzly Bears, Swamp, Forest, 2 Wastes], graveyard: [Wind Drake]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: "Killmonger, Scourge of Wakanda"}
    - resolve
    - expect: {"Killmonger, Scourge of Wakanda": {power: 3, toughness: 3}}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {Mind Stone: {zone: graveyard}, "Killmonger, Scourge of Wakanda": {power: 5, toughness: 4}}
- name: "Kogla, the Titan Ape: fights as it enters, and destroys as it attacks"
  players:
    A: {hand: ["Kogla, the Titan Ape"], battlefield: [3 Forest, 3 Wastes]}
    B: {battlefield: [Hill Giant, Mind Stone]}
  script:
    - {by: A, cast: "Kogla, the Titan Ape"}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - expect: {Hill Giant: {zone: graveyard}, "Kogla, the Titan Ape": {damage: 3}}
    - {until: main1, active: A}
    - {by: A, attack: ["Kogla, the Titan Ape"]}
    - resolve
    - expect: {Mind Stone: {zone: graveyard}}
- name: "Kogla, the Titan Ape: returns a Human to become indestructible"
  players:
    A: {battlefield: ["Kogla, the Titan Ape", Elite Vanguard, Forest, Wastes]}
  script:
    - {by: A, activate: "Kogla, the Titan Ape", targets: [Elite Vanguard]}
    - resolve
    - expect: {Elite Vanguard: {zone: hand}, "Kogla, the Titan Ape": {has: [indestructible]}}
- name: "Kraul Harpooner: grows by the dead, and fights a flier"
  players:
    A: {hand: [Kraul Harpooner], graveyard: [Grizzly Bears], battlefield: [Forest, Wastes]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Kraul Harpooner}
    - resolve
    - {by: A, choose: Serra Angel}
    - expect: {Kraul Harpooner: {has: [reach]}}
    - resolve
    - {by: A, choose: true}
    - expect: {Serra Angel: {zone: graveyard}, Kraul Harpooner: {zone: graveyard}}
- name: "Loran of the Third Path: destroys an artifact, and shares a draw"
  players:
    A: {hand: [Loran of the Third Path], battlefield: [Plains, 2 Wastes]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Loran of the Third Path}
    - resolve
    - {by: A, choose: Mind Stone}
    - resolve
    - expect: {Mind Stone: {zone: graveyard}, Loran of the Third Path: {has: [vigilance]}}
    - {until: upkeep, active: A}
    - {by: A, activate: Loran of the Third Path, targets: [B]}
    - resolve
    - expect: {A: {hand_size: 1}, B: {hand_size: 2}}
- name: "Lumra, Bellow of the Woods: mills, and returns every land"
  players:
    A: {hand: ["Lumra, Bellow of the Woods"], graveyard: [Swamp], library: [Island, Opt, Shock, Grizzly Bears], battlefield: [2 Forest, 4 Wastes]}
  script:
    - {by: A, cast: "Lumra, Bellow of the Woods"}
    - resolve_all
    - expect: {"Lumra, Bellow of the Woods": {power: 8, toughness: 8, has: [vigilance, reach]}, Island: {tapped: true}, Swamp: {tapped: true}, A: {graveyard: [Opt, Shock, Grizzly Bears]}}
- name: "Maelstrom Artisan: its spell destroys a nonbasic land"
  players:
    A: {hand: [Maelstrom Artisan], battlefield: [5 Mountain]}
    B: {battlefield: [Ancient Tomb]}
  script:
    - {by: A, cast: Maelstrom Artisan}
    - resolve
    - {by: A, cast: Rocket Volley, targets: [Ancient Tomb]}
    - resolve
    - expect: {Ancient Tomb: {zone: graveyard}, Maelstrom Artisan: {prepared: false, has: [haste]}}
- name: "Mai, Scornful Striker: any noncreature spell costs its caster 2 life"
  players:
    A: {hand: [Ornithopter, Bonesplitter], battlefield: ["Mai, Scornful Striker", Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - {by: B, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {life: 18}, B: {life: 16}, "Mai, Scornful Striker": {has: [first strike]}}
- name: "Marang River Regent: returns two permanents"
  players:
    A: {hand: [Marang River Regent], battlefield: [2 Island, 4 Wastes]}
    B: {battlefield: [Grizzly Bears, Mind Stone]}
  script:
    - {by: A, cast: Marang River Regent}
    - resolve
    - {by: A, choose: [Grizzly Bears, Mind Stone]}
    - resolve
    - expect: {B: {hand: [Grizzly Bears, Mind Stone]}, Marang River Regent: {has: [flying]}}
- name: "Marang River Regent: its Omen draws three and discards one"
  players:
    A: {hand: [Marang River Regent], library: [Grizzly Bears, Opt, Shock], battlefield: [Island, 3 Wastes]}
  script:
    - {by: A, cast: Coil and Catch}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {A: {hand: [Opt, Shock]}, Marang River Regent: {zone: library}}
- name: "Mirrorshell Crab: is channelled to counter a spell"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Mirrorshell Crab], battlefield: [Island, 2 Wastes]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, activate: Mirrorshell Crab, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 20, graveyard: [Mirrorshell Crab]}}
- name: "Mirrorshell Crab: has ward"
  players:
    A: {battlefield: [Mirrorshell Crab]}
    B: {hand: [Shock], battlefield: [3 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Mirrorshell Crab]}
    - resolve_all
    - expect: {Mirrorshell Crab: {damage: 0}}
- name: "Monastery Mentor: makes Monks with prowess"
  players:
    A: {hand: [2 Shock], battlefield: [Monastery Mentor, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Monastery Mentor: {power: 3, toughness: 3}, A: {count: {Monk: 1}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {count: {Monk: 2}}, Monk: {power: 2, toughness: 2}}
- name: "Nishoba Brawler: counts basic land types"
  players:
    A: {battlefield: [Nishoba Brawler, Blood Crypt, 2 Forest]}
    B: {battlefield: [Island]}
  script:
    - expect: {Nishoba Brawler: {power: 3, toughness: 3, has: [trample]}}
- name: "Nulldrifter: evoked, it draws two"
  players:
    A: {hand: [Nulldrifter], battlefield: [Island, 2 Wastes]}
  script:
    - {by: A, cast: Nulldrifter, with: [evoke]}
    - resolve_all
    - expect: {A: {hand_size: 2}, Nulldrifter: {zone: graveyard}}
- name: "Nulldrifter: annihilates as it attacks"
  players:
    A: {battlefield: [Nulldrifter]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, attack: [Nulldrifter]}
    - resolve
    - expect: {Forest: {zone: graveyard}, Nulldrifter: {has: [flying]}}
- name: "Picklock Prankster: its Adventure takes an instant of four milled"
  players:
    A: {hand: [Picklock Prankster], library: [Grizzly Bears, Opt, Shock, Hill Giant], battlefield: [4 Island]}
  script:
    - {by: A, cast: Free the Fae}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Opt}
    - {by: A, cast: Picklock Prankster}
    - resolve
    - expect: {A: {hand: [Opt], graveyard: [Grizzly Bears, Shock, Hill Giant]}, Picklock Prankster: {has: [flying, vigilance]}}
- name: "Priest of Forgotten Gods: two creatures buy a drain, an edict, mana and a card"
  players:
    A: {battlefield: [Priest of Forgotten Gods, 2 Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Priest of Forgotten Gods, targets: [B]}
    - resolve
    - expect: {B: {life: 18, graveyard: [Hill Giant]}, A: {life: 20, mana: 2, hand_size: 1, graveyard: [2 Grizzly Bears]}}
- name: "Professor of Symbology: learns a Lesson"
  players:
    A: {hand: [Professor of Symbology], outside: [True Ancestry], battlefield: [Plains, Wastes]}
  script:
    - {by: A, cast: Professor of Symbology}
    - resolve_all
    - {by: A, choose: True Ancestry}
    - expect: {A: {hand: [True Ancestry]}}
- name: "Ravenous Squirrel: grows by what it eats"
  players:
    A: {battlefield: [Ravenous Squirrel, Ornithopter, Swamp, Forest, Wastes]}
  script:
    - {by: A, activate: Ravenous Squirrel, pay: [Ornithopter]}
    - resolve_all
    - expect: {Ravenous Squirrel: {counters: {+1/+1: 1}}, A: {life: 21, hand_size: 1}}
- name: "Razorkin Needlehead: strikes first on your turn, and punishes draws"
  players:
    A: {battlefield: [Razorkin Needlehead]}
  script:
    - expect: {Razorkin Needlehead: {has: [first strike]}}
    - {until: main1, active: B}
    - expect: {B: {life: 19}, Razorkin Needlehead: {lacks: [first strike]}}
- name: "Recruiter of the Guard: finds a creature by toughness"
  players:
    A: {hand: [Recruiter of the Guard], library: [Hill Giant, Grizzly Bears], battlefield: [Plains, 2 Wastes]}
  script:
    - {by: A, cast: Recruiter of the Guard}
    - resolve_all
    - {by: A, choose: true}
    - illegal: {by: A, choose: Hill Giant}
    - {by: A, choose: Grizzly Bears}
    - expect: {Grizzly Bears: {zone: hand}}
- name: "Regal Caracal: brings two Cats and leads them"
  players:
    A: {hand: [Regal Caracal], battlefield: [Savannah Lions, 2 Plains, 3 Wastes]}
  script:
    - {by: A, cast: Regal Caracal}
    - resolve_all
    - expect: {A: {count: {Cat: 2}}, Savannah Lions: {power: 3, toughness: 2, has: [lifelink]}, Regal Caracal: {power: 3, toughness: 3}}
- name: "Ruric Thar, the Unbowed: must attack, and punishes noncreature spells"
  players:
    A: {battlefield: ["Ruric Thar, the Unbowed"]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - illegal: {by: A, attack: {}}
    - {by: A, attack: ["Ruric Thar, the Unbowed"]}
    - {until: main2}
    - expect: {B: {life: 8}, "Ruric Thar, the Unbowed": {tapped: false, has: [reach]}}
- name: "Salvage Titan: is cast for three artifacts"
  players:
    A: {hand: [Salvage Titan], battlefield: [3 Ornithopter]}
  script:
    - {by: A, cast: Salvage Titan, with: [instead of its mana cost]}
    - resolve
    - expect: {A: {battlefield: [Salvage Titan]}}
- name: "Salvage Titan: returns for three artifact cards"
  players:
    A: {graveyard: [Salvage Titan, 3 Ornithopter]}
  script:
    - {by: A, activate: Salvage Titan, pay: [3 Ornithopter]}
    - resolve
    - expect: {A: {hand: [Salvage Titan], exile: [3 Ornithopter]}}
- name: "Sandman, Shifting Scoundrel: returns with a land, and evades the small"
  players:
    A: {graveyard: ["Sandman, Shifting Scoundrel", Swamp], battlefield: [2 Forest, 3 Wastes]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: "Sandman, Shifting Scoundrel", targets: [Swamp]}
    - resolve
    - expect: {"Sandman, Shifting Scoundrel": {tapped: true, power: 6, toughness: 6}, Swamp: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, attack: ["Sandman, Shifting Scoundrel"]}
    - illegal: {by: B, block: {Grizzly Bears: "Sandman, Shifting Scoundrel"}}
    - {by: B, block: {Hill Giant: "Sandman, Shifting Scoundrel"}}
- name: "Saryth, the Viper's Fang: deathtouch while tapped, hexproof while untapped"
  players:
    A: {battlefield: ["Saryth, the Viper's Fang", {card: Grizzly Bears, tapped: true}, Wastes]}
  script:
    - expect: {Grizzly Bears: {has: [deathtouch], lacks: [hexproof]}}
    - {by: A, activate: "Saryth, the Viper's Fang", targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {tapped: false, has: [hexproof], lacks: [deathtouch]}, "Saryth, the Viper's Fang": {lacks: [deathtouch]}}
- name: "Simian Spirit Guide: is exiled for red mana"
  players:
    A: {hand: [Simian Spirit Guide]}
  script:
    - {by: A, activate: Simian Spirit Guide, ability: mana, makes: R}
    - expect: {A: {mana: 1, exile: [Simian Spirit Guide]}}
- name: "Sire of Insanity: empties every hand"
  players:
    A: {hand: [Opt], battlefield: [Sire of Insanity]}
    B: {hand: [Shock, Grizzly Bears]}
  script:
    - {until: end}
    - resolve
    - expect: {A: {graveyard: [Opt]}, B: {graveyard: [Shock, Grizzly Bears]}}
- name: "Sphinx of the Final Word: neither it nor your instants can be countered"
  players:
    A: {hand: [Sphinx of the Final Word, Shock], battlefield: [2 Island, Mountain, 5 Wastes]}
    B: {hand: [2 Counterspell], battlefield: [4 Island]}
  script:
    - {by: A, cast: Sphinx of the Final Word, mana: [2 Island, 5 Wastes]}
    - {by: B, cast: Counterspell, targets: [Sphinx of the Final Word]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - expect: {Sphinx of the Final Word: {zone: battlefield, has: [flying, hexproof]}, B: {life: 18}}
- name: "Sram, Senior Edificer: draws for Equipment only"
  players:
    A: {hand: [Bonesplitter, Ornithopter], battlefield: ["Sram, Senior Edificer", Wastes]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - expect: {A: {hand_size: 1}}
- name: "Stoneforge Mystic: finds an Equipment, and puts it in"
  players:
    A: {hand: [Stoneforge Mystic], library: [Bonesplitter], battlefield: [Plains, Wastes]}
  script:
    - {by: A, cast: Stoneforge Mystic}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Bonesplitter}
    - {until: upkeep, active: A}
    - {by: A, activate: Stoneforge Mystic}
    - resolve
    - {by: A, choose: Bonesplitter}
    - expect: {Bonesplitter: {zone: battlefield}}
- name: "Stormkeld Vanguard: its Adventure destroys an artifact"
  players:
    A: {hand: [Stormkeld Vanguard], battlefield: [Forest, Wastes]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Bear Down, targets: [Mind Stone]}
    - resolve
    - expect: {Mind Stone: {zone: graveyard}, Stormkeld Vanguard: {zone: exile}}
- name: "Stormkeld Vanguard: evades the small"
  players:
    A: {battlefield: [Stormkeld Vanguard]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, attack: [Stormkeld Vanguard]}
    - illegal: {by: B, block: {Grizzly Bears: Stormkeld Vanguard}}
    - {by: B, block: {Hill Giant: Stormkeld Vanguard}}
- name: "Summon: Bahamut: destroys twice, and then draws"
  players:
    A: {hand: ["Summon: Bahamut"], battlefield: [9 Wastes]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: "Summon: Bahamut"}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {until: main1, active: A}
    - {by: A, choose: Hill Giant}
    - resolve
    - {until: main1, active: A}
    - resolve
    - expect: {B: {graveyard: [Grizzly Bears, Hill Giant]}, A: {hand_size: 4}, "Summon: Bahamut": {has: [flying]}}
- name: "Super Shredder: grows as another permanent leaves"
  players:
    A: {hand: [Unsummon], battlefield: [Super Shredder, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Super Shredder: {counters: {+1/+1: 1}, has: [menace]}}
- name: "Sylvan Caryatid: makes any colour"
  players:
    A: {battlefield: [Sylvan Caryatid]}
  script:
    - {by: A, activate: Sylvan Caryatid, ability: mana, makes: B}
    - expect: {A: {mana: 1}, Sylvan Caryatid: {has: [defender, hexproof]}}
- name: "Taurean Mauler: grows for an opponent's spell, and is a Cat"
  players:
    A: {battlefield: [Taurean Mauler, Regal Caracal]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: A, choose: true}
    - expect: {Taurean Mauler: {counters: {+1/+1: 1}, power: 4, toughness: 4}}
- name: "Temur Sabertooth: returns a creature to become indestructible"
  players:
    A: {battlefield: [Temur Sabertooth, Grizzly Bears, 4 Forest]}
  script:
    - {by: A, activate: Temur Sabertooth}
    - resolve
    - {by: A, choose: false}
    - expect: {Temur Sabertooth: {lacks: [indestructible]}}
    - {by: A, activate: Temur Sabertooth}
    - resolve
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {zone: hand}, Temur Sabertooth: {has: [indestructible]}}
- name: "Tersa Lightshatter: rummages, and plays a card from a full graveyard"
  players:
    A: {hand: [Tersa Lightshatter, 2 Shock], graveyard: [5 Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Tersa Lightshatter}
    - resolve_all
    - {by: A, choose: [2 Shock]}
    - expect: {A: {hand_size: 2, graveyard_size: 7}}
    - {by: A, attack: [Tersa Lightshatter]}
    - resolve
    - expect: {A: {exile: [Shock]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}}
- name: "Titan of Industry: destroys and gives life"
  players:
    A: {hand: [Titan of Industry], battlefield: [3 Forest, 4 Wastes]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Titan of Industry}
    - resolve
    - {by: A, choose: [1, 2]}
    - {by: A, choose: A}
    - resolve
    - expect: {Mind Stone: {zone: graveyard}, A: {life: 25}, Titan of Industry: {has: [reach, trample]}}
- name: "Titan of Industry: makes a Rhino, which can take the shield"
  players:
    A: {hand: [Titan of Industry], battlefield: [3 Forest, 4 Wastes]}
  script:
    - {by: A, cast: Titan of Industry}
    - resolve
    - {by: A, choose: [3, 4]}
    - resolve
    - {by: A, choose: Warrior}
    - expect: {Warrior: {power: 4, toughness: 4, counters: {shield: 1}}}
- name: "Trelasarra, Moon Dancer: grows and scries as you gain life"
  players:
    A: {hand: [Sacred Nectar], battlefield: ["Trelasarra, Moon Dancer", Plains, Wastes], library: [Opt]}
  script:
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {by: A, choose: [Opt]}
    - expect: {"Trelasarra, Moon Dancer": {counters: {+1/+1: 1}}, A: {library_bottom: [Opt]}}
- name: "Twinshot Sniper: deals 2 as it enters, or from the hand"
  players:
    A: {hand: [2 Twinshot Sniper], battlefield: [6 Mountain]}
  script:
    - {by: A, cast: Twinshot Sniper}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {Twinshot Sniper: {has: [reach]}}
    - {by: A, activate: Twinshot Sniper, targets: [B]}
    - resolve
    - expect: {B: {life: 16}}
- name: "Ulvenwald Oddity: transforms to lead the others"
  players:
    A: {battlefield: [Ulvenwald Oddity, Grizzly Bears, 2 Forest, 5 Wastes]}
  script:
    - expect: {Ulvenwald Oddity: {has: [trample, haste]}}
    - {by: A, activate: Ulvenwald Oddity}
    - resolve
    - expect: {Ulvenwald Oddity: {power: 8, toughness: 8, has: [trample, haste]}, Grizzly Bears: {power: 3, toughness: 3, has: [trample, haste]}}
- name: "Vastlands Scavenger: its spell puts in a milled creature"
  players:
    A: {hand: [Vastlands Scavenger], library: [Opt, Serra Angel, Grizzly Bears], battlefield: [8 Forest]}
  script:
    - {by: A, cast: Vastlands Scavenger}
    - resolve
    - {by: A, cast: Bind to Life}
    - resolve
    - {by: A, choose: Serra Angel}
    - expect: {Serra Angel: {zone: battlefield}, A: {graveyard_size: 6}, Vastlands Scavenger: {has: [deathtouch]}}
- name: "Virulent Emissary: gains life for another creature"
  players:
    A: {hand: [Ornithopter], battlefield: [Virulent Emissary]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - expect: {A: {life: 21}, Virulent Emissary: {has: [deathtouch]}}
- name: "Walking Ballista: enters with X counters, adds one and fires one"
  players:
    A: {hand: [Walking Ballista], battlefield: [8 Wastes]}
  script:
    - {by: A, cast: Walking Ballista, x: 2}
    - resolve
    - {by: A, activate: Walking Ballista, ability: 1}
    - resolve
    - expect: {Walking Ballista: {counters: {+1/+1: 3}}}
    - {by: A, activate: Walking Ballista, ability: 2, targets: [B]}
    - resolve
    - expect: {Walking Ballista: {counters: {+1/+1: 2}}, B: {life: 19}}
- name: "Warren Soultrader: turns a creature and a life into a Treasure"
  players:
    A: {battlefield: [Warren Soultrader, Grizzly Bears]}
  script:
    - {by: A, activate: Warren Soultrader}
    - resolve
    - expect: {A: {life: 19, graveyard: [Grizzly Bears], count: {Treasure: 1}}}
- name: "Wild Cantor: is sacrificed for any colour"
  players:
    A: {battlefield: [Wild Cantor]}
  script:
    - {by: A, activate: Wild Cantor, ability: mana, makes: U}
    - expect: {A: {mana: 1}, Wild Cantor: {zone: graveyard}}
- name: "Zhao, the Moon Slayer: nonbasic lands enter tapped, and become Mountains"
  players:
    A: {hand: [Ancient Tomb], battlefield: ["Zhao, the Moon Slayer", 7 Wastes]}
  script:
    - {by: A, play: Ancient Tomb}
    - expect: {Ancient Tomb: {tapped: true, subtypes: []}}
    - {by: A, activate: "Zhao, the Moon Slayer"}
    - resolve
    - expect: {Ancient Tomb: {subtypes: [Mountain]}, "Zhao, the Moon Slayer": {has: [menace]}}
