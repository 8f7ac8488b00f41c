import fastify from "fastify";
import { registerRoutes } from "./http/app.ts";
import { Listener } from "./http/listener.ts";
import { parseOrigin } from "./http/origins.ts";
import { asRejection } from "./http/rejection.ts";
import { assemble, type Services } from "./services.ts";
import { keepBackups } from "./storage/backups.ts";
import { explainFolderFault } from "./storage/data-folder.ts";
import { Database, lockFolder } from "./storage/database.ts";
import { clearLeftovers } from "./storage/leftovers.ts";
import { upgradeDatabase } from "./storage/upgrade-database.ts";

const resetCheck = 1000;

export interface ServerSettings {
  data: string;
  port?: number;
  lan?: boolean;
  /** Folders of games to offer besides the bundled ones. */
  games?: readonly string[];
  /** Addresses that a proxy or a name gives this server. */
  origins?: readonly string[];
}

export interface Server extends Services {
  /** A new link for the host. */
  hostLink: string;
  stop(): Promise<void>;
}

/** Throws, with a sentence for the host, if the folder or the port cannot be used. */
export async function startServer({
  data,
  port,
  lan = false,
  games = [],
  origins = [],
}: ServerSettings): Promise<Server> {
  const declared = origins.map(parseOrigin);
  const cleanups: (() => unknown)[] = [];
  // Under npm, one Ctrl+C arrives twice.
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= runInTurn(cleanups.toReversed()));

  try {
    cleanups.push(lockFolder(data));
    const database = new Database(data);
    cleanups.push(() => database.close());
    await upgradeDatabase(database);
    // Names such as `__proto__` are only names here: nothing merges a body into another object.
    const app = fastify({ onProtoPoisoning: "ignore", onConstructorPoisoning: "ignore" });
    const services = assemble(database, new Listener(app.server, declared), games);
    services.listener.internet.onLost = (message) => services.rooms.warnGms(message);
    await registerRoutes(app, services);
    await app.ready();
    await clearLeftovers(services).catch(asRejection);

    const stopServing = (): Promise<void> => {
      for (const socket of app.websocketServer.clients) socket.terminate();
      services.listener.stop();
      return app.close();
    };
    cleanups.push(stopServing);
    await services.listener.start(port, lan);
    database.set("origin", services.listener.origin);
    const hostLink = services.keys.hostLink(services.listener.origin);

    const watch = setInterval(() => services.rooms.noticeHostReset(), resetCheck).unref();
    // These cleanups are placed so that the final backup runs after the last command.
    cleanups.splice(
      -1,
      0,
      () => database.checkpoint(),
      keepBackups(database),
      () => clearInterval(watch),
    );
    return { ...services, hostLink, stop };
  } catch (error) {
    await stop();
    throw explainFolderFault(data, error);
  }
}

/** Every step runs, even after one that fails. */
async function runInTurn([step, ...later]: (() => unknown)[]): Promise<void> {
  try {
    await step?.();
  } finally {
    if (later.length > 0) await runInTurn(later);
  }
}
