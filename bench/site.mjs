// How long publishing takes, and how much a reader's browser is sent before it can show the rulebook or the builder.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findBrowser, quietFlags } from "../scripts/browser.mjs";
import { cli } from "../scripts/launch.mjs";
import { staticHost } from "../scripts/static-host.mjs";
import { figure } from "./support/race.mjs";

const GAMES = ["death-and-dinosaurs", "alea-iacta-est"];
const ROUNDS = 5;
const PAGES = [
  ["The rulebook", "rulebook/index.html", (page) => page.getByRole("searchbox"), 100],
  ["The builder", "play.html?/build", (page) => page.getByRole("button", { name: "Surprise me" }), 300],
];
const within = (value, limit, unit) =>
  `${figure(value)} ${unit} (${value < limit ? "meets" : "MISSES"} ${limit} ${unit})`;

function seconds(...args) {
  const start = performance.now();
  execFileSync(process.execPath, [cli, ...args]);
  return (performance.now() - start) / 1000;
}

const folder = mkdtempSync(join(tmpdir(), "rulewright-"));
const host = await staticHost(folder);
const browser = await chromium.launch({ executablePath: await findBrowser(), args: quietFlags });
try {
  for (const game of GAMES) {
    const rounds = Array.from({ length: ROUNDS }, () => [
      seconds("publish", game, join(folder, game)),
      seconds("validate", game),
    ]);
    const [publishing, validating] = [0, 1].map(
      (which) => rounds.map((it) => it[which]).sort((a, b) => a - b)[ROUNDS >> 1],
    );
    console.log(
      `${game}\n  Publishing: ${within(publishing, 10, "s")}, ${figure(publishing / validating)}× as long as validating it`,
    );

    for (const [name, path, ready, limit] of PAGES) {
      // The service worker fetches the rest of the site once the page has loaded, which nobody waits for.
      const page = await browser.newPage({ serviceWorkers: "block" });
      host.bytes = 0;
      await page.goto(`${host.origin}/${game}/${path}`);
      await ready(page).waitFor();
      await page.evaluate("document.fonts.ready.then(() => {})");
      console.log(`  ${name}, gzipped and with its fonts: ${within(host.bytes / 1000, limit, "kB")}`);
      await page.close();
    }
  }
} finally {
  await browser.close();
  await host.stop();
  rmSync(folder, { recursive: true, force: true });
}
