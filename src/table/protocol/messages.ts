import type { Place } from "../../board/place.ts";
import type { LogLine } from "../state/journal-entry.ts";
import type { Edit } from "../state/patch.ts";
import type { View } from "../visibility/view.ts";
import type { Command } from "./command.ts";

/** `id` is made up by the sender. The reply carries it, and a command sent twice with one id happens once. */
export type CommandMessage = { readonly type: "command"; readonly id: string; readonly command: Command };

/** What a table sends a seat. */
export type TableMessage = Welcome | Update | Ping | Reply;

/** The first message of each connection. It replaces whatever the seat had. */
export type Welcome = { readonly type: "welcome"; readonly view: View; readonly log: LogPage };

/** `n` counts this connection's updates from 1, so a gap means that one was lost. Apply `patch` with `patched`. */
export type Update = {
  readonly type: "update";
  readonly n: number;
  readonly patch: readonly Edit[];
  readonly line?: LogLine;
  /** A page that this seat reads has changed, so any that it holds should be asked for again. */
  readonly pages?: true;
};

export type Ping = { readonly type: "ping"; readonly by: string; readonly at: Place };

/** It follows the command's update. `created` has the ids of any new characters, calls or encounters. */
export type Reply =
  | { readonly type: "done"; readonly id: string; readonly created: readonly string[] }
  | ({ readonly type: "refused"; readonly id: string } & Refusal);

/** `anyway` says that the sender may repeat the command with `anyway: true`. */
export type Refusal = { readonly reason: string; readonly anyway?: true };

/** Oldest first. When there is `more`, ask for the page before the first line's id. */
export type LogPage = { readonly lines: readonly LogLine[]; readonly more: boolean };
