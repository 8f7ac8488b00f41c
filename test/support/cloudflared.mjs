// A stand-in for cloudflared, which opens nothing. It prints what the real one prints, and records how it was run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const { STAND_IN_FOLDER: folder, STAND_IN_FAILS: fails } = process.env;
const settings = Object.keys(process.env).filter((name) => name.startsWith("TUNNEL_"));
writeFileSync(join(folder, "run.json"), JSON.stringify({ pid: process.pid, args: process.argv.slice(2), settings }));

const log = (text) => console.error(`2030-01-05T19:30:00Z INF ${text}`);
log("Requesting new quick Tunnel on trycloudflare.com...");
if (fails) {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}
log("|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |");
log(`|  https://stand-in-${process.pid}.trycloudflare.com                                          |`);
log("Registered tunnel connection connIndex=0 protocol=quic");
setInterval(() => {}, 1000);
