name: Lamplighters
text: Keep the city's lamps lit, and your nerve with them. Roll a handful of d6s, and count the 5s and 6s.
accent: "#8a5a00"
unit: pace

groups:
  traits:
    text: What you are like, from 1 to 3 dice.
    fields:
      dice: { type: number, default: 1 }
    entries: [Hand, Head, Heart]
  skills:
    text: What you have learned, from 0 to 2 dice.
    fields:
      rank: { type: number, min: 0 }
      trait: { type: traits, fixed: yes }
    entries:
      Climb: { trait: Hand }
      Fight: { trait: Hand }
      Mend: { trait: Head }
      Notice: { trait: Head }
      Soothe: { trait: Heart }
      Stand Firm: { trait: Heart }

values:
  nerve: { text: The stress that breaks you., formula: 4 + Heart }
  stride: { formula: 5 + Hand, unit: paces }

tracks:
  stress: { goes: up, max: nerve }
  actions_left: { label: Action, max: 1, resets: turn }
  paces_left: { label: Movement, max: stride, resets: turn }

checks:
  test:
    text: Roll a d6 for each point of trait and skill. Each 5 or 6 is a hit. One hit short, you can still pay the price.
    inputs:
      skill: skills
      trait: { type: traits, default: skill.trait }
      need: { label: Hits needed, type: number, default: 2, gm: yes, presets: { Risky: 2, Hard: 3, Desperate: 4 } }
      push: { label: Take 1 stress for 2 more dice, type: yes or no }
    cost: { stress: if push then 1 else 0 }
    let:
      pool: trait + skill + (if push then 2 else 0)
    roll:
      total: (pool)d6>=5
    goal: need
    outcomes:
      triumph: total > goal
      clean: total = goal
      at a price: total = goal - 1
      failure: otherwise
    success: outcome != failure

methods:
  Share six dice: { for: traits, min: 1, max: 3 }

budgets:
  trait_dice: { total: 6, spent: sum(dice for traits) }
  skill_dice: 5

purchases:
  Learn:
    for: skills
    requires: { require: rank < 2, message: No skill goes above 2. }
    cost: { skill_dice: 1 }
    set: { rank: rank + 1 }

rules:
  Trait range: { for: traits, require: dice >= 1 and dice <= 3, message: "{trait} must be from 1 to 3." }

lists:
  tools:
    carried: yes
    fields:
      harm: { type: number, default: 1 }
      reach: { type: number, default: 1, unit: paces }
    entries:
      Bare hands: { hidden: yes }
      Lamp pole: { harm: 2, reach: 2 }
      Bullseye lantern:
        reach: 10
        text: Its beam burns what lives in the dark, and adds a hit to Notice.
        modifiers: { change: test.total, when: skill = Notice, add: 1 }

fields:
  gear: { type: tools, many: yes }
  body: { type: tools, many: yes, default: [Bare hands], hidden: yes }

actions:
  strike:
    text: Test Fight to give an enemy stress, and 1 more on a triumph. The price is 1 stress of your own.
    inputs: { target: enemy, tool: tools, push: { label: Take 1 stress for 2 more dice, type: yes or no } }
    range: tool.reach
    cost: { actions_left: 1 }
    steps:
      - check: test
        with: { skill: Fight, push: push }
        success:
          - { change: target.stress, by: tool.harm + (if test.outcome = triumph then 1 else 0) }
          - { change: stress, by: if test.outcome = "at a price" then 1 else 0 }
  tea:
    label: Put the kettle on
    text: A quiet hour takes away 1d6 stress.
    during: peace
    even_when_out: yes
    steps: [{ change: stress, by: -1d6 }]

initiative: { roll: d6 + Head, ties: [Hand, d6] }

roles:
  health: stress
  out: stress >= nerve
  speed: stride
  movement: paces_left
  attacks: [strike]
  improvise: { Dice: { default: 2, set: traits.dice } }

characters:
  Wick: { traits: { Hand: 3, Head: 1, Heart: 2 }, skills: { Fight: 2, Climb: 2, Stand Firm: 1 }, gear: [Lamp pole] }
  Tallow: { traits: { Hand: 2, Head: 3, Heart: 1 }, skills: { Fight: 1, Mend: 2, Notice: 2 }, gear: [Bullseye lantern] }
  Ember: { traits: { Hand: 2, Head: 1, Heart: 3 }, skills: { Fight: 1, Soothe: 2, Stand Firm: 2 }, gear: [Lamp pole] }

creatures:
  Snuffer: { text: A moth as big as a dog., traits: { Hand: 2 }, nerve: 3 }
  Long Shadow: { text: Nobody is casting it., traits: { Hand: 3, Head: 2 }, skills: { Fight: 2 }, nerve: 8 }

encounters:
  Dark on Tanner's Bridge:
    text: Three lamps have gone out on the bridge, one after another. The fourth is the one that you are standing under.
    distance: 12
    sides:
      Lamplighters: [Wick, Tallow, Ember]
      The dark: [Long Shadow, { creature: Snuffer, count: 2 }]

examples:
  Counting hits:
    characters:
      Pip: { traits: { Hand: 2 }, skills: { Climb: 1 } }
    steps:
      - { check: Climb, dice: [5, 6, 5], expect: { total: 3, outcome: triumph } }
      - { check: Climb, dice: [4, 6, 1], expect: { total: 1, outcome: at a price, success: yes } }
      - { check: Climb, dice: [4, 4, 1], expect: { outcome: failure, chance: 70.4% } }
      - { check: Climb, with: { push: yes }, dice: [1, 2, 3, 5, 6], expect: { outcome: clean, stress: 1 } }
  A blow at a price:
    characters: { Pip: Wick, Moth: Snuffer }
    steps:
      - { fight: { Us: [Pip], Them: [Moth] }, dice: [6, 1] }
      - { act: strike, dice: [6, 1, 1, 2, 3], expect: { Moth.stress: 2, Pip.stress: 1 } }
