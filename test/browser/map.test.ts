import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { call } from "../../scripts/client.mjs";
import {
  adventure,
  button,
  choose,
  dialog,
  drag,
  dragToken,
  heading,
  middleOf,
  placeOf,
  says,
  standsAt,
  token,
  typeDice,
  unitOf,
} from "./support/fighting.ts";
import { startStage, violations } from "./support/harness.ts";

const card = (page: Page) => page.locator(".map-card");
const log = (page: Page) => page.getByRole("region", { name: "Log", exact: true });
const shows = (page: Page, name, state) =>
  token(page, name)
    .and(page.locator(`[aria-label*="${state}"]`))
    .waitFor();

/** Prepares one creature so far from the party on a bare grid, and starts the encounter. */
async function prepare(gm: Page, creature, distance) {
  await button(gm, "Fight").click();
  await button(gm, "Prepare one").click();
  await dialog(gm)
    .getByRole("button", { name: new RegExp(`^${creature}`) })
    .click();
  await gm.getByRole("tab", { name: "Map" }).click();
  await gm.getByLabel("A map of its own").check();
  await gm.getByRole("spinbutton", { name: "Distance apart" }).fill(String(distance));
  await button(gm, "Save for later").click();
  await button(gm.getByRole("listitem").filter({ has: gm.getByRole("heading", { name: creature }) }), "Start").click();
}

test("a gunfight goes through range bands, a burst, a wound, a failed stun save and a stabilizing", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "alea-iacta-est", ["Ines Calder", "Noor Haddad"]);
  const [gm, pat, quinn] = await Promise.all(
    [table.gm, ...table.players].map((seat, index) => stage.sit(seat, { size: index === 2 ? "phone" : "laptop" })),
  );
  await prepare(gm, "Dock tough", 25);

  // Coordination 9, Handgun 7 and accuracy -1 are a flat 15, and the weapon's range is 40.
  await token(pat, "Dock tough").click();
  await says(card(pat), "25 m is long range. Shoot: 10% against 25.");
  await table.direct({ type: "seat.set", typesDefenses: true });
  await dragToken(pat, "Ines Calder", 6, 0);
  await says(card(pat), "19 m is medium range. Shoot: 30% against 23.");
  await button(pat, "Burst").click();
  await says(dialog(pat), "60% to succeed against 20");
  await button(pat, "Real dice").click();
  // Two rounds land in the torso, for 8 and 10 less 2 each. The second makes the wound Mortal, and stuns.
  await typeDice(pat, [10, 5], [6, 3], [10, 3], [6, 4], [6, 4]);
  await typeDice(gm, [10, 5]);
  await typeDice(pat, [10, 3], [6, 5], [6, 5]);
  await typeDice(gm, [10, 6], [10, 4]);
  await shows(pat, "Dock tough", "Stunned");
  await says(log(gm), "2 of 3 rounds hit Dock tough");
  await says(gm.getByRole("complementary", { name: "Party" }), "14 Mortal 0");
  await button(pat, "End turn").click();

  await heading(gm, "Noor Haddad’s turn");
  await button(gm, "Place anyone, spending no movement").click();
  await dragToken(gm, "Noor Haddad", 15, 0);
  await standsAt(token(quinn, "Noor Haddad"), [18, 10]);
  await token(quinn, "Dock tough").tap();
  await button(quinn, "Stabilize").tap();
  await says(dialog(quinn), "Dock tough is 10 meters away");
  await button(quinn, "Move 9 meters into range").tap();
  await standsAt(token(quinn, "Noor Haddad"), [27, 10]);
  await button(quinn, "Real dice").tap();
  await typeDice(quinn, [10, 2]);
  await shows(gm, "Dock tough", "Stabilized");
  expect(await violations(gm)).toEqual([]);
  await button(gm, "End the fight").click();
  await button(quinn, "End turn").waitFor({ state: "detached" });
});

test("a fight goes through a split move, Guard, a hard-style answer and a rolled area", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const [gm, pat, quinn] = await Promise.all([table.gm, ...table.players].map((seat) => stage.sit(seat)));
  await prepare(gm, "Deinonychus", 6);
  await standsAt(token(pat, "Big Oda"), [12, 8]);

  // A move of 10: 5 before the attack, and then 6 are too many.
  await pat.getByText("Move 10 yards and still act, or 20 yards and do nothing else.").waitFor();
  await dragToken(pat, "Big Oda", 5, 1);
  await pat.getByText("Move 5 yards and still act").waitFor();
  await button(pat, "Attack").click();
  await button(pat, "Real dice").click();
  await typeDice(pat, [20, 18], [8, 3]);
  await shows(gm, "Deinonychus", "15 hit points");
  await dragToken(pat, "Big Oda", 0, -6);
  await pat.getByText("That is 6 yards, and Big Oda can go only 5 more this turn.").waitFor();
  await dragToken(pat, "Big Oda", 0, -5);
  await standsAt(token(gm, "Big Oda"), [17, 4]);
  await button(pat, "End turn").click();

  await table.direct({ type: "seat.set", seat: table.players[1].seat, typesDice: true });
  await button(quinn, "Guard").click();
  await typeDice(quinn, [4, 4]);
  await shows(gm, "Tobias Ash", "Guarding");
  await button(quinn, "End turn").click();

  await heading(gm, "Deinonychus’s turn");
  await token(gm, "Tobias Ash").click();
  await token(gm, "Big Oda").click();
  await button(gm, "Attack").click();
  await button(gm, "Move 5 yards into range").click();
  await button(gm, "Roll").waitFor();
  await button(gm, "Real dice").click();
  await typeDice(gm, [20, 2]);
  await says(log(pat), "Big Oda answers in the hard style");
  await shows(gm, "Deinonychus", "13 hit points");
  await button(gm, "End turn").click();
  await heading(pat, "Your turn, Big Oda");
  await button(pat, "End turn").click();

  await button(quinn, "Cinder Bloom").click();
  await button(quinn, "Do it").click();
  await typeDice(quinn, [6, 2], [6, 2], [4, 2]);
  await says(card(quinn), "Within 2 yards: Big Oda, Deinonychus.");
  const [beast, unit] = [await middleOf(token(quinn, "Deinonychus")), await unitOf(quinn)];
  await quinn.mouse.click(beast.x, beast.y + 2 * unit);
  await says(card(quinn), "Within 2 yards: Deinonychus.");
  await button(quinn, "These are inside").click();
  await token(gm, "Deinonychus")
    .and(gm.getByLabel(/\b(9|11) hit points/))
    .waitFor();
  await shows(gm, "Big Oda", "28 hit points");
});

test("the GM aligns a picture and hides a token, and others measure, ping and watch", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda"]);
  const screen = await call(stage, `POST /tables/${table.id}/links`, stage.hostKey, { kind: "tv" });
  const [gm, pat, tv] = await Promise.all([
    stage.sit(table.gm),
    stage.sit(table.players[0], { size: "phone" }),
    stage.open(screen.path),
  ]);
  await button(gm, "Map").click();
  await button(gm, "Lay out a map").click();
  async function upload(name, buffer) {
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(gm, "Add a picture").click()]);
    await chooser.setFiles({ name, mimeType: "image/png", buffer });
  }
  await upload("trap.png", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>'));
  await says(dialog(gm).getByRole("alert"), "not a whole PNG, JPEG or WebP picture");
  await upload("cave.png", await gm.screenshot({ clip: { x: 0, y: 0, width: 1000, height: 600 } }));

  // Three squares of 50 pixels, from pixel 120, 220: twenty across, and the lines 30 pixels in.
  await button(gm, "Match its grid").click();
  const picture = await dialog(gm).locator("img").boundingBox();
  const pixel = (x, y) => ({ x: picture.x + (x * picture.width) / 1000, y: picture.y + (y * picture.width) / 1000 });
  await drag(gm, pixel(120, 220), pixel(270, 370));
  const number = async (name) => Number(await gm.getByRole("spinbutton", { name }).inputValue());
  await expect.poll(() => number("Squares across")).toBeCloseTo(20, 0);
  expect(await number("Shift right")).toBeCloseTo(30, -1);
  expect(await violations(gm)).toEqual([]);
  await button(gm, "Use this map").click();
  await button(gm, "Bring the party").click();

  await choose(gm, "Scene", "Add creatures");
  await dialog(gm)
    .getByRole("button", { name: /^Tyrannosaurus/ })
    .click();
  await button(gm, "Hide Tyrannosaurus from the players").click();
  await button(gm, "Bring them in").click();
  const beast = gm.locator('[data-token][aria-label^="Tyrannosaurus"]');
  await beast.click();
  await button(pat, "Map").tap();
  for (const page of [pat, tv]) {
    await token(page, "Big Oda").waitFor();
    await page.locator(".map-ground img").first().waitFor();
    expect(await page.locator("[data-token]").count()).toBe(1);
  }
  await choose(gm, "More for Tyrannosaurus A", "Reveal");
  await token(tv, "Tyrannosaurus").waitFor();
  expect(await tv.locator(".map-tools").count()).toBe(0);

  const [x, y] = await placeOf(token(pat, "Big Oda"));
  const [from, unit] = [await middleOf(token(pat, "Big Oda")), await unitOf(pat)];
  await button(pat, "Ruler").tap();
  await drag(pat, from, { x: from.x + 4 * unit, y: from.y + 3 * unit });
  await pat.getByText("5 yards").waitFor();
  await button(pat, "Ping").tap();
  await Promise.all([tv.getByText("Pat points here").waitFor(), pat.touchscreen.tap(from.x, from.y)]);
  await token(pat, "Big Oda").tap();
  await pat.touchscreen.tap(from.x + 3 * unit, from.y);
  await button(pat, "Move here").tap();
  await standsAt(token(tv, "Big Oda"), [x + 3, y]);

  const touches = await pat.context().newCDPSession(pat);
  for (const [type, spread] of [
    ["touchStart", 40],
    ["touchMove", 60],
    ["touchMove", 80],
  ] as const) {
    const touchPoints = [-1, 1].map((side, id) => ({ id, x: 195 + side * spread, y: 250 }));
    await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await unitOf(pat)) / unit).toBeCloseTo(2, 1);

  const board = gm.getByRole("application", { name: "Map" });
  const before = await middleOf(beast);
  await board.press("ArrowLeft");
  await expect.poll(async () => (await middleOf(beast)).x - before.x).toBeCloseTo(60, 0);
  const near = await unitOf(gm);
  await beast.hover();
  await gm.mouse.wheel(0, -200);
  await expect.poll(() => unitOf(gm)).toBeGreaterThan(near);

  await button(gm, "Ruler").press("Enter");
  await token(gm, "Big Oda").press("Enter");
  await board.getByRole("status").getByText("0 yards").waitFor();
  await board.press("Escape");
  await gm.getByRole("button", { name: "Ruler", pressed: false }).waitFor();
});
