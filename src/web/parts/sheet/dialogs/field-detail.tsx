import type { ReactNode } from "react";
import type { Data } from "../../../../game/document/data.ts";
import { targetPath } from "../../../../game/load/sheet/targets.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { explain } from "../../../../rules/notes/working.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { Working } from "../../../ui/display/working.tsx";
import { safely } from "../../context/safely.ts";
import { type Editor, useSheet } from "../../context/sheet.ts";
import { useAmount } from "../fields/amount.tsx";
import { FieldEditor } from "../fields/field-editor.tsx";
import { isFreeText, nameToCheck, pathOf, reading } from "../fields/reading.ts";
import { Rule } from "../fields/rule.tsx";
import { Level } from "../fields/tracks.tsx";
import { LinkEditor } from "./link-editor.tsx";

interface FieldProps {
  readonly instance: Instance;
  readonly field: Field;
}

/** One value with its working and its rule, and whatever this seat may do to it. `brief` leaves the value out. */
export function FieldDetail({ instance, field, brief }: FieldProps & { brief?: boolean }): ReactNode {
  const { editor } = useSheet();
  const isTrack = field.kind === "track";
  const term = safely(() => explain(instance, field));
  const limit = isTrack && field.max ? safely(() => field.max && explain(instance, field.max)) : undefined;
  return (
    <>
      {!brief && (
        <p className="sheet-figure">
          {isTrack ? <Level instance={instance} field={field} /> : <b>{reading(instance, field)}</b>}
        </p>
      )}
      {!term && <Notice tone="warn">The game’s rule for this cannot be worked out for {instance.owner.name}.</Notice>}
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
      {editor && <Controls instance={instance} field={field} editor={editor} />}
    </>
  );
}

/** What the rules buy or award is left to the builder and the GM. */
function isEditable({ entityType, owner }: Instance, field: Field, { isGm }: Editor): boolean {
  if (field.kind !== "field" || field.holds || field.fixed || field.type.kind === "list") return false;
  return isGm || entityType.carried || (owner.kind !== undefined && !field.award) || isFreeText(field);
}

function Controls({ instance, field, editor }: FieldProps & { editor: Editor }): ReactNode {
  const actor = instance.owner.id;
  const path = pathOf(instance, field);
  const named = nameToCheck(instance);
  const store = (value: Data | undefined, from?: Data): unknown =>
    editor.send({ type: "actor.edit", actor, named, edits: [{ path, value, from }] });
  const { amount, box } = useAmount("Amount");
  const disabled = amount === undefined;
  if (field.link !== undefined) return <LinkEditor actor={instance.owner} field={field} onCommit={store} />;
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
    !(instance.owner.kind && field.kind === "field") &&
    instance.entityType.kind !== "list" &&
    (kind === "number" || (field.kind === "value" && (kind === "flag" || kind === "text")));
  if (editor.isGm && (overridable || instance.overrides?.has(field.index)))
    return <Override instance={instance} field={field} editor={editor} />;
  return isEditable(instance, field, editor) && <FieldEditor instance={instance} field={field} onCommit={store} />;
}

function Override({ instance, field, editor }: FieldProps & { editor: Editor }): ReactNode {
  const name = targetPath({ field, entry: instance === instance.owner ? undefined : instance.name });
  const override = (value: Data | undefined): unknown =>
    editor.send({ type: "actor.override", actor: instance.owner.id, name, value: value ?? null });
  return (
    <div className="row bottom">
      <FieldEditor instance={instance} field={field} label="Override" onCommit={override} />
      {instance.overrides?.has(field.index) && <Button onClick={() => override(undefined)}>Go back to the rule</Button>}
    </div>
  );
}
