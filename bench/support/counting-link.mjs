import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a page and a server on loopback, and counts the bytes that the page is sent. */
export async function countingLink(port) {
  const listener = createServer((page) => {
    const server = connect(port, "127.0.0.1");
    for (const end of [page, server]) end.on("error", () => {});
    server.on("data", ({ length }) => (link.bytes += length));
    page.pipe(server).pipe(page);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const link = { origin: `http://127.0.0.1:${listener.address().port}`, bytes: 0, stop: () => listener.close() };
  return link;
}
