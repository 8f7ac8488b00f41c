import { type ReactNode, useState } from "react";
import type { GameSummary } from "../../table/api.ts";
import { LIMITS } from "../../table/limits.ts";
import type { Rules } from "../../table/state.ts";
import { useGame } from "../connection/use-game.ts";
import { useAccent } from "../ui/accent.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loading } from "../ui/empty.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Section } from "../ui/page.tsx";
import { useOpenTable } from "./open-table.ts";
import { OptionsForm } from "./options-form.tsx";

export default function NewTable({ summary, onClose }: { summary: GameSummary; onClose: () => void }): ReactNode {
  const { detail, game } = useGame(summary.id);
  const [name, setName] = useState("");
  const [adventure, setAdventure] = useState("");
  const [options, setOptions] = useState<Rules["options"]>({});
  const open = useOpenTable();
  useAccent(game?.accent);

  return (
    <Dialog
      title={`A table for ${summary.name}`}
      onClose={onClose}
      onSubmit={() =>
        open({ game: summary.id, name: name.trim() || undefined, adventure: adventure || undefined, options })
      }
      actions={
        <Button type="submit" kind="primary">
          Open the table
        </Button>
      }
    >
      <TextField
        label="Name"
        placeholder={summary.name}
        maxLength={LIMITS.name}
        autoFocus
        value={name}
        onChange={setName}
      />
      {summary.adventures.length > 0 && (
        <Select
          label="Start with"
          value={adventure}
          choices={[
            { value: "", label: "An empty table" },
            ...summary.adventures.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={setAdventure}
        />
      )}
      {!detail && <Loading />}
      {detail && !detail.ok && <Notice tone="bad">{detail.error}</Notice>}
      {game && game.options.length > 0 && (
        <Section title="Options" level={3}>
          <p className="muted">These are the usual readings of the rules. Any of them can be changed later.</p>
          <div className="stack">
            <OptionsForm options={game.options} values={options} onChange={setOptions} />
          </div>
        </Section>
      )}
    </Dialog>
  );
}
