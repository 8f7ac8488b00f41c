import type { ReactNode } from "react";
import { type Doc, tableCopy } from "../../../game/document/doc.ts";
import { useTable } from "../context/table.ts";
import { RulesPreview } from "../rules/rules-preview.tsx";
import { AddDialog, type Addition } from "./add-dialog.tsx";

const MOST_NAMED = 5;

/** House rules at a table. They go through its change of rules, so they can be undone. */
export default function AddToTable({ first, onClose }: { first?: string; onClose: () => void }): ReactNode {
  const { game, send } = useTable();
  const add = async (addition: Addition, doc: Doc): Promise<boolean> =>
    (await send({ type: "table.rules", doc: JSON.stringify(tableCopy(doc)), added: addedText(addition) })) !==
    undefined;
  return (
    <AddDialog
      title="Add to the game"
      game={game}
      first={first}
      preview={(doc) => <RulesPreview doc={doc} />}
      onAdd={add}
      onClose={onClose}
    />
  );
}

function addedText({ to, entries }: Addition): string {
  const names = entries.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = entries.length - names.length;
  return `${names.join(", ")}${more > 0 ? ` and ${more} more` : ""} (${to.label})`;
}
