// Pages as Markdown files, in the form that Obsidian keeps. Paths have forward slashes.

import { parse, stringify } from "yaml";
import type { DataMap } from "../../game/document/data.ts";
import { isMap } from "../../game/document/data.ts";
import { FRONT_MATTER } from "../../game/document/front-matter.ts";
import type { PageDraft } from "../commands/campaign/pages.ts";
import { LIMITS } from "../limits.ts";
import { LINK, localPath, MARKDOWN_LINK, readLink, withBracketLinks } from "./markup.ts";
import type { PageView } from "./reading.ts";

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

export const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path);
export const isPicture = (path: string): boolean => /\.(png|jpe?g|webp)$/i.test(path);

/** Gives a picture's id, for the path of one of the pictures that came with the files. */
type PictureId = (path: string) => string;

/** The pages in some files, or the reason why one cannot be read. `pictures` are the paths of those beside them. */
export function pagesFromFiles(
  files: readonly TextFile[],
  pictures: readonly string[],
  idOf: PictureId,
): PageDraft[] | string {
  if (files.length > LIMITS.pages)
    return `That is more than the limit of ${LIMITS.pages.toLocaleString("en-US")} pages.`;
  const byName = new Map<string, string[]>();
  for (const path of pictures) byName.set(fileName(path), [...(byName.get(fileName(path)) ?? []), path]);
  const drafts: PageDraft[] = [];
  for (const file of files) {
    const folder = file.path.slice(0, Math.max(0, file.path.lastIndexOf("/")));
    // Obsidian finds a picture by its name alone, wherever it is.
    const picture = (wanted: string): string | undefined => {
      const named = byName.get(fileName(wanted)) ?? [];
      const tail = `/${wanted.replace(/^(\.{1,2}\/)+/, "")}`;
      const path = named.find((it) => it === folder + tail) ?? named.find((it) => `/${it}`.endsWith(tail)) ?? named[0];
      return path && idOf(path);
    };
    const draft = pageFromFile(file, folder, picture);
    if (typeof draft === "string") return `${file.path} ${draft}.`;
    drafts.push(draft);
  }
  return drafts;
}

function fileName(path: string): string {
  return path
    .slice(path.lastIndexOf("/") + 1)
    .normalize()
    .toLowerCase();
}

function pageFromFile(
  file: TextFile,
  folder: string,
  picture: (path: string) => string | undefined,
): PageDraft | string {
  if (file.text.length > LIMITS.notes)
    return `is longer than the limit of ${LIMITS.notes.toLocaleString("en-US")} characters`;
  const whole = file.text.replace(/\r\n?/g, "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(whole) ?? [];
  const { page_title: given, person: line, portrait, creature, sheet, ...others } = readProperties(yaml);
  const isOurs = given !== undefined || line !== undefined;
  const kept = !isOurs ? head : Object.keys(others).length > 0 ? `---\n${stringify(others)}---\n` : "";
  const stem = file.path.slice(file.path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
  const title =
    String(given ?? stem)
      .normalize()
      .replace(/[[\]|#\n]/g, " ")
      .trim() || "Untitled";
  if (Math.max(title.length, folder.length) > LIMITS.name) return `has a name longer than ${LIMITS.name} characters`;
  const text = kept + withPictures(withBracketLinks(whole.slice(head.length)), picture);
  if (line === undefined) return { title, folder, text };
  const numbers = isMap(sheet) ? { data: sheet } : typeof creature === "string" ? { creature } : null;
  const face = typeof portrait === "string" ? picture(portrait.replace(/^!?\[\[|\]\]$/g, "")) : undefined;
  return { title, folder, text, person: { line: String(line ?? ""), portrait: face ?? null, numbers } };
}

/** Front matter that is no YAML stays in the page as it was written. */
function readProperties(yaml: string): DataMap {
  try {
    const read = parse(yaml, { logLevel: "error" });
    return isMap(read) ? read : {};
  } catch {
    return {};
  }
}

function withPictures(text: string, picture: (path: string) => string | undefined): string {
  return text
    .replace(MARKDOWN_LINK, (whole, mark: string, label: string, address: string) => {
      const id = mark && picture(localPath(address) ?? "");
      return id ? `![${label}](picture:${id})` : whole;
    })
    .replace(LINK, (whole, inside: string) => {
      const {
        target,
        parts: [label = ""],
      } = readLink(inside);
      const id = picture(target);
      // In Obsidian a number after the bar is the picture's width.
      return id ? `![${/^[\dx]+$/.test(label) ? "" : label}](picture:${id})` : whole;
    });
}

/** `pathOf` gives the path at which a picture will be, from the top folder. */
export function filesFromPages(pages: readonly PageView[], pathOf: (id: string) => string | undefined): TextFile[] {
  const taken = new Set<string>();
  return pages.map(({ title, folder, text, person, sheet }) => {
    const folders = folder === "" ? [] : folder.split("/").map(safeName);
    let stem = safeName(title);
    const path = (): string => [...folders, `${stem}.md`].join("/");
    for (let copy = 2; taken.has(path().toLowerCase()); copy++) stem = `${safeName(title)} ${copy}`;
    taken.add(path().toLowerCase());
    const linked = text.replace(/\]\(picture:([\w-]+)\)/g, (whole, id: string) => {
      const picture = pathOf(id);
      return picture ? `](${"../".repeat(folders.length)}${picture})` : whole;
    });
    const properties = {
      ...(stem !== title && { page_title: title }),
      ...(person && { person: person.line, portrait: pathOf(person.portrait ?? ""), sheet }),
    };
    if (Object.keys(properties).length === 0) return { path: path(), text: linked };
    const [head = "", others = ""] = FRONT_MATTER.exec(linked) ?? [];
    return { path: path(), text: `---\n${stringify(properties)}${others}---\n${linked.slice(head.length)}` };
  });
}

/** A name that every system allows for a file, and that cannot lead out of its folder. */
export function safeName(name: string): string {
  const safe = name.replace(/[\\/:*?"<>|\p{Cc}]|^\.|[. ]$/gu, "-").slice(0, 80);
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(safe) ? `-${safe}` : safe;
}
