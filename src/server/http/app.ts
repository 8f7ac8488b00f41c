import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import staticFiles from "@fastify/static";
import websocket from "@fastify/websocket";
import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { webFolder } from "../../files/package.ts";
import { LIMITS } from "../../table/limits.ts";
import type { Failure } from "../../table/protocol/api.ts";
import type { Services } from "../services.ts";
import { COMPRESSION } from "./compression.ts";
import { originGuard } from "./origins.ts";
import { asRejection, Rejection } from "./rejection.ts";
import { hostRoutes } from "./routes/host.ts";
import { joinRoutes } from "./routes/join.ts";
import { pageRoutes } from "./routes/pages.ts";
import { keyOf } from "./routes/request.ts";
import { tableRoutes } from "./routes/table.ts";
import { handleSocket } from "./socket.ts";
import { Shares, visitorOf } from "./visitor.ts";

const requestsEachMinute = 1200;
const mostUnseatedSockets = 16;
const ASSET_HEADERS = ["x-content-type-options", "cross-origin-resource-policy"];

export async function registerRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(websocket, {
    options: {
      // The largest command carries a whole game, with its quotes escaped.
      maxPayload: LIMITS.game * 2,
      perMessageDeflate: COMPRESSION,
    },
    errorHandler: (_error, socket) => socket.terminate(),
  });
  await protect(app, () => services.listener.origins);

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode, message, problems } = explain(error, request);
    return reply
      .status(statusCode)
      .type("application/json")
      .send({ error: message, problems } satisfies Failure);
  });

  await app.register(async (scope) => api(scope, services), { prefix: "/api" });
  await pages(app);
}

const LAB_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'";

async function protect(app: FastifyInstance, origins: () => readonly string[]): Promise<void> {
  const guard = originGuard(origins);
  app.addHook("onRequest", async (request) => {
    const rejection = guard(request.headers);
    if (rejection) throw rejection;
  });
  // A home network has only plain HTTP, where the headers that are switched off blank the page or draw warnings.
  await app.register(helmet, {
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'", "data:"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        // Older Safari does not count a socket as 'self'.
        connectSrc: ["'self'", "blob:", "ws:", "wss:"],
      },
    },
  });
  // Most of those headers mean something only on a page or a worker, and on each script they add up to 10 kB.
  app.addHook("onRequest", async ({ url }, { raw }) => {
    // The lab's worker runs the code that it compiles a game into. It can load its own scripts, and reach nothing else.
    if (/^\/assets\/lab-worker-[\w-]+\.js$/.test(url)) raw.setHeader("content-security-policy", LAB_POLICY);
    if (!/^\/assets\/(?!(\w+-)?worker-)[\w-]+\.(js|css|woff2)$/.test(url)) return;
    for (const name of raw.getHeaderNames()) if (!ASSET_HEADERS.includes(name)) raw.removeHeader(name);
  });
}

async function api(app: FastifyInstance, services: Services): Promise<void> {
  const unseated = new Shares(mostUnseatedSockets);
  app.get("/socket", { websocket: true, onRequest: compressOnlyWhereSafe }, (socket, { raw }) =>
    handleSocket(socket, services.rooms, unseated.take(raw)),
  );
  app.register(async (scope) => requests(scope, services));
}

/** Safari, and so every browser on an iPhone, asks for compressed messages, and some versions then fail on them. */
async function compressOnlyWhereSafe({ headers }: FastifyRequest): Promise<void> {
  if (!/(Chrome|Firefox)\//.test(headers["user-agent"] ?? "")) delete headers["sec-websocket-extensions"];
}

async function requests(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    max: requestsEachMinute,
    // A seat has its own allowance, since a household shares an address. An invite, which many hold, has one for each visitor.
    keyGenerator(request) {
      const key = keyOf(request);
      const kind = services.keys.find(key)?.kind;
      if (kind === "invite") return `${key} ${visitorOf(request.raw)}`;
      return kind || services.claims.find(key) ? key : visitorOf(request.raw);
    },
    errorResponseBuilder: () =>
      new Rejection(429, "That is past the limit of 1,200 requests a minute. Wait a minute and try again."),
  });
  // A hook here runs before the routes check keys, so what they refuse is counted too.
  app.addHook("onRequest", app.rateLimit());
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.addHook("onRequest", async (_request, reply) => void reply.header("cache-control", "no-store"));

  app.register(async (scope) => hostRoutes(scope, services));
  app.register(async (scope) => joinRoutes(scope, services));
  app.register(async (scope) => tableRoutes(scope, services), { prefix: "/tables/:table" });
  app.register(async (scope) => pageRoutes(scope, services), { prefix: "/tables/:table" });
}

/** Only the files that are there at the start get a route. Any other page is the app's to draw. */
async function pages(app: FastifyInstance): Promise<void> {
  const built = existsSync(join(webFolder, "index.html"));
  if (built) {
    await app.register(staticFiles, {
      root: webFolder,
      wildcard: false,
      preCompressed: true,
      cacheControl: false,
      globIgnore: ["**/*.br", "**/*.gz"],
      setHeaders(reply, path) {
        const hashed = path.startsWith(join(webFolder, "assets") + sep);
        reply.header("cache-control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
        reply.header("vary", "accept-encoding");
      },
    });
  }
  app.setNotFoundHandler((request, reply) => {
    const isPage = ["GET", "HEAD"].includes(request.method) && !/^\/(api|assets)\//.test(request.url);
    if (isPage && built) return reply.sendFile("index.html");
    throw new Rejection(404, "There is nothing at this address.");
  });
}

function explain(error: FastifyError, request: FastifyRequest): Rejection {
  if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    return new Rejection(413, `That is larger than the limit of ${request.routeOptions.bodyLimit / 2 ** 20} MB.`);
  }
  if (error instanceof Rejection || (error.statusCode ?? 500) >= 500) return asRejection(error);
  return new Rejection(400, "That request was not understood.");
}
