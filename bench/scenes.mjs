// What a step costs among 2,000 walls and 100 tokens, at first and after 5,000 moves, and with ten times the walls.
// It times the table and three seats' updates in CPU time, without the disk and the network. Each figure is a median of three.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { dist } from "../scripts/launch.mjs";
import { doorAt, dungeonCreatures, dungeonMap, dungeonWalls, ROOM, SQUARES } from "./support/dungeon.mjs";
import { against, figure, median } from "./support/race.mjs";

const [MOVES, SAMPLE] = [5000, 250];
const built = (path) => import(pathToFileURL(join(dist, path)));
const [{ Table }, { Feed }] = [await built("table/table.js"), await built("table/visibility/feed.js")];
const [{ loadGame }, { diskReader }] = [await built("game/load/read.js"), await built("files/disk.js")];
const { doc } = loadGame("death-and-dinosaurs", diskReader, {}).value;
const { COMPRESSION } = await built("server/http/compression.js");

/** A message's size as the socket sends it. */
function sentSize(text) {
  const { threshold, serverMaxWindowBits: windowBits, zlibDeflateOptions } = COMPRESSION;
  const size = Buffer.byteLength(text);
  return size < threshold ? size : deflateRawSync(text, { windowBits, ...zlibDeflateOptions }).length;
}

/** Square by square through every room, along each row of them in turn, and then all the way back. */
function tour(inLine) {
  const places = [{ x: 2, y: 2 }];
  const go = (axis, to) => {
    for (let at = places.at(-1); at[axis] !== to; at = places.at(-1))
      places.push({ ...at, [axis]: at[axis] + Math.sign(to - at[axis]) });
  };
  for (let y = 0; y < SQUARES; y += ROOM) {
    const heading = y % (2 * ROOM) === 0 ? ROOM : -ROOM;
    let x = heading > 0 ? 0 : SQUARES - ROOM;
    if (y > 0) go("x", x + doorAt(x, y, inLine));
    go("y", y + 2);
    for (; x + heading >= 0 && x + heading < SQUARES; x += heading) {
      go("y", y + doorAt(Math.max(x, x + heading), y, inLine));
      go("x", x + heading + 2);
    }
  }
  return [...places.slice(1), ...places.toReversed().slice(1)];
}

function walk(pieces, moves, inLine = false) {
  let ids = 0;
  const env = { now: 0, face: () => 1, mint: () => String(++ids).padStart(16, "0") };
  const table = Table.create({ name: "Bench", doc, options: {}, gm: { id: "gm", name: "GM" } }, env);
  let feeds = [];
  const send = (seat, command) => {
    const start = process.cpuUsage();
    const { entry, created, reason } = table.decide(seat, command, env);
    if (!entry) throw new Error(reason);
    table.commit(entry);
    const updates = feeds.map((feed) => JSON.stringify(feed.update(entry) ?? ""));
    const { user, system } = process.cpuUsage(start);
    return { created, bytes: Math.max(0, ...updates.map(sentSize)), time: (user + system) / 1000 };
  };
  send("gm", { type: "seat.add", seat: "pat", name: "Pat", role: "player" });
  send("gm", { type: "seat.add", seat: "tv", name: "TV", role: "tv" });
  const [actor] = send("pat", { type: "character.add", data: { name: "Ana" } }).created;
  feeds = ["gm", "pat", "tv"].map((seat) => new Feed(table, seat));
  const added = send("gm", {
    type: "scene.add",
    name: "Dungeon",
    map: dungeonMap(),
    walls: dungeonWalls(pieces, inLine),
    fog: "sight",
  });
  const [scene] = added.created;
  send("gm", { type: "creature.add", groups: dungeonCreatures(99) });
  const places = tour(inLine);
  let at = places.at(-1);
  send("gm", { type: "scene.bring", scene, at });
  const steps = Array.from({ length: moves }, (_, move) => {
    at = places[move % places.length];
    return send("pat", { type: "fight.move", actor, to: at });
  });
  const { place } = table.state.actors[actor];
  if (place.x !== at.x || place.y !== at.y) throw new Error("The token was stopped.");
  const wall = Object.entries(table.state.scenes[scene].walls).findLast(([, { kind }]) => kind === "open")[0];
  const door = median(["shut", "open", "shut"].map((kind) => send("gm", { type: "wall.set", scene, wall, kind }).time));
  const mean = (some) => some.reduce((sum, { time }) => sum + time, 0) / some.length;
  return {
    added: added.time,
    door,
    first: mean(steps.slice(0, SAMPLE)),
    last: mean(steps.slice(-SAMPLE)),
    bytes: Math.max(...steps.map(({ bytes }) => bytes)),
  };
}

function medianWalk(...settings) {
  const walks = Array.from({ length: 3 }, () => walk(...settings));
  return Object.fromEntries(Object.keys(walks[0]).map((key) => [key, median(walks.map((figures) => figures[key]))]));
}

walk(1, 2 * SAMPLE);
const [usual, tenfold] = [medianWalk(1, MOVES), medianWalk(10, SAMPLE)];
console.log(`A step, over the first ${SAMPLE}: ${figure(usual.first)} ms`);
console.log(
  `After ${MOVES} moves: ${figure(usual.last)} ms, ${figure(usual.last / usual.first)}× the first (${against(usual.last / usual.first, 2)} 2×)`,
);
console.log(
  `The largest update: ${figure(usual.bytes / 1000)} kB (${against(usual.bytes, 5000)} 5 kB), and ${figure(tenfold.bytes / 1000)} kB with 20,000 walls`,
);
for (const [name, key] of [
  ["A step", "first"],
  ["A door", "door"],
  ["Adding the scene", "added"],
]) {
  console.log(
    `${name}: ${figure(usual[key])} ms, and ${figure(tenfold[key])} ms with 20,000 walls (${figure(tenfold[key] / usual[key])}×)`,
  );
}

const open = medianWalk(1, SAMPLE, true);
console.log(
  `With every door in line: ${figure(open.first)} ms a step, and at most ${figure(open.bytes / 1000)} kB (${against(open.bytes, 5000)} 5 kB)`,
);
