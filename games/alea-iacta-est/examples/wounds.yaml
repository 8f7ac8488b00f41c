examples:
  Each wound state replaces the one before:
    characters:
      Vex: { attributes: { Reflexes: 7, Coordination: 8, Body: 9, Intelligence: 5, Will: 10, Technical: 6 } }
    steps:
      - { set: damage, to: 4, expect: { Reflexes: 7, stun_number: 9 } }
      - { set: damage, to: 5, expect: { Reflexes: 5, Coordination: 6, Intelligence: 5, stun_number: 8 } }
      - { set: damage, to: 9, expect: { Reflexes: 4, Coordination: 4, Intelligence: 3, Willpower: 5, stun_number: 7 } }
      - { set: damage, to: 12, expect: { Reflexes: 4, dying: no } }
      - { set: damage, to: 13, expect: { Reflexes: 3, Willpower: 4, Technical: 6, stun_number: 6, death_number: 9 } }
      - { set: damage, to: 40, expect: { Reflexes: 3, stun_number: 0, death_number: 3, dead: no } }

  41 damage is death:
    characters:
      Vex: { damage: 40, attributes: { Body: 10 } }
    steps:
      - { do: wound, with: { location: Torso, amount: 1 }, expect: { damage: 41, dead: yes } }

  A graze to the head is still doubled:
    characters:
      Vex: { attributes: { Body: 10 } }
    steps:
      - { do: wound, with: { location: Head, amount: 1 }, dice: [1], expect: { damage: 2 } }

  Of two reasons for a death save, only the worse is rolled:
    text: The arm is destroyed, which asks for a save at 6. Mortal 2 asks for one at 4.
    characters:
      Vex: { damage: 12, attributes: { Body: 6 } }
    steps:
      - { do: wound, with: { location: Left_arm, amount: 11 }, dice: [4, 1], expect: { goal: 4, dead: no } }
      - { restart: yes }
      - { do: wound, with: { location: Left_arm, amount: 11 }, dice: [5], expect: { dead: yes } }

  A big hit to the torso destroys nothing:
    characters:
      Vex: { attributes: { Body: 6 } }
    steps:
      - { do: wound, with: { location: Torso, amount: 14 }, dice: [4], expect: { damage: 12, Torso.destroyed: no } }

  The stunned try again each turn:
    characters:
      Rook: {}
      Vex: { attributes: { Body: 6 } }
    steps:
      - { fight: { Red: [Rook], Blue: [Vex] }, dice: [10, 1] }
      - { do: wound, who: Vex, with: { location: Torso, amount: 3 }, dice: [7], expect: { Vex.stunned: yes } }
      - { end: turn, dice: [7, [10, 1]], expect: { round: 2, turn: Rook, Vex.stunned: yes } }
      - { end: turn, dice: [6], expect: { turn: Vex, Vex.stunned: no } }
      - { start: Stunned, who: Vex }
      - end: fight
      - { act: come_round, who: Vex, dice: [6], expect: { stunned: no } }

  Stabilizing takes someone else, and a new wound undoes it:
    characters:
      Rook: { attributes: { Technical: 6 }, skills: { First Aid: 4 } }
      Vex: { damage: 14, attributes: { Body: 7 } }
    steps:
      - { act: stabilize, who: Vex, with: { patient: Vex }, refused: yes }
      - { act: rest, who: Vex, refused: must be stabilized }
      - { act: stabilize, dice: [3], expect: { success: no, Vex.dying: yes } }
      - { act: stabilize, dice: [4], expect: { success: yes, Vex.dying: no } }
      - { act: rest, who: Vex, expect: { damage: 13 } }
      - { do: wound, who: Vex, with: { location: Torso, amount: 1 }, dice: [7, 4], expect: { dying: yes } }

  Even a light wound heals only once it is stabilized:
    characters:
      Rook: { attributes: { Technical: 6 } }
      Vex: { damage: 2 }
    steps:
      - { act: rest, who: Vex, refused: must be stabilized }
      - { act: stabilize, dice: [2], expect: { success: yes } }
      - { act: rest, who: Vex, expect: { damage: 1 } }
      - { act: rest, who: Vex, expect: { damage: 0 } }

  Armor wears only where it is hit, and every layer there wears:
    characters:
      Vex:
        attributes: { Body: 8 }
        gear:
          - { name: Coat, armor: 10, covers: [Torso, Left arm] }
          - { name: Vest, armor: 10, covers: [Torso] }
    steps:
      - { do: wound, with: { location: Torso, amount: 11 }, dice: [1], expect: { Torso.armor: 9, Left_arm.armor: 10 } }

  New armor has none of the old one's holes:
    characters:
      Vex:
        attributes: { Body: 8 }
        gear:
          - { name: Old vest, armor: 10, covers: [Torso] }
          - { name: New vest, armor: 10, covers: [Torso], equipped: no }
    steps:
      - { do: wound, with: { location: Torso, amount: 11 }, dice: [1], expect: { Torso.armor: 9 } }
      - { set: first(gear where not equipped).equipped, to: yes, expect: { Torso.armor: 10 } }
      - { set: first(gear where name = "New vest").equipped, to: no, expect: { Torso.armor: 9 } }
