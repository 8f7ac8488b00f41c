# Each example is played by `rulewright validate`. Dice are listed in the order rolled.

examples:
  1. Rolling a character:
    steps:
      - create: Roll in order
        dice: [[1, 1, 1], [1, 2, 2], [2, 2, 3], [3, 3, 3], [4, 4, 3], [4, 4, 4], [6, 6, 5], [6, 6, 6]]
        expect:
          Glamor.modifier: -4
          Pull.modifier: -2
          Strength.modifier: -1
          Prowess.modifier: 0
          Fortitude.modifier: 0
          Alacrity.modifier: +1
          Intellect.modifier: +3
          Willpower.modifier: +4
          defense: 10
          move: 12
          load_limit: 70
          max_load: 140
          skill_points: 8

  2. A roll has to be higher than the threshold:
    characters:
      Ana:
        attributes: { Prowess: 12 }
        skills: { Stealth: { tier: trained, rank: 1 }, Thievery: { tier: hobby, rank: 1 } }
    steps:
      - { check: Stealth, dice: [8], expect: { total: 10, success: no } }
      - { check: Stealth, dice: [9], expect: { total: 11, success: yes } }
      - { check: Thievery, dice: [13], expect: { total: 15, success: no } }
      - { check: Thievery, dice: [14], expect: { total: 16, success: yes } }

  3. An untrained skill needs 22, and scores no critical:
    characters:
      Ana: { attributes: { Prowess: 12 } }
      Bo: { attributes: { Prowess: 14 } }
    steps:
      - { check: Stealth, who: Ana, dice: [20], expect: { total: 21, success: no, flags: [] } }
      - { check: Stealth, who: Bo, dice: [20], expect: { total: 22, success: yes, flags: [] } }

  4. Natural 20s and 1s:
    characters:
      Ana: { attributes: { Prowess: 3 }, skills: { Stealth: { tier: hobby } } }
      Bo: { level: 6, attributes: { Prowess: 18 }, skills: { Stealth: { tier: trained, rank: 6 } } }
    steps:
      - { check: Stealth, who: Ana, dice: [20], expect: { total: 16, success: yes, flags: [critical] } }
      - { check: Stealth, who: Bo, dice: [1], expect: { total: 11, success: yes, flags: [] } }

  5. An opposed roll has to beat the opponent and the threshold:
    characters:
      Ana: { attributes: { Prowess: 16 }, skills: { Stealth: { tier: hobby }, Thievery: { tier: trained } } }
      Bo: { attributes: { Willpower: 14 } }
    steps:
      - &sneak
        check: Stealth
        against: Bo
        their: { skill: Awareness }
        dice: [11, 4]
        expect: { total: 14, their_total: 6, success: no }
      - { <<: *sneak, dice: [14, 15], expect: { total: 17, their_total: 17, success: no } }
      - { <<: *sneak, dice: [14, 14], expect: { total: 17, their_total: 16, success: yes } }
      - { <<: *sneak, check: Thievery, dice: [9, 11], expect: { total: 12, their_total: 13, success: no } }

  6. Initiative is rolled once:
    characters:
      Ana: { class: { name: Quick, initiative_die: d8 }, attributes: { Prowess: 16, Alacrity: 8 } }
      Bo: { class: { name: Steady, initiative_die: d6 }, attributes: { Prowess: 10, Alacrity: 15 } }
      Cy: { class: { name: Slow, initiative_die: d4 }, attributes: { Prowess: 3, Alacrity: 18 } }
    steps:
      - fight: { Red: [Ana], Blue: [Bo, Cy] }
        dice: [3, 6, 1]
        expect: { Ana.initiative: 6, Bo.initiative: 6, Cy.initiative: -3, order: [Bo, Ana, Cy], turn: Bo }
      - { end: turn, expect: { turn: Ana } }
      - { end: turn, expect: { turn: Cy } }
      - { end: turn, expect: { round: 2, order: [Bo, Ana, Cy], turn: Bo } }
      - { restart: yes, options: { initiative_attribute: alacrity } }
      - { fight: { Red: [Ana], Blue: [Bo, Cy] }, dice: [3, 6, 1], expect: { order: [Bo, Cy, Ana] } }

  7. An attack has to be higher than Defense:
    characters:
      Ana:
        attributes: { Strength: 12 }
        skills: { Melee Combat: { tier: hobby, rank: 1 } }
        gear: [{ name: Sword, skill: Melee Combat, damage: 1d8 }]
      Bo: { attributes: { Prowess: 14 }, gear: [{ name: Coat, defense: 1 }] }
    steps:
      - &duel { fight: { Red: [Ana], Blue: [Bo] }, dice: [6, 1] }
      - { act: attack, dice: [11], expect: { Bo.defense: 13, total: 13, success: no, Bo.hp: 10 } }
      - { restart: yes }
      - *duel
      - { act: attack, dice: [12, 5], expect: { total: 14, success: yes, rolled: { damage: 5 }, Bo.hp: 5 } }
      - { restart: yes, options: { attacks_need_threshold: yes } }
      - *duel
      - { act: attack, dice: [12], expect: { total: 14, success: no, Bo.hp: 10 } }

  8. The soft style and Guard:
    characters:
      Ana: { level: 2, attributes: { Prowess: 12 }, skills: { Unarmed Combat: { rank: 2, style: soft } } }
      Bo: {}
      Cy: {}
    steps:
      - { fight: { Red: [Ana], Blue: [Bo, Cy] }, dice: [6, 2, 1], expect: { defense: 13 } }
      - { act: guard, dice: [4], expect: { defense: 17 } }
      - end: turn
      - { act: attack, who: Bo, dice: [17], expect: { total: 17, success: no } }
      - end: turn
      - { act: attack, who: Cy, dice: [18, 1], expect: { total: 18, success: yes } }
      - { end: turn, expect: { turn: Ana, Ana.defense: 13 } }
      - end: turn
      - { act: attack, who: Bo, dice: [14, 1], expect: { total: 14, success: yes } }

  9. The hard style:
    characters:
      Ana:
        hp: 3
        attributes: { Strength: 14, Prowess: 14 }
        gear:
          - { name: Sword, skill: Melee Combat, damage: 1d8 }
          - { name: Bow, skill: Ranged Combat, damage: 1d6, range: 60 }
      Bo: { level: 3, attributes: { Prowess: 12 }, skills: { Unarmed Combat: { rank: 3, style: hard } } }
    steps:
      - *duel
      - act: attack
        with: { weapon: Sword }
        dice: [9]
        expect: { Bo.defense: 11, total: 11, success: no, hp: 0, winner: Blue }
      - { restart: yes }
      - *duel
      - { act: attack, with: { weapon: Sword }, dice: [10, 4], expect: { total: 12, success: yes, hp: 3, Bo.hp: 6 } }
      - { restart: yes }
      - *duel
      - { act: attack, with: { weapon: Bow }, distance: 30, dice: [2], expect: { success: no, hp: 3 } }
      - { restart: yes, options: { hard_style: any } }
      - *duel
      - { act: attack, with: { weapon: Bow }, distance: 30, dice: [2], expect: { success: no, hp: 0 } }

  10. Carrying too much:
    characters:
      Ana:
        attributes: { Strength: 14 }
        skills: { Might: { tier: trained, rank: 1 } }
        gear: [{ name: Sack, weight: 140 }]
      Bo:
        class: { name: Porter, trained: [Might, Stealth] }
        attributes: { Strength: 6, Prowess: 8 }
        skills: { Might: 1, Stealth: 1 }
        gear: [{ name: Sack, weight: 60 }]
    steps:
      - { check: Might, dice: [8], expect: { total: 11, success: yes } }
      - { set: Sack.weight, to: 141 }
      - { check: Might, dice: [8], expect: { total: 9, success: no } }
      - { set: Sack.weight, to: 280, expect: { legal: yes } }
      - { set: Sack.weight, to: 281, expect: { legal: no, problem: 281 lb } }
      - { check: Might, who: Bo, dice: [13], expect: { total: 12 } }
      - { set: Sack.weight, who: Bo, to: 61 }
      - { check: Might, who: Bo, dice: [13], expect: { total: 10 } }
      - { check: Stealth, who: Bo, dice: [11], expect: { total: 11, success: yes } }
      - { restart: yes, options: { overload_penalties: all } }
      - { set: Sack.weight, who: Bo, to: 61 }
      - { check: Stealth, who: Bo, dice: [11], expect: { total: 10, success: no } }

  11. The order of purchases matters:
    characters:
      Ana: { level: 1 }
      Bo: { level: 3 }
    steps:
      - { buy: Make a hobby, for: Stealth }
      - { buy: Train, for: Stealth }
      - { buy: Raise rank, for: Stealth, expect: { Stealth.tier: trained, Stealth.rank: 1, spent: { skill_points: 3 } } }
      - { buy: Raise rank, for: Stealth, refused: No rank may exceed the level }
      - { restart: yes }
      - { buy: Make a hobby, for: Stealth }
      - { buy: Raise rank, for: Stealth }
      - { buy: Train, for: Stealth, expect: { Stealth.tier: trained, Stealth.rank: 1, spent: { skill_points: 5 } } }
      - { buy: Make a hobby, who: Bo, for: Stealth }
      - { buy: Raise rank, who: Bo, for: Stealth }
      - { buy: Raise rank, who: Bo, for: Stealth }
      - { buy: Raise rank, who: Bo, for: Stealth, expect: { spent: { skill_points: 5 } } }
      - { buy: Train, who: Bo, for: Stealth, expect: { spent: { skill_points: 11 } } }

  12. Moving and acting:
    characters:
      Ana: { attributes: { Alacrity: 13 } }
      Bo: {}
    steps:
      - *duel
      - move: 13
      - { act: attack, dice: [2], expect: { success: no } }
      - { restart: yes }
      - *duel
      - move: 14
      - { act: attack, refused: none is left this turn }
      - { restart: yes }
      - *duel
      - { move: 27, refused: only 26 }
      - { move: 26, expect: { movement_left: 0, actions_left: 0 } }

  13. Styles and branches:
    characters:
      Ana: { skills: { Unarmed Combat: { rank: 1 } } }
      Bo: { level: 2, attributes: { Intellect: 16 }, skills: { Science: { tier: trained, rank: 2, branch: hard } } }
    steps:
      - expect: { legal: no, problem: style }
      - { set: Unarmed_Combat.style, to: soft, expect: { legal: yes } }
      - { check: Science, who: Bo, with: { branch: hard }, dice: [18], expect: { total: 23, success: yes } }
      - { check: Science, who: Bo, with: { branch: soft }, dice: [18], expect: { total: 21, success: no } }
