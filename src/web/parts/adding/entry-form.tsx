import type { ReactNode } from "react";
import { namesIn } from "../../../authoring/import/cells/cell.ts";
import type { Destination, ImportColumn } from "../../../authoring/import/destinations.ts";
import { labelOf } from "../../../game/model/about.ts";
import type { Game } from "../../../game/model/game.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { targetsOf } from "../sheet/dialogs/effect-dialog.tsx";
import { cellOf, type Form } from "./form.ts";

/** A group of more fields than this starts folded. */
const MOST_UNFOLDED = 12;

interface FormProps {
  readonly game: Game;
  readonly to: Destination;
  readonly form: Form;
  readonly onChange: (form: Form) => void;
}

/** A control for each thing that an entry can be given, laid out from whatever the game declares. */
export function EntryForm({
  errors,
  notes,
  ...props
}: FormProps & { errors: ReadonlyMap<string, string> | undefined; notes: ReadonlyMap<string, string> }): ReactNode {
  const { game, to, form, onChange } = props;
  const partOf = ({ path }: ImportColumn): string => (path.length > 1 ? (path[0] ?? "") : "");
  const fields = (columns: readonly ImportColumn[]): ReactNode => (
    <div className="workshop-form">
      {columns.map((column) => (
        <div
          key={column.key}
          className={classes(isWide(column) && "wide")}
          data-faulty={errors?.has(column.key) || undefined}
        >
          <Cell
            column={column}
            value={cellOf(form, column.key)}
            error={errors?.get(column.key)}
            note={notes.get(column.key)}
            onChange={(value) => onChange({ ...form, cells: { ...form.cells, [column.key]: value } })}
          />
        </div>
      ))}
    </div>
  );
  // Quantity and equipped are left out, because they belong to a character's instance and not to the entry.
  const asked = to.columns.filter(
    ({ field }) => !(field?.hidden && field.entityType.carried && ["quantity", "equipped"].includes(field.key)),
  );
  return (
    <>
      {[...new Set(asked.map(partOf))].map((part) => {
        const columns = asked.filter((column) => partOf(column) === part);
        if (part === "") return <div key={part}>{fields(columns)}</div>;
        return (
          <details key={part} open={columns.length <= MOST_UNFOLDED || columns.some(({ key }) => errors?.has(key))}>
            <summary className="caps accent">{to.entityType.member(part)?.label ?? labelOf(part)}</summary>
            {fields(columns)}
          </details>
        );
      })}
      {to.entityType !== game.vocabulary.character && <Changes {...props} />}
    </>
  );
}

function isWide({ field }: ImportColumn): boolean {
  return !field || field.type.kind === "list";
}

function Cell({
  column,
  note,
  ...control
}: {
  column: ImportColumn;
  value: string;
  error: string | undefined;
  /** How the value was interpreted. */
  note: string | undefined;
  onChange: (value: string) => void;
}): ReactNode {
  const { field, key } = column;
  const { value, onChange } = control;
  const label = field?.unit ? `${column.label} (${field.unit})` : column.label;
  if (!field) return <TextField {...control} label={label} autoFocus={key === "name"} />;
  const hint = note ?? (field.entityType.kind === "character" || column.path.length > 1 ? undefined : field.text);
  const names =
    field.of?.entries.filter(({ hidden }) => !hidden).map((entry) => entry.key) ??
    field.choices.map((choice) => choice.key);
  const choices = (field.type.kind === "flag" ? ["yes", "no"] : names).map((name) => ({
    value: name,
    label: labelOf(name),
  }));
  if (field.type.kind === "list") {
    const picked = namesIn(value, field);
    return (
      <div className="row bottom">
        <Select
          label={label}
          error={control.error}
          placeholder="Add one…"
          value={undefined}
          choices={choices.filter((it) => !picked.includes(it.value))}
          onChange={(name) => onChange([...picked, name].join("; "))}
        />
        {picked.map((name) => (
          <Button
            key={name}
            icon="close"
            aria-label={`Remove ${name}`}
            onClick={() => onChange(picked.filter((it) => it !== name).join("; "))}
          >
            {name}
          </Button>
        ))}
      </div>
    );
  }
  if (choices.length > 0)
    return <Select {...control} label={label} hint={hint} choices={[{ value: "", label: "—" }, ...choices]} />;
  const usual = field.formula?.node.kind === "constant" ? field.formula.node.value : field.initial;
  const placeholder =
    field.kind === "value" ? "by the rules" : field.type.kind === "dice" ? `${usual ?? "such as 1d6"}` : usual;
  const error =
    control.error && field.type.kind === "dice" && !/write /i.test(control.error)
      ? `${control.error.replace(/\.$/, "")}. Write dice as in 2d6 + 1.`
      : control.error;
  return <TextField {...control} label={label} hint={hint} error={error} placeholder={placeholder?.toString()} />;
}

function Changes({ game, to, form, onChange }: FormProps): ReactNode {
  const targets = targetsOf(game);
  const { changes } = form;
  const set = (next: ReadonlyMap<string, string>): void => onChange({ ...form, changes: next });
  const { main } = to.entityType;
  return (
    <div className="stack tight">
      {[...changes].map(([path, amount]) => (
        <div key={path} className="row bottom nowrap">
          <TextField
            label={`Added to ${targets.find(({ value }) => value === path)?.label}`}
            value={amount}
            onChange={(next) => set(new Map(changes).set(path, next))}
          />
          <IconButton
            icon="trash"
            label="Remove this change"
            onClick={() => set(new Map([...changes].filter(([other]) => other !== path)))}
          />
        </div>
      ))}
      <Select
        label={changes.size > 0 ? "It also changes" : "It changes"}
        placeholder="No other number"
        hint={`What it adds can be a number, such as 2 or -1, or a formula${main ? `, such as ceil(${main.key} / 2)` : ""}.`}
        value={undefined}
        choices={targets.filter(({ value }) => !changes.has(value))}
        onChange={(path) => set(new Map(changes).set(path, main?.key ?? "1"))}
      />
    </div>
  );
}
