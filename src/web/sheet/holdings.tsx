import type { ReactNode } from "react";
import type { Field } from "../../game/field.ts";
import type { Shape } from "../../game/shape.ts";
import type { Thing } from "../../rules/thing.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/choice.tsx";
import { classes } from "../ui/classes.ts";
import { Tag } from "../ui/notice.tsx";
import { Section } from "../ui/page.tsx";
import { useSheet } from "./context.ts";
import { fieldsOf, isBlank, reading } from "./reading.ts";
import { safely } from "./safely.ts";
import { Level } from "./tracks.tsx";

/** All that the character holds from one list. What is held singly is named in the heading instead. */
export function Holdings({ list }: { list: Shape }): ReactNode {
  const { actor, editor, open } = useSheet();
  const fields = fieldsOf(actor).filter(({ of, holds }) => holds && of === list);
  const single = fields.filter(({ type }) => type.kind !== "list").flatMap((field) => actor.things(field));
  const field = fields.find(({ type }) => type.kind === "list");
  const things = actor.all(list).filter((thing) => !thing.entry?.hidden && !single.includes(thing));
  const title = field?.label ?? list.about.label;
  if (things.length === 0 && !(field && editor)) return null;

  const add = field && editor && (
    <Button kind="quiet" small icon="plus" aria-label={`Add to ${title}`} onClick={() => open({ kind: "add", field })}>
      Add
    </Button>
  );
  return (
    <Section title={title} level={3} actions={add}>
      {things.length === 0 && <p className="muted">Nothing yet.</p>}
      <ul className="sheet-held">
        {things.map((thing) => (
          <Held key={thing.path} thing={thing} />
        ))}
      </ul>
    </Section>
  );
}

function Held({ thing }: { thing: Thing }): ReactNode {
  const { actor, editor, inspect } = useSheet();
  const { shape, name } = thing;
  const fields = fieldsOf(thing);
  const list = listOf(thing);
  const [quantity, equipped] = shape.carried ? [shape.member("quantity"), shape.member("equipped")] : [];
  const count = quantity ? thing.number(quantity) : 1;
  const isOn = !equipped || thing.get(equipped) === true;
  return (
    <li className={classes(!safely(() => thing.active) && "idle")}>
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
              item: thing.id,
              named: name,
              equipped: on,
            })
          }
        />
      )}
      <button type="button" className="bare grow" onClick={() => inspect(thing)}>
        <b>{name}</b>
        {count !== 1 && ` × ${count}`} {equipped && !isOn && <Tag>Put away</Tag>}{" "}
        <span className="hint">
          {(shape.carried ? summary(thing, true) : thing.text) || summary(thing, true) || thing.text}
        </span>
      </button>
      {fields
        .filter(({ kind }) => kind === "track")
        .map((field) => (
          <button key={field.key} type="button" className="bare sheet-track" onClick={() => inspect(thing, field)}>
            <span className="label">{field.label}</span> <Level thing={thing} field={field} />
          </button>
        ))}
    </li>
  );
}

/** The character's field that a thing was put in, if it can be taken out again. */
export function listOf(thing: Thing): Field | undefined {
  const { owner } = thing;
  const lists = owner.shape.fields.filter(({ holds, type }) => holds && type.kind === "list");
  return thing.innate ? undefined : lists.find((field) => owner.things(field).includes(thing));
}

/** Its fields in a line. Once it is `owned`, its price no longer matters. */
export function summary(thing: Thing, owned = false): string {
  const isStated = ({ kind, index }: Field): boolean =>
    kind === "value" || (thing.stored[index] ?? thing.given[index]) !== undefined;
  const prices = owned ? thing.shape.costs.map(({ amount: { node } }) => node.kind === "field" && node.slot) : [];
  return fieldsOf(thing)
    .filter((field) => field.kind !== "track" && !prices.includes(field) && isStated(field) && !isBlank(thing, field))
    .map((field) => {
      if (field.type.kind === "flag") return field.label;
      return field.type.kind === "subject" ? reading(thing, field) : `${field.label}\u00a0${reading(thing, field)}`;
    })
    .join(" · ");
}
