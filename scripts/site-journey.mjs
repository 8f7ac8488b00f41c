// A reader's way through a published site, for the browser tests and for the check of an installed package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Device, makeTable } from "./client.mjs";
import { staticHost } from "./static-host.mjs";

const GAME = "death-and-dinosaurs";
const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const dialog = (page) => page.getByRole("dialog").last();
const sheet = (page) => page.getByRole("article", { name: "Sheet of Wren" });

async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function linkFrom(page, item) {
  await choose(page, "More for Wren", item);
  const link = await dialog(page).getByLabel("Link", { exact: true }).inputValue();
  await button(dialog(page), "Done").click();
  return link;
}

async function bring(page, link) {
  await choose(page, "Table menu", "Bring a character");
  await dialog(page).getByLabel("The character’s link").fill(link);
  await button(page, "Bring it").click();
}

async function buildAndFight(page) {
  await page.getByRole("link", { name: "Make a character" }).click();
  await dialog(page).getByLabel("Name", { exact: true }).fill("Wren");
  await button(page, "Surprise me").click();
  await button(page, "Start playing").click();
  await sheet(page).waitFor();

  // This opponent always goes last, and one blow cannot miss it or leave it standing.
  await button(page, "Fight").click();
  await button(page, "Start a fight").click();
  await button(page, "Make one up").click();
  await dialog(page).getByLabel("Name").fill("Scarecrow");
  await dialog(page).getByRole("spinbutton", { name: "Hit points" }).fill("1");
  await dialog(page).getByRole("spinbutton", { name: "Modifier" }).fill("-30");
  await button(page, "Add it").click();
  await button(page, "Roll initiative").click();
  await button(page, "End turn").waitFor();
  await page.reload();
  await button(page, "Attack").click();
  await button(dialog(page), "Roll").click();
  await page.getByText("The fight is over").first().waitFor();
  await page.reload();
  await page.getByText("The fight is over").first().waitFor();
  await sheet(page).waitFor();
}

/**
 * Publishes a game with `program` into `folder`, serves it under a subpath, cuts the network, builds a character, plays
 * a fight, and takes the character to a table on `server` and back. `open` gives a page on a device of its own.
 */
export async function siteJourney({ program, folder, server, open }) {
  execFileSync(process.execPath, [program, "publish", GAME, join(folder, "games", "dinosaurs")]);
  const host = await staticHost(folder);
  const table = await makeTable(server, { game: GAME }, ["Pat"]);
  const director = await Device.connect(server, table.gm);
  try {
    const home = await open("about:blank");
    const asked = new Set();
    home.context().on("request", (request) => asked.add(new URL(request.url()).origin));
    await home.goto(`${host.origin}/games/dinosaurs/`);
    await home.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await host.stop();
    await home.context().setOffline(true);

    await home.getByRole("link", { name: "Rulebook", exact: true }).click();
    await home.getByRole("heading", { name: "The core roll" }).waitFor();
    await buildAndFight(home);

    const sit = ({ key }) => open(`${server.origin}/table/${table.id}#key=${key}`);
    const [pat, gm] = [await sit(table.players[0]), await sit(table.gm)];
    await bring(pat, await linkFrom(home, "Take to a table"));
    await sheet(pat).waitFor();
    const actors = async () => (await Device.connect(server, table.gm)).welcome.view.actors;
    const [[actor, arrived]] = Object.entries(await actors());
    await director.send({ type: "gear.add", actor, list: "gear", item: { name: "Amber tooth" } });

    await choose(home, "Table menu", "Award");
    await dialog(home).getByRole("textbox", { name: "How much more" }).fill("1");
    await dialog(home).locator("[type=submit]").click();
    await home.getByText("The GM awards level").first().waitFor();
    await bring(pat, await linkFrom(home, "Take to a table"));
    await button(gm, "See what changed").click();
    await dialog(gm).getByText("Level 1 → 2").waitFor();
    await button(gm, "Accept the changes").click();
    await pat.getByText("has the changes that were made elsewhere").first().waitFor();
    const [wren, ...others] = Object.values(await actors());
    const gear = ({ data }) => Object.values(data.gear ?? {}).map(({ name }) => name);
    assert.deepEqual([wren.data.level, gear(wren), others], [2, [...gear(arrived), "Amber tooth"], []]);

    await home.goto(await linkFrom(pat, "Take home"));
    await dialog(home).getByText("Gains Amber tooth").waitFor();
    await button(home, "Accept the changes").click();
    await button(sheet(home), "Amber tooth").waitFor();
    await home.getByRole("link", { name: "All tables" }).click();
    await home.getByRole("link", { name: "Lab", exact: true }).click();
    await button(home, "Fight it out").click();
    await home.locator(".lab-figure svg").waitFor();
    assert.deepEqual([[...asked], host.missing], [[host.origin], []]);
  } finally {
    director.close();
    await host.stop();
  }
}
