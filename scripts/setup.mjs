// Makes a fresh clone ready, with nothing but Node: installs, builds (--build) and finds a browser (--browser).
// Each step is skipped when what it depends on has not changed since it last ran.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "./browser.mjs";
import { npm, root, run } from "./shell.mjs";

function fingerprint(names) {
  const hash = createHash("sha256");
  const add = (path) => {
    if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
    else hash.update(path).update(readFileSync(path));
  };
  for (const name of names) add(join(root, name));
  return hash.digest("hex");
}

async function whenChanged(sources, stampName, news, step) {
  const stamp = join(root, stampName);
  const current = fingerprint(sources);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.error(news);
  await step();
  writeFileSync(stamp, current);
}

function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 23) return;
  throw new Error(`Rulewright needs Node.js 20.19, 22.13, 24 or later, and this is ${process.versions.node}.`);
}

/** Scripts are ignored because nothing here needs them, and our own `prepare` would come back to this file. */
async function install() {
  const justInstalled = ["install", "ci"].includes(process.env.npm_command);
  if (justInstalled && existsSync(join(root, "node_modules", "vite"))) return;
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--global=false", "--dry-run=false"];
  await npm(["ci", ...flags], { stdio: ["ignore", 2, 2] });
}

async function getBrowser() {
  console.error("Getting a browser for the tests…");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await run("apt-get", ["update", "-qq"], { env });
    const install = ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell"];
    await run("apt-get", install, { env }).catch(console.error);
    if (await findBrowser()) return;
  }
  await run(process.execPath, [join("node_modules", "playwright-core", "cli.js"), "install", "chromium"]);
}

try {
  checkNode();
  await whenChanged(["package-lock.json"], "node_modules/.installed", "Installing…", install);
  if (process.argv.includes("--build")) {
    const sources = ["src", "package-lock.json", "tsconfig.json", "vite.config.ts", "scripts/build.mjs"];
    await whenChanged(sources, "dist/.built", "Building…", () => run(process.execPath, ["scripts/build.mjs"]));
  }
  if (process.argv.includes("--browser") && !(await findBrowser())) await getBrowser();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
