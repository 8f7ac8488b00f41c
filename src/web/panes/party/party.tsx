import { Suspense, useState } from "react";
import { IS_SITE } from "../../ui/browser/site.ts";
import { Button } from "../../ui/controls/button.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import "./party.css";
import type { ReactNode } from "react";
import type { ActorView } from "../../../table/visibility/view.ts";
import { NewCharacter } from "../../parts/builder/new-character.tsx";
import { useKnown, useTable } from "../../parts/context/table.ts";
import { Health } from "../../parts/sheet/fields/tracks.tsx";
import { Tag } from "../../ui/display/notice.tsx";
import { Section } from "../../ui/display/page.tsx";

const Several = lazyPart(() => import("./several-dialog.tsx"), "gm");
const Treasure = lazyPart(() => import("../../parts/treasure/treasure-dialog.tsx"));

const OtherSheets = lazyPart(() => import("./other-sheets.tsx"));

const CONDITIONS = { unhurt: "Unhurt", hurt: "Hurt", out: "Out of action" };

/** Everyone in sight, with how they fare. */
export function Party(): ReactNode {
  const { game, view } = useTable();
  const { online } = useKnown("presence");
  const [Opened, setOpened] = useState<typeof Several>();
  const actors = Object.entries(view.actors);
  const creatures = actors.filter(([, { kind }]) => kind === "creature");
  const seats = Object.entries(view.seats);
  const idle = seats.filter(([id, { role }]) => role === "player" && !actors.some(([, { seat }]) => seat === id));
  const list = (some: typeof actors): ReactNode => (
    <ul className="table-members">
      {some.map(([id, seen]) => (
        <Member key={id} id={id} seen={seen} away={seen.seat !== null && !online.includes(seen.seat)} />
      ))}
    </ul>
  );
  return (
    <div className="stack loose">
      <Section title="The party">
        {list(actors.filter(([, { kind }]) => kind === "character"))}
        {idle.length > 0 && (
          <p className="hint">Still to choose a character: {idle.map(([, { name }]) => name).join(", ")}</p>
        )}
        {!IS_SITE && view.me.role === "gm" && !seats.some(([, { role }]) => role === "player") && (
          <p className="hint">Nobody has joined yet. Choose Invite, at the top, for a link and a code to scan.</p>
        )}
        {view.me.role !== "tv" && (
          <div className="row">
            {view.gm && (
              <Button small onClick={() => setOpened(Several)}>
                Rest, harm…
              </Button>
            )}
            <Button small onClick={() => setOpened(Treasure)}>
              {view.shop ? "Treasure and shop" : "Treasure"}
            </Button>
            <NewCharacter />
          </div>
        )}
        <Suspense>{Opened && <Opened onClose={() => setOpened(undefined)} />}</Suspense>
      </Section>
      <Suspense>{game.vocabulary.sheets.length > 0 && <OtherSheets />}</Suspense>
      {creatures.length > 0 && <Section title="Creatures">{list(creatures)}</Section>}
    </div>
  );
}

function Member({ id, seen, away }: { id: string; seen: ActorView; away: boolean }): ReactNode {
  const { view, game, actor, shown, show } = useTable();
  const { name, seat, kind, hidden, condition, effects, data } = seen;
  const loaded = data && actor(id);
  const { health } = game.roles;
  const player =
    seat === view.me.id ? "You" : seat === null ? kind === "character" && !IS_SITE && "Free" : view.seats[seat]?.name;
  const tv = view.me.role === "tv";
  return (
    <li>
      <button type="button" className="bare" disabled={tv} aria-current={!tv && id === shown} onClick={() => show(id)}>
        <span className="row spread">
          <b>{name}</b>{" "}
          <span className="hint">
            {player}
            {away && " (away)"}
          </span>
        </span>
        {loaded && health ? <Health actor={loaded} /> : <span className="hint">{CONDITIONS[condition]}</span>}
        <span className="row table-tags">
          {hidden ? <Tag tone="warn">Hidden</Tag> : seen.unseen && <Tag>Out of sight</Tag>}
          {seen.away !== undefined && <Tag>{view.gm?.scenes[seen.away]?.name ?? "Elsewhere"}</Tag>}
          {view.fight?.combatants[id]?.gone && <Tag>Left the fight</Tag>}
          {loaded && condition === "out" && <Tag tone="bad">Out</Tag>}
          {effects.map((effect) => (
            <Tag key={effect} tone="accent">
              {effect}
            </Tag>
          ))}
        </span>
      </button>
    </li>
  );
}
