import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findBrowser, quietFlags } from "../../../scripts/browser.mjs";
import { Device, makeTable } from "../../../scripts/client.mjs";
import { launch } from "../../../scripts/launch.mjs";

/** Reaches the server as a phone on a home network does: over plain HTTP, by a name that is not localhost. */
const lanName = "table.test";

const sizes = {
  laptop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  smallPhone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

/**
 * A built server on a fresh folder and a browser, both gone when the test ends. The test fails if a page throws,
 * logs an error of its own, or the server reports one.
 */
export async function startStage({ flags = ["--origin", `http://${lanName}`], env = process.env } = {}) {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error("No browser was found. `npm test` gets one, or set RULEWRIGHT_BROWSER.");
  const data = await mkdtemp(join(tmpdir(), "rulewright-"));
  const start = (port?: number) => launch({ data, port, flags, env });
  const args = [...quietFlags, `--host-resolver-rules=MAP ${lanName} 127.0.0.1`];
  let [server, browser] = await Promise.all([start(), chromium.launch({ executablePath, args })]);
  const { origin, hostKey, hostLink, port } = server;
  const faults: string[] = [];

  const stop = async (signal?: string) => {
    await server.stop(signal);
    if (server.errors) faults.push(server.errors);
  };
  onTestFinished(async () => {
    await browser.close();
    await stop("SIGKILL");
    await rm(data, { recursive: true, force: true, maxRetries: 3 });
    expect(faults).toEqual([]);
  });

  /** A page in a context of its own, as on another device. `address` is a path or a whole link. */
  async function open(address: string, { size = "laptop", dark = false, lan = false } = {}): Promise<Page> {
    const context = await browser.newContext({
      ...sizes[size],
      baseURL: lan ? `http://${lanName}:${port}` : origin,
      colorScheme: dark ? "dark" : "light",
      reducedMotion: "reduce",
    });
    context.setDefaultTimeout(Number(process.env.RULEWRIGHT_PATIENCE ?? 30_000));
    context.on("weberror", (fault) => faults.push(fault.error().stack ?? String(fault.error())));
    context.on("console", (message) => {
      // The browser itself logs each refused request and dropped socket, and tests cause both on purpose.
      const expected = /^(Failed to load resource|WebSocket connection)/.test(message.text());
      if (message.type() === "error" && !expected) faults.push(message.text());
    });
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  return {
    origin,
    hostKey,
    hostLink,
    data,
    open,
    stop,
    /** Skips the screens that make a table. Gives `{ id, invite, gm, players }`. */
    table: (wish, names?: string[]) => makeTable(server, wish, names),
    /** Opens the table as `gm` or one of `players`. */
    sit: (ticket, options?) => open(`/table/${ticket.table}#key=${ticket.key}`, options),
    /** A seat with no page, to set a scene by commands. */
    connect: (ticket) => Device.connect(server, ticket),
    /** Stops the server if it is running, and starts it again on the same folder and port. */
    async restart(signal?: string) {
      await stop(signal);
      server = await start(port);
    },
  };
}

/** What axe finds on the page as it stands, a line for each element at fault. */
export async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Without `resultTypes`, axe spends much of its time describing the elements that pass.
  const found: axe.Result[] = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
