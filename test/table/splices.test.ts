import fc from "fast-check";
import { expect, test } from "vitest";
import { docOf, tableCopy } from "../../src/game/document/doc.ts";
import { extend } from "../../src/game/document/merge.ts";
import { gameOf } from "../../src/table/rules/rules.ts";
import { changesBetween, patched, reversed, spliced } from "../../src/table/state/patch.ts";
import { ALEA, DINOSAURS, Evening, stored } from "./support.ts";

const piece = fc.oneof(fc.string({ unit: "grapheme", maxLength: 40 }), fc.constant("the same words again. ".repeat(9)));

test("a change to a long text gives the new text, and reversed gives the old", () => {
  const edits = fc.array(fc.tuple(fc.nat(199), piece), { maxLength: 12 });
  fc.assert(
    fc.property(fc.array(piece, { minLength: 200, maxLength: 200 }), edits, (pieces, changed) => {
      const before = { text: pieces.join("") };
      const after = { text: changed.reduce((all, [index, text]) => all.with(index, text), pieces).join("") };
      const changes = stored(changesBetween(before, after).map(spliced));
      expect(patched(before, changes)).toEqual(after);
      expect(patched(after, reversed(changes))).toEqual(before);
    }),
    { seed: 11, numRuns: 100 },
  );
});

test.each([
  ["Death & Dinosaurs", DINOSAURS],
  ["Alea Iacta Est", ALEA],
])("adding an item to %s, undoing that and redoing it each send and store under 5 kB", (_, game) => {
  const evening = new Evening(game);
  const doc = tableCopy(extend(game.doc, docOf({ lists: { items: { entries: { Kazoo: { price: 3 } } } } })));
  const hasKazoo = (seat) =>
    gameOf(evening.view(seat).rules).vocabulary.entityType("items").entry("Kazoo") !== undefined;
  for (const [command, isThere] of [
    [{ type: "table.rules", doc: JSON.stringify(doc), added: "Kazoo" }, true],
    [{ type: "undo" }, false],
    [{ type: "redo" }, true],
  ]) {
    evening.do("gm", command);
    const sent = ["gm", "pat", "tv"].map((seat) => evening.devices[seat].messages.at(-1));
    for (const data of [...sent, evening.entries.at(-1)]) expect(JSON.stringify(data).length).toBeLessThan(5000);
    expect(["gm", "pat", "tv"].map(hasKazoo)).toEqual([isThere, isThere, isThere]);
  }
});
