import sharp from "sharp";

export const [PIXELS, SQUARES, ROOM] = [8000, 80, 5];

/** A picture with detail at every scale, so that it costs what a drawn map does to encode and to send. */
export async function dungeonPicture() {
  const noise = (width, sigma) =>
    sharp({
      create: { width, height: width, channels: 3, background: "gray", noise: { type: "gaussian", mean: 128, sigma } },
    })
      .png()
      .toBuffer();
  const grain = await sharp(await noise(500, 25))
    .resize(2000)
    .toBuffer();
  return sharp(await noise(160, 60))
    .resize(PIXELS)
    .composite([{ input: grain, tile: true, blend: "overlay" }])
    .jpeg({ quality: 85 })
    .toBuffer();
}

export const dungeonMap = (id) => ({
  width: SQUARES,
  height: SQUARES,
  square: 1,
  picture: id ? { id, x: 0, y: 0, scale: PIXELS / SQUARES } : null,
});

/** How far along a room's top or left wall its door is. Doors that are `inLine` let a token see right across the map. */
export const doorAt = (x, y, inLine) => (inLine ? 2 : 1 + ((((x * x + 2 * y + x * y) / ROOM) % 7) % 3));

/** 256 rooms with open doors between, and pillars: 2,000 walls. With `pieces`, each is that many, in a zigzag. */
export function dungeonWalls(pieces = 1, inLine = false) {
  const walls = [];
  const add = (kind, x, y, toX, toY) => {
    const aside = (n) => (n % 2 === 1 && n < pieces ? 0.03 : 0);
    const at = (n) => ({
      x: x + ((toX - x) * n) / pieces - 0.5 + aside(n),
      y: y + ((toY - y) * n) / pieces - 0.5 + aside(n),
    });
    for (let n = 0; n < pieces; n++) walls.push({ kind, from: at(n), to: at(n + 1) });
  };
  const corners = Array.from({ length: 256 }, (_, n) => [ROOM * (n % 16), ROOM * Math.floor(n / 16)]);
  for (const [x, y] of corners) {
    const door = doorAt(x, y, inLine);
    for (const [kind, start, end] of [
      ["wall", 0, door],
      ["open", door, door + 1],
      ["wall", door + 1, ROOM],
    ]) {
      add(kind, x + start, y, x + end, y);
      add(kind, x, y + start, x, y + end);
    }
  }
  for (const [x, y] of corners.filter((_, n) => n % 2 === 0).slice(0, 116)) {
    const pillar = [
      [1, 0.7],
      [1.3, 1],
      [1, 1.3],
      [0.7, 1],
    ].map(([across, down]) => [x + across, y + down]);
    for (const [side, from] of pillar.entries()) add("wall", ...from, ...pillar[(side + 1) % 4]);
  }
  return walls;
}

/** Creatures, one to a room, in the middle of the dungeon. */
export const dungeonCreatures = (count) =>
  Array.from({ length: count }, (_, n) => ({
    who: { creature: "Velociraptor" },
    side: n % 2 ? "Odd" : "Even",
    place: { x: 18 + (n % 10) * ROOM, y: 18 + Math.floor(n / 10) * ROOM },
  }));
