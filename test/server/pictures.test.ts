import { expect, test } from "vitest";
import { pictureKind } from "../../src/server/picture-kind.ts";
import { mapOf, png, serve } from "./support.ts";

const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");
const webp = (chunk: string, head: string) =>
  Buffer.concat([Buffer.from(`RIFF\x16\0\0\0WEBP${chunk}\x0a\0\0\0`), hex(head)]);

// Headers written from each format's specification, for a picture of 300 by 200 pixels.
test.each([
  ["image/jpeg", hex("ffd8 ffe0 0010 4a46494600 0101 00 0001 0001 0000 ffc2 000b 08 00c8 012c 01 011100 ffd9")],
  ["image/webp", webp("VP8 ", "000000 9d012a 2c01 c800")],
  ["image/webp", webp("VP8L", "2f 2bc13100 0000000000")],
  ["image/webp", webp("VP8X", "00000000 2b0100 c70000")],
])("the type and size of an %s are read from its bytes", (type, bytes) => {
  expect(pictureKind(bytes)).toEqual({ type, width: 300, height: 200 });
  expect(pictureKind(bytes.subarray(0, -1))).toBeUndefined();
});

test("what is not a picture, or is too large, is refused with the reason", async () => {
  const server = await serve();
  const { id } = await server.table();
  const upload = (bytes) => server.request(`POST /tables/${id}/pictures`, server.hostKey, bytes);
  const wide = Buffer.from(png);
  wide.writeUInt32BE(20_000, 16);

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
  expect(await fetched(picture.id)).toEqual({ status: 200, body: png });
  await master.send({ type: "map.set", map: null });
  expect(await fetched(picture.id)).toEqual(missing);
});
