import { createContext, useContext, useEffect, useEffectEvent, useSyncExternalStore } from "react";
import type { Client, Happening, Known } from "../../../client/client.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Audience, Command } from "../../../table/protocol/command.ts";
import type { View } from "../../../table/visibility/view.ts";

/** What the table's parts share. */
export interface SeatAtTable {
  readonly id: string;
  readonly key: string;
  readonly connection: Client;
  readonly view: View;
  readonly game: Game;
  readonly isGm: boolean;
  /** Loaded from the view, and not to be changed. One whose numbers are secret is an unknown actor. */
  actor(id: string): Actor | undefined;
  /** Whether this seat may act for it. */
  plays(id: string): boolean;
  /** Gives `undefined` when the table refuses, and shows why. */
  send(command: Command): Promise<{ readonly created: readonly string[] } | undefined>;
  /** Who sees this seat's rolls. */
  readonly audience: Audience;
  setAudience(audience: Audience): void;
  /** Whose sheet is open. */
  readonly shown: string | undefined;
  /** `undefined` goes back to the seat's own character. */
  show(actor: string | undefined): void;
  /** Whom the builder is open on. Without an actor, it is a new character. */
  readonly building: { readonly actor?: string } | undefined;
  setBuilding(building: SeatAtTable["building"]): void;
  /** The pane that was last asked for. */
  readonly pane: string;
  openPane(pane: string): void;
}

export const TableContext = createContext<SeatAtTable | undefined>(undefined);

export function useTable(): SeatAtTable {
  const table = useContext(TableContext);
  if (!table) throw new Error("Only a part of a table can use the table.");
  return table;
}

/** One thing that the connection knows, such as the log. */
export function useKnown<Name extends keyof Known>(name: Name): Known[Name] {
  const { connection } = useTable();
  return useSyncExternalStore(connection.watch, () => connection.known[name]);
}

/** Hears each ping on the map and each new line of the log. */
export function useHappening(listener: (happening: Happening) => void): void {
  const { connection } = useTable();
  const hear = useEffectEvent(listener);
  useEffect(() => connection.listen((happening) => hear(happening)), [connection]);
}
