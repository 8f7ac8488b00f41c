import { percent } from "../../../rulebook/format.ts";
import { askedFor } from "../../../table/pending/called.ts";
import { bestWay } from "./call-ways.ts";
import "./rolls.css";
import { type ReactNode, useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import { type Attempt, checkPrompts } from "../../../rules/checks/check.ts";
import { type Preview, previewCheck } from "../../../rules/checks/preview.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Command } from "../../../table/protocol/command.ts";
import type { Call } from "../../../table/state/state.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/choice.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { Chance } from "../inputs/chance.tsx";
import { InputsForm } from "../inputs/inputs-form.tsx";
import { attemptOf, type Way, waysFor } from "./call-ways.ts";

interface CallProps {
  readonly id: string;
  readonly call: Call;
}

export default function CallPrompt({ id, call }: CallProps): ReactNode {
  const { view, game, isGm, actor, send } = useTable();
  const check = game.checks.find(({ key }) => key === call.check);
  const isRolling = (roller: string): boolean =>
    Object.values(view.pending).some(({ answering }) => answering?.call === id && answering.actor === roller);
  const asked = Object.keys(call.waiting).flatMap((each) => (isRolling(each) ? [] : (actor(each) ?? [])));
  if (asked.length === 0 && Object.keys(call.waiting).some(isRolling)) return null;
  if (!isGm) return check && asked.map((each) => <Answer key={each.id} {...{ id, call, check }} roller={each} />);

  function standIn(roller: Actor): ReactNode {
    const way = check && bestWay(waysFor(check, call, roller));
    const who = { call: id, actor: roller.id };
    const command: Command = way ? { type: "call.roll", ...who, accept: way.accept } : { type: "call.pass", ...who };
    return (
      <Button key={roller.id} small onClick={() => send(command)}>
        {way ? "Roll for" : "Excuse"} {roller.name}
      </Button>
    );
  }

  return (
    <Notice tone="plain">
      <div className="row">
        <p className="grow wordy">
          Waiting for {asked.map(({ name }) => name).join(", ")} to roll <b>{check && askedFor(check, call)}</b>.
        </p>
        {asked.map(standIn)}
        <Button small kind="quiet" onClick={() => send({ type: "call.cancel", call: id })}>
          Withdraw
        </Button>
      </div>
    </Notice>
  );
}

/** What is at stake, the chance, and one button. */
function Answer({ id, call, check, roller }: CallProps & { check: Check; roller: Actor }): ReactNode {
  const { view, actor, send, audience } = useTable();
  const [typed = view.me.typesDice, setTyped] = useState<boolean>();
  const mayType = view.allowsTypedDice && call.audience !== "blind";
  const [own, setOwn] = useState<DataMap>({});
  const [adjusting, setAdjusting] = useState(false);
  const rival = call.opponent && actor(call.opponent.actor);
  const opponent = call.opponent && rival ? attemptOf(check, rival, call.opponent.inputs) : undefined;
  const ways = waysFor(check, call, roller, opponent, own);
  const main = call.hidden.length > 0 ? ways[0] : bestWay(ways);
  const open = ((main && safely(() => checkPrompts(main.attempt, call.opponent !== null))) ?? []).filter(
    ({ input }) => !input.gm && !Object.hasOwn(call.inputs, input.key),
  );
  const roll = ({ accept }: Way): unknown =>
    send({ type: "call.roll", call: id, actor: roller.id, accept, inputs: own, typed: mayType && typed });
  return (
    <Notice>
      <div className="stack tight">
        <p role="alert">
          The GM asks <b>{roller.name}</b> to roll <b>{askedFor(check, call)}</b>
          {call.opponent && ` against ${rival?.name ?? "something"}`}.
        </p>
        <Stakes call={call} />
        {audience !== "public" && call.audience === "public" && <p className="hint">Everyone will see this roll.</p>}
        {adjusting && <InputsForm questions={open} data={own} onChange={setOwn} />}
        {adjusting && mayType && <Switch label="Real dice" checked={typed} onChange={setTyped} />}
        {main ? (
          <Chance preview={previewOf(call, main.attempt)} />
        ) : (
          <p className="bad">{roller.name} lacks the skill, and the GM allows no unskilled try.</p>
        )}
        <div className="row">
          {ways.map((way) => (
            <Button
              key={way.accept ?? -1}
              icon="die"
              kind={way === main ? "primary" : "plain"}
              onClick={() => roll(way)}
            >
              Roll {way.label}
              {way !== main && chanceText(previewOf(call, way.attempt))}
            </Button>
          ))}
          {!main && (
            <Button onClick={() => send({ type: "call.pass", call: id, actor: roller.id })}>Sit this one out</Button>
          )}
          {main && (open.length > 0 || mayType) && (
            <Button kind="quiet" aria-expanded={adjusting} onClick={() => setAdjusting(!adjusting)}>
              Adjust
            </Button>
          )}
        </div>
      </div>
    </Notice>
  );
}

function previewOf(call: Call, attempt: Attempt): Preview | undefined {
  const isSecret = call.hidden.length > 0 || (call.opponent !== null && attempt.opponent?.actor.unknown !== false);
  return isSecret ? { refusal: undefined, odds: "unknown", notes: [] } : safely(() => previewCheck(attempt));
}

function chanceText(preview: Preview | undefined): string {
  return typeof preview?.odds === "object" ? ` (${percent(preview.odds.success)})` : "";
}

function Stakes({ call: { success, failure } }: { call: Call }): ReactNode {
  if (success === "" && failure === "") return null;
  return (
    <dl className="rolls-stakes">
      {success && <dt className="caps good">Success</dt>}
      {success && <dd>{success}</dd>}
      {failure && <dt className="caps bad">Failure</dt>}
      {failure && <dd>{failure}</dd>}
    </dl>
  );
}
