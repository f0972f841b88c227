- name: "Full Bore: no trample without warp"
  players:
    A: {battlefield: [Grizzly Bears, Mountain], hand: [Full Bore]}
  script:
    - {by: A, cast: Full Bore, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 4, lacks: [trample, haste]}}}
- name: "Full Bore: more for a warped creature"
  players:
    A: {hand: [Full Bore, Red Tiger Mechan], battlefield: [2 Mountain, Mountain]}
  script:
    - {by: A, cast: Red Tiger Mechan, with: [warp]}
    - resolve
    - {by: A, cast: Full Bore, targets: [Red Tiger Mechan]}
    - resolve
    - {expect: {Red Tiger Mechan: {power: 6, has: [trample]}}}
- name: "Full Bore: haste for a warped creature"
  players:
    A: {hand: [Full Bore, Bygone Colossus], battlefield: [3 Mountain, Mountain]}
  script:
    - {by: A, cast: Bygone Colossus, with: [warp]}
    - resolve
    - {by: A, cast: Full Bore, targets: [Bygone Colossus]}
    - resolve
    - {expect: {Bygone Colossus: {has: [trample, haste]}}}
- name: "Aang's Journey: only a land without the kicker"
  players:
    A: {library: [Forest], hand: [Aang's Journey], battlefield: [2 Wastes]}
  script:
    - {by: A, cast: Aang's Journey}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {A: {life: 22, hand: [Forest]}}}
- name: "Academic Dispute: a creature with reach must block a flier"
  players:
    A: {battlefield: [Wind Drake, Mountain], hand: [Academic Dispute, Shock], library: [Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Academic Dispute, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Hill Giant]}}}
    - {by: A, attack: [Wind Drake]}
    - {illegal: {by: B, block: {}}}
    - {by: B, block: {Grizzly Bears: Wind Drake}}
    - {until: main2}
    - {expect: {Wind Drake: {zone: graveyard}}}
- name: "Brainsurge: four in and two back"
  players:
    A: {library: [Grizzly Bears, Hill Giant, Shock, Forest], hand: [Brainsurge], battlefield: [3 Island]}
  script:
    - {by: A, cast: Brainsurge}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {by: A, order: [Hill Giant, Grizzly Bears]}
    - {expect: {A: {hand: [Shock, Forest], library_top: [Hill Giant, Grizzly Bears]}}}
- name: "Breaking: fused, it takes a milled creature"
  players:
    A: {battlefield: [Island, 6 Swamp, Mountain], hand: [Breaking]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Breaking // Entering, with: [fuse], targets: [B]}
    - resolve
    - {expect: {B: {graveyard_size: 7}, Grizzly Bears: {controller: A, has: [haste]}}}
- name: "Commune with Beavers: takes one and buries the rest"
  players:
    A: {library: [Shock, Bonesplitter, Divination], hand: [Commune with Beavers], battlefield: [Forest]}
  script:
    - {by: A, cast: Commune with Beavers}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Bonesplitter}
    - {by: A, order: [Divination, Shock]}
    - {expect: {A: {hand: [Bonesplitter], library_bottom: [Divination, Shock]}}}
- name: "Consult the Star Charts: one of as many as you have lands"
  players:
    A: {library: [Grizzly Bears, Shock, Hill Giant], hand: [Consult the Star Charts], battlefield: [2 Island]}
  script:
    - {by: A, cast: Consult the Star Charts}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], library_top: [Hill Giant], library_bottom: [Grizzly Bears]}}}
- name: "Consult the Star Charts: two when kicked"
  players:
    A: {battlefield: [2 Island, 2 Island], library: [Grizzly Bears, Shock, Hill Giant, Forest, Divination], hand: [Consult the Star Charts]}
  script:
    - {by: A, cast: Consult the Star Charts, with: [kicker]}
    - resolve
    - {by: A, choose: [Shock, Forest]}
    - {expect: {A: {hand: [Shock, Forest], library_top: [Divination]}}}
- name: "Dark Ritual: three for one"
  players:
    A: {hand: [Dark Ritual], battlefield: [Swamp]}
  script:
    - {by: A, cast: Dark Ritual}
    - resolve
    - {expect: {A: {mana: 3}}}
- name: "Dig Through Time: two of seven"
  players:
    A: {battlefield: [2 Island], graveyard: [6 Shock], library: [Grizzly Bears, Hill Giant, 5 Forest, Divination], hand: [Dig Through Time]}
  script:
    - {by: A, cast: Dig Through Time, pay: [6 Shock]}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {hand: [Grizzly Bears, Hill Giant], library_top: [Divination], library_bottom: [5 Forest]}}}
- name: "Dreadmaw's Ire: tramples over and breaks an artifact"
  players:
    A: {battlefield: [Grizzly Bears, Mountain], hand: [Dreadmaw's Ire]}
    B: {battlefield: [Fugitive Wizard, Bonesplitter]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Fugitive Wizard: Grizzly Bears}}
    - {by: A, cast: Dreadmaw's Ire, targets: [Grizzly Bears]}
    - resolve
    - {until: damage}
    - {by: A, choose: {Fugitive Wizard: 1, B: 3}}
    - resolve_all
    - {expect: {B: {life: 17}, Bonesplitter: {zone: graveyard}}}
- name: "Eladamri's Call: any creature card"
  players:
    A: {library: [Shock, Enormous Baloth], hand: [Eladamri's Call], battlefield: [Forest, Plains]}
  script:
    - {by: A, cast: Eladamri's Call}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - {expect: {A: {hand: [Enormous Baloth]}}}
- name: "Empty the Warrens: two more for an earlier spell"
  players:
    A: {hand: [Empty the Warrens, Ornithopter], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Empty the Warrens}
    - resolve_all
    - {expect: {A: {count: {Goblin: 4}}}}
- name: "Enter the Avatar State: a type and four keywords"
  players:
    A: {battlefield: [Grizzly Bears, Plains], hand: [Enter the Avatar State]}
  script:
    - {by: A, cast: Enter the Avatar State, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {subtypes: [Bear, Avatar], has: [flying, first strike, lifelink, hexproof]}}}
- name: "Glimpse the Core: each mode"
  players:
    A: {hand: [2 Glimpse the Core], battlefield: [4 Forest], graveyard: [Promising Vein], library: [{card: Forest, as: found}]}
  script:
    - {by: A, cast: Glimpse the Core, modes: [1]}
    - resolve
    - {by: A, choose: found}
    - {by: A, cast: Glimpse the Core, modes: [2], targets: [Promising Vein]}
    - resolve
    - {expect: {found: {tapped: true}, Promising Vein: {tapped: true}}}
- name: "Infernal Tutor: another of a card in hand"
  players:
    A: {hand: [Infernal Tutor, Grizzly Bears], library: [Shock, {card: Grizzly Bears, as: twin}], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Infernal Tutor}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: twin}
    - {expect: {A: {hand: [2 Grizzly Bears]}}}
- name: "Infernal Tutor: anything with an empty hand"
  players:
    A: {library: [Shock], hand: [Infernal Tutor], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Infernal Tutor}
    - resolve
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock]}}}
- name: "Life from the Loam: three lands"
  players:
    A: {graveyard: [Forest, Island, Swamp], hand: [Life from the Loam], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Life from the Loam, targets: [Forest, Island, Swamp]}
    - resolve
    - {expect: {A: {hand_size: 3}}}
- name: "Life from the Loam: is dredged"
  players:
    A: {graveyard: [Life from the Loam], hand: [Divination], battlefield: [3 Island]}
  script:
    - {by: A, cast: Divination}
    - resolve
    - {by: A, choose: Life from the Loam}
    - {expect: {A: {hand: [Life from the Loam, Wastes], graveyard_size: 4}}}
- name: "Pillage the Bog: one of twice as many as you have lands"
  players:
    A: {library: [3 Forest, Shock, Hill Giant], hand: [Pillage the Bog], battlefield: [Swamp, Forest]}
  script:
    - {by: A, cast: Pillage the Bog}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], library_top: [Hill Giant]}}}
- name: "Pop Quiz: a card and a Lesson"
  players:
    A: {outside: [Environmental Sciences], hand: [Pop Quiz], battlefield: [3 Island]}
  script:
    - {by: A, cast: Pop Quiz}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: Environmental Sciences}
    - {expect: {A: {hand: [Wastes, Environmental Sciences]}}}
- name: "Preordain: scries first"
  players:
    A: {library: [Grizzly Bears, Shock, Hill Giant], hand: [Preordain], battlefield: [Island]}
  script:
    - {by: A, cast: Preordain}
    - resolve
    - {by: A, choose: [Grizzly Bears, Shock]}
    - {expect: {A: {hand: [Hill Giant]}}}
- name: "Raise the Past: the small ones"
  players:
    A: {graveyard: [Grizzly Bears, Ornithopter, Wind Drake, Bonesplitter], hand: [Raise the Past], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Raise the Past}
    - resolve
    - {expect: {A: {graveyard: [Wind Drake, Bonesplitter, Raise the Past]}, Grizzly Bears: {zone: battlefield}}}
- name: "Sphinx's Revelation: life and cards"
  players:
    A: {battlefield: [2 Island, Plains, 2 Island], hand: [Sphinx's Revelation]}
  script:
    - {by: A, cast: Sphinx's Revelation, x: 2}
    - resolve
    - {expect: {A: {life: 22, hand_size: 2}}}
- name: "Team Tactics: double strike alone"
  players:
    A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Team Tactics]}
  script:
    - {by: A, cast: Team Tactics, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [double strike], lacks: [trample]}}}
- name: "Team Tactics: trample with teamwork"
  players:
    A: {battlefield: [Grizzly Bears, Fugitive Wizard, 2 Mountain], hand: [Team Tactics]}
  script:
    - {by: A, cast: Team Tactics, with: [teamwork], pay: [Fugitive Wizard], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [double strike, trample]}}}
- name: "Through the Breach: a creature for one attack"
  players:
    A: {hand: [Through the Breach, Enormous Baloth], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Through the Breach}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - {by: A, attack: [Enormous Baloth]}
    - {until: end}
    - resolve
    - {expect: {B: {life: 13}, Enormous Baloth: {zone: graveyard}}}
- name: "Sneak Attack: a creature for one attack"
  players:
    A: {battlefield: [Sneak Attack, Mountain], hand: [Enormous Baloth]}
  script:
    - {by: A, activate: Sneak Attack}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - {by: A, attack: [Enormous Baloth]}
    - {until: end}
    - resolve
    - {expect: {B: {life: 13}, Enormous Baloth: {zone: graveyard}}}
- name: "Whir of Invention: an artifact helps to pay"
  players:
    A: {battlefield: [Ornithopter, 3 Island], library: [Phyrexian Hulk, Bonesplitter], hand: [Whir of Invention]}
  script:
    - {by: A, cast: Whir of Invention, x: 1, pay: [Ornithopter]}
    - resolve
    - {illegal: {by: A, choose: Phyrexian Hulk}}
    - {by: A, choose: Bonesplitter}
    - {expect: {Bonesplitter: {zone: battlefield}}}
- name: "Staggershock: no rebound from another player's hand"
  players:
    A: {battlefield: [Silent-Blade Oni], graveyard: [Staggershock]}
    B: {hand: [{card: Staggershock, as: theirs}]}
  script:
    - {by: A, attack: [Silent-Blade Oni]}
    - {until: damage}
    - resolve
    - {by: A, cast: theirs, targets: [B]}
    - resolve_all
    - {expect: {theirs: {zone: graveyard}, B: {life: 12}}}
- name: "Portent of Calamity: with three types all go to the hand"
  players:
    A: {battlefield: [4 Island, Island], library: [Grizzly Bears, Island, Shock, Hill Giant], hand: [Portent of Calamity]}
  script:
    - {by: A, cast: Portent of Calamity, x: 4}
    - resolve
    - {by: A, choose: [Grizzly Bears, Island, Shock]}
    - {expect: {A: {hand: [Grizzly Bears, Island, Shock], graveyard: [Hill Giant, Portent of Calamity]}}}
- name: "Curie, Emergent Intelligence: its base power is as it last was"
  players:
    A: {battlefield: ["Curie, Emergent Intelligence", {card: Ensoul Artifact, attached_to: "Curie, Emergent Intelligence"}]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: A, attack: ["Curie, Emergent Intelligence"]}
    - {until: damage}
    - {by: B, cast: Murder, targets: ["Curie, Emergent Intelligence"]}
    - resolve_all
    - {expect: {A: {hand_size: 5}, "Curie, Emergent Intelligence": {zone: graveyard}}}
- name: "Patch Up: a copy's new targets keep to the total"
  players:
    A: {hand: [Patch Up, Flare of Duplication], battlefield: [3 Mountain, 3 Plains], graveyard: [Fugitive Wizard, Llanowar Elves, Viscera Seer, Grizzly Bears, Ornithopter]}
  script:
    - {by: A, cast: Patch Up, mana: [Plains, Plains, Plains], targets: [Fugitive Wizard, Llanowar Elves, Viscera Seer]}
    - {by: A, cast: Flare of Duplication, targets: [Patch Up]}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears, Llanowar Elves, Viscera Seer]}}
    - {by: A, choose: [Grizzly Bears, Ornithopter, Llanowar Elves]}
    - resolve
    - {expect: {A: {graveyard: [Fugitive Wizard, Viscera Seer, Flare of Duplication]}}}
- name: "Patch Up: a copy keeps its targets where no change would fit"
  players:
    A: {hand: [Patch Up, Flare of Duplication], battlefield: [3 Mountain, 3 Plains], graveyard: [Fugitive Wizard, Llanowar Elves, Viscera Seer, Grizzly Bears]}
  script:
    - {by: A, cast: Patch Up, mana: [Plains, Plains, Plains], targets: [Fugitive Wizard, Llanowar Elves, Viscera Seer]}
    - {by: A, cast: Flare of Duplication, targets: [Patch Up]}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears, Llanowar Elves, Viscera Seer]}}
    - {by: A, choose: false}
    - resolve
    - {expect: {A: {graveyard: [Grizzly Bears, Flare of Duplication]}}}
