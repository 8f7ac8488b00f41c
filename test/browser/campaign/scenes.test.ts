import sharp from "sharp";
import { expect, test } from "vitest";
import { call } from "../../../scripts/client.mjs";
import { adventure, button, choose, dialog, drag, standsAt, token, unitOf } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

const line = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] }));

/** A green hall and a red lair, each 5 squares wide, with a door between. */
async function keepFile(): Promise<string> {
  const lair = { create: { width: 250, height: 300, channels: 3, background: "red" } } as const;
  const picture = sharp({ create: { ...lair.create, width: 500, background: "lime" } }).composite([
    { input: lair, left: 250, top: 0 },
  ]);
  return JSON.stringify({
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 10, y: 6 }, pixels_per_grid: 50 },
    line_of_sight: [line(5, 0, 5, 2), line(5, 3, 5, 6)],
    portals: [{ bounds: line(5, 2, 5, 3), closed: true }],
    image: (await picture.png().toBuffer()).toString("base64"),
  });
}

async function pointAt(page, x, y) {
  const [box, unit] = [await page.locator(".map-ground").boundingBox(), await unitOf(page)];
  return { x: box.x + (x + 0.5) * unit, y: box.y + (y + 0.5) * unit };
}

async function clickAt(page, x, y) {
  const point = await pointAt(page, x, y);
  await page.mouse.click(point.x, point.y);
}

/** The color of a square in the tile that the page has been sent. */
const colorIn = (page, x, y) =>
  expect.poll(
    () =>
      page.evaluate(
        ([x, y]) => {
          const [brush, tile] = [
            document.createElement("canvas").getContext("2d"),
            document.querySelector(".map-ground img"),
          ];
          if (!tile?.naturalWidth) return "no tile";
          brush.drawImage(tile, -50 * x - 25, -50 * y - 25);
          const [red, green, , alpha] = brush.getImageData(0, 0, 1, 1).data;
          return alpha === 0 ? "nothing" : red > green ? "red" : "green";
        },
        [x, y],
      ),
    { timeout: 30_000 },
  );

test("two phones and a TV go through a door, into an ambush, to a second scene and back, across a restart", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Juniper Vane", "Big Oda"]);
  const [juniper, oda] = table.ids;
  const link = await call(stage, `POST /tables/${table.id}/links`, stage.hostKey, { kind: "tv" });
  const [gm, tv, pat, quinn] = await Promise.all([
    stage.sit(table.gm),
    stage.open(link.path),
    ...table.players.map((ticket) => stage.sit(ticket, { size: "phone" })),
  ]);

  await button(gm, "Map").click();
  await button(gm, "More for scenes").waitFor();
  const dataTransfer = await gm.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "The keep.dd2vtt"));
      return dropped;
    },
    await keepFile(),
  );
  await gm.dispatchEvent("body", "drop", { dataTransfer });
  await gm.getByText("Only you see this").waitFor();
  const [raptor] = await table.direct({
    type: "creature.add",
    groups: [{ who: { creature: "Velociraptor" }, side: "Wild", place: { x: 8, y: 2 } }],
  });
  await button(gm, "Bring the party here").click();
  await clickAt(gm, 4, 2);
  for (const phone of [pat, quinn]) await button(phone, "Map").click();
  for (const page of [pat, quinn, tv]) await colorIn(page, 1, 2).toBe("green");
  await colorIn(tv, 7, 2).toBe("nothing");
  expect(await tv.locator("[data-token]").count()).toBe(2);

  await button(pat, "Open the door at 5, 2.5").tap();
  for (const page of [pat, quinn, tv]) await token(page, "Velociraptor").waitFor();
  await colorIn(quinn, 7, 2).toBe("red");
  await colorIn(quinn, 5, 5).toBe("nothing");
  const groups = [juniper, oda, raptor].map((actor) => ({ who: { actor }, side: actor === raptor ? "Wild" : "Party" }));
  await table.direct({ type: "fight.start", groups });
  await pat.locator(".map-reach.acting").waitFor();
  await token(pat, "Juniper Vane").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await pat.keyboard.press(key);
  await standsAt(token(tv, "Juniper Vane"), [6, 2]);
  await colorIn(tv, 5, 5).toBe("red");
  expect([...(await violations(gm)), ...(await violations(pat))]).toEqual([]);
  await choose(gm, "Scene", "End the fight");

  // The second scene is a bare grid, with fog that is lifted by mouse and by keyboard, a wall and a note.
  await choose(gm, "More for scenes", "New empty scene");
  await button(gm, "Lay out a map").click();
  await button(dialog(gm), "Use this map").click();
  await button(gm, "Walls and doors").click();
  await drag(gm, await pointAt(gm, 11.4, 5.4), await pointAt(gm, 11.6, 9.6));
  await expect.poll(() => gm.locator(".map-wall.wall").getAttribute("d")).toBe("M11.5 5.5L11.5 9.5h0");
  await button(gm, "Draw").click();
  await drag(gm, await pointAt(gm, 4, 4), await pointAt(gm, 8, 4));
  await gm.getByText("GM draws a line").first().waitFor();
  await gm.getByText("Eraser", { exact: true }).click();
  await drag(gm, await pointAt(gm, 6, 3), await pointAt(gm, 6, 4));
  await gm.locator(".map-pen").waitFor({ state: "detached" });
  await gm.getByText("Text", { exact: true }).click();
  for (const [text, x, y] of [
    ["Well", 6, 8],
    ["Altar", 14.5, 9.5],
    ["Trap", 25, 15],
    ["Pit", 20, 5],
  ]) {
    await gm.getByLabel("Text to write").fill(text);
    await clickAt(gm, x, y);
    await gm.locator(".map-text", { hasText: text }).waitFor();
  }
  await button(gm, "Fog").click();
  await button(gm, "Cover it in fog").click();
  await button(gm, "Reveal all").waitFor();
  await drag(gm, await pointAt(gm, 3, 6), await pointAt(gm, 9, 12));
  await gm.getByText("Brush", { exact: true }).click();
  await drag(gm, await pointAt(gm, 18, 5), await pointAt(gm, 22, 5));
  await gm.getByRole("application").press("0");
  await gm.getByRole("application").press("Enter");
  await button(gm, "Bring the party here").click();
  await expect
    .poll(async () => (await tv.locator(".map-text").allTextContents()).sort(), { timeout: 30_000 })
    .toEqual(["Altar", "Pit", "Well"]);
  await token(quinn, "Velociraptor").waitFor({ state: "detached" });

  await stage.restart("SIGKILL");
  await gm.getByLabel("The scene that you are looking at").selectOption({ label: "The keep" });
  await button(gm, "Bring the party here").click();
  await token(pat, "Velociraptor").waitFor();
  for (const page of [pat, quinn, tv]) {
    await standsAt(token(page, "Juniper Vane"), [6, 2]);
    await colorIn(page, 5, 5).toBe("red");
  }
});
