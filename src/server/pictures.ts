import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { largestPicture, type Picture } from "../table/api.ts";
import { writeWhole } from "./durable.ts";
import { newId } from "./keys.ts";
import { pictureKind } from "./picture-kind.ts";
import { codeOf, Rejection } from "./rejection.ts";

const longestSide = 16_384;
const mostForTable = 500 * 2 ** 20;
const idShape = /^[0-9a-f]{16}$/;

/** Pictures are files beside the database, since writing one into it would hold up every table. */
export class Pictures {
  constructor(private readonly dataFolder: string) {}

  /** Ids are random and not hashes, so that knowing a picture does not tell whether a table has it. */
  async add(table: string, bytes: Buffer, id = newId()): Promise<Picture> {
    if (!idShape.test(id)) throw new Rejection(400, "That picture has a name that Rulewright did not give it.");
    if (bytes.length > largestPicture)
      throw new Rejection(413, `A picture can be up to ${largestPicture / 2 ** 20} MB.`);
    const kind = pictureKind(bytes);
    if (!kind) throw new Rejection(415, "That file is not a whole PNG, JPEG or WebP picture.");
    if (Math.max(kind.width, kind.height) > longestSide) {
      throw new Rejection(413, `That picture is ${kind.width} by ${kind.height} pixels. A side can be ${longestSide}.`);
    }
    if ((await this.size(table)) + bytes.length > mostForTable) {
      throw new Rejection(413, `A table can hold ${mostForTable / 2 ** 20} MB of pictures, and this one is full.`);
    }
    await writeWhole(join(this.folder(table), id), (path) => writeFile(path, bytes));
    return { id, type: kind.type };
  }

  async read(table: string, id: string): Promise<Buffer | undefined> {
    return (await this.list(table)).includes(id) ? readFile(join(this.folder(table), id)) : undefined;
  }

  async list(table: string): Promise<string[]> {
    try {
      return (await readdir(this.folder(table))).filter((name) => idShape.test(name));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return [];
      throw error;
    }
  }

  remove(table: string): Promise<void> {
    return rm(this.folder(table), { recursive: true, force: true });
  }

  private async size(table: string): Promise<number> {
    const files = await Promise.all((await this.list(table)).map((id) => stat(join(this.folder(table), id))));
    return files.reduce((sum, file) => sum + file.size, 0);
  }

  private folder(table: string): string {
    return join(this.dataFolder, "pictures", table);
  }
}
