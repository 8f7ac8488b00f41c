import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import "./sheet.css";
import "./print.css";
import { type ReactNode, Suspense, useState } from "react";
import type { Actor } from "../../../rules/state/actor.ts";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { type Opened, type SheetActions, SheetContext } from "../context/sheet.ts";
import { Contents } from "./contents.tsx";
import { Holdings } from "./fields/holdings.tsx";
import { Tracks } from "./fields/tracks.tsx";
import { Group, isBoxed } from "./group.tsx";
import { Heading } from "./heading.tsx";
import { Actions, Effects, Notes, Values } from "./sections.tsx";

const Problems = lazyPart(() => import("./problems.tsx"));
const SheetDialog = lazyPart(() => import("./dialogs/dialogs.tsx"));

interface SheetProps extends SheetActions {
  readonly actor: Actor;
  /** Set beside the name. */
  readonly actions?: ReactNode;
  /** Set under the name. */
  readonly children?: ReactNode;
}

/** A character's sheet, laid out from whatever its game declares. It needs no table. */
export function Sheet({ actor, actions, children, ...hands }: SheetProps): ReactNode {
  const [opened, open] = useState<Opened>();
  const { groups, entityTypes, effects } = actor.game.vocabulary;
  const has = ({ key }: EntityType): boolean =>
    !actor.kind || [...actor.kind.fields].some((field) => field.key === key);
  const shown = groups.filter((group) => !group.about.hidden && has(group));
  const rolled = actor.game.roles.check?.inputs[0]?.of;
  const leading = shown.slice(0, Math.max(1, rolled ? shown.indexOf(rolled) + 1 : 0));
  // Whether the leading groups are all compact boxes, which alone would leave the first column nearly empty.
  const roomy = leading.every(isBoxed);
  const worked = (
    <>
      <Values />
      <Actions />
    </>
  );
  const lists = entityTypes.filter(
    (entityType) => entityType.kind === "list" && entityType !== effects && !entityType.about.hidden,
  );

  return (
    <SheetContext value={{ ...hands, actor, open, inspect: ({ path }, field) => open({ kind: "thing", path, field }) }}>
      <article className="sheet" aria-label={`Sheet of ${actor.name}`}>
        <Heading actions={actions} />
        {children}
        <Suspense>
          <Problems />
        </Suspense>
        <Tracks />
        <Effects />
        <Contents />
        <div className="sheet-columns">
          <div>
            {leading.map((group) => (
              <Group key={group.key} group={group} />
            ))}
            {roomy && worked}
          </div>
          <div>
            {!roomy && worked}
            {shown.slice(leading.length).map((group) => (
              <Group key={group.key} group={group} />
            ))}
            {lists.map((list) => (
              <Holdings key={list.key} list={list} />
            ))}
            <Notes />
          </div>
        </div>
      </article>
      <Suspense>{opened && <SheetDialog opened={opened} />}</Suspense>
    </SheetContext>
  );
}
