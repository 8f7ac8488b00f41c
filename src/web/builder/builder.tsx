import { orFault, safely } from "../sheet/safely.ts";
import "./builder.css";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Ledger } from "../../character/ledger.ts";
import { rollMethod } from "../../character/methods.ts";
import { secureDice } from "../../formula/dice.ts";
import type { Method } from "../../game/building.ts";
import type { DataMap } from "../../game/data.ts";
import type { Game } from "../../game/game.ts";
import { loadActor } from "../../rules/load.ts";
import { Scene } from "../../rules/scene.ts";
import { patchBetween, patched } from "../../table/patch.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty } from "../ui/empty.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { toast } from "../ui/toast.tsx";
import { Basics } from "./basics.tsx";
import { type Bench, BenchContext } from "./context.ts";
import { Finish } from "./finish.tsx";
import { Gear } from "./gear.tsx";
import { GroupStep } from "./group-step.tsx";
import { forgetProgress, useProgress } from "./progress.ts";
import { Remaining } from "./remaining.tsx";
import { BASICS, FINISH, stepsFor, stepWithPoints } from "./steps.ts";

interface BuilderProps {
  readonly game: Game;
  /** The character to change. Without it, a new one is made. */
  readonly base?: DataMap | undefined;
  /** Half-done work is kept on this device under this key. */
  readonly storageKey: string;
  readonly mayAward?: boolean;
  /** Without this, the dice are rolled in the page. */
  readonly roll?: Bench["roll"];
  /** Says whether the character was accepted. */
  readonly onDone: (data: DataMap) => boolean | Promise<boolean>;
  readonly onClose: () => void;
}

const BLANK: DataMap = {};

/** A dialog that builds or advances a character, laid out from whatever the game declares. It needs no table. */
export function Builder({ game, base, storageKey, mayAward = true, roll, onDone, onClose }: BuilderProps): ReactNode {
  const [{ edits, methods, step: stepId }, update] = useProgress(storageKey);
  const from = base ?? BLANK;
  const ledger = useMemo(
    () => safely(() => new Ledger(loadActor(game, "", patched(from, edits)))),
    [game, from, edits],
  );
  const [opening] = useState(() => (base && ledger && safely(() => stepWithPoints(ledger))) ?? BASICS);
  const [saving, setSaving] = useState(false);
  const [nameless, setNameless] = useState(false);
  // A roll at a table takes a while, and must land on the sheet as it is by then.
  const latest = useRef(ledger);
  useEffect(() => {
    latest.current = ledger;
  });
  const title = base ? `Advance ${base.name}` : "A new character";

  if (!ledger) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Empty
          title="The rules cannot work out this sheet"
          action={<Button onClick={() => update()}>Start over</Button>}
        />
      </Dialog>
    );
  }

  const steps = stepsFor(ledger.actor);
  const step = steps.find(({ id }) => id === (stepId ?? opening.id)) ?? BASICS;
  const [previous, next] = [-1, 1].map((by) => steps[steps.indexOf(step) + by]);
  const go = (id: string): void => update({ step: id });
  const replace = (data: DataMap): void => update({ edits: patchBetween(from, data) });
  const bench: Bench = {
    ...{ ledger, isNew: !base, mayAward, methods, replace },
    roll: roll ?? (async (method) => rollHere(game, method)),
    pickMethod: (method) => update({ methods: { ...methods, [method.for.key]: method.key } }),
    change(work) {
      const current = latest.current ?? ledger;
      const refusal = orFault(() => work(current));
      if (refusal instanceof Error) return refusal.message;
      if (typeof refusal === "string") return refusal;
      replace(current.save());
      return undefined;
    },
  };

  function restart(): void {
    update();
    toast("Your work is cleared.", { action: { label: "Undo", onSelect: () => update({ edits, methods }) } });
  }

  async function finish(data: DataMap): Promise<void> {
    const name = String(data.name ?? "").trim();
    setNameless(name === "");
    if (name === "") return go(BASICS.id);
    setSaving(true);
    const accepted = await onDone({ ...data, name });
    setSaving(false);
    if (!accepted) return;
    forgetProgress(storageKey);
    onClose();
  }

  const actions = (
    <>
      <Remaining step={step} ledger={ledger} />
      {previous && <IconButton kind="plain" icon="back" label="Back" onClick={() => go(previous.id)} />}
      {next && (
        <Button kind={base ? "plain" : "primary"} onClick={() => go(next.id)}>
          Next: {next.label}
        </Button>
      )}
      {(base || !next) && (
        <Button kind="primary" disabled={saving} onClick={() => finish(ledger.save())}>
          {base ? "Save" : "Start playing"}
        </Button>
      )}
    </>
  );

  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      <BenchContext value={bench}>
        <div className="builder">
          <Tabs label="Steps" tabs={steps.map(({ id, label }) => ({ value: id, label }))} value={step.id} onChange={go}>
            <div className="stack loose" ref={intoView}>
              {step.kind === "basics" && (
                <Basics
                  nameless={nameless}
                  onFilled={() => go(FINISH.id)}
                  onRestart={edits.length > 0 ? restart : undefined}
                />
              )}
              {step.kind === "group" && <GroupStep group={step.group} />}
              {step.kind === "gear" && <Gear field={step.field} />}
              {step.kind === "finish" && <Finish steps={steps} go={go} />}
            </div>
          </Tabs>
        </div>
      </BenchContext>
    </Dialog>
  );
}

/** A page starts at its top, with its tab in sight. */
function intoView(page: HTMLElement | null): void {
  page?.closest(".dialog-body")?.scrollTo(0, 0);
  page?.closest(".tabs")?.querySelector("[aria-selected=true]")?.scrollIntoView({ inline: "center", block: "nearest" });
}

function rollHere(game: Game, method: Method): number[] {
  const scene = new Scene(secureDice());
  const notes = scene.collect(() => rollMethod(scene, loadActor(game, "", {}), method));
  return notes.flatMap((note) => (note.kind === "roll" ? Number(note.working.value) : []));
}
