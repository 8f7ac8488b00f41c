import { rmSync } from "node:fs";
import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { largestPicture, type Picture } from "../../table/protocol/api.ts";
import type { Table } from "../../table/table.ts";
import { fileSafe, idsIn, newId } from "../auth/keys.ts";
import { asRejection, Rejection } from "../http/rejection.ts";
import { idsInBackups } from "../storage/backup-contents.ts";
import { namesIn, pictureFolder } from "../storage/data-folder.ts";
import { writeWhole } from "../storage/durable.ts";
import { mediaType, withoutMetadata } from "./codec.ts";
import { roomForTable, type StoredPicture, toReclaim } from "./quota.ts";

/** An upload is named by its id and, if it is a player's, its owner. Its copy without metadata is `ID.shown`. */
const uploadName = /^([0-9a-f]{16})(?:\.by-([0-9a-f]+))?$/;

interface Upload extends StoredPicture {
  name: string;
}

/** Pictures are files beside the database, since writing one into it would hold up every table. */
export class Pictures {
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(private readonly dataFolder: string) {}

  /** Ids are random and not hashes, so that knowing a picture does not tell whether a table has it. */
  add(room: { id: string; table: Table }, seat: string, bytes: Buffer): Promise<Picture> {
    return this.inTurn(room.id, async () => {
      const shown = await withoutMetadata(bytes, "truncated");
      const type = await mediaType(bytes);
      const [id, owner] = [newId(), seat === room.table.gm ? "" : fileSafe(seat)];
      const name = owner ? `${id}.by-${owner}` : id;
      await this.makeRoom(room, { id, owner, size: Math.max(bytes.length, shown.length), time: Date.now() });
      try {
        await this.write(room.id, name, bytes);
        await this.write(room.id, `${id}.shown`, shown);
      } catch (error) {
        this.discard(room.id, { id, name });
        throw error;
      }
      return { id, type };
    });
  }

  /** Puts back a picture from an export. `total` is the size of the export's pictures so far, with this one. */
  async restore(table: string, id: string, bytes: Buffer, total: number): Promise<void> {
    if (uploadName.exec(id)?.[1] !== id) {
      throw new Rejection(400, "That picture has a name that Rulewright did not give it.");
    }
    if (bytes.length > largestPicture || total > roomForTable) {
      const [each, all] = [largestPicture / 2 ** 20, roomForTable / 2 ** 20];
      throw new Rejection(413, `That table's pictures are past the limit of ${each} MB each, or ${all} MB in all.`);
    }
    await this.write(table, id, bytes);
  }

  /** As it was uploaded, which is for the GM alone. */
  async original(table: string, id: string): Promise<Buffer | undefined> {
    const name = (await namesIn(this.folder(table))).find((other) => uploadName.exec(other)?.[1] === id);
    return name === undefined ? undefined : readFile(join(this.folder(table), name));
  }

  /** Without its metadata. A picture that was imported, or has lost its copy, gets one when it is first asked for. */
  async shown(table: string, id: string): Promise<Buffer | undefined> {
    const name = `${id}.shown`;
    const copy = async (): Promise<Buffer | undefined> =>
      (await namesIn(this.folder(table))).includes(name) ? readFile(join(this.folder(table), name)) : undefined;
    const make = async (): Promise<Buffer | undefined> => {
      const original = await this.original(table, id);
      const shown = original && (await withoutMetadata(original, "none"));
      // A full disk need not keep the map from the players.
      if (shown) await this.write(table, name, shown).catch(asRejection);
      return shown;
    };
    return (await copy()) ?? this.inTurn(table, async () => (await copy()) ?? make());
  }

  /** It waits for uploads that are under way. */
  list(table: string): Promise<string[]> {
    return this.inTurn(table, async () => (await this.uploads(table)).map(({ id }) => id));
  }

  remove(table: string): Promise<void> {
    return rm(this.folder(table), { recursive: true, force: true });
  }

  private async makeRoom(room: { id: string; table: Table }, added: StoredPicture): Promise<void> {
    const uploads = await this.uploads(room.id);
    if (toReclaim(uploads, added, () => false).length === 0) return;
    const backedUp = await idsInBackups(this.dataFolder, room.id);
    // There is no `await` after this point, so no command can start using a picture that is being deleted.
    const live = new Set(idsIn(JSON.stringify(room.table.snapshot())));
    const going = toReclaim(uploads, added, (id) => live.has(id) || backedUp.has(id));
    for (const upload of uploads) if (going.includes(upload)) this.discard(room.id, upload);
  }

  private async uploads(table: string): Promise<Upload[]> {
    const folder = this.folder(table);
    const names = new Set(await namesIn(folder));
    const uploads: Upload[] = [];
    for (const name of names) {
      const [, id, owner = ""] = uploadName.exec(name) ?? [];
      if (!id) continue;
      const { size, mtimeMs: time } = await stat(join(folder, name));
      const shownSize = names.has(`${id}.shown`) ? (await stat(join(folder, `${id}.shown`))).size : 0;
      uploads.push({ id, name, owner, time, size: Math.max(size, shownSize) });
    }
    return uploads;
  }

  private discard(table: string, { id, name }: Pick<Upload, "id" | "name">): void {
    for (const file of [`${id}.shown`, name]) rmSync(join(this.folder(table), file), { force: true });
  }

  private write(table: string, name: string, bytes: Buffer): Promise<void> {
    return writeWhole(join(this.folder(table), name), (path) => writeFile(path, bytes));
  }

  /** One at a time for each table, so that uploads sent together cannot all take the same free room. */
  private inTurn<Result>(table: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.queues.get(table) ?? Promise.resolve()).then(work);
    // The queue keeps no result, which may be a whole picture.
    const forget = (): void => {};
    this.queues.set(table, result.then(forget, forget));
    return result;
  }

  private folder(table: string): string {
    return join(pictureFolder(this.dataFolder), table);
  }
}
