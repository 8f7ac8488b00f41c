// Runs every benchmark in turn, or only those named: `npm run bench -- load`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../scripts/shell.mjs";

const topics = readdirSync(join(root, "bench"))
  .filter((name) => name.endsWith(".mjs") && name !== "run.mjs")
  .map((name) => name.slice(0, -".mjs".length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : topics;

for (const topic of wanted) {
  console.log(`\n## ${topic}`);
  try {
    if (!topics.includes(topic)) throw new Error(`There is no such benchmark. Choose from: ${topics.join(", ")}.`);
    await run(process.execPath, [join("bench", `${topic}.mjs`)]);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
