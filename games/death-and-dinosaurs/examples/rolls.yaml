examples:
  The roller picks the attribute, and the GM may add a modifier:
    characters:
      Ana: { attributes: { Pull: 7, Strength: 18 }, skills: { Intimidate: { tier: trained } } }
    steps:
      - { check: Intimidate, dice: [10], expect: { total: 9, chance: 45% } }
      - { check: Intimidate, with: { attribute: Strength }, dice: [10], expect: { total: 14, chance: 70% } }
      - { check: Intimidate, with: { bonus: -3 }, dice: [10], expect: { total: 6 } }

  A natural 20 that fails is no critical, unless criticals are automatic:
    characters:
      Ana: { skills: { Stealth: { tier: hobby } } }
      Bo: { attributes: { Willpower: 18 } }
    steps:
      - { check: Stealth, with: { bonus: -5 }, dice: [20], expect: { total: 15, success: no, flags: [] } }
      - { restart: yes, options: { criticals: automatic } }
      - { check: Stealth, with: { bonus: -5 }, dice: [20], expect: { total: 15, success: yes, flags: [critical] } }
      - { check: Thievery, dice: [20], expect: { total: 20, success: no, flags: [] } }
      - { check: Stealth, against: Bo, their: { skill: Awareness }, dice: [20, 19], expect: { success: yes } }

  The other branch of science scores no critical:
    characters:
      Ana: { attributes: { Intellect: 16 }, skills: { Science: { tier: trained, rank: 1, branch: soft } } }
    steps:
      - { check: Science, dice: [20], expect: { total: 24, flags: [critical] } }
      - { check: Science, with: { branch: hard }, dice: [20], expect: { total: 23, goal: 21, success: yes, flags: [] } }

  The opponent has no threshold:
    characters:
      Ana: { skills: { Stealth: { tier: trained } } }
      Bo: {}
    steps:
      - { check: Stealth, against: Bo, their: { skill: Awareness }, dice: [12, 12], expect: { success: no } }
      - { check: Stealth, against: Bo, their: { skill: Awareness }, dice: [12, 11], expect: { success: yes } }

  A defense roll:
    characters:
      Ana: { attributes: { Fortitude: 14, Prowess: 8 } }
    steps:
      - { check: defense, dice: [8], expect: { total: 10, goal: 10, success: no } }
      - { check: defense, dice: [9], expect: { total: 11, success: yes } }
      - { check: defense, with: { attribute: Prowess, threshold: 15 }, dice: [16], expect: { total: 15, success: no } }

  Overloading on attacks and defense rolls:
    text: A bonus is lost on skills and attacks only. A penalty doubles on every Strength roll. Defense is unchanged.
    characters:
      Ana: { attributes: { Strength: 14 }, gear: [{ name: Sack, weight: 141 }] }
      Bo: { attributes: { Strength: 6, Prowess: 8 }, gear: [{ name: Sack, weight: 61 }, Sling] }
    steps:
      - { check: defense, who: Ana, with: { attribute: Strength }, dice: [10], expect: { total: 12 } }
      - { check: defense, who: Bo, with: { attribute: Strength }, dice: [10], expect: { total: 6 } }
      - { fight: { Red: [Ana], Blue: [Bo] }, dice: [6, 1] }
      - { act: attack, dice: [9], expect: { total: 9, goal: 9, success: no } }
      - end: turn
      - { act: attack, with: { weapon: Unarmed }, dice: [10], expect: { total: 6 } }
      - { restart: yes, options: { overload_penalties: all } }
      - { check: defense, who: Bo, with: { attribute: Prowess }, dice: [10], expect: { total: 9, defense: 9 } }
      - { fight: { Red: [Ana], Blue: [Bo] }, dice: [1, 6] }
      - { act: attack, with: { weapon: Sling }, dice: [10], expect: { total: 8 } }
