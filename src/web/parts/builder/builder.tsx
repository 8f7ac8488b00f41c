import { type ReactNode, useMemo, useState } from "react";
import { rollMethod } from "../../../character/methods.ts";
import { secureDice } from "../../../formula/dice/dice.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Method } from "../../../game/model/building.ts";
import type { Game } from "../../../game/model/game.ts";
import { RunContext } from "../../../rules/run-context.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { FIXED } from "../../../table/sheets/advance/access.ts";
import type { BuilderChoice } from "../../../table/sheets/advance/choice.ts";
import type { Passport } from "../../../table/sheets/travel/passport.ts";
import { randomId } from "../../ui/browser/random-id.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Tabs } from "../../ui/display/tabs.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { safely } from "../context/safely.ts";
import { Misfits } from "./misfits.tsx";
import { Remaining } from "./remaining.tsx";
import { BuilderContext, type BuilderState } from "./state/context.ts";
import { choicesIn } from "./state/old-draft.ts";
import { forgetProgress, useProgress } from "./state/progress.ts";
import { BASICS, FINISH, stepsFor, stepWithPoints } from "./state/steps.ts";
import { useWork } from "./state/work.ts";
import { Basics } from "./steps/basics.tsx";
import { Finish } from "./steps/finish.tsx";
import { Gear } from "./steps/gear.tsx";
import { GroupStep } from "./steps/group-step.tsx";
import "./builder.css";

/** What a table needs besides the finished sheet. */
export interface Built {
  /** All that is saved of a character in play. */
  readonly choices: readonly BuilderChoice[];
  /** Names this draft, so that a table can save it only once. */
  readonly draft: string;
  readonly passport?: Passport | undefined;
}

interface BuilderProps {
  readonly game: Game;
  /** The character to change. Without it, a new one is made. */
  readonly base?: DataMap | undefined;
  /** The GM lets what was saved be changed. */
  readonly reopened?: boolean;
  /** Passed only for the GM, who can unlock the saved character for rebuilding and lock it again. */
  readonly onReopen?: ((reopened: boolean) => void) | undefined;
  /** The drafts that have reached the table. */
  readonly saved?: readonly string[];
  /** Half-done work is kept on this device under this key. */
  readonly storageKey: string;
  readonly mayAward?: boolean;
  /** Without this, the dice are rolled in the page. */
  readonly roll?: BuilderState["roll"];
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
  const builder: BuilderState = {
    ...{ ...work, isNew: !base, terms, methods },
    roll: roll ?? (async (method) => rollHere(game, method)),
    setPassport: (passport) => update({ passport }),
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
    const accepted = await onDone({ ...data, name }, { choices, draft, passport: progress.passport });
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
      <BuilderContext value={builder}>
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
      </BuilderContext>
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
  const context = new RunContext(secureDice());
  const notes = context.collect(() => rollMethod(context, loadActor(game, "", {}), method));
  return notes.flatMap((note) => (note.kind === "roll" ? Number(note.working.value) : []));
}
