import type { ReactNode } from "react";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { isUnskilled } from "../../../rules/checks/unskilled.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { Section } from "../../ui/display/page.tsx";
import { safely } from "../context/safely.ts";
import { useSheet } from "../context/sheet.ts";
import { Reading } from "./fields/marks.tsx";
import { fieldsOf, isBlank, reading } from "./fields/reading.ts";

const MOST_BOXES = 10;

/** A short group that is the same for everyone is set as a row of boxes, and any other as a list. */
export function isBoxed({ entries, open, active }: EntityType): boolean {
  return entries.filter(({ hidden }) => !hidden).length <= MOST_BOXES && !open && !active;
}

export function Group({ group }: { group: EntityType }): ReactNode {
  const { actor, onRoll, inspect } = useSheet();
  const { check } = actor.game.roles;
  const first = check?.inputs[0];
  const rolled = first?.of === group && check?.sheet === actor.kind;
  const things = actor.all(group).filter((instance) => !instance.entry?.hidden && safely(() => instance.active));
  if (things.length === 0) return null;

  function tap(instance: Instance): void {
    if (check && first && rolled && onRoll) onRoll(check, { [first.key]: instance.name });
    else inspect(instance);
  }

  const list = (look: string, some: readonly Instance[]): ReactNode => (
    <ul className={look}>
      {some.map((instance) => (
        <li key={instance.id}>
          <button type="button" className="bare" onClick={() => tap(instance)}>
            <Entry instance={instance} brief={look === "sheet-rest"} />
          </button>
        </li>
      ))}
    </ul>
  );

  if (isBoxed(group)) {
    return (
      <Section title={group.about.label} level={3}>
        {list(`sheet-boxes of-${things.length % 3 === 0 ? 3 : 4}`, things)}
      </Section>
    );
  }
  const sorted = things.toSorted((a, b) => a.name.localeCompare(b.name));
  const isRest = (instance: Instance): boolean =>
    !!check &&
    rolled &&
    (!group.main || isBlank(instance, group.main)) &&
    !!safely(() => isUnskilled({ check, actor, inputs: [instance] }));
  const rest = sorted.filter(isRest);
  return (
    <Section title={group.about.label} level={3}>
      {rest.length < sorted.length &&
        list(
          "sheet-rows",
          sorted.filter((instance) => !rest.includes(instance)),
        )}
      {rest.length > 0 && list("sheet-rest", rest)}
    </Section>
  );
}

/** Its name, its chief number, and whatever else about it is worth a word. */
function Entry({ instance, brief }: { instance: Instance; brief: boolean }): ReactNode {
  if (brief) return instance.name;
  const fields = fieldsOf(instance).filter((field) => !field.fixed);
  const chief = instance.entityType.main ?? fields.find(({ type }) => type.kind === "number");
  const drawn = fields.filter((field) => field !== chief && field.show && field.show !== "die");
  const others = fields.filter(
    (field) => field !== chief && !drawn.includes(field) && (field.signed || !isBlank(instance, field)),
  );
  return (
    <>
      <span className="sheet-name">{instance.name}</span>{" "}
      <span className="sheet-aside">{others.map((field) => aside(instance, field)).join(", ")}</span>{" "}
      {[...(chief ? [chief] : []), ...drawn].map((field) => (
        <Reading key={field.key} instance={instance} field={field} />
      ))}
    </>
  );
}

function aside(instance: Instance, field: Field): string {
  const label = field.label.toLowerCase();
  if (field.type.kind === "flag") return label;
  return field.signed || field.type.kind === "text" ? reading(instance, field) : `${label} ${reading(instance, field)}`;
}
