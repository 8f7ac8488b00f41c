import { type ReactNode, useState } from "react";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { labelFor } from "../../../../rules/notes/working.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { NumberField } from "../../../ui/controls/field.tsx";
import { Dialog } from "../../../ui/overlays/dialog.tsx";
import { type Editor, useSheet } from "../../context/sheet.ts";
import { listOf } from "../fields/holdings.tsx";
import { fieldsOf, isBlank, lasting, pathOf, reading } from "../fields/reading.ts";
import { Rule } from "../fields/rule.tsx";
import { FieldDetail } from "./field-detail.tsx";

interface InstanceDialogProps {
  readonly instance: Instance;
  /** Shows just this one of its fields. */
  readonly field?: Field | undefined;
  readonly onClose: () => void;
}

/** All about an entry, a held thing or an effect. */
export function InstanceDialog({ instance, field, onClose }: InstanceDialogProps): ReactNode {
  const { actor, editor, onRoll } = useSheet();
  if (field) {
    return (
      <Dialog title={labelFor(instance, field)} onClose={onClose}>
        <FieldDetail instance={instance} field={field} />
      </Dialog>
    );
  }

  const isEffect = instance.entityType === actor.game.vocabulary.effects;
  const list = listOf(instance);
  const checks = onRoll
    ? actor.game.checks.filter(({ hidden, inputs }) => !hidden && inputs[0]?.of === instance.entityType)
    : [];
  const fields = fieldsOf(instance).filter((each) => {
    return instance.entityType.kind === "group"
      ? !(each.fixed && isBlank(instance, each))
      : !instance.entry || each.kind === "track" || !isBlank(instance, each);
  });
  const quantity = instance.entityType.carried && list ? instance.entityType.member("quantity") : undefined;

  function remove(): void {
    onClose();
    if (isEffect) editor?.send({ type: "effect.remove", actor: actor.id, effect: instance.id });
    else if (list)
      editor?.send({ type: "gear.drop", actor: actor.id, list: list.key, item: instance.id, named: instance.name });
  }

  const actions = (checks.length > 0 || (editor && list)) && (
    <>
      {editor && list && (
        <Button kind="danger" onClick={remove}>
          {isEffect ? "End the effect" : instance.entityType.carried ? "Drop" : "Remove"}
        </Button>
      )}
      {checks.map((check) => (
        <Button
          key={check.key}
          icon="die"
          onClick={() => {
            onClose();
            onRoll?.(check, { [check.inputs[0]?.key ?? ""]: instance.name });
          }}
        >
          {check.label}
        </Button>
      ))}
    </>
  );

  return (
    <Dialog title={instance.name} onClose={onClose} actions={actions}>
      <Rule about={{ key: instance.entry?.key, text: instance.text, origin: instance.entry?.origin }} />
      {isEffect && <p>{lasting(instance, editor?.others ?? [])}</p>}
      {editor && quantity && (
        <NumberField
          label="Quantity"
          min={0}
          value={instance.number(quantity)}
          onCommit={(value) =>
            editor.send({
              type: "actor.edit",
              actor: actor.id,
              named: instance.name,
              edits: [{ path: pathOf(instance, quantity), value }],
            })
          }
        />
      )}
      <div className="sheet-fields">
        {fields.map((each) => (
          <details key={each.key} open={instance.entityType.kind === "group" && !each.fixed}>
            <summary>
              <span className="grow">{each.label}</span> <b>{reading(instance, each)}</b>
            </summary>
            <div className="stack tight">
              <FieldDetail instance={instance} field={each} brief />
            </div>
          </details>
        ))}
      </div>
      {editor && list && quantity && editor.others.length > 0 && (
        <HandOver instance={instance} list={list} held={instance.number(quantity)} editor={editor} onGiven={onClose} />
      )}
    </Dialog>
  );
}

interface HandOverProps {
  readonly instance: Instance;
  readonly list: Field;
  readonly held: number;
  readonly editor: Editor;
  readonly onGiven: () => void;
}

function HandOver({ instance, list, held, editor, onGiven }: HandOverProps): ReactNode {
  const [to, setTo] = useState(editor.others[0]?.id ?? "");
  const [quantity, setQuantity] = useState(1);

  async function give(): Promise<void> {
    if (
      await editor.send({
        type: "gear.give",
        actor: instance.owner.id,
        list: list.key,
        item: instance.id,
        named: instance.name,
        to,
        quantity: held > 1 ? quantity : undefined,
      })
    )
      onGiven();
  }

  return (
    <div className="row bottom">
      <Select
        label="Hand over to"
        className="grow"
        value={to}
        choices={editor.others.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setTo}
      />
      {held > 1 && <NumberField label="How many" bare min={1} max={held} value={quantity} onChange={setQuantity} />}
      <Button onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && give()}>Hand over</Button>
    </div>
  );
}
