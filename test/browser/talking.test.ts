import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { adventure, button, says } from "./support/fighting.ts";
import { startStage } from "./support/harness.ts";

const log = (page: Page) => page.getByRole("region", { name: "Log", exact: true });
const box = (page: Page) => page.getByLabel("Message or dice");

async function say(page: Page, text) {
  await box(page).fill(text);
  await page.keyboard.press("Enter");
}

test("typed commands whisper and roll in private, a slip is never sent, and privacy outlasts a reload", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const [gm, pat, quinn] = await Promise.all([table.gm, ...table.players].map((each) => stage.sit(each)));

  await say(pat, "/w gm I take the gem");
  await say(pat, "/gmroll 3d12");
  await say(pat, "/w Tobias Cover me");
  await say(pat, "/wgm a secret");
  await says(pat.getByRole("alert"), "There is no /wgm command");
  expect(await box(pat).inputValue()).toBe("/wgm a secret");

  const long = "word ".repeat(1000);
  await box(pat).clear();
  await pat.keyboard.insertText(long);
  await button(pat, "Send").click();
  await says(pat.getByRole("alert"), "4999 characters, and a line holds 4000");
  await pat.getByLabel("Who sees your rolls").selectOption("gm");
  await pat.getByLabel("Who hears you").selectOption({ label: "Whisper to GM" });
  await pat.reload();
  expect(await box(pat).inputValue()).toBe(long);
  await say(pat, "[[5d4+1]]");
  await say(pat, "Still quiet");
  await log(gm).getByText("Still quiet").waitFor();
  for (const heard of ["I take the gem", "3d12", "5d4"]) await says(log(gm), heard);

  await say(pat, "3d6x10");
  await says(pat.locator(".toast"), "3d6*10");
  expect(await box(pat).inputValue()).toBe("3d6x10");

  await say(gm, "That is all");
  await log(quinn).getByText("That is all").waitFor();
  expect(await quinn.locator(".log-chat").allTextContents()).toEqual([
    "Pat whispers to Quinn: Cover me",
    "That is all",
  ]);
  expect(await log(quinn).textContent()).not.toMatch(/3d12|5d4/);
  expect(await log(gm).textContent()).not.toMatch(/secret|word|x10/);
  const marks = (text) => log(quinn).getByRole("listitem").filter({ hasText: text }).locator(".log-by .tag");
  expect([await marks("That is all").allTextContents(), await marks("Cover me").count()]).toEqual([["GM"], 0]);
});
