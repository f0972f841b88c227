- name: "Akoum Warrior: its back is a tapped land and takes the land drop"
  players:
    A: {hand: [Akoum Warrior, Forest]}
  script:
    - {by: A, play: Akoum Warrior}
    - illegal: {by: A, play: Forest}
    - {expect: {Akoum Warrior: {name: Akoum Teeth, tapped: true, types: [Land], colors: [], subtypes: [], lacks: [trample]}}}

- name: "Akoum Warrior: after the land drop only its front is left"
  players:
    A: {battlefield: [5 Mountain], hand: [Akoum Warrior, Forest]}
  script:
    - {by: A, play: Forest}
    - illegal: {by: A, play: Akoum Warrior}
    - illegal: {by: A, cast: Akoum Warrior, with: [Akoum Teeth]}
    - {by: A, cast: Akoum Warrior}
    - resolve
    - {expect: {Akoum Warrior: {tapped: false, types: [Creature], power: 4}}}

- name: "Beyeen Veil: an instant's land side keeps a land's timing"
  start: {active: B}
  players:
    A: {battlefield: [2 Island], hand: [Beyeen Veil]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, play: Beyeen Veil}
    - {by: A, cast: Beyeen Veil}
    - resolve
    - {expect: {Grizzly Bears: {power: 0}, A: {graveyard: [Beyeen Veil]}}}

- name: "Barkchannel Pathway: makes only the mana of the side played, and can change sides after a bounce"
  players:
    A: {battlefield: [2 Island, Exploration], hand: [Barkchannel Pathway, Boomerang]}
  script:
    - {by: A, play: Barkchannel Pathway, with: [Tidechannel Pathway]}
    - illegal: {by: A, activate: Barkchannel Pathway, ability: mana, makes: G}
    - {by: A, cast: Boomerang, targets: [Barkchannel Pathway], mana: [2 Island]}
    - resolve
    - {by: A, play: Barkchannel Pathway}
    - illegal: {by: A, activate: Barkchannel Pathway, ability: mana, makes: U}
    - {by: A, activate: Barkchannel Pathway, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Boggart Trawler: the land asks for life and has no trigger"
  players:
    A: {hand: [Boggart Trawler]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, play: Boggart Trawler}
    - {by: A, choose: true}
    - {expect: {stack: 0, A: {life: 17}, Boggart Trawler: {tapped: false}, B: {graveyard: [Shock]}}}

- name: "Akoum Warrior: a creature card and no land card in the graveyard"
  players:
    A: {battlefield: [2 Forest, Swamp], hand: [Life from the Loam, Raise Dead], graveyard: [Akoum Warrior]}
  script:
    - illegal: {by: A, cast: Life from the Loam, targets: [Akoum Warrior]}
    - {by: A, cast: Raise Dead, targets: [Akoum Warrior]}
    - resolve
    - {expect: {Akoum Warrior: {zone: hand}}}

- name: "Akoum Warrior: a blinked land comes back as the creature"
  players:
    A: {battlefield: [3 Island, Forest], hand: [Akoum Warrior, Ghostly Flicker]}
  script:
    - {by: A, play: Akoum Warrior}
    - {by: A, cast: Ghostly Flicker, targets: [Akoum Warrior, Forest]}
    - resolve
    - {expect: {Akoum Warrior: {tapped: false, types: [Creature], name: Akoum Warrior}}}

- name: "Zof Consumption: a blinked land with a sorcery on its front stays in exile"
  rules: ["400.4a"]
  players:
    A: {battlefield: [3 Island, Forest], hand: [Zof Consumption, Ghostly Flicker]}
  script:
    - {by: A, play: Zof Consumption}
    - {by: A, cast: Ghostly Flicker, targets: [Zof Consumption, Forest]}
    - resolve
    - {expect: {Zof Consumption: {zone: exile}, Forest: {zone: battlefield}}}

- name: "Akoum Warrior: the land has mana value 0 and is no creature's death"
  players:
    A: {battlefield: [3 Mountain, Vengeful Townsfolk], hand: [Akoum Warrior, Stone Rain]}
  script:
    - {by: A, play: Akoum Warrior}
    - {by: A, cast: Stone Rain, targets: [Akoum Warrior]}
    - resolve_all
    - {expect: {Vengeful Townsfolk: {power: 3}, Akoum Warrior: {zone: graveyard, types: [Creature]}}}

- name: "Kraven, Proud Predator: a land's front does not lend it its mana value"
  players:
    A: {battlefield: ["Kraven, Proud Predator"], hand: [Akoum Warrior]}
  script:
    - {by: A, play: Akoum Warrior}
    - {expect: {"Kraven, Proud Predator": {power: 3}}}

- name: "Esika, God of the Tree: the back has its own cost and mana value"
  players:
    A:
      battlefield: [Plains, Island, Swamp, Mountain, Forest, Tempest Hart, "Kraven, Proud Predator"]
      hand: [{card: "Esika, God of the Tree", as: god}]
    B: {battlefield: [3 Island], hand: [Hypnotic Sprite]}
  script:
    - {by: A, cast: god, with: [The Prismatic Bridge]}
    - illegal: {by: B, cast: Hypnotic Sprite, with: [Mesmeric Glare], targets: [god]}
    - resolve_all
    - {expect: {god: {name: The Prismatic Bridge, types: [Enchantment], colors: [W, U, B, R, G]}, Tempest Hart: {power: 4}, "Kraven, Proud Predator": {power: 5}}}

- name: "Esika, God of the Tree: the Bridge passes over a sorcery with a land back and finds a creature's front"
  players:
    A:
      battlefield: [Plains, Island, Swamp, Mountain, Forest]
      hand: [{card: "Esika, God of the Tree", as: god}]
      library: [Zof Consumption, Akoum Warrior, Shock]
  script:
    - {by: A, cast: god, with: [The Prismatic Bridge]}
    - resolve
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Akoum Warrior: {tapped: false, types: [Creature]}, A: {library_top: [Shock], library_bottom: [Zof Consumption]}}}

- name: "Monica Rambeau: transforms, and then has the back's mana value"
  players:
    A: {battlefield: [3 Plains, 2 Mountain, Monica Rambeau, "Kraven, Proud Predator"]}
  script:
    - {by: A, activate: Monica Rambeau}
    - resolve
    - {expect: {Monica Rambeau: {power: 4, has: [hexproof], colors: [R, W]}, "Kraven, Proud Predator": {power: 5}}}

- name: "Monica Rambeau: a Clone of the front cannot transform"
  players:
    A: {battlefield: [4 Island, 3 Plains, 2 Mountain], hand: [Clone]}
    B: {battlefield: [Monica Rambeau]}
  script:
    - {by: A, cast: Clone, mana: [4 Island]}
    - resolve
    - {by: A, choose: Monica Rambeau}
    - {by: A, activate: Clone}
    - resolve
    - {expect: {Clone: {power: 3, lacks: [hexproof]}}}

- name: "Tony Stark: a Clone of the back is the back"
  players:
    A: {battlefield: [9 Island, Mountain], hand: [Tony Stark, Clone]}
  script:
    - {by: A, cast: Tony Stark, with: [The Invincible Iron Man]}
    - resolve
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Tony Stark}
    - {by: A, choose: Clone}
    - {expect: {Clone: {zone: battlefield, power: 5, types: [Artifact, Creature]}, Tony Stark: {zone: graveyard, power: 1}}}

- name: "Tony Stark: the back puts in an Equipment and wears it"
  players:
    A: {battlefield: [5 Island, Mountain], hand: [Tony Stark, Bonesplitter]}
  script:
    - {by: A, cast: Tony Stark, with: [The Invincible Iron Man]}
    - resolve
    - {until: begin_combat}
    - resolve
    - {by: A, choose: Bonesplitter}
    - {expect: {Bonesplitter: {attached_to: Tony Stark}, Tony Stark: {power: 7}}}

- name: "Blazing Crescendo: an exiled card may be played as its land side"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Blazing Crescendo], library: [Zof Consumption]}
  script:
    - {by: A, cast: Blazing Crescendo, targets: [Grizzly Bears]}
    - resolve
    - {by: A, play: Zof Consumption}
    - {expect: {Zof Consumption: {tapped: true, types: [Land]}}}

- name: "Bruse Tarl, Roving Rancher: leave to cast is no leave to play the land side"
  players:
    A: {battlefield: [2 Mountain, 2 Plains], hand: ["Bruse Tarl, Roving Rancher"], library: [Zof Consumption]}
  script:
    - {by: A, cast: "Bruse Tarl, Roving Rancher"}
    - resolve_all
    - illegal: {by: A, play: Zof Consumption}
    - {expect: {Zof Consumption: {zone: exile}, A: {count: {Ox: 0}}}}

- name: "Wrenn and Seven: a land back is not a land card in the library"
  players:
    A: {battlefield: [Wrenn and Seven], library: [Akoum Warrior, Barkchannel Pathway, Zof Consumption, "Ishgard, the Holy See"]}
  script:
    - {by: A, activate: Wrenn and Seven, ability: 1}
    - resolve
    - {expect: {A: {hand: [Barkchannel Pathway, "Ishgard, the Holy See"], graveyard: [Akoum Warrior, Zof Consumption]}}}

- name: "Strength of the Harvest: the land side needs no host"
  players:
    A: {hand: [Strength of the Harvest]}
  script:
    - {by: A, play: Strength of the Harvest}
    - {until: main2}
    - {expect: {Strength of the Harvest: {tapped: true, types: [Land]}}}

- name: "Kazuul's Fury: the land side asks for no sacrifice, and is a land entering"
  players:
    A: {battlefield: [Glyph Elemental], hand: [Kazuul's Fury]}
  script:
    - {by: A, play: Kazuul's Fury}
    - resolve_all
    - {expect: {Glyph Elemental: {zone: battlefield, power: 3}}}

- name: "Lovestruck Beast: goes on its Adventure, and is cast from exile only as the creature"
  players:
    A: {battlefield: [4 Forest], hand: [Lovestruck Beast]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {expect: {Lovestruck Beast: {zone: exile, types: [Creature]}, A: {count: {Human: 1}}}}
    - illegal: {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - {by: A, cast: Lovestruck Beast}
    - resolve
    - {expect: {Lovestruck Beast: {zone: battlefield, power: 5}}}

- name: "Lovestruck Beast: a countered Adventure goes to the graveyard"
  players:
    A: {battlefield: [4 Forest], hand: [Lovestruck Beast]}
    B: {battlefield: [4 Island], hand: [Negate, Essence Scatter]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - illegal: {by: B, cast: Essence Scatter, targets: [Lovestruck Beast]}
    - {by: B, cast: Negate, targets: [Lovestruck Beast]}
    - resolve_all
    - illegal: {by: A, cast: Lovestruck Beast}
    - {expect: {Lovestruck Beast: {zone: graveyard, types: [Creature]}}}

- name: "Garenbrig Carver: an Adventure that loses its target goes to the graveyard"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Garenbrig Carver]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Garenbrig Carver, with: [Shield's Might], targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears, Garenbrig Carver]}}}

- name: "Lovestruck Beast: exiled another way, it cannot be cast"
  players:
    A: {battlefield: [7 Forest], hand: [Lovestruck Beast]}
    B: {battlefield: [Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Lovestruck Beast}
    - resolve
    - {by: B, cast: Swords to Plowshares, targets: [Lovestruck Beast]}
    - resolve
    - illegal: {by: A, cast: Lovestruck Beast}

- name: "Garenbrig Carver: a copied Adventure leaves one card in exile"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Garenbrig Carver]}
    B: {battlefield: [3 Mountain, 4 Forest, Silvercoat Lion], hand: [Dualcaster Mage]}
  script:
    - {by: A, cast: Garenbrig Carver, with: [Shield's Might], targets: [Grizzly Bears]}
    - {by: B, cast: Dualcaster Mage}
    - resolve
    - resolve
    - {by: B, choose: [Silvercoat Lion]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}, Silvercoat Lion: {power: 4}, A: {exile: [Garenbrig Carver]}, B: {exile: []}}}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Garenbrig Carver}

- name: "Lovestruck Beast: cascade casts its Adventure for free"
  players:
    A: {battlefield: [5 Mountain, 3 Forest], hand: [Noise Marine], library: [Lovestruck Beast]}
  script:
    - {by: A, cast: Noise Marine, mana: [5 Mountain]}
    - resolve
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {by: A, cast: Lovestruck Beast}
    - resolve
    - {expect: {A: {count: {Human: 1}}, B: {life: 18}, Lovestruck Beast: {zone: battlefield}}}

- name: "Ishgard, the Holy See: played from exile after its Adventure, for the land drop"
  players:
    A: {battlefield: [5 Plains], hand: [{card: "Ishgard, the Holy See", as: town}, Forest], graveyard: [Bonesplitter]}
  script:
    - {by: A, cast: town, with: [Faith & Grief], targets: [Bonesplitter]}
    - resolve
    - {by: A, play: town}
    - illegal: {by: A, play: Forest}
    - {expect: {town: {tapped: true}, Bonesplitter: {zone: hand}}}

- name: "Ancient Ziggurat: pays for an adventurer but not for its Adventure"
  players:
    A: {battlefield: [Ancient Ziggurat], hand: [Merfolk Secretkeeper]}
  script:
    - illegal: {by: A, cast: Merfolk Secretkeeper, with: [Venture Deeper], targets: [B]}
    - {by: A, cast: Merfolk Secretkeeper}
    - resolve
    - {expect: {Merfolk Secretkeeper: {zone: battlefield}}}

- name: "Aquatic Alchemist: an Adventure in exile still counts as the turn's first sorcery"
  players:
    A: {battlefield: [Forest, Mountain, Aquatic Alchemist], hand: [Lovestruck Beast, Shock]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Aquatic Alchemist: {power: 3}}}

- name: "Thor, God of Thunder: a countered Adventure is remembered at its own mana value"
  players:
    A: {battlefield: [3 Forest, "Thor, God of Thunder"], hand: [Beanstalk Giant]}
    B: {battlefield: [2 Island], hand: [Negate]}
  script:
    - {by: A, cast: Beanstalk Giant, with: [Fertile Footsteps]}
    - {by: A, choose: B}
    - {by: B, cast: Negate, targets: [Beanstalk Giant]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Hypnotic Sprite: the instant's timing does not carry over to the creature"
  start: {active: B}
  players:
    A: {battlefield: [5 Island], hand: [Hypnotic Sprite]}
    B: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: A, cast: Hypnotic Sprite, with: [Mesmeric Glare], targets: [Grizzly Bears]}
    - resolve_all
    - illegal: {by: A, cast: Hypnotic Sprite}
    - {expect: {Hypnotic Sprite: {zone: exile}, Grizzly Bears: {zone: graveyard}}}

- name: "Whirlwing Stormbrood: its flash is not its Omen's, which is shuffled away"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears], hand: [Whirlwing Stormbrood]}
  script:
    - {until: begin_combat}
    - illegal: {by: A, cast: Whirlwing Stormbrood, with: [Dynamic Soar], targets: [Grizzly Bears]}
    - {until: main2}
    - {by: A, cast: Whirlwing Stormbrood, with: [Dynamic Soar], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5}, Whirlwing Stormbrood: {zone: library}}}

- name: "Horn of Valhalla: its Adventure takes an X"
  players:
    A: {battlefield: [5 Plains], hand: [Horn of Valhalla]}
  script:
    - {by: A, cast: Horn of Valhalla, with: [Ysgard's Call], x: 3}
    - resolve
    - {expect: {A: {count: {Soldier: 3}, exile: [Horn of Valhalla]}}}

- name: "Curious Homunculus: the back's discount is for the Adventure only"
  players:
    A: {battlefield: [Forest, Curious Homunculus], hand: [Intrepid Trufflesnout], graveyard: [3 Shock]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {until: main1}
    - illegal: {by: A, cast: Intrepid Trufflesnout}
    - {by: A, cast: Intrepid Trufflesnout, with: [Go Hog Wild], targets: [Curious Homunculus]}
    - resolve_all
    - {expect: {Curious Homunculus: {power: 6}}}

- name: "Ruthless Lawbringer: the target comes after the sacrifice, and can be answered"
  players:
    A: {battlefield: [2 Plains, Swamp, Grizzly Bears], hand: [Ruthless Lawbringer]}
    B: {battlefield: [Island, Silvercoat Lion], hand: [Unsummon]}
  script:
    - {by: A, cast: Ruthless Lawbringer}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Silvercoat Lion}
    - {expect: {stack: 1, Grizzly Bears: {zone: graveyard}}}
    - {by: B, cast: Unsummon, targets: [Silvercoat Lion]}
    - resolve_all
    - {expect: {Silvercoat Lion: {zone: hand}}}

- name: "Ruthless Lawbringer: declined, nothing triggers"
  players:
    A: {battlefield: [2 Plains, Swamp, Grizzly Bears], hand: [Ruthless Lawbringer]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Ruthless Lawbringer}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {stack: 0, Grizzly Bears: {zone: battlefield}, Silvercoat Lion: {zone: battlefield}}}

- name: "Cornered Crook: nothing triggers without an artifact"
  players:
    A: {battlefield: [5 Mountain], hand: [Cornered Crook]}
  script:
    - {by: A, cast: Cornered Crook}
    - resolve_all
    - {expect: {stack: 0, B: {life: 20}}}

- name: "Atraxa's Skitterfang: nothing triggers without a counter to remove"
  players:
    A: {battlefield: [Atraxa's Skitterfang]}
  script:
    - {until: begin_combat}
    - resolve
    - {expect: {stack: 0, Atraxa's Skitterfang: {lacks: [flying, vigilance, deathtouch, lifelink]}}}

- name: "Atraxa's Skitterfang: killed in response, it has no counter to remove"
  players:
    A: {battlefield: [{card: Atraxa's Skitterfang, counters: {oil: 3}}, Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {until: begin_combat}
    - {by: B, cast: Shock, targets: [Atraxa's Skitterfang]}
    - resolve
    - resolve
    - {expect: {stack: 0}}

- name: "Biting-Palm Ninja: the second trigger remembers the player hit"
  format: free-for-all
  players:
    A: {battlefield: [{card: Biting-Palm Ninja, counters: {menace: 1}}]}
    B: {hand: [Grizzly Bears]}
    C: {hand: [Shock, Forest]}
  script:
    - {by: A, attack: {Biting-Palm Ninja: C}}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {expect: {stack: 1, Biting-Palm Ninja: {lacks: [menace]}}}
    - resolve
    - {expect: {C: {hand: [Forest], exile: [Shock]}, B: {hand: [Grizzly Bears]}}}

- name: "Kroxa and Kunoros: four cards are not enough"
  players:
    A: {battlefield: [Kroxa and Kunoros], graveyard: [3 Shock, Grizzly Bears]}
  script:
    - {by: A, attack: [Kroxa and Kunoros]}
    - resolve
    - {expect: {stack: 0, A: {graveyard_size: 4}}}

- name: "Spider-Man, To the Rescue: tapped in response, he cannot be tapped again"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears], hand: [{card: "Spider-Man, To the Rescue", as: hero}]}
    B: {battlefield: [Island], hand: [Gigadrowse]}
  script:
    - {by: A, cast: hero}
    - resolve
    - {by: B, cast: Gigadrowse, targets: [hero]}
    - resolve
    - resolve
    - {expect: {stack: 0, Grizzly Bears: {lacks: [indestructible]}}}

- name: "Paramecia Coloniex: gone from the graveyard, it cannot be exiled"
  players:
    A: {battlefield: [Paramecia Coloniex], graveyard: [Grizzly Bears]}
    B: {battlefield: [Mountain, Swamp], hand: [Shock, Cling to Dust]}
  script:
    - {by: B, cast: Shock, targets: [Paramecia Coloniex]}
    - resolve
    - {by: B, cast: Cling to Dust, targets: [Paramecia Coloniex]}
    - resolve
    - resolve
    - {expect: {stack: 0, Grizzly Bears: {zone: graveyard}, B: {life: 23}}}

- name: "Heart-Piercer Manticore: uses the power that the creature last had"
  players:
    A: {battlefield: [4 Mountain, {card: Grizzly Bears, counters: {+1/+1: 3}}], hand: [Heart-Piercer Manticore]}
  script:
    - {by: A, cast: Heart-Piercer Manticore}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 15}}}

- name: "Cyclops Superconductor: the second trigger uses its last power"
  players:
    A: {counters: {energy: 3}, battlefield: [Mountain, Cyclops Superconductor], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Cyclops Superconductor]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 17}, A: {counters: {energy: 0}}}}

- name: "The Restoration of Eiganjo: may return the card just discarded"
  players:
    A: {battlefield: [{card: The Restoration of Eiganjo, counters: {lore: 1}}], hand: [Grizzly Bears]}
  start: {step: draw}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}

- name: "Shire Shirriff: killed under the second trigger, it exiles nothing"
  players:
    A: {battlefield: [2 Plains, Forest], hand: [Shire Shirriff, Lovestruck Beast]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Shire Shirriff}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, cast: Shock, targets: [Shire Shirriff]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {count: {Human: 0}}}}

- name: "Shire Shirriff: what the second trigger exiled comes back"
  players:
    A: {battlefield: [2 Plains, Forest], hand: [Shire Shirriff, Lovestruck Beast]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Shire Shirriff}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: B, cast: Shock, targets: [Shire Shirriff]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Brokers Hideout: bounced in response, it fetches nothing"
  players:
    A: {hand: [Brokers Hideout], library: [Forest]}
    B: {battlefield: [2 Island], hand: [Boomerang]}
  script:
    - {by: A, play: Brokers Hideout}
    - {by: B, cast: Boomerang, targets: [Brokers Hideout]}
    - resolve_all
    - {expect: {A: {life: 20, battlefield: [], hand: [Brokers Hideout]}}}

- name: "Brokers Hideout: the life comes with the second trigger"
  players:
    A: {hand: [Brokers Hideout], library: [Forest]}
  script:
    - {by: A, play: Brokers Hideout}
    - resolve
    - {expect: {stack: 1, A: {life: 20, graveyard: [Brokers Hideout]}}}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {A: {life: 21}, Forest: {tapped: true}}}

- name: "Selfcraft Mechan: no card if the second trigger loses its target"
  players:
    A: {battlefield: [4 Island, Bonesplitter, Grizzly Bears], hand: [Selfcraft Mechan]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Selfcraft Mechan}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Bonesplitter}
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 0}}}

- name: "Thousand Moons Crackshot: the second trigger meets ward"
  players:
    A: {battlefield: [3 Plains, Thousand Moons Crackshot]}
    B: {battlefield: [Tomakul Honor Guard]}
  script:
    - {by: A, attack: [Thousand Moons Crackshot]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Tomakul Honor Guard}
    - {expect: {stack: 2}}
    - resolve_all
    - {expect: {Tomakul Honor Guard: {tapped: false}}}

- name: "Itzquinth, Firstborn of Gishath: two different targets, chosen after paying"
  players:
    A: {battlefield: [2 Mountain, 2 Forest], hand: [{card: "Itzquinth, Firstborn of Gishath", as: dino}]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: dino}
    - resolve_all
    - {by: A, choose: true}
    - illegal: {by: A, choose: [dino, dino]}
    - {by: A, choose: [dino, Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, dino: {damage: 0}}}

- name: "Go-Shintai of Hidden Cruelty: the Shrines are counted again on resolution"
  players:
    A: {battlefield: [Swamp, Go-Shintai of Hidden Cruelty]}
    B: {battlefield: [Mountain, Llanowar Elves], hand: [Shock]}
  script:
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - {by: B, cast: Shock, targets: [Go-Shintai of Hidden Cruelty]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}}}

- name: "Vengeful Townsfolk: once for a sweep, and again for a later death"
  players:
    A: {battlefield: [3 Mountain, Vengeful Townsfolk, 2 Grizzly Bears, Wind Drake, Hill Giant], hand: [Pyroclasm, Shock]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve_all
    - {expect: {Vengeful Townsfolk: {power: 4}}}
    - {by: A, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Vengeful Townsfolk: {power: 5}}}

- name: "Vengeful Townsfolk: once for two creatures sacrificed together"
  players:
    A: {battlefield: [5 Swamp, Vengeful Townsfolk, Grizzly Bears, Wind Drake], hand: [Tergrid's Shadow]}
  script:
    - {by: A, cast: Tergrid's Shadow}
    - resolve
    - {by: A, choose: [Grizzly Bears, Wind Drake]}
    - resolve_all
    - {expect: {Vengeful Townsfolk: {power: 4}}}

- name: "Vengeful Townsfolk: triggers once though it dies with the others"
  players:
    A: {battlefield: [8 Mountain, Vengeful Townsfolk, Ornithopter, Grizzly Bears], hand: [Extinguisher Battleship]}
    B: {battlefield: [Bonesplitter]}
  script:
    - {by: A, cast: Extinguisher Battleship}
    - resolve
    - {by: A, choose: Bonesplitter}
    - resolve
    - {expect: {stack: 1}}

- name: "Nefarious Imp: once when it leaves with the others"
  players:
    A: {battlefield: [4 Plains, Nefarious Imp, 2 Grizzly Bears], hand: [Wrath of God]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {expect: {stack: 1}}

- name: "Nefarious Imp: twice for the two instructions of a kicked Rushing River"
  players:
    A: {battlefield: [3 Island, Nefarious Imp, Grizzly Bears, Wind Drake], hand: [Rushing River]}
  script:
    - {by: A, cast: Rushing River, with: [kicker], pay: [Island], targets: [Grizzly Bears, Wind Drake]}
    - resolve
    - {by: A, choose: []}
    - resolve
    - {expect: {stack: 2}}

- name: "Nefarious Imp: once for two targets returned together"
  players:
    A: {battlefield: [2 Island, Nefarious Imp, Grizzly Bears, Wind Drake], hand: [This Town Ain't Big Enough]}
  script:
    - {by: A, cast: This Town Ain't Big Enough, targets: [Grizzly Bears, Wind Drake]}
    - resolve
    - {expect: {stack: 1}}

- name: "Nefarious Imp: a creature and then its Aura are two events"
  players:
    A: {battlefield: [Mountain, Nefarious Imp, Grizzly Bears, {card: Lashknife, attached_to: Grizzly Bears}], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 2}}

- name: "Nefarious Imp: once for two lands sacrificed as one cost"
  players:
    A: {battlefield: [2 Plains, Nefarious Imp, Jeweled Spirit]}
  script:
    - {by: A, activate: Jeweled Spirit, pay: [2 Plains]}
    - {expect: {stack: 2}}

- name: "Marneus Calgar: one card for two tokens, and two for two storm copies"
  players:
    A: {battlefield: [10 Mountain, Marneus Calgar], hand: [Empty the Warrens, Ornithopter]}
  script:
    - {by: A, activate: Marneus Calgar}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Empty the Warrens}
    - resolve_all
    - {expect: {A: {hand_size: 3, count: {Goblin: 4}}}}

- name: "Marneus Calgar: once for a token for each card exiled"
  players:
    A: {battlefield: [4 Mountain, Marneus Calgar], hand: [Canoptek Scarab Swarm]}
    B: {graveyard: [2 Forest, Bonesplitter, Shock, Akoum Warrior]}
  script:
    - {by: A, cast: Canoptek Scarab Swarm}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Insect: 3}}}}

- name: "Mavren Fein, Dusk Apostle: one token for two Vampires, though a Bear is declared first"
  players:
    A: {battlefield: [Grizzly Bears, {card: "Mavren Fein, Dusk Apostle", as: lord}, Belligerent Guest]}
  script:
    - {by: A, attack: [Grizzly Bears, lord, Belligerent Guest]}
    - resolve_all
    - {expect: {A: {count: {Vampire: 1}}}}

- name: "Ancestor Dragon: one trigger when two players are attacked"
  format: free-for-all
  players:
    A: {battlefield: [Ancestor Dragon, Grizzly Bears]}
    C: {}
  script:
    - {by: A, attack: {Ancestor Dragon: B, Grizzly Bears: C}}
    - resolve_all
    - {expect: {A: {life: 22}}}

- name: "Grim Hireling: once for each player hit"
  format: free-for-all
  players:
    A: {battlefield: [Grim Hireling, Grizzly Bears, Wind Drake]}
    C: {}
  script:
    - {by: A, attack: {Grim Hireling: B, Grizzly Bears: C, Wind Drake: B}}
    - {until: main2}
    - {expect: {A: {count: {Treasure: 4}}}}

- name: "Keeper of Fables: once in each combat damage step"
  players:
    A: {battlefield: [Keeper of Fables, Blade-Blizzard Kitsune, Grizzly Bears]}
  script:
    - {by: A, attack: [Keeper of Fables, Blade-Blizzard Kitsune, Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {hand_size: 2}}}

- name: "Nature's Will: taps the lands of each player hit"
  format: free-for-all
  players:
    A: {battlefield: [Nature's Will, Grizzly Bears, Wind Drake, {card: Forest, tapped: true}]}
    B: {battlefield: [Island]}
    C: {battlefield: [Swamp]}
    D: {battlefield: [Plains]}
  script:
    - {by: A, attack: {Grizzly Bears: C, Wind Drake: D}}
    - {until: main2}
    - {expect: {Forest: {tapped: false}, Island: {tapped: false}, Swamp: {tapped: true}, Plains: {tapped: true}}}

- name: "Killian's Confidence: triggers once from the graveyard"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears, Wind Drake], graveyard: [Killian's Confidence]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {until: damage}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand: [Killian's Confidence]}}}

- name: "Willow Geist: an escaping spell and the cards that pay for it are two events"
  players:
    A: {battlefield: [3 Island, Willow Geist], graveyard: [Glimpse of Freedom, 5 Shock]}
  script:
    - {by: A, cast: Glimpse of Freedom, pay: [5 Shock]}
    - resolve_all
    - {expect: {Willow Geist: {power: 3}}}

- name: "Willow Geist: once for the cards delved"
  players:
    A: {battlefield: [Island, Willow Geist], hand: [Treasure Cruise], graveyard: [7 Shock]}
  script:
    - {by: A, cast: Treasure Cruise, pay: [7 Shock]}
    - resolve_all
    - {expect: {Willow Geist: {power: 2}}}

- name: "Skeleton Crew: a creature card cast as an Aura left as a creature card"
  players:
    A: {battlefield: [2 Plains, Skeleton Crew], graveyard: [Kindly Ancestor]}
  script:
    - {by: A, cast: Kindly Ancestor, targets: [Skeleton Crew]}
    - resolve_all
    - {expect: {A: {count: {Pirate: 1}}, Skeleton Crew: {has: [lifelink]}}}

- name: "Skeleton Crew: does not see itself leave the graveyard"
  rules: ["603.10a"]
  players:
    A: {battlefield: [6 Swamp], graveyard: [Skeleton Crew]}
  script:
    - {by: A, activate: Skeleton Crew}
    - resolve_all
    - {expect: {A: {battlefield: [6 Swamp, Skeleton Crew]}}}

- name: "Willow Geist: does not see itself reanimated"
  rules: ["603.10a"]
  players:
    A: {battlefield: [5 Swamp], hand: [Unbreakable Bond], graveyard: [Willow Geist]}
  script:
    - {by: A, cast: Unbreakable Bond, targets: [Willow Geist]}
    - resolve_all
    - {expect: {Willow Geist: {zone: battlefield, power: 1, has: [lifelink]}}}

- name: "Insidious Roots: a dead token is no card leaving the graveyard"
  players:
    A: {battlefield: [Forest, Mountain, Insidious Roots, Willow Geist], hand: [Lovestruck Beast, Shock]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Shock, targets: [Human]}
    - resolve_all
    - {expect: {A: {count: {Plant: 0}}, Willow Geist: {power: 1}}}

- name: "Marauding Mako: one trigger counts both cards"
  players:
    A: {battlefield: [Marauding Mako], hand: [2 Forest]}
    B: {battlefield: [3 Swamp], hand: [Mind Rot]}
  start: {active: B}
  script:
    - {by: B, cast: Mind Rot, targets: [A]}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Marauding Mako: {power: 3}}}

- name: "Cryptcaller Chariot: counts the cards discarded in cleanup"
  players:
    A: {battlefield: [Cryptcaller Chariot], hand: [10 Forest]}
  script:
    - {until: upkeep, active: B}
    - {expect: {A: {count: {Zombie: 3}, hand_size: 7}}}

- name: "Boggart Trawler: under Blood Moon its land side is an untapped Mountain"
  players:
    A: {battlefield: [Blood Moon], hand: [Boggart Trawler]}
  script:
    - {by: A, play: Boggart Trawler}
    - {expect: {A: {life: 20}, Boggart Trawler: {tapped: false, subtypes: [Mountain]}}}

- name: "Blazing Crescendo: an exiled adventurer may go on its Adventure, and then stays castable"
  players:
    A: {battlefield: [2 Mountain, 3 Forest, Grizzly Bears], hand: [Blazing Crescendo], library: [Lovestruck Beast]}
  script:
    - {by: A, cast: Blazing Crescendo, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - illegal: {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Lovestruck Beast}
    - {expect: {stack: 1}}

- name: "Lovestruck Beast: a countered Adventure that Rest in Peace exiles cannot be cast"
  players:
    A: {battlefield: [4 Forest, Rest in Peace], hand: [Lovestruck Beast]}
    B: {battlefield: [2 Island], hand: [Negate]}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - {by: B, cast: Negate, targets: [Lovestruck Beast]}
    - resolve
    - illegal: {by: A, cast: Lovestruck Beast}

- name: "Lovestruck Beast: a noncreature tax falls on the Adventure only"
  players:
    A: {battlefield: [Forest, Island], hand: [Lovestruck Beast, Merfolk Secretkeeper]}
    B: {battlefield: ["Thalia, Guardian of Thraben"]}
  script:
    - {by: A, cast: Merfolk Secretkeeper}
    - resolve
    - illegal: {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}

- name: "Brokers Hideout: the second trigger can be countered"
  players:
    A: {hand: [Brokers Hideout], library: [Forest]}
    B: {battlefield: [Island], hand: [Stifle]}
  script:
    - {by: A, play: Brokers Hideout}
    - resolve
    - {by: B, cast: Stifle, targets: [Brokers Hideout]}
    - resolve_all
    - {expect: {A: {life: 20, battlefield: [], graveyard: [Brokers Hideout]}}}

- name: "Brokers Hideout: sacrificed into exile, it still fetches"
  players:
    A: {battlefield: [Rest in Peace], hand: [Brokers Hideout], library: [Forest]}
  script:
    - {by: A, play: Brokers Hideout}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {life: 21}}}

- name: "Brokers Hideout: stolen in response, it cannot be sacrificed"
  players:
    A: {hand: [Brokers Hideout], library: [Forest]}
    B: {battlefield: [5 Mountain], hand: [Word of Seizing]}
  script:
    - {by: A, play: Brokers Hideout}
    - {by: B, cast: Word of Seizing, targets: [Brokers Hideout]}
    - resolve_all
    - {expect: {A: {life: 20}, Brokers Hideout: {zone: battlefield, controller: B}}}

- name: "Heart-Piercer Manticore: a sacrificed token's power counts"
  players:
    A: {battlefield: [4 Mountain, 3 Plains], hand: [Heart-Piercer Manticore, Lonesome Unicorn]}
  script:
    - {by: A, cast: Lonesome Unicorn, with: [Rider in Need], mana: [3 Plains]}
    - resolve
    - {by: A, cast: Heart-Piercer Manticore}
    - resolve_all
    - {by: A, choose: Knight}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Cornered Crook: the second trigger's source is the red creature"
  players:
    A: {battlefield: [5 Mountain, Bonesplitter], hand: [Cornered Crook]}
    B: {battlefield: [Commander Eesha]}
  script:
    - {by: A, cast: Cornered Crook}
    - resolve_all
    - {by: A, choose: true}
    - illegal: {by: A, choose: Commander Eesha}
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "Cornered Crook: dead before the first trigger resolves, it still deals the damage"
  players:
    A: {battlefield: [5 Mountain, Bonesplitter], hand: [Cornered Crook]}
    B: {battlefield: [Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Cornered Crook}
    - resolve
    - {by: B, cast: Swords to Plowshares, targets: [Cornered Crook]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "Slinza, the Spiked Stampede: blinked before the payment, it does not fight"
  players:
    A: {battlefield: [5 Forest, 2 Mountain, Plains], hand: [{card: "Slinza, the Spiked Stampede", as: beast}, Cloudshift]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: beast, mana: [5 Forest]}
    - resolve
    - {by: A, cast: Cloudshift, targets: [beast]}
    - resolve
    - resolve
    - {by: A, choose: false}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}}}

- name: "Paramecia Coloniex: exiles itself and puts another card on top"
  players:
    A: {battlefield: [Mountain, Paramecia Coloniex], hand: [Shock], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Paramecia Coloniex]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {library_top: [Grizzly Bears], exile: [Paramecia Coloniex]}}}

- name: "The Falcon, Airship Restored: stolen in response, it cannot be sacrificed"
  players:
    A: {battlefield: [{card: "The Falcon, Airship Restored", as: ship}, Hill Giant], graveyard: [Grizzly Bears]}
    B: {battlefield: [5 Mountain], hand: [Word of Seizing]}
  script:
    - {by: A, activate: ship, ability: crew, pay: [Hill Giant]}
    - {by: A, attack: [ship]}
    - {until: damage}
    - {by: B, cast: Word of Seizing, targets: [ship]}
    - resolve_all
    - {expect: {ship: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}

- name: "Vengeful Townsfolk: once for an overloaded Damn"
  players:
    A: {battlefield: [4 Plains, {card: Vengeful Townsfolk, counters: {indestructible: 1}}, 2 Grizzly Bears], hand: [Damn]}
  script:
    - {by: A, cast: Damn, with: [overload]}
    - resolve_all
    - {expect: {Vengeful Townsfolk: {power: 4}}}

- name: "Vengeful Townsfolk: twice for the two instructions of a kicked spell"
  players:
    A: {battlefield: [3 Plains, Mountain, Vengeful Townsfolk, Composite Golem, Grizzly Bears], hand: [Orim's Thunder]}
  script:
    - {by: A, cast: Orim's Thunder, with: [kicker], targets: [Composite Golem, Grizzly Bears]}
    - resolve_all
    - {expect: {Vengeful Townsfolk: {power: 5}}}

- name: "Marneus Calgar: once for doubled tokens"
  players:
    A: {battlefield: [6 Plains, Marneus Calgar, Doubling Season]}
  script:
    - {by: A, activate: Marneus Calgar}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Warrior: 4}}}}

- name: "Willow Geist: once for a graveyard exiled, and not for an opponent's"
  players:
    A: {battlefield: [Willow Geist, 2 Tormod's Crypt], graveyard: [2 Shock]}
    B: {graveyard: [Forest]}
  script:
    - {by: A, activate: Tormod's Crypt, targets: [B]}
    - resolve_all
    - {by: A, activate: Tormod's Crypt, targets: [A]}
    - resolve_all
    - {expect: {Willow Geist: {power: 2}}}

- name: "Willow Geist: once for three targets returned"
  players:
    A: {battlefield: [2 Forest, Willow Geist], hand: [Life from the Loam], graveyard: [Island, Swamp, Plains]}
  script:
    - {by: A, cast: Life from the Loam, targets: [Island, Swamp, Plains]}
    - resolve_all
    - {expect: {Willow Geist: {power: 2}}}

- name: "Willow Geist: sees a dredged card leave"
  players:
    A: {battlefield: [2 Island, Willow Geist], hand: [Glimpse of Freedom], graveyard: [Greater Mossdog]}
  script:
    - {by: A, cast: Glimpse of Freedom}
    - resolve
    - {by: A, choose: Greater Mossdog}
    - resolve_all
    - {expect: {Willow Geist: {power: 2}}}

- name: "Willow Geist: sees an opponent reanimate its controller's card"
  players:
    A: {battlefield: [{card: The Eldest Reborn, counters: {lore: 2}}]}
    B: {battlefield: [Willow Geist], graveyard: [Grizzly Bears]}
  start: {step: draw}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {Willow Geist: {power: 2}, Grizzly Bears: {controller: A}}}

- name: "Marauding Mako: two cards discarded for one instruction are one trigger"
  players:
    A: {battlefield: [Mountain, Marauding Mako], hand: [Faithless Looting]}
  script:
    - {by: A, cast: Faithless Looting}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Marauding Mako: {power: 3}}}

- name: "Haliya, Ascendant Cadet: a creature with a counter that dies as it tramples over counts"
  players:
    A: {battlefield: ["Haliya, Ascendant Cadet", {card: Belligerent Guest, counters: {+1/+1: 1}}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Belligerent Guest]}
    - {by: B, block: {Hill Giant: Belligerent Guest}}
    - {until: damage}
    - {by: A, choose: {Hill Giant: 3, B: 1}}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Grim Hireling: two triggers against a team"
  format: two-headed-giant
  players:
    A: {battlefield: [Grim Hireling, Grizzly Bears]}
  script:
    - {by: A, attack: {Grim Hireling: C, Grizzly Bears: D}}
    - {until: main2}
    - {expect: {A: {count: {Treasure: 4}}}}

- name: "Duelist's Heritage: once for an opponent's attack"
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Duelist's Heritage]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {by: B, choose: Wind Drake}
    - {expect: {stack: 1}}

- name: "Monica Rambeau: a token copy has both faces"
  rules: ["707.8a"]
  players:
    A: {battlefield: [5 Swamp, 4 Mountain, 3 Plains], hand: [Mordor on the March], graveyard: [Monica Rambeau]}
  script:
    - {by: A, cast: Mordor on the March, mana: [4 Swamp, Mountain]}
    - resolve_all
    - {by: A, activate: Monica Rambeau}
    - resolve
    - {expect: {Monica Rambeau: {zone: battlefield, power: 4}}}

- name: "Monica Rambeau: a Clone of the back has its mana value"
  players:
    A: {battlefield: [3 Plains, 2 Mountain], hand: [Monica Rambeau]}
    B: {battlefield: [4 Island, "Kraven, Proud Predator"], hand: [Clone]}
  script:
    - {by: A, cast: Monica Rambeau, with: ["Photon, Living Light"]}
    - resolve
    - {until: main1, active: B}
    - {by: B, cast: Clone}
    - resolve
    - {by: B, choose: Monica Rambeau}
    - {expect: {"Kraven, Proud Predator": {power: 5}}}

- name: "Thor, God of Thunder: the exiled instant may be played as its land side"
  players:
    A: {battlefield: [5 Mountain], hand: ["Thor, God of Thunder"], graveyard: [Beyeen Veil]}
  script:
    - {by: A, cast: "Thor, God of Thunder"}
    - resolve_all
    - {by: A, play: Beyeen Veil}
    - {expect: {Beyeen Veil: {tapped: true}}}

- name: "Beyeen Veil: cascade does not play its land side"
  players:
    A: {battlefield: [5 Mountain], hand: [Noise Marine], library: [Beyeen Veil]}
  script:
    - {by: A, cast: Noise Marine}
    - resolve
    - illegal: {by: A, cast: Beyeen Veil, with: [Beyeen Coast]}

- name: "Horn of Valhalla: X is 0 when its Adventure is cast for free"
  players:
    A: {battlefield: [5 Mountain], hand: [Noise Marine], library: [Horn of Valhalla]}
  script:
    - {by: A, cast: Noise Marine}
    - resolve
    - illegal: {by: A, cast: Horn of Valhalla, with: [Ysgard's Call], x: 1}
