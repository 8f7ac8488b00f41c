// A game is data: fails if src/ (or the folder given) holds a word that belongs to a bundled game.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./shell.mjs";

const words = `
  dinosaurs? alea iacta interlock
  prowess alacrity glamor luck lucky stealth awareness handgun raptors? hobby untrained
  hit.points? hp max.hp combat.sense btm stun improvement.points? hard.style`
  .trim()
  .split(/\s+/);
const pattern = new RegExp(`\\b(${words.join("|")})\\b`, "i");

const files = readdirSync(process.argv[2] ?? join(root, "src"), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && /\.(tsx?|css|html)$/.test(entry.name))
  .map((entry) => join(entry.parentPath, entry.name));

for (const file of files) {
  for (const [index, line] of readFileSync(file, "utf8").split("\n").entries()) {
    const found = pattern.exec(line.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
    if (!found) continue;
    console.error(`${relative(root, file)}:${index + 1}: "${found[0]}" belongs in a game's files.`);
    process.exitCode = 1;
  }
}
