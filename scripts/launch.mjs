import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { root } from "./shell.mjs";

export const dist = resolve(process.env.RULEWRIGHT_DIST ?? join(root, "dist"));
export const cli = join(dist, "cli", "main.js");

/** Starts the built server as its own process, and resolves once it has printed the host's link. */
export function launch({ data, port = 0, flags = [], program = cli, ...options }) {
  const args = [program, "--no-open", "--port", String(port), ...(data ? ["--data", data] : []), ...flags];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const closed = once(child, "close");
  const server = {
    child,
    output: "",
    errors: "",
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
    },
  };
  return new Promise((done, fail) => {
    child.stderr.on("data", (text) => {
      server.errors += text;
    });
    child.stdout.on("data", (text) => {
      server.output += text;
      const [hostLink, origin, found, hostKey] = /(http:\/\/localhost:(\d+))\/#host=(\S+)\s/.exec(server.output) ?? [];
      if (hostLink) done(Object.assign(server, { hostLink: hostLink.trim(), origin, port: Number(found), hostKey }));
    });
    closed.then(([status]) => fail(new Error(`The server stopped with status ${status}: ${server.errors}`)), fail);
  });
}
