import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** The network between a page and the server, which a test can slow down or cut. It counts the bytes sent to the page. */
export async function startRelay(serverOrigin: string) {
  const links = new Set<{ page: Socket; server: Socket }>();
  let state: "up" | "stalled" | "cut" = "up";
  const listener = createServer((page) => {
    if (state === "cut") return void page.destroy();
    const server = connect(Number(new URL(serverOrigin).port), "127.0.0.1");
    const link = { page, server };
    links.add(link);
    for (const end of [page, server]) end.on("error", () => {});
    page.on("close", () => links.delete(link));
    page.pipe(server);
    server.on("close", () => page.end());
    server.on("data", (bytes) => {
      relay.bytes += bytes.length;
      page.write(bytes);
    });
    if (state === "stalled") server.pause();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());

  const relay = {
    // Over plain HTTP a browser takes gzip but not Brotli, which is the worse case.
    origin: `http://table.test:${listener.address().port}`,
    bytes: 0,
    /** The server still hears the page, but its replies wait. */
    stall() {
      state = "stalled";
      for (const { server } of links) server.pause();
    },
    /** Drops every connection, with whatever was waiting, and refuses new ones. */
    cut() {
      state = "cut";
      for (const { page, server } of links) for (const end of [page, server]) end.destroy();
    },
    restore() {
      state = "up";
      for (const { server } of links) server.resume();
    },
    /** The address at which a ticket's seat opens through this relay. */
    seat: (ticket) => `${relay.origin}/table/${ticket.table}#key=${ticket.key}`,
  };
  return relay;
}
