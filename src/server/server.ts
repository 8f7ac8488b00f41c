import fastify from "fastify";
import { furnish } from "./app.ts";
import { keepBackups } from "./backups.ts";
import { Database, lockFolder } from "./database.ts";
import { Listener } from "./listener.ts";
import { parseOrigin } from "./origins.ts";
import { assemble, type Services } from "./services.ts";

export interface Settings {
  data: string;
  port?: number;
  lan?: boolean;
  /** Folders of games to offer besides the bundled ones. */
  games?: readonly string[];
  /** Addresses that a proxy or a name gives this server. */
  origins?: readonly string[];
}

export interface Server extends Services {
  stop(): Promise<void>;
}

/** Throws, with a sentence for the host, if the folder or the port cannot be used. */
export async function startServer({ data, port, lan = false, games = [], origins = [] }: Settings): Promise<Server> {
  const declared = origins.map(parseOrigin);
  const cleanups: (() => unknown)[] = [lockFolder(data)];
  // Under npm, one Ctrl+C arrives twice.
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= runInTurn(cleanups.toReversed()));

  try {
    const database = new Database(data);
    cleanups.push(() => database.close());
    // Names such as `__proto__` are only names here: nothing merges a body into another object.
    const app = fastify({ onProtoPoisoning: "ignore", onConstructorPoisoning: "ignore" });
    const services = assemble(database, new Listener(app.server, declared), games);
    await furnish(app, services, declared);
    await app.ready();
    await services.listener.start(port, lan);
    database.set("origin", services.listener.origin);

    cleanups.push(() => database.checkpoint(), keepBackups(database));
    cleanups.push(() => {
      for (const socket of app.websocketServer.clients) socket.terminate();
      services.listener.stop();
      return app.close();
    });
    return { ...services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function runInTurn(steps: (() => unknown)[]): Promise<void> {
  for (const step of steps) await step();
}
