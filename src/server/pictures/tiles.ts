import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { eachSpan } from "../../board/fog/spans.ts";
import type { TileOrder } from "../../table/scenes/tiles.ts";
import { TILE } from "../../table/scenes/tiles.ts";
import { idsIn } from "../auth/keys.ts";
import { namesIn, pictureFolder } from "../storage/data-folder.ts";
import { longestSide } from "./codec.ts";
import type { Pictures } from "./pictures.ts";

/** A cut picture takes several times its own room on disk, so each table keeps only those used last. */
const MOST_CUT = 6;
/** Encoded tiles that are kept in memory, since the whole party asks for the same ones. */
const MOST_KEPT = 200;
const CHANNELS = 4;

/**
 * Serves pictures in tiles. A picture is cut once, without loss, and each level averages squares of four pixels of
 * the level below. So a pixel depends on its own square of the picture alone, and masking before encoding leaks nothing.
 */
export class Tiles {
  private readonly cutting = new Map<string, Promise<number>>();
  private readonly kept = new Map<string, Promise<Buffer | undefined>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly dataFolder: string,
    private readonly pictures: Pictures,
  ) {}

  tile(table: string, order: TileOrder): Promise<Buffer | undefined> {
    const key = createHash("sha256")
      .update(JSON.stringify([table, order]))
      .digest("base64");
    const tile = this.kept.get(key) ?? this.encode(table, order);
    this.kept.delete(key);
    this.kept.set(key, tile);
    tile.catch(() => this.kept.delete(key));
    const [oldest] = this.kept.keys();
    if (this.kept.size > MOST_KEPT && oldest !== undefined) this.kept.delete(oldest);
    return tile;
  }

  private async encode(table: string, { picture, level, column, row, shown }: TileOrder): Promise<Buffer | undefined> {
    if (idsIn(picture)[0] !== picture) return undefined;
    const folder = join(pictureFolder(this.dataFolder), table, `${picture}.tiles`);
    const levels = await this.cut(table, picture, folder);
    const cut = join(folder, "cut_files", String(levels - 1 - level));
    const name = `${column}_${row}.png`;
    if (!(await namesIn(cut)).includes(name)) return undefined;

    const { data, info } = await sharp(await readFile(join(cut, name)))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const pixels = Buffer.alloc(TILE * TILE * CHANNELS);
    for (let y = 0; y < info.height; y++) {
      eachSpan(shown ? shown[y] : [0, TILE], (start, end) => {
        const at = (x: number): number => (y * info.width + Math.min(x, info.width)) * CHANNELS;
        data.copy(pixels, (y * TILE + start) * CHANNELS, at(start), at(end));
      });
    }
    return sharp(pixels, { raw: { width: TILE, height: TILE, channels: CHANNELS } })
      .webp({ quality: 70, effort: 2 })
      .toBuffer();
  }

  /** Gives how many levels a picture has, cutting it first if it has none. */
  private cut(table: string, picture: string, folder: string): Promise<number> {
    const count = async (): Promise<number> =>
      (await namesIn(join(folder, "cut_files"))).filter((name) => /^\d+$/.test(name)).length;
    const work = async (): Promise<number> => {
      if ((await count()) > 0) await utimes(folder, new Date(), new Date());
      else {
        // One at a time, which bounds the memory and leaves threads free for the disk.
        const turn = this.queue.then(() => this.write(table, picture, folder));
        this.queue = turn.catch(() => {});
        await turn;
      }
      return count();
    };
    const levels = this.cutting.get(folder) ?? work().finally(() => this.cutting.delete(folder));
    this.cutting.set(folder, levels);
    return levels;
  }

  private async write(table: string, picture: string, folder: string): Promise<void> {
    const bytes = await this.pictures.original(table, picture);
    if (!bytes) return;
    await this.forgetOldest(join(folder, ".."));
    const unfinished = join(folder, "unfinished");
    await rm(folder, { recursive: true, force: true });
    await mkdir(unfinished, { recursive: true });
    await sharp(bytes, { limitInputPixels: longestSide ** 2, failOn: "none" })
      .autoOrient()
      .toColorspace("srgb")
      .png({ compressionLevel: 1 })
      .tile({ size: TILE, overlap: 0, depth: "onepixel" })
      .toFile(join(unfinished, "cut.dz"));
    await rename(join(unfinished, "cut_files"), join(folder, "cut_files"));
  }

  private async forgetOldest(tableFolder: string): Promise<void> {
    const folders = (await namesIn(tableFolder))
      .filter((name) => name.endsWith(".tiles"))
      .map((name) => join(tableFolder, name));
    const used = await Promise.all(folders.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
    for (const { path } of used.sort((a, b) => b.time - a.time).slice(MOST_CUT - 1))
      await rm(path, { recursive: true, force: true });
  }
}
