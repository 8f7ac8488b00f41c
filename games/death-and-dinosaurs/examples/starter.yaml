examples:
  Hit points come from the class and Fortitude:
    characters:
      Ana: { class: { name: Tourist }, attributes: { Fortitude: 13 } }
      Bo: { class: Bulwark, attributes: { Fortitude: 14 } }
    steps:
      - { who: Ana, expect: { max_hp: 13, money: 100 } }
      - { who: Bo, expect: { max_hp: 20 } }
      - { who: Bo, set: level, to: 2, expect: { max_hp: 28 } }

  A night's rest:
    characters:
      Ana: { level: 2, hp: 0, attributes: { Fortitude: 14 } }
      Bo: { hp: 1, attributes: { Fortitude: 3 } }
    steps:
      - { act: rest, who: Ana, expect: { hp: 4 } }
      - { act: rest, who: Bo, expect: { hp: 2 } }
      - { act: rest, who: Bo }
      - { act: rest, who: Bo, expect: { hp: 3 } }

  Medicine helps once after each fight:
    characters:
      Ana: { skills: { Medicine: { tier: trained } } }
      Bo: { hp: 2 }
    steps:
      - &duel { fight: { Red: [Ana], Blue: [Bo] }, dice: [6, 1] }
      - end: fight
      - { act: treat, with: { patient: Bo }, dice: [11, 5], expect: { Bo.hp: 7 } }
      - { act: treat, with: { patient: Bo }, refused: once after each fight }

  Abilities change initiative, Defense and Guard:
    characters:
      Ana: { class: Outrider }
      Bo: { class: Bulwark, gear: [Frill shield] }
      Cy: { class: Tail Dancer }
    steps:
      - { fight: { Red: [Ana], Blue: [Bo, Cy] }, dice: [1, 4, 2], expect: { Ana.initiative: 3, Cy.defense: 12 } }
      - { act: guard, who: Bo, dice: [2], expect: { defense: 16 } }

  Only one armor is worn:
    characters:
      Ana: { gear: [Hide coat, Scute mail] }
    steps:
      - expect: { problem: one armor }
      - { set: Hide_coat.equipped, to: no, expect: { legal: yes, defense: 12, load: 33 } }

  A spell with a rolled duration:
    characters: { Ana: { class: Hexer }, Bo: {} }
    steps:
      - *duel
      - { act: Amber Skin, dice: [2], expect: { defense: 13, Amber_Skin.uses_left: 1 } }
      - end: turn
      - { end: turn, expect: { round: 2, Ana.defense: 13 } }
      - end: turn
      - { end: turn, expect: { round: 3, Ana.defense: 10 } }
      - end: fight
      - { act: rest, expect: { Amber_Skin.uses_left: 2 } }

  A spell with a rolled area:
    text: The fire does 7 out to 3 yards. Bo fails the defense roll, Cy passes it, and Di is too far away.
    characters: { Ana: { class: Hexer }, Bo: {}, Cy: {}, Di: {} }
    steps:
      - fight: { Red: [Ana], Blue: [Bo, Cy, Di] }
        at: { Ana: [0, 0], Bo: [20, 0], Cy: [23, 0], Di: [24, 0] }
        dice: [6, 3, 2, 1]
      - { act: Cinder Bloom, with: { target: Bo }, dice: [[3, 4], 3, 12, 13], expect: { Bo.hp: 3, Cy.hp: 7, Di.hp: 10 } }

  A spell on the mind is an opposed roll:
    characters: { Ana: { class: Hexer, level: 2 }, Bo: {} }
    steps:
      - *duel
      - { act: Borrowed Seconds, dice: [14, 9, 5], expect: { Ana.initiative: 11, Bo.initiative: -4 } }
      - { end: fight, expect: { Ana.effects: [], Bo.effects: [] } }

  A tonic is used up:
    characters:
      Ana: { hp: 1, gear: [Ginkgo tonic] }
    steps:
      - { act: Ginkgo tonic, dice: [6], expect: { hp: 7, Ginkgo_tonic.quantity: 0 } }
      - { act: Ginkgo tonic, refused: none left }
