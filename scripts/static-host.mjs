// Serves a folder on loopback as GitHub Pages would, for tests and benchmarks: plain files, with text gzipped.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TEXT = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/** `bytes` counts what it has sent, and `missing` lists what it was asked for and does not have. */
export async function staticHost(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
    const file = await readFile(path).catch(() => undefined);
    if (!file) {
      host.missing.push(pathname);
      return response.writeHead(404).end();
    }
    const type = TEXT[extname(path)];
    const body = type ? gzipSync(file) : file;
    host.bytes += body.length;
    response.writeHead(200, type ? { "content-type": type, "content-encoding": "gzip" } : {}).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const host = {
    origin: `http://localhost:${port}`,
    bytes: 0,
    missing: [],
    async stop() {
      server.close();
      server.closeAllConnections();
    },
    resume: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
  return host;
}
