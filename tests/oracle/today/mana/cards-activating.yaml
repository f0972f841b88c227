- name: "The Wandering Emperor: once at instant speed, on the turn that it enters"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [4 Plains], hand: [The Wandering Emperor]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: B, attack: [Hill Giant]}
    - {by: A, cast: The Wandering Emperor}
    - resolve_all
    - {by: A, activate: The Wandering Emperor, targets: [Hill Giant], ability: 3}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, A: {life: 22}}}
    - {illegal: {by: A, activate: The Wandering Emperor, ability: 2}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, activate: The Wandering Emperor, ability: 2}}
    - {until: main1}

- name: "The Wandering Emperor: a Samurai, and a counter for it"
  players:
    A: {battlefield: [The Wandering Emperor]}
  script:
    - {by: A, activate: The Wandering Emperor, ability: 2}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: The Wandering Emperor, targets: [Samurai]}
    - resolve_all
    - {expect: {Samurai: {power: 3, has: [first strike, vigilance]}}}

- name: "Tezzeret the Seeker: X is paid in loyalty"
  players:
    A: {battlefield: [Tezzeret the Seeker], library: [Mind Stone, Juggernaut]}
  script:
    - {illegal: {by: A, activate: Tezzeret the Seeker, ability: 2, x: 5}}
    - {by: A, activate: Tezzeret the Seeker, ability: 2, x: 2}
    - resolve_all
    - {by: A, choose: Mind Stone}
    - {expect: {Tezzeret the Seeker: {counters: {loyalty: 2}}, Mind Stone: {zone: battlefield}}}

- name: "Tezzeret the Seeker: it untaps artifacts, and animates them"
  players:
    A: {battlefield: [Tezzeret the Seeker, {card: Sol Ring, tapped: true}]}
  script:
    - {by: A, activate: Tezzeret the Seeker, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {tapped: false}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Tezzeret the Seeker, ability: 3}
    - resolve_all
    - {expect: {Sol Ring: {power: 5, types: [Artifact, Creature]}}}

- name: "Ugin, the Spirit Dragon: it exiles coloured permanents up to X"
  players:
    A: {battlefield: ["Ugin, the Spirit Dragon"]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Sol Ring]}
  script:
    - {by: A, activate: "Ugin, the Spirit Dragon", ability: 2, x: 2}
    - resolve_all
    - {expect: {B: {battlefield: [Hill Giant, Sol Ring]}}}

- name: "Ugin, the Spirit Dragon: damage, and then its last ability"
  players:
    A: {battlefield: [{card: "Ugin, the Spirit Dragon", counters: {loyalty: 9}}], library: [Shock, Shivan Dragon]}
  script:
    - {by: A, activate: "Ugin, the Spirit Dragon", targets: [B]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Ugin, the Spirit Dragon", ability: 3}
    - resolve_all
    - {by: A, choose: [Shivan Dragon]}
    - {expect: {A: {life: 27, hand_size: 7}, B: {life: 17}}}

- name: "Lair of the Hydra: X can't be 0"
  players:
    A: {battlefield: [Lair of the Hydra, 3 Forest]}
  script:
    - {illegal: {by: A, activate: Lair of the Hydra, x: 0}}
    - {by: A, activate: Lair of the Hydra, x: 2, mana: [3 Forest]}
    - resolve_all
    - {expect: {Lair of the Hydra: {power: 2, colors: [G], subtypes: [Hydra]}}}

- name: "Lair of the Hydra: it enters tapped beside two lands"
  players:
    A: {battlefield: [2 Forest], hand: [Lair of the Hydra]}
  script:
    - {by: A, play: Lair of the Hydra}
    - {expect: {Lair of the Hydra: {tapped: true}}}

- name: "The Filigree Sylex: ten counters from among your permanents"
  players:
    A: {battlefield: [{card: The Filigree Sylex, counters: {oil: 8}}, {card: Memnite, counters: {oil: 2}}]}
  script:
    - {by: A, activate: The Filigree Sylex, targets: [B], ability: 3, pay: [2 Memnite, 8 The Filigree Sylex]}
    - resolve_all
    - {expect: {B: {life: 10}, Memnite: {counters: {}}, The Filigree Sylex: {zone: graveyard}}}

- name: "The Filigree Sylex: it destroys by its counters"
  players:
    A: {battlefield: [The Filigree Sylex]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: The Filigree Sylex, targets: [B], ability: 3}}
    - {by: A, activate: The Filigree Sylex}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: The Filigree Sylex, ability: 2}
    - resolve_all
    - {expect: {B: {battlefield: [Grizzly Bears]}}}

- name: "Loch Mare: its counters pay for a card and a stun"
  players:
    A: {battlefield: [7 Island], hand: [Loch Mare]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Loch Mare}
    - resolve_all
    - {by: A, activate: Loch Mare}
    - resolve_all
    - {by: A, activate: Loch Mare, targets: [Grizzly Bears], ability: 2}
    - resolve_all
    - {expect: {Loch Mare: {power: 4}, Grizzly Bears: {tapped: true, counters: {stun: 1}}, A: {hand_size: 1}}}

- name: "Flitterwing Nuisance: a counter pays for cards"
  players:
    A: {battlefield: [4 Island, Grizzly Bears], hand: [Flitterwing Nuisance]}
  script:
    - {by: A, cast: Flitterwing Nuisance}
    - resolve_all
    - {by: A, activate: Flitterwing Nuisance}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve_all
    - {expect: {A: {hand_size: 1}, Flitterwing Nuisance: {power: 2}}}

- name: "Broadside Bombardiers: it boasts once, and only after attacking"
  players:
    A: {battlefield: [Broadside Bombardiers, Hill Giant, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Broadside Bombardiers, targets: [B], pay: [Hill Giant]}}
    - {by: A, attack: [Broadside Bombardiers]}
    - {by: A, activate: Broadside Bombardiers, targets: [B], pay: [Hill Giant]}
    - resolve_all
    - {expect: {B: {life: 14}}}
    - {illegal: {by: A, activate: Broadside Bombardiers, targets: [B], pay: [Grizzly Bears]}}

- name: "Greasewrench Goblin: it is exhausted for good"
  players:
    A: {battlefield: [Greasewrench Goblin, 6 Mountain], hand: [Shock]}
  script:
    - {by: A, activate: Greasewrench Goblin}
    - resolve_all
    - {by: A, choose: [Shock]}
    - {expect: {Greasewrench Goblin: {power: 3}, A: {hand: [Wastes]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Greasewrench Goblin}}

- name: "Invasion Submersible: it taps itself towards becoming a creature"
  players:
    A: {battlefield: [5 Island], hand: [Invasion Submersible]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Invasion Submersible}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {by: A, activate: Invasion Submersible, pay: [Invasion Submersible]}
    - resolve_all
    - {expect: {Invasion Submersible: {power: 3, types: [Artifact, Creature]}, Grizzly Bears: {zone: hand}}}

- name: "Captain Marvel, Earth's Protector: its mana cost comes off on the turn that it enters"
  players:
    A: {battlefield: [7 Plains], hand: ["Captain Marvel, Earth's Protector"]}
    B: {battlefield: [6 Plains, {card: "Captain Marvel, Earth's Protector", as: theirs}]}
  script:
    - {illegal: {by: B, activate: theirs}}
    - {by: A, cast: "Captain Marvel, Earth's Protector"}
    - resolve_all
    - {by: A, activate: "Captain Marvel, Earth's Protector"}
    - resolve_all
    - {expect: {"Captain Marvel, Earth's Protector": {controller: A, power: 6, has: [indestructible]}}}

- name: "Nick Fury, Agent of S.H.I.E.L.D.: it powers up for an Equipment"
  players:
    A: {battlefield: [Plains, Island, Swamp, Mountain, Forest], hand: ["Nick Fury, Agent of S.H.I.E.L.D."], library: [Bonesplitter, Shock]}
  script:
    - {by: A, cast: "Nick Fury, Agent of S.H.I.E.L.D."}
    - resolve_all
    - {by: A, activate: "Nick Fury, Agent of S.H.I.E.L.D."}
    - resolve_all
    - {by: A, choose: Bonesplitter}
    - {expect: {"Nick Fury, Agent of S.H.I.E.L.D.": {power: 4}, Bonesplitter: {zone: battlefield}, A: {library_top: [Wastes]}}}

- name: "Basri, Tomorrow's Champion: it is exerted for a Cat"
  players:
    A: {battlefield: [{card: "Basri, Tomorrow's Champion", as: old}, 4 Plains], hand: [{card: "Basri, Tomorrow's Champion", as: held}]}
  script:
    - {by: A, activate: old}
    - resolve_all
    - {by: A, activate: held, ability: cycling}
    - resolve_all
    - {expect: {Cat: {has: [hexproof, indestructible]}, A: {hand_size: 1}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {old: {tapped: true}}}

- name: "Lion Sash: reconfigured, it is no creature"
  players:
    A: {battlefield: [Lion Sash, Grizzly Bears, 5 Plains]}
    B: {graveyard: [Hill Giant]}
  script:
    - {by: A, activate: Lion Sash, targets: [Hill Giant]}
    - resolve_all
    - {by: A, activate: Lion Sash, targets: [Grizzly Bears], ability: reconfigure}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}, Lion Sash: {types: [Artifact]}, Hill Giant: {zone: exile}}}
    - {by: A, activate: Lion Sash, ability: 3}
    - resolve_all
    - {expect: {Lion Sash: {types: [Artifact, Creature], power: 2}}}

- name: "Drowner of Truth: with {C} it brings two Spawn"
  players:
    A: {battlefield: [6 Forest, Wastes], hand: [Drowner of Truth]}
  script:
    - {by: A, cast: Drowner of Truth}
    - resolve_all
    - {expect: {A: {count: {Spawn: 2}}}}

- name: "Drowner of Truth: its land enters tapped"
  players:
    A: {hand: [Drowner of Truth]}
  script:
    - {by: A, play: Drowned Jungle}
    - {expect: {Drowner of Truth: {tapped: true}}}

- name: "Maelstrom of the Spirit Dragon: it finds a Dragon"
  players:
    A: {battlefield: [Maelstrom of the Spirit Dragon, 4 Wastes], hand: [Lightning Bolt], library: [Shivan Dragon]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, activate: Maelstrom of the Spirit Dragon}
    - resolve_all
    - {by: A, choose: Shivan Dragon}
    - {expect: {Shivan Dragon: {zone: hand}}}

- name: "Key to the Side-Door: a second copy of a legend pays for cards"
  players:
    A: {battlefield: [2 Key to the Side-Door, "Momo, Friendly Flier", 3 Wastes], hand: [{card: "Momo, Friendly Flier", as: held}]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Key to the Side-Door, ability: 2}
    - resolve_all
    - {expect: {A: {hand_size: 2}, held: {zone: graveyard}}}
    - {by: A, activate: Key to the Side-Door, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {by: A, attack: ["Momo, Friendly Flier"]}
    - {illegal: {by: B, block: {Serra Angel: "Momo, Friendly Flier"}}}

- name: "Glen Elendra Guardian: its counter pays to counter a spell"
  players:
    A: {battlefield: [5 Island], hand: [Glen Elendra Guardian]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Glen Elendra Guardian}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, activate: Glen Elendra Guardian, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {hand_size: 1}, Glen Elendra Guardian: {power: 3}}}

- name: "Kíli the Resourceful: with a story the first equip is free, and one card a turn"
  players:
    A: {battlefield: [Kíli the Resourceful, Sol Ring, {card: Wastes, tapped: true}], hand: [2 Bonesplitter]}
  script:
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, activate: Bonesplitter, targets: [Kíli the Resourceful]}
    - resolve_all
    - {expect: {Kíli the Resourceful: {power: 3}}}

- name: "Fervent Champion: it is equipped for {3} less"
  players:
    A: {battlefield: [Fervent Champion, White Knight, Loxodon Warhammer]}
  script:
    - {illegal: {by: A, activate: Loxodon Warhammer, targets: [White Knight]}}
    - {by: A, activate: Loxodon Warhammer, targets: [Fervent Champion]}
    - resolve_all
    - {by: A, attack: [Fervent Champion, White Knight]}
    - resolve_all
    - {expect: {Fervent Champion: {power: 4}, White Knight: {power: 3}}}

- name: "Blackblade Reforged: a legend is equipped for less"
  players:
    A: {battlefield: [Blackblade Reforged, "Momo, Friendly Flier", Grizzly Bears, 10 Wastes]}
  script:
    - {illegal: {by: A, activate: Blackblade Reforged, targets: [Grizzly Bears]}}
    - {by: A, activate: Blackblade Reforged, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {power: 11}}}
    - {by: A, activate: Blackblade Reforged, targets: [Grizzly Bears], ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 12}}}

- name: "Draconautics Engineer: each exhaust ability once"
  players:
    A: {battlefield: [Draconautics Engineer, 6 Mountain]}
  script:
    - {by: A, activate: Draconautics Engineer, ability: 2}
    - resolve_all
    - {by: A, activate: Draconautics Engineer}
    - resolve_all
    - {expect: {Dragon: {has: [haste, flying]}, Draconautics Engineer: {power: 3}}}
    - {illegal: {by: A, activate: Draconautics Engineer}}

- name: "Lizard Blades: it gives double strike"
  players:
    A: {battlefield: [Lizard Blades, Grizzly Bears, 4 Wastes]}
  script:
    - {by: A, activate: Lizard Blades, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [double strike]}, Lizard Blades: {types: [Artifact]}}}
    - {by: A, activate: Lizard Blades, ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {lacks: [double strike]}}}

- name: "Cloudsteel Kirin: you can't lose while it is attached"
  players:
    A: {battlefield: [Cloudsteel Kirin, Grizzly Bears, 10 Wastes], life: 1}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, activate: Cloudsteel Kirin, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {A: {lost: false}, Grizzly Bears: {has: [flying]}, Cloudsteel Kirin: {types: [Artifact]}}}
    - {by: A, activate: Cloudsteel Kirin, ability: 2}
    - resolve_all
    - {expect: {A: {lost: true}}}

- name: "Ornery Tumblewagg: saddled, it doubles counters"
  players:
    A: {battlefield: [Ornery Tumblewagg, Grizzly Bears]}
  script:
    - {by: A, activate: Ornery Tumblewagg, ability: saddle, pay: [Grizzly Bears]}
    - resolve_all
    - {until: begin_combat}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, attack: [Ornery Tumblewagg]}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, tapped: true}}}

- name: "Forge Anew: the first equip is free, at instant speed"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears, Hill Giant], hand: [Forge Anew], graveyard: [Loxodon Warhammer]}
  script:
    - {by: A, cast: Forge Anew}
    - resolve_all
    - {until: begin_combat}
    - {by: A, activate: Loxodon Warhammer, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5}}}
    - {illegal: {by: A, activate: Loxodon Warhammer, targets: [Hill Giant]}}

- name: "Birgi, God of Storytelling: creatures boast twice, and spells give mana"
  players:
    A: {battlefield: ["Birgi, God of Storytelling", Fearless Pup, 9 Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, attack: [Fearless Pup]}
    - {expect: {A: {mana: 1}}}
    - {by: A, activate: Fearless Pup}
    - {by: A, activate: Fearless Pup}
    - {illegal: {by: A, activate: Fearless Pup}}
    - resolve_all
    - {expect: {Fearless Pup: {power: 5}}}

- name: "Yuriko, the Tiger's Shadow: ninjutsu, and the top card drains"
  players:
    A: {battlefield: [Island, Swamp, Grizzly Bears], hand: ["Yuriko, the Tiger's Shadow"], library: [Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, activate: "Yuriko, the Tiger's Shadow", ability: ninjutsu}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {expect: {B: {life: 15}, A: {hand: [Grizzly Bears, Hill Giant]}}}

- name: "Yuriko, the Tiger's Shadow: ninjutsu from the command zone"
  format: commander
  players:
    A: {battlefield: [Island, Swamp, Grizzly Bears], command: ["Yuriko, the Tiger's Shadow"]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, activate: "Yuriko, the Tiger's Shadow", ability: ninjutsu}
    - resolve_all
    - {expect: {"Yuriko, the Tiger's Shadow": {attacking: true}}}
