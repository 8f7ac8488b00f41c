import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** Makes the stand-in the only program on the PATH, so that a real cloudflared can never be started. */
export function standInCloudflared({ installed = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "rulewright-"));
  const script = fileURLToPath(new URL("cloudflared.mjs", import.meta.url));
  const install = () =>
    writeFileSync(join(folder, "cloudflared"), `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`, {
      mode: 0o755,
    });
  if (installed) install();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return {
    env: { PATH: folder, STAND_IN_FOLDER: folder },
    install,
    hasRun: () => existsSync(join(folder, "run.json")),
    lastRun: () => JSON.parse(readFileSync(join(folder, "run.json"), "utf8")),
  };
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A process whose parent was killed can linger as a zombie.
    return !(existsSync("/proc") && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch {
    return false;
  }
}
