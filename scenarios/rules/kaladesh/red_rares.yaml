- name: Chandra deals 2 for a land
  covers: [kld/chandra-torch-of-defiance/1]
  players:
    A: {battlefield: ["Chandra, Torch of Defiance"], library: [Forest]}
  script:
    - {by: A, activate: "Chandra, Torch of Defiance"}
    - resolve
    - expect:
        B: {life: 18}
        Forest: {zone: exile}
        "Chandra, Torch of Defiance": {counters: {loyalty: 5}}
    - illegal: {by: A, play: Forest}

- name: Chandra casts a creature during her ability, for its cost
  covers: [kld/chandra-torch-of-defiance/2, kld/chandra-torch-of-defiance/3]
  players:
    A:
      hand: [Giant Growth]
      battlefield: ["Chandra, Torch of Defiance", 2 Forest]
      library: [Grizzly Bears]
  script:
    - {by: A, activate: "Chandra, Torch of Defiance"}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {B: {life: 20}, Grizzly Bears: {zone: battlefield}}
    - illegal: {by: A, cast: Giant Growth, targets: [Grizzly Bears]}

- name: Chandra gives no later chance
  covers: [kld/chandra-torch-of-defiance/2]
  players:
    A: {battlefield: ["Chandra, Torch of Defiance", 2 Forest], library: [Grizzly Bears]}
  script:
    - {by: A, activate: "Chandra, Torch of Defiance"}
    - resolve
    - {by: A, choose: false}
    - expect: {B: {life: 18}}
    - illegal: {by: A, cast: Grizzly Bears}

- name: Chandra allows emerge
  covers: [kld/chandra-torch-of-defiance/3]
  players:
    A: {battlefield: ["Chandra, Torch of Defiance", Serra Angel, Island], library: [Wretched Gryff]}
  script:
    - {by: A, activate: "Chandra, Torch of Defiance"}
    - resolve
    - {by: A, cast: Wretched Gryff, with: [emerge], pay: [Serra Angel]}
    - resolve_all
    - expect: {Wretched Gryff: {zone: battlefield}, B: {life: 20}}

- name: Chandra's mana uses the stack and her one activation
  covers: [kld/chandra-torch-of-defiance/4]
  players:
    A: {hand: [Shock, Lightning Bolt], battlefield: ["Chandra, Torch of Defiance"]}
  script:
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {by: A, activate: "Chandra, Torch of Defiance", ability: 2}
    - expect: {stack: 1}
    - resolve
    - illegal: {by: A, activate: "Chandra, Torch of Defiance"}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - expect: {B: {life: 15}}

- name: Chandra deals 4 to a creature
  players:
    A: {battlefield: ["Chandra, Torch of Defiance"]}
    B: {battlefield: [Cowl Prowler]}
  script:
    - {by: A, activate: "Chandra, Torch of Defiance", ability: 3, targets: [Cowl Prowler]}
    - resolve
    - expect: {Cowl Prowler: {damage: 4}, "Chandra, Torch of Defiance": {counters: {loyalty: 1}}}

- name: Chandra's emblem is not red, and resolves before the spell
  covers: [kld/chandra-torch-of-defiance/5, kld/chandra-torch-of-defiance/6]
  players:
    A:
      hand: [Grizzly Bears]
      battlefield: [{card: "Chandra, Torch of Defiance", counters: {loyalty: 7}}, 2 Forest]
    B: {battlefield: [{card: Sword of War and Peace, attached_to: Cowl Prowler}, Cowl Prowler]}
  script:
    - {by: A, activate: "Chandra, Torch of Defiance", ability: 4}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - {by: A, choose: Cowl Prowler}
    - resolve
    - expect: {Cowl Prowler: {damage: 5}, Grizzly Bears: {zone: stack}}

- name: Madcap Experiment counts the artifact among the cards
  covers: [kld/madcap-experiment/1]
  players:
    A:
      hand: [Madcap Experiment]
      battlefield: [4 Mountain]
      library: [2 Forest, Bastion Mastodon, Island]
  script:
    - {by: A, cast: Madcap Experiment}
    - resolve
    - expect:
        Bastion Mastodon: {zone: battlefield}
        A: {life: 17, library_top: [Island], library_bottom: [2 Forest]}

- name: Madcap Experiment kills before anyone can act or the artifact's trigger can help
  covers: [kld/madcap-experiment/2, kld/madcap-experiment/3]
  players:
    A:
      life: 2
      hand: [Madcap Experiment]
      battlefield: [4 Mountain]
      library: [Forest, Filigree Familiar]
  script:
    - {by: A, cast: Madcap Experiment}
    - resolve
    - expect: {A: {lost: true, life: 0}}

- name: Madcap Experiment has dealt its damage by the time that the artifact's trigger waits
  covers: [kld/madcap-experiment/3]
  players:
    A: {hand: [Madcap Experiment], battlefield: [4 Mountain], library: [Forest, Filigree Familiar]}
  script:
    - {by: A, cast: Madcap Experiment}
    - resolve
    - expect: {stack: 1, A: {life: 18}}
    - resolve
    - expect: {A: {life: 20}}

- name: Madcap Experiment counts the whole library if it has no artifact
  covers: [kld/madcap-experiment/4]
  players:
    A: {hand: [Madcap Experiment], battlefield: [4 Mountain], library: [Forest], library_filler: 6}
  script:
    - {by: A, cast: Madcap Experiment}
    - resolve
    - expect: {A: {life: 13, library_size: 7}}

- name: Spark of Creativity deals damage in place of letting the card be played
  players:
    A: {hand: [Spark of Creativity], battlefield: [Mountain, 2 Forest], library: [Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Spark of Creativity, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: true}
    - expect: {Serra Angel: {damage: 2}, Grizzly Bears: {zone: exile}}
    - illegal: {by: A, cast: Grizzly Bears}

- name: Spark of Creativity exiles nothing without its target
  covers: [kld/spark-of-creativity/1]
  players:
    A: {hand: [Spark of Creativity], battlefield: [Mountain], library: [Forest]}
    B: {hand: [Unsummon], battlefield: [Grizzly Bears, Island]}
  script:
    - illegal: {by: A, cast: Spark of Creativity, targets: []}
    - {by: A, cast: Spark of Creativity, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Forest: {zone: library}}

- name: Spark of Creativity counts X as 0
  covers: [kld/spark-of-creativity/2]
  players:
    A: {hand: [Spark of Creativity], battlefield: [Mountain], library: [Altered Ego]}
    B: {battlefield: [Cowl Prowler]}
  script:
    - {by: A, cast: Spark of Creativity, targets: [Cowl Prowler]}
    - resolve
    - {by: A, choose: true}
    - expect: {Cowl Prowler: {damage: 4}}

- name: Spark of Creativity's land takes the turn's land play
  covers: [kld/spark-of-creativity/3]
  players:
    A:
      hand: [2 Spark of Creativity]
      battlefield: [Grizzly Bears, 2 Mountain]
      library: [Forest, Island]
  script:
    - {by: A, cast: Spark of Creativity, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {by: A, play: Forest}
    - {by: A, cast: Spark of Creativity, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - illegal: {by: A, play: Island}
    - {until: main1, active: A}
    - illegal: {by: A, play: Island}
    - expect: {Forest: {zone: battlefield}}

- name: Spark of Creativity's card is paid for, with kicker if you like
  covers: [kld/spark-of-creativity/4]
  players:
    A:
      hand: [Spark of Creativity, Mountain]
      battlefield: [Grizzly Bears, 5 Mountain]
      library: [Burst Lightning]
  script:
    - {by: A, cast: Spark of Creativity, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - illegal: {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - {by: A, play: Mountain}
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - resolve
    - expect: {B: {life: 16}}

- name: Spark of Creativity's creature waits for a main phase
  covers: [kld/spark-of-creativity/5]
  players:
    A:
      hand: [Spark of Creativity]
      battlefield: [Silvercoat Lion, Mountain, 2 Forest]
      library: [Grizzly Bears]
  script:
    - {by: A, cast: Spark of Creativity, targets: [Silvercoat Lion]}
    - resolve
    - {by: A, choose: false}
    - {until: begin_combat}
    - illegal: {by: A, cast: Grizzly Bears}
    - {until: main2}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}}
