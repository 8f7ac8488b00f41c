import { Zip, ZipPassThrough } from "fflate";
import type { Viewer } from "../../table/log/log.ts";
import type { TextFile } from "../../table/pages/files.ts";
import { filesFromPages } from "../../table/pages/files.ts";
import { picturesInPages, readPage } from "../../table/pages/reading.ts";
import type { TableState } from "../../table/state/state.ts";
import { mediaType } from "../pictures/codec.ts";
import type { Pictures } from "../pictures/pictures.ts";

export type ZipEntry = readonly [path: string, content: string | Uint8Array];

/** A seat's pages as Markdown files, with their pictures. `more` adds files that use the pictures in `ids` too. */
export async function* journalFiles(
  pictures: Pictures,
  table: string,
  state: TableState,
  viewer: Viewer,
  more?: { ids: readonly string[]; files: (pathOf: (id: string) => string | undefined) => readonly TextFile[] },
): AsyncGenerator<ZipEntry> {
  const paths = new Map<string, string>();
  for (const id of new Set([...picturesInPages(state, viewer), ...(more?.ids ?? [])])) {
    const bytes = await pictures.shown(table, id);
    if (!bytes) continue;
    const path = `pictures/${id}.${(await mediaType(bytes)).replace("image/", "")}`;
    paths.set(id, path);
    yield [path, bytes];
  }
  const pathOf = (id: string): string | undefined => paths.get(id);
  const pages = Object.keys(state.pages).flatMap((id) => readPage(state, id, viewer) ?? []);
  for (const { path, text } of [...filesFromPages(pages, pathOf), ...(more?.files(pathOf) ?? [])]) yield [path, text];
}

/** A zip that is made as it is sent, so that it is never in memory whole. */
export async function* zipped(files: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [path, content] of files) {
    const file = new ZipPassThrough(path);
    zip.add(file);
    file.push(typeof content === "string" ? Buffer.from(content) : content, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
