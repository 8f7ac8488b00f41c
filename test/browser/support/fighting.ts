import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const button = (within: Page | Locator, name) => within.getByRole("button", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog").last();
export const token = (page: Page, name) => page.locator(`[data-token][aria-label^="${name}:"]`);
export const heading = (page: Page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const order = (page: Page) => page.getByRole("list", { name: "Turn order" }).getByRole("listitem");

/** Waits until the text has this in it. */
export const says = (where: Locator, text) =>
  expect.poll(() => where.textContent(), { timeout: 30_000 }).toContain(text);

/** The game's adventure with a player for each of these characters, who act in this order and before any creature. */
export async function adventure(stage, game, names: string[]) {
  const table = await stage.table({ game, adventure: "starter" }, ["Pat", "Quinn"].slice(0, names.length));
  const director = await stage.connect(table.gm);
  const actors = Object.entries<{ name: string }>(director.welcome.view.actors);
  const ids = names.map((name) => actors.find(([, actor]) => actor.name === name)[0]);
  const direct = async (command) => {
    const reply = await director.send(command);
    expect(reply).toMatchObject({ type: "done" });
    return reply.created;
  };
  for (const [index, actor] of ids.entries()) {
    await direct({ type: "character.claim", actor, seat: table.players[index].seat });
    await direct({ type: "actor.override", actor, name: "initiative_bonus", value: 100 - 40 * index });
  }
  return { ...table, ids, direct };
}

/** Answers each real die in turn. `[20, 15]` is a d20 that shows 15. */
export async function typeDice(page: Page, ...dice: [sides: number, face: number][]) {
  for (const [sides, face] of dice) {
    const asking = page.getByRole("dialog", { name: new RegExp(` d${sides}$`) });
    const status = asking.locator("p[role=status]");
    const before = await status.textContent();
    await button(asking, String(face)).click();
    await expect.poll(() => status.allTextContents(), { timeout: 30_000 }).not.toEqual([before]);
  }
}

export async function choose(page: Page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

export async function middleOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** The width on the screen of one unit of the map. */
export const unitOf = (page: Page) =>
  page
    .locator(".map-world")
    .last()
    .evaluate((world) => Number.parseFloat(world.style.getPropertyValue("--unit")));

export const placeOf = (element: Locator) =>
  element.evaluate(({ style }) => ["--x", "--y"].map((axis) => Number(style.getPropertyValue(axis))));

export const standsAt = (element: Locator, place) =>
  expect.poll(() => placeOf(element), { timeout: 30_000 }).toEqual(place);

export async function dragToken(page: Page, name, across, down) {
  await token(page, name).hover();
  const [from, unit] = [await middleOf(token(page, name)), await unitOf(page)];
  await drag(page, from, { x: from.x + across * unit, y: from.y + down * unit });
}
