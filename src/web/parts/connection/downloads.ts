import { download } from "../../ui/browser/files.ts";
import { gamePath } from "./games.ts";
import { hostKey } from "./keys.ts";
import { attempt } from "./request.ts";

export function exportTable(table: string, key: string | undefined, name: string): Promise<void> {
  return save(`/tables/${table}/export`, key, `${name}.rulewright`);
}

export function exportLog(table: string, key: string, name: string): Promise<void> {
  return save(`/tables/${table}/log.md`, key, `${name}.md`);
}

export function exportPages(table: string, key: string, name: string): Promise<void> {
  return save(`/tables/${table}/pages.zip`, key, `${name}.zip`);
}

export function exportAdventure(table: string, key: string, name: string): Promise<void> {
  return save(`/tables/${table}/adventure.zip`, key, `${name}.zip`);
}

/** A plain link would not carry the key. */
async function save(path: string, key: string | undefined, name: string): Promise<void> {
  const answer = await attempt<Blob>(path, key, { blob: true });
  if (answer.ok) download(name, answer.value);
}

export function exportSite(game: string, name: string, forPlayers: boolean): Promise<void> {
  return save(`${gamePath(game)}/site.zip${forPlayers ? "?players" : ""}`, hostKey(), `${name}.zip`);
}
