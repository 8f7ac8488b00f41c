import type { Publication, PublishedAdventure } from "../../../authoring/site/publication.ts";
import { withAdventure } from "../../../table/adventures/open.ts";
import type { NewTable, TableSummary } from "../../../table/protocol/api.ts";
import { gameOf } from "../../../table/rules/rules.ts";
import { readSheet } from "../../../table/sheets/sheet-check.ts";
import type { Traveler } from "../../../table/sheets/travel/luggage.ts";
import { find } from "../../../table/state/state.ts";
import { Table } from "../../../table/table.ts";
import { OWN_TABLE } from "../own-table.ts";
import { pageEnv, pageId } from "./page-room.ts";
import { typeOf } from "./pictures.ts";
import { Refused } from "./refused.ts";
import type { PageRooms } from "./rooms.ts";
import type { KeptPicture } from "./shelf.ts";

/** The published game, and the address of the folder that its files are in. */
export interface Site {
  readonly publication: Publication;
  readonly address: string;
}

export async function createTable(
  { shelf }: PageRooms,
  site: Site,
  wish: NewTable,
  id: string = pageId(),
): Promise<TableSummary> {
  const { game, adventures } = site.publication;
  const name = wish.name ?? game.adventures.find((it) => it.id === wish.adventure)?.name ?? game.name;
  const setup = {
    name,
    doc: game.doc,
    options: wish.options ?? {},
    gm: { id: pageId(), name: id === OWN_TABLE.id ? "You" : "GM" },
    adventure: wish.adventure !== undefined,
  };
  const empty = Table.create(setup, pageEnv());
  if (!(empty instanceof Table)) throw new Refused(422, empty.reason);
  const provenance = { game: game.name, source: game.id };
  const path = find(adventures, wish.adventure ?? "");
  if (path === undefined) return shelf.add(id, empty, provenance);

  const written: PublishedAdventure = await (await fetched(site, path)).json();
  const [kept, pictures] = [new Map<string, KeptPicture>(), new Map<string, { id: string; width: number }>()];
  for (const [name, { file, width }] of Object.entries(written.pictures)) {
    const [picture, bytes] = [pageId(), await (await fetched(site, file)).arrayBuffer()];
    kept.set(picture, { bytes, type: typeOf(bytes) ?? "" });
    pictures.set(name, { id: picture, width });
  }
  const table = withAdventure(empty, { ...written, pictures }, pageEnv());
  if (typeof table === "string") throw new Refused(422, table);
  return shelf.add(id, table, provenance, [], kept);
}

async function fetched({ address }: Site, path: string): Promise<Response> {
  const response = await fetch(new URL(path, address)).catch(() => undefined);
  if (!response?.ok) throw new Refused(503, "The adventure could not be fetched. Go online and load the page again.");
  return response;
}

/** Keeps a character among the reader's own, or brings changes to one that is there. Gives its id. */
export async function keepCharacter(
  rooms: PageRooms,
  site: Site,
  { data, passport }: Traveler,
): Promise<{ actor: string }> {
  const isThere = async (): Promise<boolean> => (await rooms.shelf.list()).some(({ id }) => id === OWN_TABLE.id);
  if (!(await isThere())) {
    // Another tab may be making it too.
    await createTable(rooms, site, { game: "", name: OWN_TABLE.name }, OWN_TABLE.id).catch(
      async (error) => (await isThere()) || Promise.reject(error),
    );
  }
  const seat = (await rooms.get(OWN_TABLE.id)).table.gm;
  const reply = await rooms.perform(OWN_TABLE.id, {
    type: "character.add",
    seat,
    data,
    traveler: passport && { table: OWN_TABLE.id, passport },
  });
  if (reply.type === "done") return { actor: reply.created[0] ?? "" };

  const { actors, rules } = (await rooms.get(OWN_TABLE.id)).table.state;
  const [known] =
    Object.entries(actors).find(([id, { travel }]) => (travel?.identity ?? id) === passport?.identity) ?? [];
  if (known !== undefined && typeof readSheet(gameOf(rules), data) !== "string") return { actor: known };
  const isBehind = rules.doc !== JSON.stringify(site.publication.game.doc);
  const advice = isBehind
    ? ` “${OWN_TABLE.name}” plays another version of the rules: open it, and choose Change the rules.`
    : "";
  throw new Refused(422, reply.reason + advice);
}
