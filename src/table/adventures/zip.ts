import { Zip, ZipPassThrough } from "fflate";
import type { Viewer } from "../log/log.ts";
import type { TextFile } from "../pages/files.ts";
import { filesFromPages, safeName } from "../pages/files.ts";
import { picturesInPages, readPage } from "../pages/reading.ts";
import type { TableState } from "../state/state.ts";
import type { Table } from "../table.ts";
import { OUTLINE_FILE } from "./outline.ts";
import { asPrepared, mapPictures, outlineText } from "./save.ts";

export type ZipEntry = readonly [path: string, content: string | Uint8Array];
/** Gives one of a table's pictures without its metadata, and its media type. */
export type PictureSource = (id: string) => Promise<{ bytes: Uint8Array; type: string } | undefined>;

/** A seat's pages as Markdown files, with their pictures. `more` adds files that use the pictures in `ids` too. */
export async function* journalFiles(
  pictureOf: PictureSource,
  state: TableState,
  viewer: Viewer,
  more?: { ids: readonly string[]; files: (pathOf: (id: string) => string | undefined) => readonly TextFile[] },
): AsyncGenerator<ZipEntry> {
  const paths = new Map<string, string>();
  for (const id of new Set([...picturesInPages(state, viewer), ...(more?.ids ?? [])])) {
    const picture = await pictureOf(id);
    if (!picture) continue;
    const path = `pictures/${id}.${picture.type.replace("image/", "")}`;
    paths.set(id, path);
    yield [path, picture.bytes];
  }
  const pathOf = (id: string): string | undefined => paths.get(id);
  const pages = Object.keys(state.pages).flatMap((id) => readPage(state, id, viewer) ?? []);
  for (const { path, text } of [...filesFromPages(pages, pathOf), ...(more?.files(pathOf) ?? [])]) yield [path, text];
}

/** The files of a table as an adventure, in a folder that is named for it. */
export async function* adventureFiles(pictureOf: PictureSource, table: Table): AsyncGenerator<ZipEntry> {
  const state = asPrepared(table.state);
  const files = (pathOf: (id: string) => string | undefined): TextFile[] => [
    { path: OUTLINE_FILE, text: outlineText(state, pathOf) },
  ];
  const all = journalFiles(pictureOf, state, { id: table.gm, role: "gm" }, { ids: mapPictures(state), files });
  for await (const [path, content] of all) yield [`${safeName(state.name)}/${path}`, content];
}

/** A zip that is made as it is sent, so that it is never in memory whole. */
export async function* zipped(files: AsyncIterable<ZipEntry> | Iterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [path, content] of files) {
    const file = new ZipPassThrough(path);
    zip.add(file);
    file.push(typeof content === "string" ? new TextEncoder().encode(content) : content, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
