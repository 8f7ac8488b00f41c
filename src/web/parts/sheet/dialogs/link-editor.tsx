import type { ReactNode } from "react";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Actor } from "../../../../rules/state/actor.ts";
import { sheetKindOf } from "../../../../table/sheets/sheet-kinds.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { safely } from "../../context/safely.ts";
import { useTable } from "../../context/table.ts";

interface LinkEditorProps {
  readonly actor: Actor;
  readonly field: Field;
  readonly onCommit: (id: string | undefined) => unknown;
}

/** Picks the sheet that a field links to, and leads to it. */
export function LinkEditor({ actor, field, onCommit }: LinkEditorProps): ReactNode {
  const { view, game, show } = useTable();
  const kind = game.vocabulary.sheet(field.link ?? "");
  const fits = Object.entries(view.actors).filter(
    ([id, { data }]) => id !== actor.id && data && sheetKindOf(game, data) === kind,
  );
  const linked = safely(() => actor.get(field) as Actor | null)?.id;
  const choices = fits.map(([id, { name }]) => ({ value: id, label: name }));
  return (
    <div className="row bottom">
      <Select
        label={field.label}
        value={linked ?? ""}
        choices={[{ value: "", label: "None" }, ...choices]}
        onChange={(id) => onCommit(id || undefined)}
      />
      {linked !== undefined && <Button onClick={() => show(linked)}>Open its sheet</Button>}
    </div>
  );
}
