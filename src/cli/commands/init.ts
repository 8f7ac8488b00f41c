import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gameSchema } from "../../authoring/schema.ts";
import { houseRuleFiles, starterFiles } from "../../authoring/starter.ts";
import { bundledGame, bundledGames, mainNames } from "../../files/disk.ts";
import { unknown } from "../../formula/suggest.ts";
import { labelOf } from "../../game/model/about.ts";
import { Unusable } from "../exit.ts";

const SCHEMA = "game.schema.json";

export function run(folder: string, flags: { extends?: string }): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Unusable(`${folder} is a file, not a folder.`);
  const taken = [...mainNames, SCHEMA].map((name) => join(folder, name)).find(existsSync);
  if (taken) throw new Unusable(`${taken} is already there, and has been left as it is.`);
  if (flags.extends && !bundledGame(flags.extends))
    throw new Unusable(unknown("bundled game", flags.extends, bundledGames()));
  const name = labelOf(basename(resolve(folder)).replaceAll("-", " "));
  const files = flags.extends ? houseRuleFiles(flags.extends, name) : starterFiles(name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    writeFileSync(join(folder, file), `# yaml-language-server: $schema=${SCHEMA}\n${text}`);
  }
  writeFileSync(join(folder, SCHEMA), `${JSON.stringify(gameSchema(), null, 2)}\n`);
  const typed = /\s/.test(folder) ? `"${folder}"` : folder;
  console.log(
    [
      `Your game is in ${join(folder, "game.yaml")}.`,
      `Check it:  rulewright validate ${typed}`,
      `Play it:   rulewright serve --game ${typed}`,
    ].join("\n"),
  );
}
