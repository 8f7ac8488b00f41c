import type { PictureSource, ZipEntry } from "../../../table/adventures/zip.ts";
import { adventureFiles, journalFiles, zipped } from "../../../table/adventures/zip.ts";
import { logMarkdown, logPage } from "../../../table/log/log.ts";
import { listPages, readPage, searchPages } from "../../../table/pages/reading.ts";
import type { Home, Picture } from "../../../table/protocol/api.ts";
import { exportTable, importTable } from "./archive.ts";
import type { Site } from "./new-tables.ts";
import { createTable, keepCharacter } from "./new-tables.ts";
import type { PageRoom } from "./page-room.ts";
import { pageId } from "./page-room.ts";
import { checkedPicture, withoutMetadata } from "./pictures.ts";
import { Refused } from "./refused.ts";
import type { PageRooms } from "./rooms.ts";

export interface Asked {
  readonly method: string;
  readonly path: string;
  readonly key: string;
  readonly body: Blob | string | undefined;
}

/** Answers those of a server's routes that make sense on one device. A `Blob` is a file, and all else is JSON. */
export async function answer(rooms: PageRooms, site: Site, asked: Asked): Promise<object> {
  const url = new URL(asked.path, "http://page");
  const [first, table, ...rest] = url.pathname.split("/").slice(1).map(decodeURIComponent);
  const { method, body } = asked;
  if (first === "tables" && table !== undefined) {
    if (method !== "DELETE" || rest.length > 0)
      return atTable(rooms, await rooms.get(table), asked, rest, url.searchParams);
    await rooms.remove(table);
    return {};
  }
  const { doc: _, ...game } = site.publication.game;
  if (first === "home")
    return { tables: await rooms.shelf.list(), games: [game], network: { open: false, addresses: [] } } satisfies Home;
  if (first === "tables") return createTable(rooms, site, JSON.parse(String(body)));
  if (first === "characters") return keepCharacter(rooms, site, JSON.parse(String(body)));
  if (first === "import" && body instanceof Blob) return importTable(body, rooms.shelf);
  throw nothingHere();
}

async function atTable(
  rooms: PageRooms,
  room: PageRoom,
  { key, body }: Asked,
  [what, id, , ...tile]: string[],
  query: URLSearchParams,
): Promise<object> {
  const { shelf } = rooms;
  const guest = rooms.guest(room, key);
  const { table, kept } = room;
  const search = query.get("q") ?? "";
  const pictureOf: PictureSource = (picture) =>
    shelf.picture(room.id, picture).then((found) => found && withoutMetadata(found));

  switch (what) {
    case "log": {
      const before = kept.entries.findIndex((entry) => entry.id === query.get("before"));
      return logPage(kept.newestFirst(before < 0 ? table.seq : before), guest, { search });
    }
    case "log.md":
      return new Blob([...logMarkdown(table.state.name, kept.entries, guest)]);
    case "export":
      return exportTable(room, shelf);
    case "pages":
      if (id === undefined) return search ? searchPages(table.state, guest, search) : listPages(table.state, guest);
      return found(readPage(table.state, id, guest), "That page is no longer in the journal.");
    case "pages.zip":
      return zipOf(journalFiles(pictureOf, table.state, guest));
    case "adventure.zip":
      return zipOf(adventureFiles(pictureOf, table));
    case "scenes": {
      const [level = 0, column = 0, row = 0] = tile.map(Number);
      return new Blob([
        Uint8Array.from(found(await room.tile(guest.id, id ?? "", { level, column, row }), "There is no such tile.")),
      ]);
    }
    case "pictures": {
      if (body instanceof Blob) {
        const [picture, added] = [await checkedPicture(body), pageId()];
        await shelf.addPicture(room.id, added, picture);
        return { id: added, type: picture.type } satisfies Picture;
      }
      const { bytes, type } = found(await shelf.picture(room.id, id ?? ""), "There is no such picture.");
      return new Blob([bytes], { type });
    }
    default:
      throw nothingHere();
  }
}

function found<Value>(value: Value | undefined, otherwise: string): Value {
  if (value === undefined) throw new Refused(404, otherwise);
  return value;
}

function nothingHere(): Refused {
  return new Refused(404, "That needs a Rulewright server, which a published site does not have.");
}

async function zipOf(files: AsyncIterable<ZipEntry>): Promise<Blob> {
  const chunks: BlobPart[] = [];
  for await (const chunk of zipped(files)) chunks.push(Uint8Array.from(chunk));
  return new Blob(chunks);
}
