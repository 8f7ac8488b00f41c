import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { playersEdition } from "../../authoring/site/players-edition.ts";
import type { Precache, Publication, PublishedAdventure } from "../../authoring/site/publication.ts";
import { APP_PAGE, BOOK_PAGE, SERVICE_WORKER } from "../../authoring/site/publication.ts";
import type { Bundle } from "../../authoring/site/site-pages.ts";
import { appPage, bookPage, introPage, webManifest } from "../../authoring/site/site-pages.ts";
import type { AdventureFolder } from "../../files/adventures.ts";
import { filesIn } from "../../files/adventures.ts";
import { siteFolder } from "../../files/package.ts";
import type { Doc } from "../../game/document/doc.ts";
import { tableCopy } from "../../game/document/doc.ts";
import { describeProblem } from "../../game/document/problem.ts";
import type { Game } from "../../game/model/game.ts";
import { rulebookOf } from "../../rulebook/rulebook.ts";
import { setUpAdventure, trialTable } from "../adventures.ts";
import { newId } from "../auth/keys.ts";
import { adventureSummary, summaryOf } from "../catalog.ts";
import { Rejection } from "../http/rejection.ts";
import { mediaType, uprightWidth, withoutMetadata } from "../pictures/codec.ts";

/** By path, with forward slashes. */
export type SiteFiles = Map<string, string | Uint8Array>;

/** Vite's account of what it built. */
type Built = Record<string, { file: string; name?: string; isEntry?: boolean; imports?: string[]; css?: string[] }>;
const BUILT = "built.json";

/** Every file of a game's site. An adventure that has a mistake is a `Rejection`. */
export async function siteFiles(
  whole: Game,
  shelf: readonly AdventureFolder[],
  forPlayers: boolean,
): Promise<SiteFiles> {
  const edition = forPlayers ? playersEdition(whole) : { ok: true as const, value: whole };
  if (!edition.ok)
    throw new Rejection(
      422,
      "The rules need something that is the GM's, so they cannot be published for players.",
      edition.problems.map(describeProblem),
    );
  const game = edition.value;
  const files: SiteFiles = new Map(filesIn(siteFolder).map((path) => [path, readFileSync(join(siteFolder, path))]));
  /** Named for its content, so that a browser can keep it for good. */
  const addAsset = (kind: string, extension: string, content: string | Uint8Array): string => {
    const path = `assets/${kind}-${digestOf(content)}${extension}`;
    files.set(path, content);
    return path;
  };

  const doc = tableCopy(game.doc);
  const folders = forPlayers ? [] : shelf;
  const paths: Record<string, string> = Object.create(null);
  for (const folder of folders)
    paths[folder.id] = addAsset("adventure", ".json", JSON.stringify(await published(folder, doc, addAsset)));
  const summary = { ...summaryOf(game), ...(folders.length > 0 && { adventures: folders.map(adventureSummary) }) };
  const detail = {
    ...summary,
    id: game.id,
    source: "bundled" as const,
    problems: [],
    version: digestOf(JSON.stringify(doc)),
    doc,
  };
  const publication = addAsset(
    "game",
    ".json",
    JSON.stringify({ game: detail, adventures: paths } satisfies Publication),
  );

  const built: Built = JSON.parse(readFileSync(join(siteFolder, BUILT), "utf8"));
  const book = rulebookOf(game);
  files.set("index.html", introPage(game, book, summary.adventures, bundleOf(built, "reader")));
  files.set(BOOK_PAGE, bookPage(game, book, bundleOf(built, "reader")));
  files.set(APP_PAGE, appPage(game, publication, bundleOf(built, "app")));
  files.set("app.webmanifest", webManifest(game));

  const { script } = bundleOf(built, "service-worker");
  const worker = Buffer.from(files.get(script) ?? "");
  for (const path of [script, BUILT]) files.delete(path);
  const kept = [...files.keys()].filter((path) => !path.endsWith(".txt"));
  const precache: Precache = {
    version: digestOf(kept.map((path) => path + digestOf(files.get(path) ?? "")).join()),
    files: kept,
  };
  files.set(SERVICE_WORKER, `const PRECACHE = ${JSON.stringify(precache)};\n${worker}`);
  // Without this, GitHub Pages leaves out files whose names start with an underscore.
  return files.set(".nojekyll", "");
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

function bundleOf(built: Built, name: string): Bundle {
  const entry = Object.values(built).find((it) => it.isEntry && it.name === name);
  if (!entry) throw new Error(`The build has no ${name}.`);
  const chunks = new Set([entry]);
  for (const { imports = [] } of chunks)
    for (const chunk of imports.flatMap((key) => built[key] ?? [])) chunks.add(chunk);
  const [, ...imports] = [...chunks].map(({ file }) => file);
  return { script: entry.file, imports, styles: [...new Set([...chunks].reverse().flatMap(({ css = [] }) => css))] };
}

/** An adventure is set up once here, so that its mistakes are found by its author and not by a reader. */
async function published(
  folder: AdventureFolder,
  doc: Doc,
  addAsset: (kind: string, extension: string, content: Uint8Array) => string,
): Promise<PublishedAdventure> {
  const pictures: Record<string, { file: string; width: number }> = {};
  const { outline, pages } = await setUpAdventure(trialTable(doc, folder), folder, async (bytes, path) => {
    const shown = await withoutMetadata(bytes, "truncated");
    const file = addAsset("picture", `.${(await mediaType(shown)).replace("image/", "")}`, shown);
    pictures[path] = { file, width: await uprightWidth(bytes) };
    return newId();
  });
  return { outline, pages, pictures };
}
