import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../table/limits.ts";
import { isSame } from "../../../table/state/patch.ts";
import { useTable } from "../../parts/context/table.ts";
import { OptionsForm } from "../../parts/rules/options-form.tsx";
import { RulesPreview } from "../../parts/rules/rules-preview.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Section } from "../../ui/display/page.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

/** The table's own settings apply at once. A change of options is shown first. */
export default function TableSettings({ onClose }: { onClose: () => void }): ReactNode {
  const { view, game, send } = useTable();
  const [options, setOptions] = useState(view.rules.options);
  const [previewing, setPreviewing] = useState(false);

  if (previewing) {
    const apply = async (): Promise<unknown> => (await send({ type: "table.rules", options })) && onClose();
    const actions = (
      <>
        <Button onClick={() => setPreviewing(false)}>Back</Button>
        <Button type="submit" kind="primary" data-autofocus>
          Change the rules
        </Button>
      </>
    );
    return (
      <Dialog key="preview" title="What this changes" onClose={onClose} onSubmit={apply} unsaved actions={actions}>
        <RulesPreview options={options} />
      </Dialog>
    );
  }

  const unsaved = !isSame(options, view.rules.options);
  const actions = !unsaved ? (
    <Button onClick={onClose}>Done</Button>
  ) : (
    <Button kind="primary" onClick={() => setPreviewing(true)}>
      See what this changes
    </Button>
  );
  return (
    <Dialog title="Table settings" onClose={onClose} unsaved={unsaved} actions={actions}>
      <TextField
        label="Name"
        value={view.name}
        maxLength={LIMITS.name}
        onCommit={(name) => send({ type: "table.set", name })}
      />
      <Switch
        label="Allow typed dice"
        hint="Anyone may roll real dice and type in the faces. The log marks those rolls."
        checked={view.allowsTypedDice}
        onChange={(allowsTypedDice) => send({ type: "table.set", allowsTypedDice })}
      />
      <div className="stack tight">
        <div className="row spread">
          <p>Game night {view.night}</p>
          <Button small onClick={() => send({ type: "table.night" })}>
            Start a new game night
          </Button>
        </div>
        <p className="hint">A new night refills whatever the game gives back each night.</p>
      </div>
      {game.options.length > 0 && (
        <Section title="Options" level={3} className="stack">
          <OptionsForm options={game.options} values={options} onChange={setOptions} />
        </Section>
      )}
    </Dialog>
  );
}
