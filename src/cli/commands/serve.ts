import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Catalog } from "../../server/catalog.ts";
import { startServer } from "../../server/server.ts";
import { usualDataFolder } from "../../server/storage/data-folder.ts";
import { exitStatus } from "../exit.ts";

interface ServeFlags {
  port?: number;
  lan?: boolean;
  data?: string;
  open: boolean;
  game?: string[];
  origin?: string[];
}

export async function run({ port, lan, data = usualDataFolder(), open, game, origin }: ServeFlags): Promise<void> {
  // Left alone, V8 lets garbage pile up to four times what is in use on a computer with memory to spare.
  setFlagsFromString("--heap-growing-percent=50");
  // Every table waits while young garbage is collected, so that is done little and often.
  setFlagsFromString("--semi-space-growth-factor=1");
  const server = await startServer({ data: resolve(data), port, lan, games: game, origins: origin });
  const link = server.hostLink;
  const { addresses } = server.listener.network;

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () =>
      server.stop().then(
        () => process.exit(),
        (error) => process.exit(exitStatus(error)),
      ),
    );
  }

  console.log(`Rulewright is running. Open your link, and keep it to yourself:\n\n  ${link}\n`);
  if (addresses.length > 0) console.log(`Players can reach it at ${addresses.join(" or ")}, with a table's invite.`);
  else if (lan) console.log("This computer is not on a network, so nobody else can reach it yet.");
  else console.log("Only this computer can reach it. Let phones join from a table's invite, or start with --lan.");
  console.log(`Tables are kept in ${resolve(data)}. Press Ctrl+C to stop.`);

  follow(server.catalog);
  if (open) openBrowser(link);
}

/** Says how each game given with --game stands, now and after each change to its files. */
function follow(catalog: Catalog): void {
  const versions = new Map<string, string>();
  const report = (): void => {
    for (const { id, name, version, problems } of catalog.followed.map((followed) => catalog.get(followed))) {
      if (versions.get(id) === version) continue;
      versions.set(id, version);
      console.log(problems.length === 0 ? `\n${name} is ready to play.` : `\n${problems.join("\n")}`);
    }
  };
  if (catalog.followed.length === 0) return;
  report();
  setInterval(report, 500).unref();
}

/** The link has been printed, so a computer with no browser needs no error. */
function openBrowser(link: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [program = "xdg-open", ...args] = openers[process.platform] ?? [];
  spawn(program, [...args, link], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
