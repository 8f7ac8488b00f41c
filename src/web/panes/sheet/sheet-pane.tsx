import { type ReactNode, Suspense, useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { ActorView } from "../../../table/visibility/view.ts";
import { Advance } from "../../parts/builder/new-character.tsx";
import { editorOf } from "../../parts/context/sheet-editor.ts";
import { useTable } from "../../parts/context/table.ts";
import { Sheet } from "../../parts/sheet/sheet.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { CharacterMenu } from "./character-menu.tsx";
import { ChooseCharacter } from "./choose-character.tsx";

// The solver behind the chances is not needed until something is tapped.
const CheckDialog = lazyPart(() => import("../../parts/rolls/check-dialog.tsx"));
const PeaceDialog = lazyPart(() => import("../../parts/rolls/peace-dialog.tsx"));

export function SheetPane(): ReactNode {
  const { view, shown, actor } = useTable();
  const seen = shown === undefined ? undefined : view.actors[shown];
  const loaded = shown === undefined ? undefined : actor(shown);
  if (!seen || !loaded) return <ChooseCharacter />;
  if (seen.data) return <LiveSheet key={shown} actor={loaded} seen={seen} />;
  return (
    <Empty title={seen.name} action={<BackToOwn />}>
      Its numbers are the GM’s secret.
    </Empty>
  );
}

function LiveSheet({ actor, seen }: { actor: Actor; seen: ActorView }): ReactNode {
  const table = useTable();
  const { view, plays, send } = table;
  const [rolling, setRolling] = useState<{ check: Check; inputs: DataMap }>();
  const [acting, setActing] = useState<string>();
  const offer = acting === undefined ? undefined : actor.offer(acting);

  if (!plays(actor.id)) {
    const free = seen.seat === null && seen.kind === "character";
    return (
      <Sheet actor={actor} actions={<CharacterMenu actor={actor} seen={seen} />}>
        <Notice>
          <div className="row no-print">
            <p className="grow">
              {free
                ? "Nobody plays this character yet."
                : `Played by ${view.seats[seen.seat ?? ""]?.name ?? "the GM"}.`}
            </p>
            <BackToOwn />
            {free && (
              <Button small kind="primary" onClick={() => send({ type: "character.claim", actor: actor.id })}>
                Play {actor.name}
              </Button>
            )}
          </div>
        </Notice>
      </Sheet>
    );
  }

  const editor = editorOf(table, actor.id);
  return (
    <Sheet
      actor={actor}
      actions={
        <>
          {!actor.isCreature && !actor.kind && <Advance actor={actor.id} />}
          <CharacterMenu actor={actor} seen={seen} />
        </>
      }
      editor={editor}
      onRoll={(check, inputs) => setRolling({ check, inputs })}
      onAct={editor.fighting ? undefined : ({ id }) => setActing(id)}
    >
      <Suspense>
        {rolling && actor.game.checks.includes(rolling.check) && (
          <CheckDialog actor={actor} {...rolling} onClose={() => setRolling(undefined)} />
        )}
        {offer && <PeaceDialog offer={offer} onClose={() => setActing(undefined)} />}
      </Suspense>
    </Sheet>
  );
}

function BackToOwn(): ReactNode {
  const { show } = useTable();
  return (
    <Button small icon="back" onClick={() => show(undefined)}>
      Back
    </Button>
  );
}
