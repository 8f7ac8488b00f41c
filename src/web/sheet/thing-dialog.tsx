import { type ReactNode, useState } from "react";
import type { Field } from "../../game/field.ts";
import type { Thing } from "../../rules/thing.ts";
import { labelFor } from "../../rules/working.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { NumberField } from "../ui/field.tsx";
import { type Editor, useSheet } from "./context.ts";
import { FieldDetail } from "./field-detail.tsx";
import { listOf } from "./holdings.tsx";
import { fieldsOf, isBlank, lasting, pathOf, reading } from "./reading.ts";
import { Rule } from "./rule.tsx";

interface ThingDialogProps {
  readonly thing: Thing;
  /** Shows just this one of its fields. */
  readonly field?: Field | undefined;
  readonly onClose: () => void;
}

/** All about an entry, a held thing or an effect. */
export function ThingDialog({ thing, field, onClose }: ThingDialogProps): ReactNode {
  const { actor, editor, onRoll } = useSheet();
  if (field) {
    return (
      <Dialog title={labelFor(thing, field)} onClose={onClose}>
        <FieldDetail thing={thing} field={field} />
      </Dialog>
    );
  }

  const isEffect = thing.shape === actor.game.vocabulary.effects;
  const list = listOf(thing);
  const checks = onRoll
    ? actor.game.checks.filter(({ hidden, inputs }) => !hidden && inputs[0]?.of === thing.shape)
    : [];
  const fields = fieldsOf(thing).filter((each) => {
    return thing.shape.kind === "group"
      ? !(each.fixed && isBlank(thing, each))
      : !thing.entry || each.kind === "track" || !isBlank(thing, each);
  });
  const quantity = thing.shape.carried && list ? thing.shape.member("quantity") : undefined;

  function remove(): void {
    onClose();
    if (isEffect) editor?.send({ type: "effect.remove", actor: actor.id, effect: thing.id });
    else if (list)
      editor?.send({ type: "gear.drop", actor: actor.id, list: list.key, item: thing.id, named: thing.name });
  }

  const actions = (checks.length > 0 || (editor && list)) && (
    <>
      {editor && list && (
        <Button kind="danger" onClick={remove}>
          {isEffect ? "End the effect" : thing.shape.carried ? "Drop" : "Remove"}
        </Button>
      )}
      {checks.map((check) => (
        <Button
          key={check.key}
          icon="die"
          onClick={() => {
            onClose();
            onRoll?.(check, { [check.inputs[0]?.key ?? ""]: thing.name });
          }}
        >
          {check.label}
        </Button>
      ))}
    </>
  );

  return (
    <Dialog title={thing.name} onClose={onClose} actions={actions}>
      <Rule about={{ key: thing.entry?.key, text: thing.text, origin: thing.entry?.origin }} />
      {isEffect && <p>{lasting(thing, editor?.others ?? [])}</p>}
      {editor && quantity && (
        <NumberField
          label="Quantity"
          min={0}
          value={thing.number(quantity)}
          onCommit={(value) =>
            editor.send({
              type: "actor.edit",
              actor: actor.id,
              named: thing.name,
              edits: [{ path: pathOf(thing, quantity), value }],
            })
          }
        />
      )}
      <div className="sheet-fields">
        {fields.map((each) => (
          <details key={each.key} open={thing.shape.kind === "group" && !each.fixed}>
            <summary>
              <span className="grow">{each.label}</span> <b>{reading(thing, each)}</b>
            </summary>
            <div className="stack tight">
              <FieldDetail thing={thing} field={each} brief />
            </div>
          </details>
        ))}
      </div>
      {editor && list && quantity && editor.others.length > 0 && (
        <HandOver thing={thing} list={list} held={thing.number(quantity)} editor={editor} onGiven={onClose} />
      )}
    </Dialog>
  );
}

interface HandOverProps {
  readonly thing: Thing;
  readonly list: Field;
  readonly held: number;
  readonly editor: Editor;
  readonly onGiven: () => void;
}

function HandOver({ thing, list, held, editor, onGiven }: HandOverProps): ReactNode {
  const [to, setTo] = useState(editor.others[0]?.id ?? "");
  const [quantity, setQuantity] = useState(1);

  async function give(): Promise<void> {
    if (
      await editor.send({
        type: "gear.give",
        actor: thing.owner.id,
        list: list.key,
        item: thing.id,
        named: thing.name,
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
