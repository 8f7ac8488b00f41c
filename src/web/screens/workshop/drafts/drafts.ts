import type { Files } from "../../../../game/load/memory-reader.ts";
import { mainFile } from "../../../../game/load/memory-reader.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { Draft } from "../../../../table/protocol/api.ts";
import { hostKey } from "../../../parts/connection/keys.ts";
import { attempt } from "../../../parts/connection/request.ts";
import { download } from "../../../ui/browser/files.ts";

const PREFIX = "draft:";

export function workshopPath(id: string): string {
  return `/workshop/${encodeURIComponent(id)}`;
}

/** The route of the draft that a game's id stands for, if it is one. */
export function draftPath(id: string): string | undefined {
  return id.startsWith(PREFIX) ? `/drafts/${encodeURIComponent(id.slice(PREFIX.length))}` : undefined;
}

export function draftName(name: string): string {
  return name.trim().slice(0, LIMITS.name) || "Untitled";
}

/** Gives the new draft's id as a game. */
export async function createDraft(name: string, files: Files): Promise<string | undefined> {
  const answer = await attempt<Draft>("/drafts", hostKey(), { body: { name: draftName(name), files } });
  return answer.ok ? PREFIX + answer.value.id : undefined;
}

/** Renames a copied game and removes its `id`, since the copy is a different game. */
export function renamed(files: Files, name: string): Files {
  const main = mainFile(files);
  const text = (files[main] ?? "")
    .replace(/^id:.*\r?\n/m, "")
    .replace(/^name:.*/m, () => `name: ${JSON.stringify(name)}`);
  return { ...files, [main]: text };
}

/** One file as it is, and several as a zip. */
export async function downloadFiles(name: string, files: Files): Promise<void> {
  const all = Object.entries(files);
  const [only] = all;
  if (only && all.length === 1) return download(`${name}${/\.\w+$/.exec(only[0])?.[0] ?? ".yaml"}`, only[1]);
  const { strToU8, zipSync } = await import("fflate");
  const zipped = zipSync(Object.fromEntries(all.map(([file, text]) => [file, strToU8(text)])));
  download(`${name}.zip`, new Blob([new Uint8Array(zipped)]));
}
