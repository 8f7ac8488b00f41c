import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { call } from "../../../scripts/client.mjs";
import { cli } from "../../../scripts/launch.mjs";
import { siteJourney } from "../../../scripts/site-journey.mjs";
import { staticHost } from "../../../scripts/static-host.mjs";
import { folderWith, pixels, png } from "../../server/support.ts";
import { button, choose, dialog } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

test("a reader plays offline under a subpath, and takes a character to a real table and back", async () => {
  const stage = await startStage();
  await siteJourney({ program: cli, folder: folderWith(), server: stage, open: stage.open });
});

const rules = (name: string, most: number) => `
name: ${JSON.stringify(name)}
text: A game <script>alert(1)</script> of "tea".
tracks:
  nerve: { max: ${most}, text: <img src=x onerror=alert(1)> Calm. }
values:
  poise: { formula: nerve + 1, text: How well you pour. }
characters:
  Ada: {}
`;

/** Two small games on one host. The first has an adventure with a map. */
async function hosted() {
  const folder = folderWith({
    "tea/game.yaml": rules("Tea </title> & Cake", 5),
    "tea/adventures/party/adventure.yaml": "name: The party\nscenes: { Lawn: { picture: lawn.png, size: [8, 8] } }",
    "tea/adventures/party/Invitation.md": "Come at four. ![](lawn.png)",
    "tea/adventures/party/lawn.png": png,
    "coffee/game.yaml": rules("Coffee", 5),
  });
  const publish = (game: string) =>
    execFileSync(process.execPath, [cli, "publish", join(folder, game), join(folder, "www", game)]);
  for (const game of ["tea", "coffee"]) publish(game);
  const host = await staticHost(join(folder, "www"));
  onTestFinished(host.stop);
  return { folder, publish, host };
}

async function say(page, words: string) {
  await page.getByPlaceholder("Say something").fill(words);
  await page.keyboard.press("Enter");
}
const logged = (page, words: string) =>
  page.getByRole("region", { name: "Log", exact: true }).getByText(words, { exact: true });

test("a site's tables survive two tabs, a full store and a newer publication, and move to a server and back", async () => {
  const [stage, { folder, publish, host }] = await Promise.all([startStage(), hosted()]);
  const first = await stage.open(`${host.origin}/tea/`);
  expect(await first.title()).toBe("Tea </title> & Cake");
  expect(await violations(first)).toEqual([]);
  await first.getByRole("link", { name: "Rulebook", exact: true }).click();
  await first.getByText("<img src=x onerror=alert(1)> Calm.").waitFor();
  expect(await violations(first)).toEqual([]);
  await first.getByRole("searchbox").fill("POUR");
  expect(await first.locator(".rulebook-article:visible h3").allTextContents()).toEqual(["Poise"]);

  await first.goto(`${host.origin}/tea/play.html`);
  await first.getByText("A browser may clear them").waitFor();
  expect(await violations(first)).toEqual([]);
  await button(first, "Play now").click();
  await first.locator(".page-text img").waitFor();

  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByPlaceholder("Say something").waitFor();
  const words = [1, 2, 3].flatMap((nth) => [`First ${nth}`, `Second ${nth}`]);
  await Promise.all(
    [first, second].map(async (tab, side) => {
      for (const text of words.filter((_, index) => index % 2 === side)) await say(tab, text);
    }),
  );
  for (const tab of [first, second]) for (const text of words) await logged(tab, text).waitFor();
  await second.goto(`${host.origin}/coffee/play.html`);
  await button(second, "Play now").click();
  await second.getByRole("link", { name: "All tables" }).click();
  await second.locator(".home-table").waitFor();
  expect(await second.locator(".home-table b").allTextContents()).toEqual(["Coffee"]);
  await second.close();

  // The store's own writes are made to fail as a full one's do.
  const [worker] = first.workers();
  await worker.evaluate(
    "self.add = IDBObjectStore.prototype.add; IDBObjectStore.prototype.add = () => { throw new DOMException('', 'QuotaExceededError'); }; 0",
  );
  await say(first, "Too much");
  await first.getByText("This browser’s storage is full").waitFor();
  await worker.evaluate("IDBObjectStore.prototype.add = self.add; 0");
  await say(first, "Room again");
  await logged(first, "Room again").waitFor();

  writeFileSync(join(folder, "tea", "game.yaml"), rules("Tea </title> & Cake", 9));
  publish("tea");
  await first.reload();
  await button(first, "See what would change").click();
  await dialog(first).getByText("5 → 9").first().waitFor();
  await button(first, "Play by these rules").click();
  await first.getByText("another version of the rules").waitFor({ state: "detached" });
  for (const text of [...words, "Room again"]) expect(await logged(first, text).count()).toBe(1);
  expect(await logged(first, "Too much").count()).toBe(0);

  const saving = first.waitForEvent("download");
  await choose(first, "Table menu", "Export the table");
  const { id } = await call(stage, "POST /import", stage.hostKey, readFileSync(await (await saving).path()));
  const director = await stage.connect({ table: id, key: stage.hostKey });
  const [page] = await call(stage, `GET /tables/${id}/pages`, stage.hostKey);
  const [, picture] = /picture:(\w+)/.exec(
    (await call(stage, `GET /tables/${id}/pages/${page.id}`, stage.hostKey)).text,
  );
  expect(await pixels(await call(stage, `GET /tables/${id}/pictures/${picture}`, stage.hostKey))).toEqual(
    await pixels(png),
  );
  await director.send({ type: "chat", text: "On the server" });
  const file = await call(stage, `GET /tables/${id}/export`, stage.hostKey);

  await first.getByRole("link", { name: "All tables" }).click();
  for (const buffer of [file.subarray(0, -40), file]) {
    const picking = first.waitForEvent("filechooser");
    await button(first, "Import a table").click();
    await (await picking).setFiles({ name: "party.rulewright", mimeType: "application/octet-stream", buffer });
    if (buffer !== file) await first.getByText("damaged or cut short").waitFor();
  }
  for (const text of ["First 1", "On the server"]) await logged(first, text).waitFor();
});
