import type { ReactNode } from "react";
import { Suspense, useState } from "react";
import { sameName } from "../../../formula/suggest.ts";
import type { PageLink } from "../../../table/pages/markup.ts";
import type { PageView } from "../../../table/pages/reading.ts";
import type { ById } from "../../../table/state/state.ts";
import { find } from "../../../table/state/state.ts";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { useTable } from "../context/table.ts";
import { Broken, PageButton, TextLink } from "./link-looks.tsx";

const Rule = lazyPart(() => import("./rule-dialog.tsx"), "nobody");
const CallFromPage = lazyPart(() => import("./call-from-page.tsx"), "gm");
const EncounterButton = lazyPart(() => import("./encounter-button.tsx"), "gm");

interface BracketLinkProps {
  readonly link: PageLink;
  readonly links: PageView["links"];
  readonly onOpen: (page: string) => void;
}

/** What stands between double brackets: a link, or a button that does something at the table. */
export function BracketLink({ link, links, onOpen }: BracketLinkProps): ReactNode {
  const table = useTable();
  const { view, isGm, send, show } = table;
  const [isOpen, setOpen] = useState(false);
  const { kind, target, parts } = link;
  const label = parts[0] || target;
  const close = (): void => setOpen(false);
  const named = (items: ById<{ readonly name: string }>): string | undefined =>
    Object.keys(items).find((id) => sameName(items[id]?.name ?? "", target));
  if (view.me.role === "tv") return <b>{label}</b>;

  switch (kind) {
    case "page": {
      const page = find(links, target);
      if (page === undefined) return <Broken why="no such page">{label}</Broken>;
      return <TextLink onClick={() => onOpen(page)}>{parts[0] || target.slice(target.lastIndexOf("/") + 1)}</TextLink>;
    }
    case "sheet": {
      const actor = named(view.actors);
      if (actor === undefined) return <Broken why="not at the table">{label}</Broken>;
      return <TextLink onClick={() => show(actor)}>{label}</TextLink>;
    }
    case "rule":
      return (
        <Suspense fallback={label}>
          <Rule name={target} label={label} />
        </Suspense>
      );
    case "roll":
      return (
        <PageButton
          icon="die"
          onClick={() => send({ type: "roll", formula: target, actor: isGm ? undefined : table.shown })}
        >
          {label}
        </PageButton>
      );
  }
  if (!isGm) return label;

  switch (kind) {
    case "call": {
      const [success = "", failure = ""] = parts;
      return (
        <span className="page-call">
          <PageButton icon="die" onClick={() => setOpen(true)}>
            Call for {target}
          </PageButton>
          {success && (
            <span>
              <b className="good">Success:</b> {success}
            </span>
          )}
          {failure && (
            <span>
              <b className="bad">Failure:</b> {failure}
            </span>
          )}
          <Suspense>{isOpen && <CallFromPage asked={target} {...{ success, failure }} onClose={close} />}</Suspense>
        </span>
      );
    }
    case "encounter": {
      const id = named(view.gm?.encounters ?? {});
      if (id === undefined) return <Broken why="no such encounter">{label}</Broken>;
      return (
        <Suspense fallback={label}>
          <EncounterButton id={id} label={label} />
        </Suspense>
      );
    }
    case "scene": {
      const scene = named(view.gm?.scenes ?? {});
      if (scene === undefined) return <Broken why="no such scene">{label}</Broken>;
      const look = async (): Promise<unknown> => (await send({ type: "scene.view", scene })) && table.openPane("map");
      const bring = async (): Promise<unknown> =>
        (await send({ type: "scene.bring", scene })) && send({ type: "scene.view", scene });
      return (
        <>
          <TextLink onClick={look}>{label}</TextLink>{" "}
          <PageButton icon="map" aria-label={`Bring the party to ${label}`} onClick={bring}>
            Bring the party
          </PageButton>
        </>
      );
    }
    case "treasure":
      return (
        <PageButton
          icon="plus"
          onClick={() => send({ type: "stash.add", things: target.split(/ *, */).filter(Boolean) })}
        >
          To the stash: {label}
        </PageButton>
      );
    case "table": {
      const random = table.game.vocabulary.randomTables.find(
        (it) => sameName(it.label, target) || sameName(it.key, target),
      );
      if (!random) return <Broken why="no such table">{label}</Broken>;
      return (
        <PageButton
          icon="die"
          onClick={() => send({ type: "table.draw", table: random.key, audience: random.open ? undefined : "gm" })}
        >
          Roll on {label}
        </PageButton>
      );
    }
  }
}
