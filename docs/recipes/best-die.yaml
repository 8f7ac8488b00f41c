name: Best die
text: Roll a handful of d6s, and read the best of them.

groups:
  talents:
    fields:
      dots: { type: number, min: 0, max: 4, show: pips }
    entries: [Sneak, Sway, Scrap]

checks:
  act:
    text: Roll a d6 for each dot. With no dots, roll two and keep the lower.
    inputs:
      talent: { type: talents, optional: yes }
      pool: { label: Dice, type: number, default: talent.dots, min: 0, max: 12, whole: yes }
    pools:
      dice: (if pool = 0 then 2 else pool)d6
    roll: if pool = 0 then lowest(dice) else highest(dice)
    outcomes:
      critical: { when: pool > 0 and count(dice where face = 6) >= 2, text: "You do it, and gain an edge." }
      full: { when: total = 6, text: You do it. }
      partial: { when: total >= 4, text: "You do it, at a price." }
      bad: { when: otherwise, text: It goes wrong. }
    success: outcome != bad

examples:
  Two dice:
    steps:
      - { check: act, with: { pool: 2 }, dice: [6, 6], expect: { outcome: critical, said: an edge } }
      - { check: act, with: { pool: 2 }, dice: [2, 6], expect: { outcome: full } }
      - { check: act, with: { pool: 2 }, dice: [5, 1], expect: { outcome: partial } }
      - { check: act, with: { pool: 2 }, dice: [3, 3], expect: { outcome: bad, chance: { critical: 2.8%, bad: 25% } } }
  No dots is never critical:
    steps:
      - { check: Sneak, dice: [6, 6], expect: { outcome: full } }
      - { check: Sneak, dice: [6, 2], expect: { outcome: bad } }
