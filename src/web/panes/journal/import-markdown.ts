import { decodeText } from "../../../game/document/decode.ts";
import { LIMITS } from "../../../table/limits.ts";
import type { TextFile } from "../../../table/pages/files.ts";
import { isMarkdown, isPicture, pagesFromFiles } from "../../../table/pages/files.ts";
import { uploadPicture } from "../../parts/canvas/picture.ts";
import type { SeatAtTable } from "../../parts/context/table.ts";
import { pickFiles } from "../../ui/browser/files.ts";
import { dismissTopic, toast } from "../../ui/overlays/toast.tsx";

/** Asks for Markdown files or a folder of them, and adds them to the journal with their pictures. */
export function pickMarkdown(table: SeatAtTable, isFolder: boolean): void {
  pickFiles(isFolder, async (files) => {
    toast("Reading the files…", { topic: "import" });
    const outcome = await importFiles(table, files);
    if (outcome === undefined) dismissTopic("import");
    else if (typeof outcome === "string") toast(`Nothing was added. ${outcome}`, { tone: "bad", topic: "import" });
    else toast(`${outcome} ${outcome === 1 ? "page was" : "pages were"} added.`, { tone: "good", topic: "import" });
  });
}

const pathOf = (file: File): string => file.webkitRelativePath || file.name;

/** Gives how many pages were added, or why none were. The table shows its own refusals. */
async function importFiles(table: SeatAtTable, picked: readonly File[]): Promise<number | string | undefined> {
  // Obsidian keeps its settings and its trash in folders whose names start with a dot.
  const files = picked.filter((file) => !/(^|\/)\./.test(pathOf(file)));
  const markdown = files.filter(({ name }) => isMarkdown(name));
  if (markdown.length === 0) return "There are no Markdown files (.md) there.";
  if (markdown.reduce((sum, { size }) => sum + size, 0) > LIMITS.pagesAtOnce)
    return `That is more than the limit of ${LIMITS.pagesAtOnce / 1e6} MB of text at once.`;
  const texts: TextFile[] = [];
  for (const file of markdown) {
    const read = decodeText(new Uint8Array(await file.arrayBuffer()), pathOf(file));
    if ("refusal" in read) return `${read.refusal}.`;
    texts.push({ path: pathOf(file), text: read.text });
  }

  // The first reading finds any fault, and which pictures the pages use, before one is sent.
  const pictures = files.map(pathOf).filter(isPicture);
  const ids = new Map<string, string>();
  const trial = pagesFromFiles(texts, pictures, (path) => ids.set(path, "") && "unsent");
  if (typeof trial === "string") return trial;
  for (const file of files.filter((it) => ids.has(pathOf(it)))) {
    const picture = await uploadPicture(table, file);
    if (typeof picture === "string") return `${pathOf(file)}: ${picture}`;
    ids.set(pathOf(file), picture.id);
  }
  const pages = pagesFromFiles(texts, pictures, (path) => ids.get(path) ?? "");
  return typeof pages === "string" ? pages : (await table.send({ type: "page.import", pages })) && pages.length;
}
