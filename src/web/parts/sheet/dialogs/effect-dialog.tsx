import { type ReactNode, useState } from "react";
import { targetPath } from "../../../../game/load/sheet/targets.ts";
import type { Game } from "../../../../game/model/game.ts";
import { LIMITS } from "../../../../table/limits.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Select, type SelectItem } from "../../../ui/controls/choice.tsx";
import { NumberField, TextField } from "../../../ui/controls/field.tsx";
import { Dialog } from "../../../ui/overlays/dialog.tsx";
import { type Editor, useSheet } from "../../context/sheet.ts";

const ENDINGS = [
  { value: "never", label: "Until it is ended" },
  { value: "start", label: "Until the start of a turn" },
  { value: "end", label: "Until the end of a turn" },
] as const;

/** Starts one of the game's effects, or one made up on the spot. */
export function EffectDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { actor } = useSheet();
  const [known, setKnown] = useState("");
  const [name, setName] = useState("");
  const [changes, setChanges] = useState<ReadonlyMap<string, number>>(new Map());
  const [at, setAt] = useState<(typeof ENDINGS)[number]["value"]>("never");
  const [whose, setWhose] = useState(actor.id);
  const [turns, setTurns] = useState(1);
  const effects = actor.game.vocabulary.effects.entries.filter(({ hidden }) => !hidden);
  const targets = targetsOf(actor.game);
  const chosen = known || name.trim();

  async function start(): Promise<void> {
    const until = at === "never" ? undefined : { actor: whose, at, turns };
    const made = known ? undefined : Object.fromEntries(changes);
    if (chosen && (await editor.send({ type: "effect.add", actor: actor.id, name: chosen, changes: made, until })))
      onClose();
  }

  return (
    <Dialog
      title={`An effect on ${actor.name}`}
      onClose={onClose}
      onSubmit={start}
      enterMovesOn
      actions={
        <Button type="submit" kind="primary" disabled={!chosen}>
          Start the effect
        </Button>
      }
    >
      {effects.length > 0 && (
        <Select
          label="Effect"
          hint={effects.find(({ key }) => key === known)?.text}
          value={known}
          choices={[{ value: "", label: "Make one up" }, ...effects.map(({ key }) => ({ value: key, label: key }))]}
          onChange={setKnown}
        />
      )}
      {!known && (
        <>
          <TextField
            label="Name"
            placeholder="Soaked to the skin"
            maxLength={LIMITS.name}
            value={name}
            onChange={setName}
          />
          {[...changes].map(([path, amount]) => (
            <div key={path} className="row bottom">
              <NumberField
                label={`Added to ${targets.find(({ value }) => value === path)?.label}`}
                value={amount}
                onChange={(next) => setChanges(new Map(changes).set(path, next))}
              />
              <IconButton
                icon="trash"
                label="Remove this change"
                onClick={() => setChanges(new Map([...changes].filter(([other]) => other !== path)))}
              />
            </div>
          ))}
          <Select
            label={changes.size > 0 ? "It also changes" : "It changes"}
            placeholder="No number"
            value={undefined}
            choices={targets.filter(({ value }) => !changes.has(value))}
            onChange={(path) => setChanges(new Map(changes).set(path, -1))}
          />
        </>
      )}
      {editor.fighting && <Select label="It lasts" value={at} choices={ENDINGS} onChange={setAt} />}
      {at !== "never" && (
        <div className="row bottom">
          <Select
            label="Whose turn"
            className="grow"
            value={whose}
            choices={[actor, ...editor.others].map(({ id, name }) => ({ value: id, label: name }))}
            onChange={setWhose}
          />
          <NumberField label="Turns from now" min={1} max={1000} value={turns} onChange={setTurns} />
        </div>
      )}
    </Dialog>
  );
}

/** The numbers that an effect can change: each check's total, each value, and each entry's own number. */
export function targetsOf({ checks, vocabulary: { character, groups } }: Game): SelectItem[] {
  const values = character.fields.filter(
    ({ kind, hidden, type }) => kind === "value" && !hidden && type.kind === "number",
  );
  return [
    ...checks.map(({ key, label }) => ({ value: `${key}.total`, label: `${label} totals` })),
    ...values.map(({ key, label }) => ({ value: key, label })),
    ...groups.flatMap(({ main, entries }) =>
      main ? entries.map(({ key }) => ({ value: targetPath({ field: main, entry: key }), label: key })) : [],
    ),
  ];
}
