import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../table/limits.ts";
import type { GameSummary } from "../../../table/protocol/api.ts";
import type { Rules } from "../../../table/state/state.ts";
import { useOpenTable } from "../../parts/connection/open-table.ts";
import { useGame } from "../../parts/connection/use-game.ts";
import { OptionsForm } from "../../parts/rules/options-form.tsx";
import { useAccent } from "../../ui/browser/accent.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Section } from "../../ui/display/page.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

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
