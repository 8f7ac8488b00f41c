export type GameFiles = { readonly [file: string]: string };

/** A small game that works everywhere, for its author to change. */
export function starterFiles(name: string): GameFiles {
  return { "game.yaml": `name: ${JSON.stringify(name)}\n${STARTER}` };
}

/** The tutorial's first step gives the game its name. */
export const BLANK_FILES: GameFiles = { "game.yaml": "" };

export function houseRuleFiles(gameId: string, name: string): GameFiles {
  return {
    "game.yaml": `name: ${JSON.stringify(name)}
extends: ${JSON.stringify(gameId)}

# Restate any rule of that game here to replace it, or add rules of your own. All the rest stays as it is.
principles:
  House rules: The GM has the last word.
`,
  };
}

const STARTER = `text: Say here what your game is about.
accent: "#5b4a8a"
unit: step

# Every character has each of these, with a score.
groups:
  traits:
    fields:
      score: { type: number, default: 0 }
    entries: [Brawn, Grace, Wits]

# Values are worked out. Tracks go up and down in play.
values:
  toughness: 8 + 2 * Brawn
  evasion: 7 + Grace
tracks:
  health: { max: toughness }
  actions_left: { label: Action, max: 1, resets: turn }
  steps_left: { label: Movement, max: 6, resets: turn }

checks:
  test:
    text: Roll two dice, add a trait, and reach the difficulty.
    inputs:
      trait: traits
      difficulty: { type: number, default: 8, gm: yes }
    roll: 2d6 + trait
    goal: difficulty
    success: total >= goal

methods:
  Share four points: { for: traits, min: 0, max: 3 }
budgets:
  trait_points: { total: 4, spent: sum(score for traits) }

lists:
  items:
    carried: yes
    fields:
      damage: dice
      reach: { type: number, default: 1 }
    entries:
      Staff: { damage: 1d6 }
      Bow: { damage: 1d4, reach: 12 }
fields:
  gear: { type: items, many: yes }

actions:
  attack:
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.damage != nothing }
    range: weapon.reach
    cost: { actions_left: 1 }
    steps:
      - check: test
        with: { trait: Brawn, difficulty: target.evasion }
        success:
          - { change: target.health, by: -weapon.damage }

initiative: { roll: d6 + Wits, ties: d6 }
roles: { health: health, out: health <= 0, speed: 6, movement: steps_left, attacks: attack }

characters:
  Wanderer: { traits: { Brawn: 2, Grace: 1, Wits: 1 }, gear: [Staff] }
creatures:
  Bandit: { traits: { Brawn: 1 }, toughness: 6, gear: [Staff] }
encounters:
  On the road:
    sides: { Travelers: [Wanderer], Bandits: [Bandit] }

# Worked examples are run whenever the game is checked.
examples:
  Reaching the difficulty:
    characters: { Wanderer: Wanderer }
    steps:
      - { check: Brawn, dice: [3, 3], expect: { total: 8, success: yes } }
      - { check: Wits, dice: [3, 3], expect: { total: 7, success: no } }
`;
