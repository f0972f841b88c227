- name: "Academy Ruins: an artifact goes back on top"
  players:
    A: {battlefield: [Academy Ruins, Island, Wastes], graveyard: [Ornithopter, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Academy Ruins, targets: [Grizzly Bears]}}
    - {by: A, activate: Academy Ruins, targets: [Ornithopter]}
    - resolve_all
    - {expect: {A: {library_top: [Ornithopter]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Academy Ruins, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}
- name: "Blast Zone: it destroys what costs as much as its counters"
  players:
    A: {hand: [Blast Zone], battlefield: [3 Wastes]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, play: Blast Zone}
    - {by: A, activate: Blast Zone, ability: mana, makes: C}
    - {expect: {Blast Zone: {counters: {charge: 1}}, A: {mana: 1}}}
- name: "Blast Zone: charged to two"
  players:
    A: {battlefield: [{card: Blast Zone, counters: {charge: 1}}, 3 Wastes]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, activate: Blast Zone, ability: 1, x: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Blast Zone, ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}, Blast Zone: {zone: graveyard}}}
- name: "Blightstep Pathway: its front makes black"
  players:
    A: {hand: [Blightstep Pathway]}
  script:
    - {by: A, play: Blightstep Pathway}
    - {illegal: {by: A, activate: Blightstep Pathway, ability: mana, makes: R}}
    - {by: A, activate: Blightstep Pathway, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Blightstep Pathway: its back makes red"
  players:
    A: {hand: [Blightstep Pathway]}
  script:
    - {by: A, play: Searstep Pathway}
    - {illegal: {by: A, activate: Blightstep Pathway, ability: mana, makes: B}}
    - {by: A, activate: Blightstep Pathway, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Darkbore Pathway: its front makes black"
  players:
    A: {hand: [Darkbore Pathway]}
  script:
    - {by: A, play: Darkbore Pathway}
    - {illegal: {by: A, activate: Darkbore Pathway, ability: mana, makes: G}}
    - {by: A, activate: Darkbore Pathway, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Darkbore Pathway: its back makes green"
  players:
    A: {hand: [Darkbore Pathway]}
  script:
    - {by: A, play: Slitherbore Pathway}
    - {illegal: {by: A, activate: Darkbore Pathway, ability: mana, makes: B}}
    - {by: A, activate: Darkbore Pathway, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Needleverge Pathway: its front makes red"
  players:
    A: {hand: [Needleverge Pathway]}
  script:
    - {by: A, play: Needleverge Pathway}
    - {illegal: {by: A, activate: Needleverge Pathway, ability: mana, makes: W}}
    - {by: A, activate: Needleverge Pathway, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Needleverge Pathway: its back makes white"
  players:
    A: {hand: [Needleverge Pathway]}
  script:
    - {by: A, play: Pillarverge Pathway}
    - {illegal: {by: A, activate: Needleverge Pathway, ability: mana, makes: R}}
    - {by: A, activate: Needleverge Pathway, ability: mana, makes: W}
    - {expect: {A: {mana: 1}}}
- name: "Brushland: only coloured mana hurts"
  players:
    A: {battlefield: [3 Brushland]}
  script:
    - {by: A, activate: Brushland, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Brushland, ability: mana, makes: G}
    - {by: A, activate: Brushland, ability: mana, makes: W}
    - {expect: {A: {life: 18, mana: 3}}}
- name: "Caves of Koilos: only coloured mana hurts"
  players:
    A: {battlefield: [3 Caves of Koilos]}
  script:
    - {by: A, activate: Caves of Koilos, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Caves of Koilos, ability: mana, makes: B}
    - {by: A, activate: Caves of Koilos, ability: mana, makes: W}
    - {expect: {A: {life: 18, mana: 3}}}
- name: "Underground River: only coloured mana hurts"
  players:
    A: {battlefield: [3 Underground River]}
  script:
    - {by: A, activate: Underground River, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Underground River, ability: mana, makes: U}
    - {by: A, activate: Underground River, ability: mana, makes: B}
    - {expect: {A: {life: 18, mana: 3}}}
- name: "Talisman of Dominance: only coloured mana hurts"
  players:
    A: {battlefield: [3 Talisman of Dominance]}
  script:
    - {by: A, activate: Talisman of Dominance, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Talisman of Dominance, ability: mana, makes: U}
    - {by: A, activate: Talisman of Dominance, ability: mana, makes: B}
    - {expect: {A: {life: 18, mana: 3}}}
- name: "Talisman of Unity: only coloured mana hurts"
  players:
    A: {battlefield: [3 Talisman of Unity]}
  script:
    - {by: A, activate: Talisman of Unity, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Talisman of Unity, ability: mana, makes: G}
    - {by: A, activate: Talisman of Unity, ability: mana, makes: W}
    - {expect: {A: {life: 18, mana: 3}}}
- name: "Cascading Cataracts: it turns five mana into any colours"
  players:
    A: {battlefield: [Cascading Cataracts, 5 Wastes], hand: [Serra Angel]}
  script:
    - {by: A, cast: Serra Angel}
    - resolve_all
    - {expect: {Serra Angel: {zone: battlefield}, Cascading Cataracts: {has: [indestructible]}}}
- name: "Cascading Cataracts: it makes colourless mana"
  players:
    A: {battlefield: [Cascading Cataracts]}
  script:
    - {by: A, activate: Cascading Cataracts, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}
- name: "Castle Vantress: tapped without an Island"
  players:
    A: {hand: [Castle Vantress]}
  script:
    - {by: A, play: Castle Vantress}
    - {expect: {Castle Vantress: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Castle Vantress, ability: mana, makes: U}
    - {expect: {A: {mana: 1}}}
- name: "Castle Vantress: with an Island it scries at once"
  players:
    A: {hand: [Castle Vantress], battlefield: [2 Island, 2 Wastes], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, play: Castle Vantress}
    - {by: A, activate: Castle Vantress}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {library_top: [Hill Giant], library_bottom: [Grizzly Bears]}}}
- name: "Demolition Field: both players replace their lands"
  players:
    A: {battlefield: [Demolition Field, 2 Wastes], library: [Forest]}
    B: {battlefield: [Great Furnace, Swamp], library: [Island]}
  script:
    - {illegal: {by: A, activate: Demolition Field, targets: [Swamp]}}
    - {by: A, activate: Demolition Field, targets: [Great Furnace]}
    - resolve
    - {by: B, choose: Island}
    - {by: A, choose: Forest}
    - {expect: {Great Furnace: {zone: graveyard}, Island: {tapped: false}, Forest: {tapped: false}, Demolition Field: {zone: graveyard}}}
- name: "Demolition Field: it makes colourless mana"
  players:
    A: {battlefield: [Demolition Field]}
  script:
    - {by: A, activate: Demolition Field, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}
- name: "Escape Tunnel: a tapped basic land, or a small creature gets through"
  players:
    A: {battlefield: [2 Escape Tunnel, Grizzly Bears, Hill Giant], library: [Island]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, activate: Escape Tunnel, ability: 1}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}}}
    - {illegal: {by: A, activate: Escape Tunnel, targets: [Hill Giant], ability: 2}}
    - {by: A, activate: Escape Tunnel, targets: [Grizzly Bears], ability: 2}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Craw Wurm: Grizzly Bears}}}
- name: "Eumidian Hatchery: an Insect for each use"
  players:
    A: {battlefield: [{card: Eumidian Hatchery, counters: {hatchling: 1}}]}
    B: {battlefield: [5 Mountain], hand: [Fissure]}
  script:
    - {by: A, activate: Eumidian Hatchery, ability: mana, makes: B}
    - {expect: {A: {life: 19, mana: 1}}}
    - {by: B, cast: Fissure, targets: [Eumidian Hatchery]}
    - resolve_all
    - {expect: {A: {count: {Insect: 2}}, Insect: {has: [flying]}}}
- name: "Fabled Passage: the fourth land is untapped"
  players:
    A: {battlefield: [Fabled Passage, 3 Wastes], library: [Island]}
  script:
    - {by: A, activate: Fabled Passage}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: false}}}
- name: "Fabled Passage: the third land stays tapped"
  players:
    A: {battlefield: [Fabled Passage, 2 Wastes], library: [Island]}
  script:
    - {by: A, activate: Fabled Passage}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}}}
- name: "Flooded Strand: it finds a Plains or an Island"
  players:
    A: {battlefield: [Flooded Strand], library: [Forest, Tundra]}
  script:
    - {by: A, activate: Flooded Strand}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Tundra}
    - {expect: {Tundra: {tapped: false}, A: {life: 19}, Flooded Strand: {zone: graveyard}}}
- name: "Prismatic Vista: it finds a basic land"
  players:
    A: {battlefield: [Prismatic Vista], library: [Forest, Tundra]}
  script:
    - {by: A, activate: Prismatic Vista}
    - resolve
    - {illegal: {by: A, choose: Tundra}}
    - {by: A, choose: Forest}
    - {expect: {Forest: {tapped: false}, A: {life: 19}, Prismatic Vista: {zone: graveyard}}}
- name: "Geier Reach Sanitarium: everyone loots"
  players:
    A: {battlefield: [Geier Reach Sanitarium, 2 Wastes], hand: [Grizzly Bears], library: [Hill Giant]}
    B: {hand: [Craw Wurm], library: [Wind Drake]}
  script:
    - {by: A, activate: Geier Reach Sanitarium}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: B, choose: Wind Drake}
    - {expect: {A: {hand: [Hill Giant], graveyard: [Grizzly Bears]}, B: {hand: [Craw Wurm], graveyard: [Wind Drake]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Geier Reach Sanitarium, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}
- name: "Ghost Quarter: the land's controller gets a basic one"
  players:
    A: {battlefield: [2 Ghost Quarter]}
    B: {battlefield: [Great Furnace], library: [Island]}
  script:
    - {by: A, activate: Ghost Quarter, ability: mana, makes: C}
    - {by: A, activate: Ghost Quarter, targets: [Great Furnace]}
    - resolve
    - {by: B, choose: Island}
    - {expect: {Great Furnace: {zone: graveyard}, Island: {controller: B, tapped: false}}}
- name: "Gleaming Bastion: colours only in its first turn, without a basic land"
  players:
    A: {hand: [Gleaming Bastion], battlefield: [{card: Gleaming Bastion, as: old}]}
  script:
    - {illegal: {by: A, activate: old, ability: mana, makes: W}}
    - {by: A, activate: old, ability: mana, makes: C}
    - {by: A, play: Gleaming Bastion}
    - {by: A, activate: Gleaming Bastion, ability: mana, makes: U}
    - {expect: {A: {mana: 2}}}
- name: "Hidden Lair: colours with a basic land"
  players:
    A: {battlefield: [2 Hidden Lair, Forest]}
    B: {battlefield: [{card: Hidden Lair, as: theirs}]}
  script:
    - {by: A, activate: Hidden Lair, ability: mana, makes: C}
    - {by: A, activate: Hidden Lair, ability: mana, makes: B}
    - {expect: {A: {mana: 2}}}
    - {illegal: {by: B, activate: theirs, ability: mana, makes: U}}
- name: "Great Furnace: an artifact that makes red"
  players:
    A: {battlefield: [Great Furnace]}
  script:
    - {by: A, activate: Great Furnace, ability: mana, makes: R}
    - {expect: {A: {mana: 1}, Great Furnace: {types: [Artifact, Land]}}}
- name: "Haunted Ridge: tapped as the second land"
  players:
    A: {hand: [Haunted Ridge], battlefield: [Wastes]}
  script:
    - {by: A, play: Haunted Ridge}
    - {expect: {Haunted Ridge: {tapped: true}}}
- name: "Haunted Ridge: untapped as the third land"
  players:
    A: {hand: [Haunted Ridge], battlefield: [2 Wastes]}
  script:
    - {by: A, play: Haunted Ridge}
    - {by: A, activate: Haunted Ridge, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Horizon Canopy: mana for life, or a card"
  players:
    A: {battlefield: [2 Horizon Canopy]}
  script:
    - {by: A, activate: Horizon Canopy, ability: mana, makes: G}
    - {by: A, activate: Horizon Canopy}
    - resolve_all
    - {expect: {A: {life: 19, hand_size: 1, graveyard: [Horizon Canopy]}}}
- name: "Sunbaked Canyon: mana for life, or a card"
  players:
    A: {battlefield: [2 Sunbaked Canyon]}
  script:
    - {by: A, activate: Sunbaked Canyon, ability: mana, makes: R}
    - {by: A, activate: Sunbaked Canyon}
    - resolve_all
    - {expect: {A: {life: 19, hand_size: 1, graveyard: [Sunbaked Canyon]}}}
- name: "Kessig Wolf Run: power and trample"
  players:
    A: {battlefield: [2 Kessig Wolf Run, Mountain, Forest, Wastes, Grizzly Bears]}
  script:
    - {by: A, activate: Kessig Wolf Run, ability: mana, makes: C}
    - {by: A, activate: Kessig Wolf Run, targets: [Grizzly Bears], x: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 2, has: [trample]}}}
- name: "Minamo, School at Water's Edge: it untaps a legend"
  players:
    A: {battlefield: ["Minamo, School at Water's Edge", Island, {card: Academy Ruins, tapped: true}]}
  script:
    - {illegal: {by: A, activate: "Minamo, School at Water's Edge", targets: [Island]}}
    - {by: A, activate: "Minamo, School at Water's Edge", targets: [Academy Ruins]}
    - resolve_all
    - {expect: {Academy Ruins: {tapped: false}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Minamo, School at Water's Edge", ability: mana, makes: U}
    - {expect: {A: {mana: 1}}}
- name: "Mishra's Factory: one animates and another pumps it"
  players:
    A: {battlefield: [{card: Mishra's Factory, as: one}, {card: Mishra's Factory, as: two}, {card: Mishra's Factory, as: three}]}
  script:
    - {by: A, activate: three, ability: mana, makes: C}
    - {by: A, activate: one, ability: 1}
    - resolve_all
    - {by: A, activate: two, targets: [one], ability: 2}
    - resolve_all
    - {expect: {one: {power: 3, toughness: 3, types: [Artifact, Creature, Land], subtypes: [Assembly-Worker]}}}
- name: "Phyrexian Tower: a creature pays for two black mana"
  players:
    A: {battlefield: [Phyrexian Tower, Grizzly Bears]}
  script:
    - {by: A, activate: Phyrexian Tower, ability: mana, makes: B, pay: [Grizzly Bears]}
    - {expect: {A: {mana: 2}, Grizzly Bears: {zone: graveyard}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Phyrexian Tower, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}
- name: "Raugrin Triome: it enters tapped, or cycles"
  players:
    A: {hand: [2 Raugrin Triome], battlefield: [3 Wastes]}
  script:
    - {by: A, play: Raugrin Triome}
    - {expect: {Raugrin Triome: {tapped: true}}}
    - {by: A, activate: Raugrin Triome, ability: cycling}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Raugrin Triome, ability: mana, makes: W}
    - {expect: {A: {mana: 1}}}
- name: "Xander's Lounge: it enters tapped, or cycles"
  players:
    A: {hand: [2 Xander's Lounge], battlefield: [3 Wastes]}
  script:
    - {by: A, play: Xander's Lounge}
    - {expect: {Xander's Lounge: {tapped: true}}}
    - {by: A, activate: Xander's Lounge, ability: cycling}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Xander's Lounge, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Restless Fortress: it drains as it attacks"
  players:
    A: {battlefield: [{card: Restless Fortress, as: old}, Plains, Swamp, 2 Wastes], hand: [{card: Restless Fortress, as: new}]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: old, mana: [Plains, Swamp, Wastes, Wastes]}
    - resolve_all
    - {by: A, attack: [old]}
    - resolve_all
    - {expect: {old: {power: 1, toughness: 4, colors: [W, B], subtypes: [Nightmare], types: [Creature, Land]}, A: {life: 22}, B: {life: 18}}}
- name: "Restless Fortress: it makes white or black"
  players:
    A: {battlefield: [2 Restless Fortress]}
  script:
    - {by: A, activate: Restless Fortress, ability: mana, makes: W}
    - {by: A, activate: Restless Fortress, ability: mana, makes: B}
    - {expect: {A: {mana: 2}}}
- name: "Riverpyre Verge: blue needs an Island or a Mountain"
  players:
    A: {battlefield: [Riverpyre Verge], hand: [Mountain]}
    B: {battlefield: [Riverpyre Verge]}
  script:
    - {illegal: {by: A, activate: Riverpyre Verge, ability: mana, makes: U}}
    - {by: B, activate: Riverpyre Verge, ability: mana, makes: R}
    - {by: A, play: Mountain}
    - {by: A, activate: Riverpyre Verge, ability: mana, makes: U}
    - {expect: {A: {mana: 1}}}
- name: "Wastewood Verge: black needs a Swamp or a Forest"
  players:
    A: {battlefield: [Wastewood Verge], hand: [Forest]}
    B: {battlefield: [Wastewood Verge]}
  script:
    - {illegal: {by: A, activate: Wastewood Verge, ability: mana, makes: B}}
    - {by: B, activate: Wastewood Verge, ability: mana, makes: G}
    - {by: A, play: Forest}
    - {by: A, activate: Wastewood Verge, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Willowrush Verge: green needs a Forest or an Island"
  players:
    A: {battlefield: [Willowrush Verge], hand: [Island]}
    B: {battlefield: [Willowrush Verge]}
  script:
    - {illegal: {by: A, activate: Willowrush Verge, ability: mana, makes: G}}
    - {by: B, activate: Willowrush Verge, ability: mana, makes: U}
    - {by: A, play: Island}
    - {by: A, activate: Willowrush Verge, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Rustvale Bridge: tapped and indestructible"
  players:
    A: {hand: [Rustvale Bridge]}
  script:
    - {by: A, play: Rustvale Bridge}
    - {expect: {Rustvale Bridge: {tapped: true, has: [indestructible]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Rustvale Bridge, ability: mana, makes: W}
    - {expect: {A: {mana: 1}}}
- name: "Shefet Dunes: a Desert pumps the team"
  players:
    A: {battlefield: [3 Shefet Dunes, Plains, Wastes, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Shefet Dunes, ability: mana, makes: C}
    - {by: A, activate: Shefet Dunes, ability: mana, makes: W}
    - {by: A, activate: Shefet Dunes, pay: [Shefet Dunes]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Hill Giant: {power: 3, toughness: 3}, A: {life: 19, graveyard: [Shefet Dunes]}}}
- name: "Soured Springs: it enters tapped and pings"
  players:
    A: {hand: [Soured Springs]}
  script:
    - {by: A, play: Soured Springs}
    - resolve_all
    - {expect: {Soured Springs: {tapped: true}, B: {life: 19}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Soured Springs, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Jwari Disruption: it counters unless one is paid"
  players:
    A: {battlefield: [2 Forest], hand: [Grizzly Bears]}
    B: {battlefield: [Island, Wastes], hand: [Jwari Disruption]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Jwari Disruption, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Jwari Disruption: its land enters tapped"
  players:
    A: {hand: [Jwari Disruption]}
  script:
    - {by: A, play: Jwari Ruins}
    - {expect: {Jwari Disruption: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Jwari Disruption, ability: mana, makes: U}
    - {expect: {A: {mana: 1}}}
- name: "Disciple of Freyalise: life and cards for a creature's power"
  players:
    A: {battlefield: [3 Forest, 3 Wastes, Hill Giant], hand: [Disciple of Freyalise]}
  script:
    - {by: A, cast: Disciple of Freyalise}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {A: {life: 23, hand_size: 3}, Hill Giant: {zone: graveyard}}}
- name: "Disciple of Freyalise: its land costs three life"
  players:
    A: {hand: [Disciple of Freyalise]}
  script:
    - {by: A, play: Garden of Freyalise}
    - {by: A, choose: true}
    - {by: A, activate: Disciple of Freyalise, ability: mana, makes: G}
    - {expect: {A: {life: 17, mana: 1}}}
- name: "Witch Enchanter: it destroys their artifact"
  players:
    A: {battlefield: [Plains, 3 Wastes, Sol Ring], hand: [Witch Enchanter]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Witch Enchanter}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}, Sol Ring: {zone: battlefield}}}
- name: "Witch Enchanter: its land makes white"
  players:
    A: {hand: [Witch Enchanter]}
  script:
    - {by: A, play: Witch-Blessed Meadow}
    - {by: A, choose: true}
    - {by: A, activate: Witch Enchanter, ability: mana, makes: W}
    - {expect: {A: {life: 17, mana: 1}}}
