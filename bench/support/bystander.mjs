import { Worker } from "node:worker_threads";

/** Another table's seat, on a thread of its own. It asks all the time, and tells the longest that it has waited. */
export function startBystander(server, ticket) {
  const script = `
    import { parentPort, workerData } from "node:worker_threads";
    const { Device } = await import(workerData.client);
    const device = await Device.connect(workerData.server, workerData.ticket);
    let longest = 0;
    parentPort.on("message", () => { parentPort.postMessage(longest); longest = 0; });
    for (;;) {
      const start = performance.now();
      await device.settle();
      longest = Math.max(longest, performance.now() - start);
      await new Promise((done) => setTimeout(done, 6));
    }`;
  const client = new URL("../../scripts/client.mjs", import.meta.url).href;
  const workerData = { client, server: { origin: server.origin }, ticket };
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`), { workerData });
  const longest = () => new Promise((done) => worker.once("message", done).postMessage(""));
  return { longest, stop: () => worker.terminate() };
}
