- name: Act of Aggression borrows an opponent's creature but not its Equipment
  covers: [nph/act-of-aggression/2]
  players:
    A: {hand: [Act of Aggression], battlefield: [5 Mountain, Wind Drake]}
    B:
      battlefield:
        - {card: Grizzly Bears, tapped: true}
        - {card: Sickleslicer, attached_to: Grizzly Bears}
  script:
    - illegal: {by: A, cast: Act of Aggression, targets: [Wind Drake]}
    - {by: A, cast: Act of Aggression, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 16}, Sickleslicer: {controller: B, attached_to: Grizzly Bears}}
    - {until: upkeep}
    - expect: {Grizzly Bears: {controller: B}}

- name: Artillerize has eaten its artifact before anyone can respond
  covers: [nph/artillerize/1]
  players:
    A: {hand: [Artillerize], battlefield: [4 Mountain, Sickleslicer]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - illegal: {by: A, cast: Artillerize, targets: [B], pay: [Mountain]}
    - {by: A, cast: Artillerize, targets: [B], pay: [Sickleslicer]}
    - illegal: {by: B, cast: Disenchant, targets: [Sickleslicer]}
    - resolve
    - expect: {B: {life: 15}, Sickleslicer: {zone: graveyard}}

- name: Fallen Ferromancer's ability deals its damage with infect
  covers: [nph/fallen-ferromancer/1]
  players:
    A: {battlefield: [2 Fallen Ferromancer, 4 Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Fallen Ferromancer, targets: [B]}
    - {by: A, activate: Fallen Ferromancer, targets: [Grizzly Bears]}
    - resolve_all
    - expect:
        B: {life: 20, counters: {poison: 1}}
        Grizzly Bears: {damage: 0, counters: {-1/-1: 1}}

- name: Furnace Scamp is traded for 3 more damage
  players:
    A: {battlefield: [Furnace Scamp]}
  script:
    - {by: A, attack: [Furnace Scamp]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - expect: {B: {life: 16}, Furnace Scamp: {zone: graveyard}}

- name: Moltensteel Dragon takes Phyrexian mana in its cost and in its ability
  covers: [nph/phyrexian-mana-symbols/1]
  players:
    A: {hand: [Moltensteel Dragon], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Moltensteel Dragon, life: 4}
    - resolve
    - {by: A, activate: Moltensteel Dragon}
    - {by: A, activate: Moltensteel Dragon, life: 2}
    - resolve_all
    - expect: {Moltensteel Dragon: {power: 6, toughness: 4}, A: {life: 14}}

- name: Phyrexian mana is not a colour that mana can have
  covers: [nph/phyrexian-mana-symbols/6]
  players:
    A: {hand: [Gut Shot, Shock], battlefield: [Forest, Sol Ring]}
  script:
    - illegal: {by: A, cast: Gut Shot, targets: [B]}
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - resolve
    - illegal: {by: A, cast: Shock, targets: [B]}
    - expect: {A: {life: 18}, B: {life: 19}}

- name: Ogre Menial's extra power is poison
  players:
    A: {battlefield: [Ogre Menial, 2 Mountain]}
  script:
    - {by: A, activate: Ogre Menial}
    - {by: A, activate: Ogre Menial}
    - resolve_all
    - {by: A, attack: [Ogre Menial]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 2}}}

- name: Ruthless Invasion also stops a blocker that arrives later
  players:
    A: {hand: [Ruthless Invasion], battlefield: [4 Mountain, Grizzly Bears]}
    B: {hand: [Spire Monitor], battlefield: [5 Island, Phyrexian Hulk]}
  script:
    - {by: A, cast: Ruthless Invasion}
    - resolve
    - {by: B, cast: Spire Monitor}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Spire Monitor: Grizzly Bears}}
    - {by: B, block: {Phyrexian Hulk: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 20}}

- name: Scrapyard Salvo counts on resolution
  covers: [nph/scrapyard-salvo/1]
  players:
    A: {hand: [Scrapyard Salvo], battlefield: [3 Mountain, Hovermyr], graveyard: [Sol Ring, Forest]}
    B: {hand: [Shock], battlefield: [Mountain], graveyard: [Sol Ring]}
  script:
    - {by: A, cast: Scrapyard Salvo, targets: [B]}
    - {by: B, cast: Shock, targets: [Hovermyr]}
    - resolve_all
    - expect: {B: {life: 18}}

- name: Tormentor Exarch's mode is fixed on the stack, and the other takes no target
  covers: [nph/exarchs/1, nph/exarchs/3]
  players:
    A: {hand: [Tormentor Exarch], battlefield: [4 Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Tormentor Exarch}
    - resolve
    - {by: A, choose: 2}
    - {by: A, choose: Serra Angel}
    - expect: {stack: 1, Serra Angel: {toughness: 4}}
    - resolve
    - expect: {Serra Angel: {power: 4, toughness: 2}, Tormentor Exarch: {power: 2}}

- name: Tormentor Exarch can add power instead
  players:
    A: {hand: [Tormentor Exarch], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Tormentor Exarch}
    - resolve
    - {by: A, choose: 1}
    - resolve
    - expect: {Tormentor Exarch: {power: 4, toughness: 2}}

- name: Urabrask attacks at once, and opposing creatures arrive tapped
  covers: [nph/urabrask-the-hidden/1]
  players:
    A: {hand: [Urabrask the Hidden, Llanowar Elves], battlefield: [5 Mountain, Forest]}
    B: {hand: [Spire Monitor], battlefield: [5 Island]}
  script:
    - {by: A, cast: Urabrask the Hidden}
    - resolve
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: A, attack: [Urabrask the Hidden, Llanowar Elves]}
    - {by: B, cast: Spire Monitor}
    - resolve
    - {until: main2}
    - expect: {Spire Monitor: {tapped: true, lacks: [haste]}, B: {life: 15}}

- name: Victorious Destruction takes a land and 1 life
  players:
    A: {hand: [Victorious Destruction], battlefield: [5 Mountain]}
    B: {battlefield: [Forest, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Victorious Destruction, targets: [Grizzly Bears]}
    - {by: A, cast: Victorious Destruction, targets: [Forest]}
    - resolve
    - expect: {B: {life: 19, graveyard: [Forest]}}

- name: Whipflare spares artifact creatures
  players:
    A: {hand: [Whipflare], battlefield: [2 Mountain, Grizzly Bears]}
    B: {battlefield: [Hovermyr, Serra Angel]}
  script:
    - {by: A, cast: Whipflare}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}, Hovermyr: {damage: 0}, Serra Angel: {damage: 2}}

- name: Under Bludgeon Brawl an artifact equips for its mana value and keeps its own abilities
  covers: [nph/bludgeon-brawl/1]
  players:
    A:
      hand: [Gremlin Mine]
      battlefield: [Bludgeon Brawl, Pristine Talisman, Grizzly Bears, 3 Wastes]
    B: {battlefield: [Mindcrank]}
  script:
    - illegal:
        by: A
        activate: Pristine Talisman
        ability: equip
        targets: [Grizzly Bears]
        mana: [2 Wastes]
    - {by: A, activate: Pristine Talisman, ability: equip, targets: [Grizzly Bears], mana: [3 Wastes]}
    - resolve
    - {by: A, cast: Gremlin Mine}
    - expect:
        A: {life: 21}
        Grizzly Bears: {power: 5, toughness: 2}
        Pristine Talisman: {types: [Artifact], subtypes: [Equipment]}
        Mindcrank: {subtypes: [Equipment]}

- name: Bludgeon Brawl skips creatures and true Equipment
  players:
    A: {battlefield: [Bludgeon Brawl, Hovermyr, {card: Sickleslicer, attached_to: Hovermyr}]}
  script:
    - expect: {Hovermyr: {power: 3, subtypes: [Myr], lacks: [equip]}}

- name: An animated Equipment cannot be attached
  covers: [nph/bludgeon-brawl/2]
  players:
    A: {battlefield: [Bludgeon Brawl, March of the Machines, Sickleslicer, Grizzly Bears, 4 Wastes]}
  script:
    - {by: A, activate: Sickleslicer, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - expect: {Sickleslicer: {attached_to: null}, Grizzly Bears: {power: 2}}

- name: A bludgeon falls off when it is crewed, and another when Bludgeon Brawl goes
  covers: [nph/bludgeon-brawl/3]
  players:
    A:
      hand: [Disenchant]
      battlefield: [Bludgeon Brawl, Sky Skiff, Mindcrank, Grizzly Bears, 6 Plains]
  script:
    - {by: A, activate: Sky Skiff, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Mindcrank, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 6}}
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Grizzly Bears]}
    - resolve
    - expect:
        Grizzly Bears: {power: 4}
        Sky Skiff: {zone: battlefield, attached_to: null, subtypes: [Vehicle]}
    - {by: A, cast: Disenchant, targets: [Bludgeon Brawl]}
    - resolve
    - expect:
        Grizzly Bears: {power: 2}
        Mindcrank: {zone: battlefield, attached_to: null, subtypes: []}

- name: An Aura made an artifact moves by equip, within what it may enchant
  covers: [nph/bludgeon-brawl/4]
  players:
    A:
      hand: [Argent Mutation, Apostle's Blessing]
      battlefield:
        - Bludgeon Brawl
        - 5 Island
        - 2 Plains
        - Grizzly Bears
        - Wind Drake
        - {card: Defensive Stance, attached_to: Grizzly Bears}
  script:
    - {by: A, cast: Argent Mutation, targets: [Defensive Stance], mana: [3 Island]}
    - resolve
    - {by: A, activate: Defensive Stance, ability: equip, targets: [Wind Drake], mana: [Island]}
    - resolve
    - expect:
        Defensive Stance: {subtypes: [Aura, Equipment], attached_to: Wind Drake}
        Wind Drake: {power: 2, toughness: 3}
        Grizzly Bears: {power: 2, toughness: 2}
    - {by: A, cast: Apostle's Blessing, targets: [Wind Drake]}
    - resolve
    - {by: A, choose: blue}
    - expect: {Defensive Stance: {zone: graveyard}}

- name: An Aura for artifacts stays put when equipped to a creature that is not one
  covers: [nph/bludgeon-brawl/4]
  players:
    A:
      hand: [Argent Mutation]
      battlefield:
        - Bludgeon Brawl
        - 4 Island
        - Grizzly Bears
        - Hovermyr
        - {card: Viridian Harvest, attached_to: Hovermyr}
  script:
    - {by: A, cast: Argent Mutation, targets: [Viridian Harvest]}
    - resolve
    - {by: A, activate: Viridian Harvest, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - expect: {Viridian Harvest: {attached_to: Hovermyr}, Hovermyr: {power: 2}}

- name: Rage Extractor counts each Phyrexian symbol as one, of any colour and however paid
  covers: [nph/rage-extractor/1, nph/rage-extractor/2]
  players:
    A:
      hand: [Thundering Tanadon, Gitaxian Probe, Immolating Souleater]
      battlefield: [Rage Extractor, 6 Forest, Island]
  script:
    - {by: A, cast: Thundering Tanadon, life: 4, mana: [4 Forest]}
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {life: 14}}
    - {by: A, cast: Gitaxian Probe, targets: [B]}
    - {by: A, choose: B}
    - resolve_all
    - {by: A, cast: Immolating Souleater}
    - expect: {stack: 1, B: {life: 13}}

- name: Volt Charge proliferates after its damage, and not at all if its target is gone
  covers: [nph/volt-charge/1]
  players:
    A: {hand: [2 Volt Charge], battlefield: [6 Mountain]}
    B: {counters: {poison: 1}, hand: [Unsummon], battlefield: [Island, Grizzly Bears]}
  script:
    - {by: A, cast: Volt Charge, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {stack: 0, B: {counters: {poison: 1}}}
    - {by: A, cast: Volt Charge, targets: [B]}
    - resolve
    - {by: A, choose: [B]}
    - expect: {B: {life: 17, counters: {poison: 2}}}
