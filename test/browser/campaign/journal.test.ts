import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { folderWith, png } from "../../server/support.ts";
import { adventure, button, choose, dialog, says } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

test("a folder comes in and goes out, a page's text stays text, and two players type in one page at once", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const gm = await stage.sit(table.gm);
  const [pat, quinn] = await Promise.all(table.players.map((seat) => stage.sit(seat, { size: "phone" })));
  const asked: string[] = [];
  pat.on("request", (request) => asked.push(request.url()));
  const vault = folderWith({
    "Vault/Inn.md": `Ask [[Hob]] or [[Nobody]]. %%He lies.%% ![[sign.png]]\n\n<b onclick="x">bold</b> [go](javascript:alert(1)) ![far](http://127.0.0.1:${new URL(stage.origin).port}/far.png) [[roll: 1d1+6]] [[rule: Going down]]`,
    "Vault/People/Hob.md": "The traitor.",
    "Vault/art/sign.png": png,
    "Vault/.trash/Old.md": "Gone",
  });
  await button(gm, "Journal").click();
  const [picker] = await Promise.all([gm.waitForEvent("filechooser"), choose(gm, "New", "From a folder…")]);
  await picker.setFiles(join(vault, "Vault"));
  await says(gm.locator("body"), "2 pages were added.");
  await button(gm, "Inn").click();
  await says(gm.getByRole("article").last(), "Ask Hob or Nobody (no such page). Secret: He lies.");
  expect(await violations(gm)).toEqual([]);

  await button(gm, "Show").click();
  await button(gm, "Show to everyone").click();
  await says(
    dialog(pat),
    'Ask (not shown) or (not shown). <b onclick="x">bold</b> [go](javascript:alert(1)) far (pictures on other sites are not loaded)',
  );
  await dialog(pat).locator("img[src^=blob]").waitFor();
  expect(await dialog(pat).locator("a, img, [onclick]").count()).toBe(1);
  await button(dialog(pat), "1d1+6").tap();
  await says(gm.locator(".log-line").last(), "Big Oda · 1d1+6");
  await button(gm, "Going down").click();
  await says(gm.locator(".sought"), "At 0 hit points");
  await gm.keyboard.press("Escape");

  for (const page of [pat, quinn]) {
    await button(page, "Done").tap();
    await button(page, "Journal").tap();
  }
  await choose(pat, "New", "A page for the whole party");
  await quinn.getByRole("button", { name: /^Party notes/ }).tap();
  await button(quinn, "Edit").tap();
  const boxes = [pat, quinn].map((page) => page.getByRole("textbox", { name: "Text" }));
  await Promise.all([boxes[0].pressSequentially("A brass key"), boxes[1].pressSequentially("A torn map")]);
  const lines = async (box) => (await box.inputValue()).split("\n").sort();
  for (const box of boxes)
    await expect.poll(() => lines(box), { timeout: 30_000 }).toEqual(["A brass key", "A torn map"]);
  expect(await violations(pat)).toEqual([]);

  await button(pat, "All pages").tap();
  const [download] = await Promise.all([pat.waitForEvent("download"), button(pat, "Save as Markdown").tap()]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files).sort()).toEqual([
    "Inn.md",
    "Party notes.md",
    expect.stringMatching(/^pictures\/\w+\.png$/),
  ]);
  expect(Buffer.from(files["Inn.md"]).toString()).not.toMatch(/Hob|lies/);
  expect(asked.filter((address) => address.includes("far.png"))).toEqual([]);
});
