import { otherThan, STANCES } from "./designs.ts";

// What a design's roll must give, from docs/format.md alone. Nothing here comes from src/.

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

const DICE = {
  d6: (draw) => draw(6),
  "2d4": (draw) => draw(4) + draw(4),
  d10: (draw) => draw(10),
  "2d4kh1": (draw) => Math.max(draw(4), draw(4)),
  lucky_die: (draw) => (draw(4) === 4 ? 4 + draw(4) : 1),
};

export function poiseOf({ effects }, { prelude }): number {
  let running = [];
  for (const { verb, effect } of prelude) {
    running = [...running.filter((name) => name !== effect), ...(verb === "start" ? [effect] : [])];
  }
  const amounts = (wanted) => running.flatMap((name) => (effects[name].way === wanted ? [effects[name].by] : []));
  return amounts("multiply").reduce((a, b) => a * b, amounts("set").at(-1) ?? 1) + sum(amounts("add"));
}

function edgeOf({ edges, powersOf }, character): number {
  const given = character.class ? [character.class, ...powersOf[character.class]] : [];
  const worn = character.charms.filter(({ equipped }) => equipped);
  return sum([...given.map((name) => edges[name]), ...worn.map(({ name, quantity }) => edges[name] * quantity)]);
}

function side(rules, character, given, draw) {
  const { defaults } = rules;
  const stat = given.stat ?? (defaults.stat === "forte" ? character.forte : defaults.stat);
  const known = Object.entries(character.knacks).filter(([, level]) => level > 0);
  const terms = {
    edge: edgeOf(rules, character),
    poise: poiseOf(rules, character),
    boost: given.boost ?? defaults.boost ?? defaults.leastBoost ?? 0,
    stance: 1 + STANCES.indexOf(given.stance ?? defaults.stance ?? STANCES[0]),
    knacks: known.length,
    kindred: character.spells.filter((spell) => rules.usuallyFor[spell] === character.class).length,
    dare: given.dare ? 3 : 0,
  };
  const helped = sum(known.map(([knack, level]) => (rules.helps[knack] === stat ? level : 0)));
  const die = DICE[rules.die](draw);
  const total = die + character.stats[stat] + sum(rules.terms.map((term) => terms[term])) + helped;
  return { die, total, effort: rules.costs && given.dare ? 1 : 0 };
}

function resultOf({ rules, characters, roll }, draw: (sides: number) => number) {
  const roller = characters[roll.roller];
  const { die, total, effort } = side(rules, roller, roll.inputs, draw);
  const theirs = roll.theirs && side(rules, characters[otherThan(roll.roller)], roll.theirs, draw);
  const goal = theirs ? theirs.total : rules.goal.base + (rules.goal.wits ? roller.stats.Wits : 0);
  const success = theirs && !rules.tiesWin ? total > goal : total >= goal;
  const outcome = rules.graded ? (total >= goal + 3 ? "great" : total >= goal ? "fair" : "poor") : undefined;
  return { total, goal, success, outcome, high: die >= 4, theirTotal: theirs?.total, effort };
}

/** One run's result, and the faces that it takes. */
export function runOf(design, shares: number[]) {
  const faces = [];
  const result = resultOf(design, (sides) => {
    faces.push(1 + Math.floor(shares[faces.length] * sides));
    return faces.at(-1);
  });
  return { faces, result };
}

/** By trying every face of every die. */
export function chanceOf(design, faces: number[] = []): number {
  let [drawn, wanted] = [0, 0];
  const { success } = resultOf(design, (sides) => {
    if (drawn === faces.length) wanted = sides;
    return faces[drawn++] ?? 1;
  });
  if (wanted === 0) return Number(success);
  return sum(Array.from({ length: wanted }, (_, face) => chanceOf(design, [...faces, face + 1]))) / wanted;
}
