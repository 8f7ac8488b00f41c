import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeText } from "../../../src/table/sheets/merge-text.ts";
import { dinosaurs } from "../support.ts";

test.each([
  ["different lines", "a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"],
  ["one line", "Owes Bo two coins", "Owes Cy two coins", "Owes Bo two gems", "Owes Cy two gems"],
  ["one word", "Owes two coins", "Owes six coins", "Owes ten coins", "Owes six / ten coins"],
  ["an empty text", "", "From the GM", "From Pat", "From the GM\nFrom Pat"],
  ["the end", "Tall.", "Tall.\nCursed.", "Tall.\nRich.", "Tall.\nCursed.\nRich."],
  ["the same change", "Tall", "Short", "Short", "Short"],
  ["two new lines after a trailing space", "Clues: ", "Clues: \nA key", "Clues: \nA map", "Clues: \nA key \nA map"],
  ["a deletion and an addition", "a\nb\nc\n", "b\nc\n", "a\nb\nc\nd\n", "b\nc\nd\n"],
])("two edits are merged: %s", (_, base, first, second, merged) => {
  expect(mergeText(base, first, second)).toBe(merged);
});

test("no word that either person typed is lost", () => {
  const words = fc.array(fc.constantFrom("red ", "old ", "key ", "door\n", "\n"), { maxLength: 12 });
  const edits = fc.array(fc.tuple(fc.nat(12), fc.nat(2)), { minLength: 1, maxLength: 3 });
  const edited = (base, changes, who) =>
    changes.reduce((text, [at, cut], index) => text.toSpliced(at, cut, `${who}${index} `), base).join("");
  fc.assert(
    fc.property(words, edits, edits, (base, hers, his) => {
      const [first, second] = [edited(base, hers, "ana"), edited(base, his, "bo")];
      const merged = mergeText(base.join(""), first, second);
      for (const [word] of `${first} ${second}`.matchAll(/(ana|bo)\d/g)) expect(merged).toContain(word);
    }),
    { seed: 10, numRuns: 500 },
  );
});

test("a long text of lines that are all alike is merged without comparing each with each", () => {
  const base = "x\n".repeat(50_000);
  const merged = mergeText(base, `first\n${base}one`, `second\n${base}two`);
  for (const word of ["first", "one", "second", "two"]) expect(merged).toContain(word);
});

test("a sheet's notes and the GM's keep what two people typed", () => {
  const { evening, ana } = dinosaurs();
  const write = (value, from) => ({ type: "actor.edit", actor: ana, edits: [{ path: ["text"], value, from }] });
  evening.do("pat", write("Owes Bo a rope", ""));
  evening.do("gm", write("Secretly owes Bo a rope", "Owes Bo a rope"));
  evening.do("pat", write("Owes Bo a rope and a hat", "Owes Bo a rope"));
  expect(evening.view("pat").actors[ana].data.text).toBe("Secretly owes Bo a rope and a hat");
  const [page] = evening.do("gm", { type: "page.add", title: "Notes" });
  evening.do("gm", { type: "page.write", page, from: "", text: "On the laptop" });
  evening.do("gm", { type: "page.write", page, from: "", text: "On the phone" });
  expect(evening.table.state.pages[page].text).toBe("On the laptop\nOn the phone");
});

test("two new names cannot be merged, so the later one is refused with the earlier", () => {
  const { evening, ana } = dinosaurs();
  const rename = (value) => ({ type: "actor.edit", actor: ana, edits: [{ path: ["name"], value, from: "Ana" }] });
  evening.do("gm", rename("Anna"));
  expect(evening.refusal("pat", rename("Annie"))).toMatch(/came first.*Anna/);
});
