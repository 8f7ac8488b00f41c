name: Barrow Road
text: Rob the old kings' graves, and carry out what you can. Roll a d20 at or under an attribute.
accent: "#3f6b3a"
unit: pace

groups:
  attributes:
    text: Three scores from 3 to 18. Harm lowers them until it heals.
    fields:
      score: { type: number, default: 10 }
    tracks:
      lost: { goes: up, max: base(score) }
    entries:
      Brawn: { text: "Strength and health. At 0 you are out." }
      Grace: { text: Speed and aim. }
      Wits: { text: Sense and nerve. }

methods:
  Roll 3d6: { for: attributes, roll: 3d6, arrange: yes }
  Type them in: { for: attributes, min: 3, max: 18 }

lists:
  items:
    carried: yes
    fields:
      slots: { type: number, default: 1, min: 0 }
      damage: dice
      uses: { label: Attack with, type: attributes }
      reach: { type: number, default: 1, unit: paces }
      armor: number
    entries:
      Fists: { hidden: yes, damage: d4, uses: Brawn }
      Spade: { damage: d6, uses: Brawn }
      Grave-iron sword: { damage: d8, uses: Brawn, slots: 2 }
      Short bow: { damage: d6, uses: Grace, reach: 30, slots: 2 }
      Padded coat: { armor: 1, slots: 2 }
      Rusted mail: { armor: 2, slots: 4 }
      Torches: {}
      Rope: {}
      Burial gold: { slots: 3, text: The reason for all this. }

fields:
  gear: { type: items, many: yes }
  body: { type: items, many: yes, default: [Fists], hidden: yes }

values:
  max_grit: { text: The harm that you can shrug off., formula: floor((base(Grace) + base(Wits)) / 4) }
  slots_used: sum(slots * quantity for gear)
  slot_limit: 5 + floor(base(Brawn) / 3)
  protection: { text: "Taken off each hit, and never more than 2.", formula: "min(2, sum(armor for gear where equipped))" }
  stride: { formula: 8, unit: paces }

tracks:
  grit: { text: Damage comes off this first. What is left over comes off Brawn., max: max_grit }
  actions_left: { label: Action, max: 1, resets: turn }
  paces_left: { label: Movement, start: stride, resets: turn }

modifiers:
  Harm: { change: attributes.score, add: -attribute.lost }

rules:
  Scores: { for: attributes, require: base(score) >= 3 and base(score) <= 18, message: "{attribute} must be from 3 to 18." }
  Slots: { require: slots_used <= slot_limit, message: "This gear takes {slots_used} slots, and there are {slot_limit}." }

checks:
  save:
    text: Roll a d20 at or under the attribute. A 1 always succeeds, and a 20 always fails.
    inputs:
      attribute: attributes
      edge: { type: number, gm: yes, text: Added to the attribute., presets: { Easy: 4, Even: 0, Hard: -4 } }
    roll: { total: d20 }
    goal: attribute + edge
    success: total = 1 or (total < 20 and total <= goal)
    flags:
      knack: success and total = goal

initiative: { text: "Each round, each side rolls a d6.", every: round, by: side, roll: d6, ties: [d6] }

actions:
  attack:
    text: Make a save with the weapon's attribute. A knack, which is the number exactly, goes through armor.
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.damage != nothing and weapon.uses != nothing }
    range: weapon.reach
    cost: { actions_left: 1 }
    steps:
      - check: save
        with: { attribute: weapon.uses }
        success:
          - roll:
              harm: max(0, weapon.damage - (if save.knack then 0 else target.protection))
          - { change: target.Brawn.lost, by: "max(0, harm - target.grit)" }
          - { change: target.grit, by: -harm }
  sprint:
    text: Spend the action on a second move.
    cost: { actions_left: 1 }
    steps: [{ change: paces_left, by: stride }]
  camp:
    text: A night by the fire brings back all grit and 1d4 Brawn.
    during: peace
    even_when_out: yes
    steps: [reset: grit, { change: Brawn.lost, by: -1d4 }]

roles:
  health: grit
  out: Brawn <= 0
  speed: stride
  movement: paces_left
  dash: sprint
  attacks: [attack]
  improvise: { Scores: { default: 10, set: attributes.score }, Grit: { default: 4, set: max_grit } }

characters:
  Hob: { attributes: { Brawn: 15, Grace: 9, Wits: 8 }, gear: [Grave-iron sword, Rusted mail, Rope] }
  Linnet: { attributes: { Brawn: 8, Grace: 15, Wits: 12 }, gear: [Short bow, Padded coat, Torches] }
  Old Parson: { attributes: { Brawn: 11, Grace: 10, Wits: 16 }, gear: [Spade, Padded coat, Torches] }

creatures:
  Grave hound: { attributes: { Brawn: 7 }, max_grit: 2, stride: 12, body: [{ name: Bite, damage: d6, uses: Brawn }] }
  Barrow king: { attributes: { Brawn: 14 }, max_grit: 6, stride: 5, gear: [Grave-iron sword, Padded coat] }

encounters:
  The king is in:
    text: The slab comes up more easily than it should. Someone is helping from below.
    distance: 6
    sides:
      Robbers: [Hob, Linnet, Old Parson]
      The household: [Barrow king, { creature: Grave hound, count: 2 }]

examples:
  Rolling under:
    steps:
      - { check: Wits, dice: [10], expect: { success: yes, flags: [knack], chance: 50% } }
      - { check: Wits, dice: [11], expect: { success: no } }
      - { check: Wits, with: { edge: 12 }, dice: [20], expect: { success: no } }
  A side acts together, and damage spills into Brawn:
    characters: { Hob: Hob, Linnet: Linnet, King: Barrow king }
    steps:
      - { fight: { Dead: [King], Robbers: [Hob, Linnet] }, dice: [2, 5], expect: { order: [Hob, Linnet, King] } }
      - { act: attack, dice: [3, 8], expect: { King.grit: 0, King.Brawn: 13 } }
  Gear takes slots:
    characters:
      Pip: { attributes: { Brawn: 6 }, gear: [Rusted mail, Burial gold] }
    steps:
      - expect: { slots_used: 7, legal: yes }
      - { set: Burial_gold.quantity, to: 2, expect: { problem: takes 10 slots } }
