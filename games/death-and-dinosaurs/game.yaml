format: 1
id: death-and-dinosaurs
name: Death & Dinosaurs
text: A d20 game of a future in which the dinosaurs are back.
credit: Based on the draft that its designer posted at walkninginshadows.blogspot.com in August 2019.
accent: "#a8401c"
unit: yard
# The rulebook shows each rule by its text alone, so change the text with the formula.
brief_rulebook: yes
include:
  - how-to-play.md
  - skills.yaml
  - combat.yaml
  - mounts.yaml
  - starter.yaml
  - classes.yaml
  - abilities.yaml
  - spells.yaml
  - effects.yaml
  - items.yaml
  - creatures.yaml
  - wandering.yaml
  - party.yaml
  - encounters.yaml
  - examples.yaml
  - examples/characters.yaml
  - examples/rolls.yaml
  - examples/combat.yaml
  - examples/starter.yaml
  - examples/mounts.yaml

principles:
  The group:
    origin: written
    text: One person is the GM, and at least two more play.
  When to roll:
    origin: written
    text: The GM asks for a roll only when the result matters, and first says what success and failure will each bring.
  The dice:
    origin: written
    text: >-
      Skills, attacks and the odd defense roll take a d20. Damage, initiative, and amounts such as an effect's
      duration or area take a d4, d6, d8, d10 or d12.
  Difficulty:
    origin: ruling
    text: Tasks are not graded by difficulty. When one is easier or harder than usual, the GM gives the roll a modifier.
  Creatures:
    chapter: play
    origin: ruling
    text: A creature may be given its modifiers and values outright, and they may lie beyond the human range.
  Tooth and claw:
    chapter: fights
    origin: ruling
    text: >-
      A creature's rank in Unarmed Combat is its skill with tooth and claw. It has neither the hard style nor the soft
      unless its entry gives it one.
  Attacking under a load:
    chapter: fights
    origin: ruling
    text: One who is overloaded loses any bonus from Strength on attacks too.

options:
  overload_penalties:
    label: What doubles when overloaded
    origin: ruling
    text: The draft doubles "any penalties" above the load limit, without saying which.
    default: strength
    choices:
      strength: Only a negative Strength modifier
      all: Whichever attribute's penalty a skill or attack uses

tables:
  modifier:
    origin: written
    text: The modifier that each score gives.
    rows: { 3 or less: -4, 4: -3, 5-6: -2, 7-8: -1, 9-11: 0, 12-13: 1, 14-15: 2, 16-17: 3, 18 or more: 4 }

groups:
  attributes:
    one: attribute
    origin: written
    text: Eight scores from 3 to 18, each with a modifier.
    fields:
      score: { type: number, default: 10, text: A score that is not given is 10. }
    values:
      modifier: { formula: modifier(score), signed: yes, text: Look the score up in the Modifier table. }
      bonus:
        origin: ruling
        text: The modifier as it counts on skills and attacks, once load is allowed for.
        formula: modifier
        hidden: yes
    entries:
      Glamor: { text: Poise and looks. }
      Pull: { text: Force of personality. }
      Strength: { text: Raw muscle. }
      Prowess: { text: Coordination and reflexes. }
      Fortitude: { text: "Holding out against pain, sickness, poison, distraction and fatigue." }
      Alacrity: { text: Speed. }
      Intellect: { text: "Knowledge, learning and memory." }
      Willpower: { text: "Resolve, focus and perception." }

methods:
  Roll in order:
    origin: written
    text: Go down the attributes, rolling 3d6 for each. Ask the GM before you use any other way.
    for: attributes
    roll: 3d6
  Roll and arrange:
    origin: added
    text: Roll 3d6 eight times, and put the scores where you like.
    for: attributes
    roll: 3d6
    arrange: yes
  4d6, drop the lowest:
    origin: added
    text: Roll 4d6 and keep the best three, eight times, and put the scores where you like.
    for: attributes
    roll: 4d6dl1
    arrange: yes
  Type them in:
    origin: added
    text: Enter scores that you already have.
    for: attributes
    min: 3
    max: 18

fields:
  class:
    type: classes
    origin: written
    text: Your class decides your initiative die, and which skills you start with as trained or as hobbies.
  level:
    type: number
    default: 1
    min: 1
    award: yes
    origin: ruling
    text: The GM awards levels.
  gear: { type: items, many: yes, origin: added }
  faction: { type: text, origin: added }
  alignment: { type: text, origin: added }

values:
  move:
    origin: written
    text: As many yards in a turn as your Alacrity. A turn with no other action covers twice as many.
    formula: Alacrity
    unit: yd
  load:
    origin: written
    text: The weight of all that is carried.
    formula: sum(weight * quantity for gear)
    unit: lb
  load_limit:
    origin: written
    text: You carry 10 lb freely for each point of Strength.
    formula: Strength * 10
    unit: lb
  max_load:
    origin: written
    text: No more than twice your load limit can be carried.
    formula: 2 * load_limit
    unit: lb
  overloaded: { formula: load > load_limit, hidden: yes }

modifiers:
  Overloaded:
    origin: written
    text: Carry more than your load limit, and your skills lose any bonus from Strength.
    change: Strength.bonus
    when: overloaded
    max: 0
  Straining:
    origin: ruling
    text: >-
      As written, too heavy a load doubles penalties. We take that to mean that a negative Strength modifier counts
      twice.
    change: attributes.bonus
    when: overloaded and attribute.modifier < 0 and (attribute = Strength or overload_penalties = all)
    multiply: 2

rules:
  Scores:
    origin: written
    text: Every score is from 3 to 18.
    for: attributes
    require: base(score) >= 3 and base(score) <= 18
    message: "{attribute} is {base(score)}, and scores run from 3 to 18."
  Whole numbers:
    origin: written
    text: Scores and levels are whole numbers.
    require: level = floor(level) and not any(attributes where base(score) != floor(base(score)))
    message: Scores and levels are whole numbers.
  Carrying:
    origin: written
    text: Your load is no more than your max load.
    require: load <= max_load
    message: "{load} lb is more than the {max_load} lb that can be carried."
