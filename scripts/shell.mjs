import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "..", "..");

/** Runs a program with no shell, in the checkout unless told otherwise, and rejects if it fails. */
export function run(program, args, options = {}) {
  return new Promise((done, fail) => {
    spawn(program, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", fail)
      .on("exit", (status) => (status === 0 ? done() : fail(new Error(`${[program, ...args].join(" ")} failed.`))));
  });
}

/** Windows has npm only as a batch file, so its script is run directly where npm has told us its path. */
export function npm(args, options = {}) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) return run(process.execPath, [script, ...args], options);
  return run("npm", args, { shell: process.platform === "win32", ...options });
}
