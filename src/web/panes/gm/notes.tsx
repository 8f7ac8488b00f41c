import type { ReactNode } from "react";
import { LIMITS } from "../../../table/limits.ts";
import { useTable } from "../../parts/context/table.ts";
import { TextField } from "../../ui/controls/field.tsx";
import { Section } from "../../ui/display/page.tsx";

export default function Notes(): ReactNode {
  const { view, send } = useTable();
  return (
    <Section title="The GM’s notes">
      <TextField
        label="Notes"
        hideLabel
        hint="Only the GM sees these. They are saved when you leave the box."
        placeholder="Names, clues, what the party does not know yet…"
        rows={20}
        maxLength={LIMITS.notes}
        value={view.gm?.notes ?? ""}
        onCommit={(text, from) => send({ type: "notes.edit", text, from })}
      />
    </Section>
  );
}
