import type { ReactNode } from "react";
import type { Field } from "../../game/field.ts";
import type { Shape } from "../../game/shape.ts";
import { isUnskilled } from "../../rules/check.ts";
import type { Thing } from "../../rules/thing.ts";
import { classes } from "../ui/classes.ts";
import { Section } from "../ui/page.tsx";
import { useSheet } from "./context.ts";
import { fieldsOf, isBlank, isChanged, reading } from "./reading.ts";
import { safely } from "./safely.ts";

const MOST_BOXES = 10;

/** A short group that is the same for everyone is set as a row of boxes, and any other as a list. */
export function isBoxed({ entries, open, active }: Shape): boolean {
  return entries.filter(({ hidden }) => !hidden).length <= MOST_BOXES && !open && !active;
}

export function Group({ group }: { group: Shape }): ReactNode {
  const { actor, onRoll, inspect } = useSheet();
  const { check } = actor.game.roles;
  const first = check?.inputs[0];
  const rolled = first?.of === group;
  const things = actor.all(group).filter((thing) => !thing.entry?.hidden && safely(() => thing.active));
  if (things.length === 0) return null;

  function tap(thing: Thing): void {
    if (check && first && rolled && onRoll) onRoll(check, { [first.key]: thing.name });
    else inspect(thing);
  }

  const list = (look: string, some: readonly Thing[]): ReactNode => (
    <ul className={look}>
      {some.map((thing) => (
        <li key={thing.id}>
          <button type="button" className="bare" onClick={() => tap(thing)}>
            <Entry thing={thing} brief={look === "sheet-rest"} />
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
  const isRest = (thing: Thing): boolean =>
    !!check &&
    rolled &&
    (!group.main || isBlank(thing, group.main)) &&
    !!safely(() => isUnskilled({ check, actor, inputs: [thing] }));
  const rest = sorted.filter(isRest);
  return (
    <Section title={group.about.label} level={3}>
      {rest.length < sorted.length &&
        list(
          "sheet-rows",
          sorted.filter((thing) => !rest.includes(thing)),
        )}
      {rest.length > 0 && list("sheet-rest", rest)}
    </Section>
  );
}

/** Its name, its chief number, and whatever else about it is worth a word. */
function Entry({ thing, brief }: { thing: Thing; brief: boolean }): ReactNode {
  if (brief) return thing.name;
  const fields = fieldsOf(thing).filter((field) => !field.fixed);
  const chief = thing.shape.main ?? fields.find(({ type }) => type.kind === "number");
  const others = fields.filter((field) => field !== chief && (field.signed || !isBlank(thing, field)));
  return (
    <>
      <span className="sheet-name">{thing.name}</span>{" "}
      <span className="sheet-aside">{others.map((field) => aside(thing, field)).join(", ")}</span>{" "}
      {chief && <b className={classes(isChanged(thing, chief) && "sheet-changed")}>{reading(thing, chief)}</b>}
    </>
  );
}

function aside(thing: Thing, field: Field): string {
  const label = field.label.toLowerCase();
  if (field.type.kind === "flag") return label;
  return field.signed || field.type.kind === "text" ? reading(thing, field) : `${label} ${reading(thing, field)}`;
}
