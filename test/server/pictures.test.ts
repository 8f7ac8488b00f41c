import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { toReclaim } from "../../src/server/pictures/quota.ts";
import { backUp } from "../../src/server/storage/backups.ts";
import { mapOf, pixels, png, serve } from "./support.ts";

const MB = 2 ** 20;
const plain = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: "red" } });

/** As a phone saves one: 30 by 20 pixels on its side, with a place, a caption, and a film after the picture's end. */
async function photo(format): Promise<Buffer> {
  const picture = await plain(30, 20)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: "Secret artist" }, IFD3: { GPSLatitude: "51/1 30/1 3230/100" } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret caption</x:xmpmeta>')
    .toFormat(format)
    .toBuffer();
  return Buffer.concat([picture, Buffer.from("Secret film")]);
}

test("a player gets a photo upright and without its metadata, and the GM gets it as uploaded", async () => {
  const server = await serve();
  const { id, gm, players } = await server.table(["Ana"]);
  const master = await server.connect(gm);
  const route = `/tables/${id}/pictures`;
  for (const format of ["jpeg", "png", "webp"]) {
    const bytes = await photo(format);
    expect((await sharp(bytes).metadata()).exif.toString()).toContain("Secret artist");
    const uploads = [
      await server.asHost(`POST ${route}`, bytes),
      await server.call(`POST ${route}`, players[0].key, bytes),
    ];
    expect(uploads.map(({ type }) => type)).toEqual([`image/${format}`, `image/${format}`]);
    // The first release stored the upload alone.
    const stored = Buffer.from(format.padEnd(8)).toString("hex");
    writeFileSync(join(server.data, "pictures", id, stored), bytes);

    for (const picture of [...uploads.map((upload) => upload.id), stored]) {
      await master.send({ type: "map.set", map: mapOf(picture) });
      const shown = await server.call(`GET ${route}/${picture}`, players[0].key);
      const { exif, xmp, orientation, ...rest } = await sharp(shown).metadata();
      expect([exif, xmp, orientation, shown.includes("Secret")]).toEqual([undefined, undefined, undefined, false]);
      expect(rest).toMatchObject({ format, width: 20, height: 30 });
      expect(await server.asHost(`GET ${route}/${picture}`)).toEqual(bytes);
    }
  }
});

test("what is not a picture, or is too large, is refused with the reason", async () => {
  const server = await serve();
  const { id } = await server.table();
  const upload = (bytes) => server.request(`POST /tables/${id}/pictures`, server.hostKey, bytes);
  const wide = await plain(20_000, 1).png().toBuffer();
  for (const format of ["jpeg", "png", "webp"] as const) {
    const whole = await plain(300, 200).toFormat(format).toBuffer();
    expect((await upload(whole.subarray(0, -40))).body.error).toMatch(/not a whole/);
  }
  expect((await upload(await plain(1, 1).gif().toBuffer())).body.error).toMatch(/PNG, JPEG/);

  expect((await upload(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"></svg>'))).body.error).toMatch(/PNG, JPEG/);
  expect((await upload(png.subarray(0, 40))).body.error).toMatch(/not a whole/);
  expect((await upload(Buffer.alloc(0))).body.error).toMatch(/empty/);
  expect((await upload(wide)).body.error).toMatch(/20000 by 1 pixels/);
  expect((await upload(Buffer.concat([png], 30 * 2 ** 20 + 1))).body.error).toMatch(/30 MB/);
  expect((await upload(Buffer.concat([png], 25 * 2 ** 20))).body.type).toBe("image/png");
});

test("a picture goes to a player only while their view holds it", async () => {
  const server = await serve();
  const { id, gm, players } = await server.table(["Ana"]);
  const master = await server.connect(gm);
  const picture = await server.asHost(`POST /tables/${id}/pictures`, png);
  const fetched = (name: string) => server.request(`GET /tables/${id}/pictures/${name}`, players[0].key);
  const missing = await fetched("0123456789abcdef");

  await master.send({ type: "encounter.save", name: "Ambush", groups: [], map: mapOf(picture.id) });
  expect(await fetched(picture.id)).toEqual(missing);
  await master.send({ type: "map.set", map: mapOf(picture.id) });
  expect(await pixels((await fetched(picture.id)).body)).toEqual(await pixels(png));
  await master.send({ type: "map.set", map: null });
  expect(await fetched(picture.id)).toEqual(missing);
});

/** A table whose uploads each count as 25 MB, by growing the stored file without writing to it. */
async function tableOfLargePictures() {
  const server = await serve();
  const table = await server.table(["Ana", "Bo"]);
  const folder = join(server.data, "pictures", table.id);
  const send = (key, bytes = png) => server.request(`POST /tables/${table.id}/pictures`, key, bytes);
  const fileOf = (id) => readdirSync(folder).find((name) => name.startsWith(id) && !name.endsWith(".shown"));
  async function upload(key): Promise<string> {
    const { id } = (await send(key)).body;
    truncateSync(join(folder, fileOf(id)), 25 * MB);
    return id;
  }
  return { ...table, server, send, upload, isKept: (id) => fileOf(id) !== undefined };
}

test("a player has a share of the room, which their own unused pictures give back", async () => {
  const { server, players, send, upload, isKept } = await tableOfLargePictures();
  const [ana, bo] = players;
  const device = await server.connect(ana);
  const [actor] = (await device.send({ type: "character.add", data: { name: "Ana" } })).created;
  const large = Buffer.concat([png], 11 * MB);
  const [worn, unused, others] = [await upload(ana.key), await upload(ana.key), await upload(bo.key)];
  await device.send({ type: "actor.token", actor, portrait: worn });

  const next = (await send(ana.key, large)).body.id;
  expect([worn, unused, others, next].map(isKept)).toEqual([true, false, true, true]);
  await device.send({ type: "actor.token", actor, portrait: next });
  expect((await send(ana.key, Buffer.concat([png], 25 * MB))).body.error).toMatch(/^A player can keep 60 MB/);
  expect([worn, next].map(isKept)).toEqual([true, true]);
  expect((await send(bo.key, large)).status).toBe(200);
});

test("a full table reclaims its oldest picture that no state, undo or backup uses", async () => {
  const { server, id, gm, upload, isKept } = await tableOfLargePictures();
  const room = server.rooms.get(id);
  let count = 0;
  const perform = (command) => expect(room.perform(room.table.gm, `${count++}`, command).type).toBe("done");
  const ids = [];
  while (ids.length < 20) ids.push(await upload(gm.key));
  const [backedUp, undoable, shown, forgotten] = ids;

  perform({ type: "map.set", map: mapOf(backedUp) });
  await backUp(server.database, new Date("2020-01-01"));
  perform({ type: "map.set", map: mapOf(forgotten) });
  perform({ type: "map.set", map: null });
  for (let width = 1; width <= 100; width++) perform({ type: "map.set", map: { ...mapOf(""), picture: null, width } });
  perform({ type: "map.set", map: mapOf(undoable) });
  perform({ type: "map.set", map: mapOf(shown) });

  expect(isKept(await upload(gm.key))).toBe(true);
  expect(ids.filter((picture) => !isKept(picture))).toEqual([forgotten]);
});

test("players together leave the GM room, and cannot push out what the GM has just uploaded", () => {
  const picture = (owner: string, size: number, time = 0) => ({ id: owner, owner, size: size * MB, time });
  const party = [..."abcde"].map((owner) => picture(owner, 60));
  expect(() => toReclaim(party, picture("f", 1), () => true)).toThrow(/players can keep 300 MB/);
  expect(toReclaim(party, picture("", 200), () => true)).toEqual([]);

  const full = [picture("", 500)];
  expect(() => toReclaim(full, picture("a", 1, 3_600_000), () => false)).toThrow(/A table can keep 500 MB/);
  expect(toReclaim(full, picture("a", 1, 25 * 3_600_000), () => false)).toEqual(full);
});
