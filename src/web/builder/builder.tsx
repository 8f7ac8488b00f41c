import { safely } from "../sheet/safely.ts";
import "./builder.css";
import { type ReactNode, useMemo, useState } from "react";
import { rollMethod } from "../../character/methods.ts";
import { secureDice } from "../../formula/dice.ts";
import type { Method } from "../../game/building.ts";
import type { DataMap } from "../../game/data.ts";
import type { Game } from "../../game/game.ts";
import { loadActor } from "../../rules/load.ts";
import { Scene } from "../../rules/scene.ts";
import { FIXED } from "../../table/advance/access.ts";
import type { BuilderChoice } from "../../table/advance/choice.ts";
import { randomId } from "../connection/random-id.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { toast } from "../ui/toast.tsx";
import { Basics } from "./basics.tsx";
import { type Bench, BenchContext } from "./context.ts";
import { Finish } from "./finish.tsx";
import { Gear } from "./gear.tsx";
import { GroupStep } from "./group-step.tsx";
import { Misfits } from "./misfits.tsx";
import { choicesIn } from "./old-draft.ts";
import { forgetProgress, useProgress } from "./progress.ts";
import { Remaining } from "./remaining.tsx";
import { BASICS, FINISH, stepsFor, stepWithPoints } from "./steps.ts";
import { useWork } from "./work.ts";

/** What a table needs besides the finished sheet. */
export interface Built {
  /** All that is saved of a character in play. */
  readonly choices: readonly BuilderChoice[];
  /** Names this draft, so that a table can save it only once. */
  readonly draft: string;
}

interface BuilderProps {
  readonly game: Game;
  /** The character to change. Without it, a new one is made. */
  readonly base?: DataMap | undefined;
  /** The GM lets what was saved be changed. */
  readonly reopened?: boolean;
  /** Given to the GM, who can reopen the character and fix it again. */
  readonly onReopen?: ((reopened: boolean) => void) | undefined;
  /** The drafts that have reached the table. */
  readonly saved?: readonly string[];
  /** Half-done work is kept on this device under this key. */
  readonly storageKey: string;
  readonly mayAward?: boolean;
  /** Without this, the dice are rolled in the page. */
  readonly roll?: Bench["roll"];
  /** Says whether the character was accepted. */
  readonly onDone: (data: DataMap, built: Built) => boolean | Promise<boolean>;
  readonly onClose: () => void;
}

const NO_DRAFTS: readonly string[] = [];

/** A dialog that builds or advances a character, laid out from whatever the game declares. It needs no table. */
export function Builder(props: BuilderProps): ReactNode {
  const { game, base, storageKey, roll, onReopen, onDone, onClose } = props;
  const { reopened = false, mayAward = true, saved = NO_DRAFTS } = props;
  const [progress, update] = useProgress(storageKey, saved, (stored) =>
    base && stored.edits.length > 0
      ? { ...stored, edits: [], choices: safely(() => choicesIn(stored.edits, game, base)) ?? [] }
      : stored,
  );
  const { edits, methods, step: stepId } = progress;
  const terms = useMemo(() => ({ saved: base ?? {}, open: !base || reopened, mayAward }), [base, reopened, mayAward]);
  const work = useWork(game, terms, !base, progress, update);
  const [opening] = useState(() => (base && work && safely(() => stepWithPoints(work.ledger))) ?? BASICS);
  const [saving, setSaving] = useState(false);
  const [nameless, setNameless] = useState(false);
  const title = base ? `Advance ${base.name}` : "A new character";

  if (!work) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Empty
          title="The rules cannot work out this sheet"
          action={<Button onClick={() => update()}>Start over</Button>}
        />
      </Dialog>
    );
  }

  const { ledger, choices, misfits } = work;
  const steps = stepsFor(ledger.actor);
  const step = steps.find(({ id }) => id === (stepId ?? opening.id)) ?? BASICS;
  const [previous, next] = [-1, 1].map((by) => steps[steps.indexOf(step) + by]);
  const go = (id: string): void => update({ step: id });
  const bench: Bench = {
    ...{ ...work, isNew: !base, terms, methods },
    roll: roll ?? (async (method) => rollHere(game, method)),
    pickMethod: (method) => update({ methods: { ...methods, [method.for.key]: method.key } }),
  };

  function restart(): void {
    update();
    toast("Your work is cleared.", { action: { label: "Undo", onSelect: () => update(progress) } });
  }

  async function finish(data: DataMap): Promise<void> {
    const name = String(data.name ?? "").trim();
    setNameless(name === "");
    if (name === "") return go(BASICS.id);
    if (base && choices.length === 0) return close();
    const draft = progress.sent?.id ?? randomId();
    update({ choices, sent: progress.sent ?? { id: draft, count: choices.length } });
    setSaving(true);
    const accepted = await onDone({ ...data, name }, { choices, draft });
    setSaving(false);
    if (accepted) close();
    else update({ sent: undefined });
  }

  function close(): void {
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
              <Misfits misfits={misfits} onDrop={() => update({ choices })} />
              {base && (reopened || step.kind === "basics") && <Fixed reopened={reopened} onReopen={onReopen} />}
              {step.kind === "basics" && (
                <Basics
                  nameless={nameless}
                  onFilled={() => go(FINISH.id)}
                  onRestart={edits.length + progress.choices.length > 0 ? restart : undefined}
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

/** Says whether what was saved can be changed, with the GM's switch for it. */
function Fixed({ reopened, onReopen }: Pick<BuilderProps, "reopened" | "onReopen">): ReactNode {
  return (
    <Notice>
      <div className="row">
        <p className="grow">
          {reopened ? "The GM has reopened this character: anything can change until it is next saved." : FIXED}
        </p>
        {onReopen && (
          <Button small onClick={() => onReopen(!reopened)}>
            {reopened ? "Fix it again" : "Reopen"}
          </Button>
        )}
      </div>
    </Notice>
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
