// Builds the CLI and library with tsc and the web app with Vite.
// Usage: node scripts/build.mjs [--node | --web] [folder]. With a folder, the build lands in its dist/ instead of ours.
import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { root, run } from "./shell.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { node: { type: "boolean" }, web: { type: "boolean" } },
});
const home = resolve(positionals[0] ?? root);
const dist = join(home, "dist");

async function furnish() {
  await mkdir(home, { recursive: true });
  await copyFile(join(root, "package.json"), join(home, "package.json"));
  for (const name of ["games", "node_modules"]) {
    if (!existsSync(join(home, name))) await symlink(join(root, name), join(home, name), "junction");
  }
}

/** Types are not checked here: `npm run typecheck` does that, and a player should not wait for it. */
async function buildNode() {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  await run(process.execPath, [tsc, "-p", "tsconfig.json", "--noEmit", "false", "--noCheck", "--outDir", dist]);
  await chmod(join(dist, "cli", "main.js"), 0o755);
}

async function bundle(mode, outDir) {
  const { build } = await import("vite");
  await build({
    mode,
    configFile: join(root, "vite.config.ts"),
    root: join(root, "src", "web"),
    logLevel: "warn",
    build: { outDir, emptyOutDir: true },
  });
}

/** The app that a server serves, and the one that a published site runs. */
async function buildWeb() {
  const outDir = join(dist, "web");
  await Promise.all([bundle("production", outDir), bundle("site", join(dist, "site"))]);
  const names = (await readdir(outDir, { recursive: true })).filter((name) => /\.(js|css|html|svg|json)$/.test(name));
  await Promise.all(names.map((name) => compress(join(outDir, name))));
}

/** Browsers ask for Brotli only over HTTPS, and a home network has none, so both forms are kept. */
async function compress(path) {
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

if (home !== root) await furnish();
if (!values.node && !values.web) await rm(dist, { recursive: true, force: true });
await Promise.all([values.web || buildNode(), values.node || buildWeb()]);
