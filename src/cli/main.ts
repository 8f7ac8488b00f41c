#!/usr/bin/env node
import { Command, type Option } from "commander";
import { version } from "../files/package.ts";
import { exitStatus } from "./exit.ts";
import * as flag from "./flags.ts";

/** A command's file. `run` gets the arguments in order and then the flags, and may return an exit status. */
interface Runnable {
  run(...input: never[]): unknown;
}

const program = new Command("rulewright")
  .description("Makes homebrew tabletop role-playing games playable. With no command, hosts tables.")
  .version(version)
  .showHelpAfterError("Run `rulewright --help` to see the commands.")
  .exitOverride();

/** Each command's file is loaded only when it runs, so that a roll does not wait for the server's code. */
function command(usage: string, summary: string, flags: Option[], load: () => Promise<Runnable>): Command {
  const declared = program.command(usage).description(summary);
  for (const option of flags) declared.addOption(option);
  return declared.action(async (...input) => {
    const status = await (await load()).run(...(input as never[]));
    if (typeof status === "number") process.exitCode = status;
  });
}

command("serve", "Host tables and print the address", flag.hosting, () => import("./commands/serve.ts"));
// A formula may start with a minus sign, which would otherwise be taken for an option.
command(
  "roll <formula...>",
  "Roll dice and show the working",
  flag.rolling,
  () => import("./commands/roll.ts"),
).allowUnknownOption();
command(
  "odds <formula...>",
  "Show exact odds as a histogram",
  flag.solving,
  () => import("./commands/odds.ts"),
).allowUnknownOption();
command(
  "new <game>",
  "Print a random legal character file",
  [flag.json, flag.seed, flag.option],
  () => import("./commands/new.ts"),
);
command(
  "sheet <file>",
  "Show a character's sheet and its problems",
  [flag.json, flag.option],
  () => import("./commands/sheet.ts"),
);
command(
  "check <file> [skill] [inputs...]",
  "Roll a skill check; add name=value inputs, and `vs FILE SKILL` to oppose it",
  [flag.json, flag.seed, flag.dice, flag.option, flag.check],
  () => import("./commands/check.ts"),
);
command(
  "draw <game> <table...>",
  "Roll on one of a game's random tables",
  flag.drawing,
  () => import("./commands/draw.ts"),
);
command(
  "validate <path>",
  "Check a game and its examples, a character or an encounter",
  [flag.json, flag.option],
  () => import("./commands/validate.ts"),
);
command("fight <encounter>", "Play one fight, blow by blow", flag.fighting, () => import("./commands/lab/fight.ts"));
command(
  "sim <encounter>",
  "Play many fights, and say who wins",
  flag.simulating,
  () => import("./commands/lab/sim.ts"),
);
command(
  "compare <encounter> <settings...>",
  "Play an encounter two ways: name=value... vs name=value...",
  flag.simulating,
  () => import("./commands/lab/compare.ts"),
);
command(
  "sweep <encounter> <name=range>",
  "Play an encounter over a range, as in distance=1..20",
  flag.simulating,
  () => import("./commands/lab/sweep.ts"),
);
command(
  "odds-table <game> <check> <name=range...>",
  "Show a check's exact odds over one or two inputs",
  flag.tabulating,
  () => import("./commands/lab/odds-table.ts"),
);
command(
  "report <game>",
  "Say what is wrong with a game, and what a point is worth",
  flag.reporting,
  () => import("./commands/lab/report.ts"),
);
command("init <dir>", "Start a game of your own in a folder", [flag.extending], () => import("./commands/init.ts"));
command(
  "publish <game> <dir>",
  "Write a game's rulebook, builder and table as a static site",
  [flag.players],
  () => import("./commands/publish.ts"),
);
command("schema", "Print the JSON Schema of a game file", [], () => import("./commands/schema.ts"));
command(
  "import <game> <list> <file>",
  "Read items, creatures, any list or a random table from CSV, TSV or xlsx",
  flag.importing,
  () => import("./commands/import.ts"),
);
command("host-link", "Print a new link for the host", [flag.data, flag.reset], () => import("./commands/host-link.ts"));

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => process.exit());

const words = process.argv.slice(2);
const hosts = words.length === 0 || flag.hosting.some((option) => option.long === words[0]?.split("=")[0]);
try {
  await program.parseAsync(hosts ? ["serve", ...words] : words, { from: "user" });
} catch (error) {
  process.exitCode = exitStatus(error);
}
