import { expect, test } from "vitest";
import { standInCloudflared } from "../../support/stand-in.ts";
import { button, dialog, says } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

test.skipIf(process.platform === "win32")(
  "the host opens a tunnel from the invite, hears when it dies, and a player gets their seat back at a new address",
  async () => {
    const program = standInCloudflared({ installed: false });
    const stage = await startStage({ flags: [], env: { ...process.env, ...program.env } });
    const { id } = await stage.table({ game: "lamplighters" }, ["Pat"]);
    const gm = await stage.open(`/table/${id}#host=${stage.hostKey}`);
    const link = () => dialog(gm).getByLabel("Link", { exact: true }).inputValue();

    await button(gm, "Invite").click();
    await button(gm, "Let players join over the internet").click();
    await says(dialog(gm), "passes through Cloudflare");
    await button(gm, "Open a tunnel").click();
    await says(dialog(gm), "is not installed on this computer.Get it from");
    expect(await violations(gm)).toEqual([]);
    program.install();
    await button(gm, "Open a tunnel").click();
    await button(gm, "Close the tunnel").waitFor();
    const { pid } = program.lastRun();
    expect(await link()).toContain(`https://stand-in-${pid}.trycloudflare.com/join#`);
    await button(gm, "Done").click();

    process.kill(pid);
    await gm.getByText("The tunnel has stopped").waitFor();
    await button(gm, "Invite").click();
    await button(gm, "Open a tunnel").click();
    await button(gm, "Close the tunnel").waitFor();
    process.kill(program.lastRun().pid);
    await button(gm, "Open a tunnel").waitFor();
    expect(await link()).not.toContain("trycloudflare");
    // The browser is told that this name is the test's own server, on loopback.
    const address = stage.origin.replace("localhost", "table.test");
    await gm.getByLabel("Or the address of your own").fill(address);
    await button(gm, "Use it").click();
    await button(gm, "Stop using this address").waitFor();
    expect(await link()).toContain(`${address}/join#`);
    const pat = await stage.open(await link(), { size: "phone" });
    await button(pat, "Pat").click();
    await button(dialog(gm), "Let them in").click();
    await says(pat.locator(".table-title"), "Connected · Pat");
  },
);
