import { createContext, useContext } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor, Offer } from "../../../rules/state/actor.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import type { Command } from "../../../table/protocol/command.ts";

/** What can be done on a sheet. With none of these it is only read, and still shows every working. */
export interface SheetActions {
  readonly onRoll?: (check: Check, inputs: DataMap) => void;
  /** Takes an action outside a fight. */
  readonly onAct?: (offer: Offer) => void;
  readonly editor?: Editor;
}

export interface Editor {
  readonly isGm: boolean;
  send(command: Command): Promise<unknown>;
  /** Those who could be handed something. */
  readonly others: readonly { readonly id: string; readonly name: string }[];
  /** Whether turns are passing for this character, so that an effect can be timed by them. */
  readonly fighting: boolean;
}

/** The sheet's open dialog. An instance is identified by path, since each change reloads the character. */
export type Opened =
  | { readonly kind: "thing"; readonly path: string; readonly field?: Field }
  | { readonly kind: "add"; readonly field: Field }
  | { readonly kind: "effect" };

interface Sheet extends SheetActions {
  readonly actor: Actor;
  open(dialog: Opened | undefined): void;
  /** Opens a thing, or one of its fields. */
  inspect(instance: Instance, field?: Field): void;
}

export const SheetContext = createContext<Sheet | undefined>(undefined);

export function useSheet(): Sheet {
  const sheet = useContext(SheetContext);
  if (!sheet) throw new Error("Only a part of a sheet can use the sheet.");
  return sheet;
}
