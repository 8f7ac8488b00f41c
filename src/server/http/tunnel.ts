import { type ChildProcess, spawn } from "node:child_process";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { codeOf } from "../../files/error-code.ts";
import { Rejection } from "./rejection.ts";

const PATIENCE_MS = 45_000;
/** An error can quote `api.trycloudflare.com`, so only an address that is alone in cloudflared's box counts. */
const ADDRESS = /\|\s+(https:\/\/[a-z\d-]+\.trycloudflare\.com)\s+\|/;
const CONNECTED = "Registered tunnel connection";
/** Ends a process when its own input closes, which happens however the server ends. */
const WATCHDOG = "process.stdin.on('close', () => process.kill(Number(process.argv[1]), 'SIGKILL')).resume()";

/** One run of Cloudflare's `cloudflared`, which gives a port on this computer a public address. */
export class Tunnel {
  /** Its address, once players can use it. It rejects with a sentence for the host. */
  readonly opened: Promise<string>;
  /** Settles when the program has ended, for any reason. */
  readonly ended: Promise<void>;
  private readonly child: ChildProcess;

  constructor(port: number) {
    // The host's own cloudflared settings would come before `--url`, and could publish some other service.
    const args = ["tunnel", "--config", devNull, "--no-autoupdate", "--url", `http://127.0.0.1:${port}`];
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));
    const child = spawn("cloudflared", args, { env, stdio: ["ignore", "ignore", "pipe"], windowsHide: true });
    this.child = child;
    this.ended = new Promise((done) => child.on("close", () => done()));
    child.on("spawn", () => {
      const watchdog = spawn(process.execPath, ["-e", WATCHDOG, String(child.pid)], {
        stdio: ["pipe", "ignore", "ignore"],
        windowsHide: true,
      });
      watchdog.on("error", () => this.stop());
      child.on("exit", () => watchdog.kill("SIGKILL"));
    });

    this.opened = new Promise((open, fail) => {
      let address: string | undefined;
      let isConnected = false;
      const giveUp = (reason: string): void => {
        fail(new Rejection(502, `The tunnel did not open. ${reason}`));
        this.stop();
      };
      const timer = setTimeout(giveUp, PATIENCE_MS, "Cloudflare did not answer. A firewall may be blocking port 7844.");
      createInterface(child.stderr).on("line", (line) => {
        address ??= ADDRESS.exec(line)?.[1];
        isConnected ||= line.includes(CONNECTED);
        if (!address || !isConnected) return;
        clearTimeout(timer);
        open(address);
      });
      child.on("error", (error) =>
        codeOf(error) === "ENOENT"
          ? fail(new Rejection(424, "cloudflared is not installed on this computer."))
          : giveUp("cloudflared could not be started."),
      );
      child.on("close", () => {
        clearTimeout(timer);
        giveUp("cloudflared stopped. Check this computer's connection to the internet, and try again.");
      });
    });
  }

  /** Asked politely, cloudflared would stay up for 30 seconds more. */
  stop(): void {
    if (this.child.pid !== undefined) this.child.kill("SIGKILL");
  }
}
