# Each example is played by `rulewright validate`. Dice are listed in the order rolled.
# "Flat" is the attribute, the skill and any bonuses, added together.

examples:
  1. Meeting the target succeeds:
    characters:
      Rook: { attributes: { Coordination: 7 }, skills: { Handgun: 4 } }
    steps:
      - { check: Handgun, with: { target: 15 }, dice: [4], expect: { total: 15, success: yes } }
      - { check: Handgun, with: { target: 15 }, dice: [3], expect: { total: 14, success: no } }

  2. Tens go on:
    characters:
      Rook: { attributes: { Coordination: 5 }, skills: { Handgun: 3 } }
    steps:
      - { check: Handgun, with: { target: 30 }, dice: [10, 10, 3], expect: { total: 31, success: yes } }

  3. A 1 on an extra die just adds 1:
    characters:
      Rook: { attributes: { Coordination: 5 }, skills: { Handgun: 4 } }
    steps:
      - { check: Handgun, with: { target: 20 }, dice: [10, 1], expect: { total: 20, success: yes, flags: [] } }

  4. The penalty die:
    characters:
      Rook: { attributes: { Coordination: 8, Luck: 5 }, skills: { Handgun: 4 } }
    steps:
      - { check: Handgun, with: { target: 10 }, dice: [1, 4], expect: { total: 9, success: no, flags: [], told: no } }
      - { check: Handgun, with: { target: 10 }, dice: [1, 5], expect: { total: 8, success: no, flags: [luck], told: yes } }
      - { check: Handgun, with: { target: 10 }, dice: [1, 1], expect: { total: 12, success: yes, flags: [] } }

  5. Bad luck can come with a success:
    characters:
      Rook: { attributes: { Coordination: 10, Luck: 2 }, skills: { Handgun: 8 } }
    steps:
      - { check: Handgun, with: { target: 15 }, dice: [1, 2], expect: { total: 17, success: yes, flags: [luck] } }

  6. The penalty die does not explode:
    characters:
      Rook: { attributes: { Coordination: 2, Luck: 10 } }
    steps:
      - { check: Handgun, dice: [1, 10], expect: { total: -7, flags: [luck] } }
      - { restart: yes, options: { penalty_explodes: yes } }
      - { check: Handgun, dice: [1, 10, 4], expect: { total: -11, flags: [luck] } }

  7. Combat Sense:
    characters:
      Rook:
        attributes: { Reflexes: 7, Body: 6, Intelligence: 6 }
        skills: { Awareness: 3 }
        advantages: { Combat Sense: 5 }
      Vex: {}
    steps:
      - { check: Awareness, with: { in_combat: yes }, dice: [4], expect: { total: 16 } }
      - { check: Awareness, dice: [4], expect: { total: 13 } }
      - fight: { Red: [Rook], Blue: [Vex] }
        dice: [10, 1]
        expect: { initiative_bonus: +2, initiative: 19, run: 23 }
      - { check: Awareness, dice: [4], expect: { total: 16 } }

  8. Circumstances and spending Luck:
    characters:
      Rook: { attributes: { Coordination: 8, Luck: 6 }, skills: { Handgun: 4 } }
    steps:
      - &in_poor_light
        check: Handgun
        with: { target: 15, circumstance: 3, luck: 2 }
        dice: [4]
        expect: { goal: 18, total: 18, success: yes, luck_left: 4 }
      - { check: Handgun, dice: [1, 5], expect: { flags: [] } }
      - { restart: yes, options: { luck_compared: unspent } }
      - *in_poor_light
      - { check: Handgun, dice: [1, 5], expect: { flags: [luck] } }

  Luck can be spent after the roll:
    options: { luck_timing: after }
    characters:
      Rook: { attributes: { Coordination: 8, Luck: 5 }, skills: { Handgun: 6 } }
    steps:
      - { check: Handgun, with: { target: 25 }, dice: [5], expect: { success: no, luck_left: 5, chance: 50% } }
      - { check: Handgun, with: { target: 25 }, dice: [8], choices: [keep], expect: { success: no, luck_left: 5 } }
      - { check: Handgun, with: { target: 25 }, dice: [8], expect: { total: 25, success: yes, luck_left: 2 } }

  9. Melee:
    characters:
      Rook: { attributes: { Coordination: 8, Body: 8 }, skills: { Brawling: 4 } }
      Vex: { attributes: { Reflexes: 7, Body: 6 }, skills: { Dodge: 5 } }
    steps:
      - &duel { fight: { Red: [Rook], Blue: [Vex] }, dice: [10, 1] }
      - { act: strike, with: { weapon: Kick }, dice: [6, 6], expect: { total: 18, their_total: 18, success: no } }
      - { restart: yes }
      - *duel
      - act: strike
        with: { weapon: Kick }
        dice: [[7, 6], 3, 4, 6]
        expect:
          success: yes
          rolled: { location: Torso, hit: 5 }
          Vex.damage: 3
          wound_state(Vex.damage): Light
          Vex.stunned: no

  10. Range, and a second action:
    characters:
      Rook:
        attributes: { Coordination: 8 }
        skills: { Handgun: 6 }
        gear: [{ name: Pistol, skill: Handgun, damage: 1d6, range: 50, shots: 10 }]
      Vex: { attributes: { Body: 8 } }
    steps:
      - *duel
      - { act: shoot, distance: 13, dice: [6, 3, 1, 1], expect: { said: medium, goal: 20, total: 20, success: yes } }
      - { act: shoot, distance: 13, dice: [8], expect: { goal: 23, total: 22, success: no } }
      - { act: shoot, distance: 101, refused: reaches 100 meters }

  11. Armor wears down:
    characters:
      Vex: { attributes: { Body: 8 }, gear: [{ name: Vest, armor: 10, covers: [Torso] }] }
    steps:
      - { do: wound, with: { location: Torso, amount: 10 }, expect: { damage: 0, Torso.armor: 10 } }
      - { do: wound, with: { location: Torso, amount: 11 }, dice: [8], expect: { damage: 1, Torso.armor: 9, stunned: no } }
      - do: wound
        with: { location: Torso, amount: 16 }
        dice: [8]
        expect: { damage: 5, Torso.armor: 8, wound_state(damage): Serious, stunned: yes }

  12. Heads and limbs:
    characters:
      Vex: { attributes: { Body: 6 } }
    steps:
      - { do: wound, with: { location: Head, amount: 6 }, dice: [1], expect: { damage: 8, dead: no } }
      - { restart: yes, options: { head_doubling: before_btm } }
      - { do: wound, with: { location: Head, amount: 6 }, expect: { damage: 10, dead: yes } }
      - { restart: yes }
      - { do: wound, with: { location: Head, amount: 7 }, expect: { damage: 10, dead: yes } }
      - { restart: yes }
      - { do: wound, with: { location: Right_leg, amount: 10 }, dice: [1], expect: { damage: 8, Right_leg.destroyed: no } }
      - { restart: yes }
      - do: wound
        with: { location: Right_leg, amount: 11 }
        dice: [6, 5]
        expect: { damage: 9, Right_leg.destroyed: yes, dead: no, stunned: yes }

  13. A Mortal wound:
    characters:
      Rook: { attributes: { Technical: 6 }, skills: { First Aid: 4 } }
      Vex: { damage: 17, attributes: { Body: 7, Reflexes: 8, Coordination: 7, Intelligence: 5, Willpower: 4 } }
    steps:
      - who: Vex
        expect: { wound_state(damage): Mortal 1, Reflexes: 3, Coordination: 3, Intelligence: 2, Willpower: 2, run: 25 }
      - *duel
      - { end: turn, dice: [6], expect: { turn: Vex, Vex.dead: no } }
      - { end: turn, dice: [10, 1], expect: { turn: Rook } }
      - { end: turn, dice: [7, 10], expect: { Vex.dead: yes, winner: Red } }
      - { restart: yes }
      - *duel
      - { act: stabilize, dice: [7], expect: { total: 17, goal: 17, success: yes, Vex.dying: no } }
      - { end: turn, expect: { turn: Vex } }

  14. Automatic fire:
    text: The plates stop every round, so each one takes only a location and a damage die.
    characters:
      Rook:
        attributes: { Coordination: 8 }
        skills: { Rifle: 4 }
        gear: [{ name: Gun, skill: Rifle, damage: 1d6, range: 100, shots: 30, rate: 30 }]
      Vex: { gear: [{ name: Plates, armor: 20, covers: [Torso] }] }
    steps:
      - *duel
      - act: burst
        distance: 50
        dice: [5, 3, [2, 6], [2, 6]]
        expect: { goal: 17, success: yes, rolled: { landed: 2 }, Gun.ammo: 27 }
      - { restart: yes }
      - *duel
      - act: full_auto
        with: { rounds: 30 }
        distance: 25
        dice: [6, [2, 6], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6]]
        expect: { goal: 12, rolled: { landed: 6 }, Gun.ammo: 0 }
      - { restart: yes }
      - *duel
      - { act: full_auto, with: { rounds: 30 }, distance: 50, dice: [10, 1], expect: { goal: 23, total: 23, rolled: { landed: 0 } } }
      - { restart: yes }
      - *duel
      - act: full_auto
        with: { rounds: 10 }
        distance: 25
        dice: [[10, 10, 2], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6], [2, 6]]
        expect: { goal: 14, total: 34, rolled: { landed: 10 }, Gun.ammo: 20 }
