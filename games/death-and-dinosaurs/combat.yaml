principles:
  A turn:
    chapter: fights
    origin: written
    text: You get one action, and as many yards as your move.
  Splitting a move:
    chapter: fights
    origin: ruling
    text: You can go part of the way, act, and go on.
  The order of initiative:
    chapter: fights
    origin: ruling
    text: >-
      The highest goes first, and ties go to Alacrity, then Prowess, then d20s. Whoever joins late rolls then, and when a
      score changes, the order follows once the round is over.
  Reach and damage:
    chapter: fights
    origin: ruling
    text: A hand weapon that lists no reach has 1 yard, and damage gets no bonus from Strength.
  How long a guard lasts:
    chapter: fights
    origin: ruling
    text: The one roll protects you up to the start of your next turn.
  What the soft style stops:
    chapter: fights
    origin: ruling
    text: It helps against shots as well as blows.
  Whom the hard style answers:
    chapter: fights
    origin: ruling
    text: >-
      They have to be fighting you hand to hand, with or without a weapon. You roll nothing, and it does not count as
      attacking them.
  What is not physical:
    chapter: fights
    origin: ruling
    text: Defense stops only blows and shots. Against anything else, the target opposes the roll or makes a defense roll.
  The end of a fight:
    chapter: fights
    origin: written
    text: A fight is over once one side has run away or is all at 0 hit points, or when nobody has a reason to go on.

options:
  initiative_attribute:
    label: Initiative attribute
    origin: ruling
    text: The draft adds Prowess to initiative, and elsewhere says that the swift act first.
    default: prowess
    choices: { prowess: Add the Prowess modifier, alacrity: Add the Alacrity modifier }
  ties_hit:
    label: Ties hit
    origin: ruling
    text: An attack that equals Defense hits. Otherwise it has to be higher.
    default: no
  attacks_need_threshold:
    label: Attacks must also beat the skill's threshold
    origin: ruling
    text: An attack has to beat the threshold of its skill's tier as well as Defense.
    default: no
  strength_damage:
    label: Strength adds to damage
    origin: ruling
    text: The Strength modifier is added to hand-to-hand damage, which is then at least 1.
    default: no
  hard_style:
    label: What the hard style answers
    origin: ruling
    text: The draft hurts any opponent whose attack fails, and does not say how far away.
    default: melee
    choices: { melee: Hand-to-hand attacks only, any: "Every attack, even from afar" }

roles:
  check: skill
  health: hp
  out: hp <= 0
  speed: move
  movement: movement_left
  dash: move_again
  attacks: [attack]
  improvise:
    Hit points: { default: 10, set: max_hp }
    Modifier: { default: 1, set: attributes.modifier }

initiative:
  origin: written
  text: Roll the class's die and add the Prowess modifier, once for the whole fight.
  every: fight
  roll: (if class = nothing then initiative_die else class.initiative_die) + initiative_bonus
  ties: [Alacrity, Prowess, d20]

fields:
  initiative_die:
    type: dice
    default: d6
    hidden: yes
    origin: added
    text: One who has no class rolls a d6, unless their entry gives another die.
  innate:
    label: Natural weapons
    type: items
    many: yes
    default: [Unarmed]
    hidden: yes
    origin: added
    text: Everyone can fight unarmed. A creature may have teeth or claws instead.

values:
  defense:
    origin: written
    text: What a physical attack must beat. It is 10 + your Prowess modifier, and equipment and abilities change it.
    formula: 10 + Prowess.modifier
  initiative_bonus:
    origin: written
    formula: if initiative_attribute = alacrity then Alacrity.modifier else Prowess.modifier
    signed: yes
  guard_bonus: { origin: written, text: Abilities can change what Guard gives., formula: 0, hidden: yes }

rules:
  Initiative die:
    origin: written
    text: A class's initiative die is a d4, a d6 or a d8.
    for: classes
    warn: yes
    require: maximum(class.initiative_die) = 4 or maximum(class.initiative_die) = 6 or maximum(class.initiative_die) = 8
    message: A class's initiative die is a d4, a d6 or a d8.

tracks:
  movement_left: { label: Movement, origin: written, start: move, min: 0, resets: turn, unit: yd }
  actions_left: { label: Action, origin: written, max: 1, resets: turn }

modifiers:
  Soft style:
    origin: written
    text: In the soft style you add your Unarmed Combat rank to Defense.
    change: defense
    when: Unarmed_Combat.style = soft
    add: Unarmed_Combat.rank

checks:
  attack:
    origin: ruling
    text: Roll d20, add an attribute's modifier and the rank in the weapon's skill, and get higher than Defense.
    hidden: yes
    inputs:
      skill: skills
      attribute: { type: attributes, default: skill.attribute }
      defense: { type: number, default: 10, gm: yes }
      bonus: { label: Modifier, type: number, gm: yes }
    roll:
      die: d20
      total: die + attribute.bonus + skill.rank + bonus
      top: die = 20 and skill.tier != untrained
    goal: input.defense
    success: >-
      (if ties_hit then total >= goal else total > goal)
      and (not attacks_need_threshold or total > threshold(skill.tier))
      or (criticals = automatic and top)
    flags:
      critical: { text: "A natural 20 that hits, unless the skill is untrained.", when: top and success }

events:
  missed:
    text: An attack on this combatant has failed.
    inputs: { attacker: combatant, up_close: yes or no }

reactions:
  Hard style:
    origin: written
    text: Whoever attacks you hand to hand and misses loses as many hit points as your Unarmed Combat rank.
    on: missed
    when: Unarmed_Combat.style = hard and (up_close or hard_style = any) and hp > 0
    steps:
      - say: "{self} answers in the hard style."
      - { change: attacker.hp, by: -Unarmed_Combat.rank }

effects:
  Guarding:
    origin: written
    text: The action is given up for a better Defense.
    modifiers:
      - { change: defense, add: amount }

actions:
  attack:
    origin: written
    text: >-
      Spend the action on an attack roll against an enemy within the weapon's reach or range. On a hit, roll its damage
      and take that off their hit points.
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.is_weapon }
      attribute: { type: attributes, default: weapon.skill.attribute }
      bonus: { label: Modifier, type: number, gm: yes }
    range: weapon.reaches
    cost: { actions_left: 1 }
    steps:
      - check: attack
        with: { skill: weapon.skill, attribute: attribute, defense: target.defense, bonus: bonus }
        success:
          - roll:
              damage: >-
                let rolled = if criticals = double_damage and attack.critical then weapon.damage * 2 else weapon.damage in
                if strength_damage and weapon.hand_to_hand then max(1, rolled + Strength.modifier) else rolled
          - { change: target.hp, by: "-max(0, damage)" }
        failure:
          - { raise: missed, on: target, with: { attacker: self, up_close: weapon.hand_to_hand } }

  move_again:
    origin: written
    text: Spend the action on a second move.
    cost: { actions_left: 1 }
    steps:
      - { change: movement_left, by: move }

  guard:
    origin: written
    text: Give up the action for 1d4 more Defense, until your next turn begins.
    cost: { actions_left: 1 }
    steps:
      - roll: { guard: 1d4 + guard_bonus }
      - { start: Guarding, amount: guard, turns: 1, until: start }

  use_skill:
    label: Use a skill
    origin: written
    text: Spend the action on a skill roll.
    inputs:
      skill: skills
      attribute: { type: attributes, default: skill.attribute }
      branch: { label: Branch of the question, choices: [soft, hard], default: skill.branch, when: skill.branch != nothing }
      bonus: { label: Modifier, type: number, gm: yes }
    cost: { actions_left: 1 }
    steps:
      - { check: skill, with: { skill: skill, attribute: attribute, branch: branch, bonus: bonus } }

  use_skill_on:
    label: Use a skill on someone
    origin: written
    text: Spend the action on a skill against an enemy, who rolls to oppose it.
    inputs:
      target: enemy
      skill: skills
      attribute: { type: attributes, default: skill.attribute }
      answer: { label: Their skill, type: skills, default: Awareness }
      answer_attribute: { label: Their attribute, type: attributes, default: answer.attribute }
      bonus: { label: Modifier, type: number, gm: yes }
    cost: { actions_left: 1 }
    steps:
      - check: skill
        with: { skill: skill, attribute: attribute, bonus: bonus }
        against: target
        their:
          skill: first(target.skills where name = answer.name)
          attribute: first(target.attributes where name = answer_attribute.name)
