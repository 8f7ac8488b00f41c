import { expect, test } from "vitest";
import { decodeText } from "../../src/game/document/decode.ts";

const text = "name: Café “€5”";
const wide = (from: string) => Buffer.from(from, "utf16le");
const narrow = (from: string) => Buffer.from(from, "latin1");

test.each([
  ["UTF-8", Buffer.from(text), undefined],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${text}`), undefined],
  ["UTF-16", wide(`\ufeff${text}`), undefined],
  ["big-endian UTF-16", wide(`\ufeff${text}`).swap16(), undefined],
  ["UTF-16 with no BOM, when named", wide(text), "utf-16le"],
  ["Windows-1252, when named", narrow("name: Caf\xe9 \x93\x805\x94"), "Windows-1252"],
  ["UTF-8 with a BOM, whatever is named", Buffer.from(`\ufeff${text}`), "windows-1251"],
])("text saved as %s reads the same", (_, bytes, encoding) => {
  expect(decodeText(bytes, "a.yaml", encoding)).toEqual({ text });
});

test.each([
  ["UTF-8 with a stray byte", Buffer.concat([Buffer.from("Zoë\r\nb\r\n"), narrow("\xa0")]), "not UTF-8 (line 3)"],
  ["Windows-1251", narrow("Name\r\xc8\xe2\xe0\xed"), "not UTF-8 (line 2)"],
  ["UTF-16 with no BOM", wide(text), "UTF-16 with no byte order mark (line 1)"],
  ["UTF-16 that is cut short", wide("\ufeffa\nb").subarray(0, -1), "not UTF-16le (line 2)"],
])("%s is refused with its line and the way out", (_, bytes, cause) => {
  expect(decodeText(bytes, "a.yaml").refusal).toContain(`${cause}; save it as UTF-8`);
});

test("a named encoding is used, and an unknown one is refused", () => {
  expect(decodeText(narrow("\xc8\xe2\xe0\xed"), "a", "windows-1251")).toEqual({ text: "Иван" });
  expect(decodeText(narrow("\x8c\x95"), "a", "shift_jis")).toEqual({ text: "剣" });
  expect(decodeText(narrow("a"), "a", "klingon").refusal).toContain("there is no encoding 'klingon'");
});

test("a sound file may hold the replacement character", () => {
  expect(decodeText(Buffer.from("a\ufffdb"), "a")).toEqual({ text: "a\ufffdb" });
});
