import { Claims } from "./auth/claims.ts";
import { Keys } from "./auth/keys.ts";
import { Catalog } from "./catalog.ts";
import type { Listener } from "./http/listener.ts";
import { Pictures } from "./pictures/pictures.ts";
import { Tiles } from "./pictures/tiles.ts";
import { Rooms } from "./rooms.ts";
import { Archive } from "./storage/archive.ts";
import type { Database } from "./storage/database.ts";
import { Drafts } from "./storage/drafts.ts";
import { Store } from "./storage/store.ts";

/** What the routes work with. */
export interface Services {
  archive: Archive;
  catalog: Catalog;
  claims: Claims;
  database: Database;
  drafts: Drafts;
  keys: Keys;
  listener: Listener;
  pictures: Pictures;
  rooms: Rooms;
  store: Store;
}

export function assemble(database: Database, listener: Listener, games: readonly string[]): Services {
  const store = new Store(database);
  const keys = new Keys(database);
  const claims = new Claims(keys);
  const drafts = new Drafts(database);
  const pictures = new Pictures(database.folder);
  const archive = new Archive(store, pictures);
  const catalog = new Catalog(drafts, games);
  const rooms = new Rooms(store, keys, claims, new Tiles(database.folder, pictures));
  return { archive, catalog, claims, database, drafts, keys, listener, pictures, rooms, store };
}
