import sharp from "sharp";
import { expect, test } from "vitest";
import { serve } from "./support.ts";

const [WIDTH, HEIGHT, SCALE] = [1101, 703, 50.3];
const MAP = { width: 23, height: 15, square: 1 };
const SHIFT = { x: 0.37, y: 0.21 };
/** In squares from the map's corner. Its edges fall inside pixels at every level. */
const SEEN = { left: 3.3, right: 14.7, top: 2.1, bottom: 11.9 };

/** Green wherever a pixel is wholly explored, and noise of the table's own everywhere else. */
function picture(seed: number): Promise<Buffer> {
  const pixels = Buffer.alloc(WIDTH * HEIGHT * 3);
  for (let index = 0; index < WIDTH * HEIGHT; index++) {
    const [x, y] = [SHIFT.x + (index % WIDTH) / SCALE, SHIFT.y + Math.floor(index / WIDTH) / SCALE];
    const isSeen = x >= SEEN.left && x + 1 / SCALE <= SEEN.right && y >= SEEN.top && y + 1 / SCALE <= SEEN.bottom;
    seed = (seed * 48271) % 2147483647;
    pixels.writeUIntBE(isSeen ? 0x20c040 : seed % 2 ** 24, index * 3, 3);
  }
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .png({ compressionLevel: 1 })
    .toBuffer();
}

const ADDRESSES = ["0/0/0", "0/1/0", "0/0/1", "0/1/1", "0/2/1", "1/0/0", "1/1/0", "2/0/0", "5/0/0"];

test("pictures that differ only under the fog give a player the same tiles, and never the whole picture", async () => {
  const server = await serve();
  const tables = [];
  for (const seed of [1, 2]) {
    const { id, gm, players } = await server.table(["Ana"]);
    const [master, player] = [await server.connect(gm), await server.connect(players[0])];
    const upload = await server.asHost(`POST /tables/${id}/pictures`, await picture(seed));
    const map = { ...MAP, picture: { id: upload.id, ...SHIFT, scale: SCALE } };
    const [scene] = (await master.send({ type: "scene.add", name: "Tomb", map, fog: "hand" })).created;
    const points = [
      { x: SEEN.left - 0.5, y: SEEN.top - 0.5 },
      { x: SEEN.right - 0.5, y: SEEN.bottom - 0.5 },
    ];
    await master.send({ type: "fog.paint", scene, reveals: true, shape: { kind: "rectangle", points } });
    const get = (path, key = players[0].key) => server.request(`GET /tables/${id}/${path}`, key);
    const tile = (address, key?) => get(`scenes/${scene}/tiles/${address}`, key);
    expect((await tile("0/0/0")).status).toBe(404);

    await master.send({ type: "scene.bring", scene });
    const [actor] = (await player.send({ type: "character.add", data: { name: "Ana" } })).created;
    await player.send({ type: "actor.token", actor, portrait: upload.id });
    expect((await get(`pictures/${upload.id}`)).status).toBe(404);
    expect([(await tile("0/9/9")).status, (await tile("9/0/0")).status]).toEqual([404, 400]);
    tables.push({
      seen: await Promise.all(ADDRESSES.map((address) => tile(address))),
      whole: await tile("1/0/0", gm.key),
    });
  }
  const [first, second] = tables;
  expect(first.seen.map(({ status }) => status)).toEqual(ADDRESSES.map(() => 200));
  expect(first.seen.map(({ body }, index) => body.equals(second.seen[index].body))).toEqual(ADDRESSES.map(() => true));
  expect(first.whole.body.equals(second.whole.body)).toBe(false);

  // At half size, the explored part runs from 73.7 to 360.4 across and from 47.5 to 294.0 down.
  const pixels = await sharp(first.seen[5].body).ensureAlpha().raw().toBuffer();
  const alphaAt = (x, y) => pixels[(y * 512 + x) * 4 + 3];
  expect([73, 74, 359, 360].map((x) => alphaAt(x, 100))).toEqual([0, 255, 255, 0]);
  expect([47, 48, 293, 294].map((y) => alphaAt(200, y))).toEqual([0, 255, 255, 0]);
  expect(pixels[(100 * 512 + 200) * 4 + 1]).toBeCloseTo(0xc0, -1);
});
