import type { ReactNode } from "react";
import type { EntityType } from "../../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { classes } from "../../../ui/browser/classes.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Checkbox } from "../../../ui/controls/choice.tsx";
import { Tag } from "../../../ui/display/notice.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { safely } from "../../context/safely.ts";
import { useSheet } from "../../context/sheet.ts";
import { fieldsOf, isBlank, reading } from "./reading.ts";
import { Level } from "./tracks.tsx";

/** All that the character holds from one list. What is held singly is named in the heading instead. */
export function Holdings({ list }: { list: EntityType }): ReactNode {
  const { actor, editor, open } = useSheet();
  const fields = fieldsOf(actor).filter(({ of, holds }) => holds && of === list);
  const single = fields.filter(({ type }) => type.kind !== "list").flatMap((field) => actor.things(field));
  const field = fields.find(({ type }) => type.kind === "list");
  const things = actor.all(list).filter((instance) => !instance.entry?.hidden && !single.includes(instance));
  const title = field?.label ?? list.about.label;
  if (things.length === 0 && !(field && editor)) return null;

  const add = field && editor && (editor.isGm || !list.deck) && (
    <Button kind="quiet" small icon="plus" aria-label={`Add to ${title}`} onClick={() => open({ kind: "add", field })}>
      Add
    </Button>
  );
  return (
    <Section title={title} level={3} actions={add}>
      {things.length === 0 && <p className="muted">Nothing yet.</p>}
      <ul className="sheet-held">
        {things.map((instance) => (
          <Held key={instance.path} instance={instance} />
        ))}
      </ul>
    </Section>
  );
}

function Held({ instance }: { instance: Instance }): ReactNode {
  const { actor, editor, inspect } = useSheet();
  const { entityType, name } = instance;
  const fields = fieldsOf(instance);
  const list = listOf(instance);
  const [quantity, equipped] = entityType.carried ? [entityType.member("quantity"), entityType.member("equipped")] : [];
  const count = quantity ? instance.number(quantity) : 1;
  const isOn = !equipped || instance.get(equipped) === true;
  return (
    <li className={classes(!safely(() => instance.active) && "idle")}>
      {editor && list && equipped && (
        <Checkbox
          label={`${name} is equipped`}
          hideLabel
          checked={isOn}
          onChange={(on) =>
            editor.send({
              type: "gear.equip",
              actor: actor.id,
              list: list.key,
              item: instance.id,
              named: name,
              equipped: on,
            })
          }
        />
      )}
      <button type="button" className="bare grow" onClick={() => inspect(instance)}>
        <b>{name}</b>
        {count !== 1 && ` × ${count}`} {equipped && !isOn && <Tag>Put away</Tag>}{" "}
        <span className="hint">
          {(entityType.carried ? summary(instance, true) : instance.text) || summary(instance, true) || instance.text}
        </span>
      </button>
      {fields
        .filter(({ kind }) => kind === "track")
        .map((field) => (
          <button key={field.key} type="button" className="bare sheet-track" onClick={() => inspect(instance, field)}>
            <span className="label">{field.label}</span> <Level instance={instance} field={field} />
          </button>
        ))}
    </li>
  );
}

/** The character's field that a thing was put in, if it can be taken out again. */
export function listOf(instance: Instance): Field | undefined {
  const { owner } = instance;
  const lists = owner.entityType.fields.filter(({ holds, type }) => holds && type.kind === "list");
  return instance.innate ? undefined : lists.find((field) => owner.things(field).includes(instance));
}

/** Its fields in a line. Once it is `owned`, its price no longer matters. */
export function summary(instance: Instance, owned = false): string {
  const isStated = ({ kind, index }: Field): boolean =>
    kind === "value" || (instance.stored[index] ?? instance.given[index]) !== undefined;
  const prices = owned
    ? instance.entityType.costs.map(({ amount: { node } }) => node.kind === "field" && node.slot)
    : [];
  return fieldsOf(instance)
    .filter(
      (field) => field.kind !== "track" && !prices.includes(field) && isStated(field) && !isBlank(instance, field),
    )
    .map((field) => {
      if (field.type.kind === "flag") return field.label;
      return field.type.kind === "subject"
        ? reading(instance, field)
        : `${field.label}\u00a0${reading(instance, field)}`;
    })
    .join(" · ");
}
