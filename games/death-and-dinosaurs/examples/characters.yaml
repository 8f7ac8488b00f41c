examples:
  Scores run from 3 to 18:
    steps:
      - { set: Strength.score, to: 18, expect: { legal: yes } }
      - { set: Strength.score, to: 19, expect: { problem: Strength is 19 } }
      - { set: Strength.score, to: 3, expect: { legal: yes } }
      - { set: Strength.score, to: 2, expect: { problem: Strength is 2 } }
      - { set: Strength.score, to: 9.5, expect: { problem: whole numbers } }

  An initiative die is a d4, a d6 or a d8:
    characters:
      Ana: { class: { name: Swift, initiative_die: d8 } }
      Bo: { class: { name: Too swift, initiative_die: d10 } }
    steps:
      - { who: Ana, expect: { warning: no } }
      - { who: Bo, expect: { warning: initiative die } }

  4d6 drops the lowest die:
    steps:
      - create: 4d6, drop the lowest
        dice: [[6, 1, 6, 6], [1, 1, 1, 1], [2, 3, 4, 5], [3, 3, 3, 3], [3, 3, 3, 3], [3, 3, 3, 3], [3, 3, 3, 3], [6, 5, 1, 1]]
        expect: { Glamor: 18, Pull: 3, Strength: 12, Willpower: 12 }

  A class gives the tiers, for nothing:
    characters:
      Ana: { class: { name: Spy, trained: [Stealth], hobby: [Charm] } }
    steps:
      - expect:
          { Stealth.tier: trained, Charm.tier: hobby, Lore.tier: untrained, Stealth.rank: 0, spent: { skill_points: 0 } }

  Points come with each level, and are kept:
    characters:
      Ana: { attributes: { Intellect: 3 } }
    steps:
      - { buy: Make a hobby, for: Lore, refused: yes, expect: { skill_points: 1, legal: yes } }
      - { set: level, to: 2, expect: { skill_points: 2 } }
      - { buy: Make a hobby, for: Lore, expect: { Lore.tier: hobby, legal: yes } }

  An untrained skill may hold ranks, and none may exceed the level:
    steps:
      - { buy: Raise rank, for: Lore, expect: { Lore.tier: untrained, Lore.rank: 1, legal: yes } }
      - { restart: yes }
      - { set: Lore.rank, to: 2, expect: { problem: no rank may exceed the level } }

  Promotion can be made to wait for rank 1:
    options: { free_promotion: no }
    steps:
      - { buy: Make a hobby, for: Stealth }
      - { buy: Train, for: Stealth, refused: needs rank 1 }
      - { buy: Raise rank, for: Stealth }
      - { buy: Train, for: Stealth, expect: { spent: { skill_points: 5 } } }

  A sheet with no history gets the cheapest order:
    text: Training first, these cost 3 + 2 of the 5 points. If rank 1 has to come first, the first alone costs 5.
    characters:
      Ana: { skills: { Stealth: { tier: trained, rank: 1 }, Lore: { tier: hobby } } }
    steps:
      - expect: { legal: yes, spent: { skill_points: 5 } }
      - { restart: yes, options: { free_promotion: no }, expect: { legal: no, spent: { skill_points: 7 } } }

  Science needs a branch, and Art a meaning:
    characters:
      Ana: { skills: { Science: { tier: hobby } } }
      Bo: { skills: { Art: { rank: 1 } } }
      Cy: { skills: { Art: { rank: 1, meaning: Bone carving }, Science: { tier: hobby, branch: soft } } }
    steps:
      - { who: Ana, expect: { problem: branch } }
      - { who: Bo, expect: { problem: meaning } }
      - { who: Cy, expect: { legal: yes } }

  A creature may lie beyond the human range:
    characters:
      Rex: { creature: yes, attributes: { Strength: { modifier: 9 } }, defense: 25, move: 40 }
    steps:
      - { check: Might, dice: [13], expect: { total: 22, success: yes, defense: 25, move: 40, legal: yes } }
