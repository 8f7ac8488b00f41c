// The limit for simulation speed: test/fixtures/skirmish.yaml played by hand-written code that knows nothing else.

const SIZE = 8; // 0-3 are Red, 4-7 are Blue
const REACH = 1;
const MAX_ROUNDS = 100;
const bySide = (red, blue) => Int32Array.from({ length: SIZE }, (_, i) => (i < 4 ? red : blue));

const MAX_HP = bySide(20, 18);
const START = bySide(0, 20);
const MOVE = bySide(13, 15);
const ATTACK = bySide(5, 4);
const DEFENSE = bySide(13, 13);
const DAMAGE_DIE = bySide(8, 6);
const HARD_STYLE = bySide(0, 2);
const INITIATIVE_DIE = bySide(8, 6);
const INITIATIVE_BONUS = bySide(2, 3);

const random = Int32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 1);

function die(sides) {
  const next = (random[0] + random[1] + random[3]++) | 0; // sfc32
  random[0] = random[1] ^ (random[1] >>> 9);
  random[1] = random[2] + (random[2] << 3);
  random[2] = ((random[2] << 21) | (random[2] >>> 11)) + next;
  return (((next >>> 0) / 2 ** 32) * sides + 1) | 0;
}

const hp = new Int32Array(SIZE);
const place = new Int32Array(SIZE);
const order = new Int32Array(SIZE);
const standing = new Int32Array(2);

// One sort key each: score, then Alacrity, then a roll-off, with the combatant in the low bits.
function rollInitiative() {
  for (let who = 0; who < SIZE; who++) {
    const score = die(INITIATIVE_DIE[who]) + INITIATIVE_BONUS[who];
    const key = (score << 25) | (MOVE[who] << 20) | (die(65535) << 3) | who;
    let at = who;
    for (; at > 0 && order[at - 1] < key; at--) order[at] = order[at - 1];
    order[at] = key;
  }
}

function nearestEnemy(who) {
  const first = who < 4 ? 4 : 0;
  let nearest = -1;
  let least = 1 << 30;
  for (let enemy = first; enemy < first + 4; enemy++) {
    const distance = Math.abs(place[enemy] - place[who]);
    if (hp[enemy] > 0 && distance < least) {
      least = distance;
      nearest = enemy;
    }
  }
  return nearest;
}

function hurt(who, damage) {
  hp[who] -= damage;
  if (hp[who] <= 0) standing[who >> 2]--;
}

function takeTurn(who) {
  const enemy = nearestEnemy(who);
  const offset = place[enemy] - place[who];
  const gap = Math.abs(offset) - REACH;
  if (gap > 0) place[who] += Math.sign(offset) * Math.min(gap, 2 * MOVE[who]);
  if (gap > MOVE[who]) return;
  if (die(20) + ATTACK[who] > DEFENSE[enemy]) hurt(enemy, die(DAMAGE_DIE[who]));
  else hurt(who, HARD_STYLE[enemy]);
}

function redWins() {
  hp.set(MAX_HP);
  place.set(START);
  standing[0] = standing[1] = 4;
  rollInitiative();
  for (let turn = 0; turn < MAX_ROUNDS * SIZE && standing[0] > 0 && standing[1] > 0; turn++) {
    const who = order[turn & 7] & 7;
    if (hp[who] > 0) takeTurn(who);
  }
  return standing[1] === 0;
}

export function redWinsOf(fights) {
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) if (redWins()) wins++;
  return wins;
}
