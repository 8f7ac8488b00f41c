import type { ReactNode } from "react";
import type { Data } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import { targetPath } from "../../game/targets.ts";
import type { Thing } from "../../rules/thing.ts";
import { explain } from "../../rules/working.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Working } from "../ui/working.tsx";
import { useAmount } from "./amount.tsx";
import { type Editor, useSheet } from "./context.ts";
import { FieldEditor } from "./field-editor.tsx";
import { isFreeText, nameToCheck, pathOf, reading } from "./reading.ts";
import { Rule } from "./rule.tsx";
import { safely } from "./safely.ts";
import { Level } from "./tracks.tsx";

interface FieldProps {
  readonly thing: Thing;
  readonly field: Field;
}

/** One value with its working and its rule, and whatever this seat may do to it. `brief` leaves the value out. */
export function FieldDetail({ thing, field, brief }: FieldProps & { brief?: boolean }): ReactNode {
  const { editor } = useSheet();
  const isTrack = field.kind === "track";
  const term = safely(() => explain(thing, field));
  const limit = isTrack && field.max ? safely(() => field.max && explain(thing, field.max)) : undefined;
  return (
    <>
      {!brief && (
        <p className="sheet-figure">
          {isTrack ? <Level thing={thing} field={field} /> : <b>{reading(thing, field)}</b>}
        </p>
      )}
      {!term && <Notice tone="warn">The game’s rule for this cannot be worked out for {thing.owner.name}.</Notice>}
      {term?.parts && (
        <p>
          <span className="muted">=</span> <Working term={term} zeros />
        </p>
      )}
      {limit?.parts && (
        <p>
          <span className="muted small-text">At most:</span> <Working term={limit} zeros />
        </p>
      )}
      <Rule about={field} />
      {editor && <Controls thing={thing} field={field} editor={editor} />}
    </>
  );
}

/** What the rules buy or award is left to the builder and the GM. */
function isEditable({ shape }: Thing, field: Field, { isGm }: Editor): boolean {
  if (field.kind !== "field" || field.holds || field.fixed || field.type.kind === "list") return false;
  return isGm || shape.carried || isFreeText(field);
}

function Controls({ thing, field, editor }: FieldProps & { editor: Editor }): ReactNode {
  const actor = thing.owner.id;
  const path = pathOf(thing, field);
  const named = nameToCheck(thing);
  const store = (value: Data | undefined, from?: Data): unknown =>
    editor.send({ type: "actor.edit", actor, named, edits: [{ path, value, from }] });
  const { amount, box } = useAmount("Amount");
  const disabled = amount === undefined;
  if (field.kind === "track") {
    const adjust = (subtract: boolean): unknown =>
      !disabled && editor.send({ type: "actor.adjust", actor, path, named, by: amount, subtract });
    return (
      <div className="row bottom">
        {box}
        <Button icon="minus" disabled={disabled} onClick={() => adjust(true)}>
          Take off
        </Button>
        <Button icon="plus" disabled={disabled} onClick={() => adjust(false)}>
          Add
        </Button>
        {(field.max || field.goesUp) && (
          <Button kind="quiet" onClick={() => store(undefined)}>
            Reset
          </Button>
        )}
      </div>
    );
  }
  if (field.award && editor.isGm) {
    const award = (subtract: boolean): unknown =>
      !disabled && editor.send({ type: "actor.award", actors: [actor], field: field.key, amount, subtract });
    return (
      <div className="row bottom">
        {box}
        <Button disabled={disabled} onClick={() => award(true)}>
          Take back
        </Button>
        <Button kind="primary" disabled={disabled} onClick={() => award(false)}>
          Award
        </Button>
      </div>
    );
  }
  const { kind } = field.type;
  const overridable =
    thing.shape.kind !== "list" &&
    (kind === "number" || (field.kind === "value" && (kind === "flag" || kind === "text")));
  if (editor.isGm && (overridable || thing.overrides?.has(field.index)))
    return <Override thing={thing} field={field} editor={editor} />;
  return isEditable(thing, field, editor) && <FieldEditor thing={thing} field={field} onCommit={store} />;
}

function Override({ thing, field, editor }: FieldProps & { editor: Editor }): ReactNode {
  const name = targetPath({ field, entry: thing === thing.owner ? undefined : thing.name });
  const override = (value: Data | undefined): unknown =>
    editor.send({ type: "actor.override", actor: thing.owner.id, name, value: value ?? null });
  return (
    <div className="row bottom">
      <FieldEditor thing={thing} field={field} label="Override" onCommit={override} />
      {thing.overrides?.has(field.index) && <Button onClick={() => override(undefined)}>Go back to the rule</Button>}
    </div>
  );
}
