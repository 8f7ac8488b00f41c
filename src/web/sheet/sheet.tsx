import "./sheet.css";
import "./print.css";
import { type ReactNode, Suspense, useState } from "react";
import type { Actor } from "../../rules/actor.ts";
import { lazyPart } from "../ui/lazy-part.ts";
import { Contents } from "./contents.tsx";
import { type Hands, type Opened, SheetContext } from "./context.ts";
import { Group, isBoxed } from "./group.tsx";
import { Heading } from "./heading.tsx";
import { Holdings } from "./holdings.tsx";
import { Actions, Effects, Notes, Values } from "./sections.tsx";
import { Tracks } from "./tracks.tsx";

const Problems = lazyPart(() => import("./problems.tsx"));
const SheetDialog = lazyPart(() => import("./dialogs.tsx"));

interface SheetProps extends Hands {
  readonly actor: Actor;
  /** Set beside the name. */
  readonly actions?: ReactNode;
  /** Set under the name. */
  readonly children?: ReactNode;
}

/** A character's sheet, laid out from whatever its game declares. It needs no table. */
export function Sheet({ actor, actions, children, ...hands }: SheetProps): ReactNode {
  const [opened, open] = useState<Opened>();
  const { groups, shapes, effects } = actor.game.vocabulary;
  const shown = groups.filter(({ about }) => !about.hidden);
  const rolled = actor.game.roles.check?.inputs[0]?.of;
  const leading = shown.slice(0, Math.max(1, rolled ? shown.indexOf(rolled) + 1 : 0));
  // Boxes alone would leave the first column all but empty.
  const roomy = leading.every(isBoxed);
  const worked = (
    <>
      <Values />
      <Actions />
    </>
  );
  const lists = shapes.filter((shape) => shape.kind === "list" && shape !== effects && !shape.about.hidden);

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
