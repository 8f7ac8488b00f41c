import { type ReactNode, useState } from "react";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import type { Actor } from "../../rules/actor.ts";
import { type Attempt, checkQuestions, isUnskilled } from "../../rules/check.ts";
import { type Preview, previewCheck } from "../../rules/preview.ts";
import { calledFor } from "../../table/called.ts";
import type { Call } from "../../table/state.ts";
import { Chance } from "../sheet/chance.tsx";
import { InputsForm } from "../sheet/inputs-form.tsx";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Switch } from "../ui/choice.tsx";
import { Notice } from "../ui/notice.tsx";
import { attemptOf } from "./call-attempt.ts";

interface CallProps {
  readonly id: string;
  readonly call: Call;
}

export default function CallPrompt({ id, call }: CallProps): ReactNode {
  const { game, isGm, actor, send } = useTable();
  const check = game.checks.find(({ key }) => key === call.check);
  const asked = Object.keys(call.waiting).flatMap((each) => actor(each) ?? []);
  if (!isGm) return check && asked.map((each) => <Answer key={each.id} {...{ id, call, check }} roller={each} />);
  return (
    <Notice tone="plain">
      <div className="row">
        <p className="grow wordy">
          Waiting for {asked.map(({ name }) => name).join(", ")} to roll <b>{check && calledFor(check, call)}</b>.
        </p>
        {asked.map((each) => (
          <Button key={each.id} small onClick={() => send({ type: "call.roll", call: id, actor: each.id })}>
            Roll for {each.name}
          </Button>
        ))}
        <Button small kind="quiet" onClick={() => send({ type: "call.cancel", call: id })}>
          Withdraw
        </Button>
      </div>
    </Notice>
  );
}

/** What is at stake, the chance, and one button. */
function Answer({ id, call, check, roller }: CallProps & { check: Check; roller: Actor }): ReactNode {
  const { view, actor, send } = useTable();
  const [typed, setTyped] = useState(view.me.typesDice);
  const mayType = view.allowsTypedDice && call.audience !== "blind";
  const [own, setOwn] = useState<DataMap>({});
  const [adjusting, setAdjusting] = useState(false);
  const rival = call.opponent && actor(call.opponent.actor);
  const opponent = call.opponent && rival ? attemptOf(check, rival, call.opponent.inputs) : undefined;
  const ways = [{}, ...call.accepts].map((other, index) => {
    const inputs = { ...call.inputs, ...other };
    const attempt = attemptOf(check, roller, { ...own, ...inputs }, opponent);
    const barred = !call.unskilled && isUnskilled(attempt);
    return { label: calledFor(check, { ...call, inputs }), attempt, barred, accept: index > 0 ? index - 1 : undefined };
  });
  const main = ways.find(({ barred }) => !barred);
  const open = (main ? checkQuestions(main.attempt, call.opponent !== null) : []).filter(
    ({ input }) => !input.gm && !Object.hasOwn(call.inputs, input.key),
  );
  return (
    <Notice>
      <div className="stack tight">
        <p role="alert">
          The GM asks <b>{roller.name}</b> to roll <b>{calledFor(check, call)}</b>
          {call.opponent && ` against ${rival?.name ?? "something"}`}.
        </p>
        <Stakes call={call} />
        {adjusting && <InputsForm questions={open} data={own} onChange={setOwn} />}
        {adjusting && mayType && <Switch label="Real dice" checked={typed} onChange={setTyped} />}
        {main ? (
          <Chance preview={previewOf(call, main.attempt)} />
        ) : (
          <p className="bad">{roller.name} lacks the skill, and the GM allows no unskilled try.</p>
        )}
        <div className="row">
          {ways
            .filter(({ barred }) => !barred)
            .map((way) => (
              <Button
                key={way.label}
                icon="die"
                kind={way === main ? "primary" : "plain"}
                onClick={() =>
                  send({
                    type: "call.roll",
                    call: id,
                    actor: roller.id,
                    accept: way.accept,
                    inputs: own,
                    typed: mayType && typed,
                  })
                }
              >
                Roll {way.label}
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

function previewOf(call: Call, attempt: Attempt): Preview {
  const isSecret = call.hidden.length > 0 || (call.opponent !== null && attempt.opponent?.actor.unknown !== false);
  return isSecret ? { refusal: undefined, odds: "unknown", notes: [] } : previewCheck(attempt);
}

function Stakes({ call: { success, failure } }: { call: Call }): ReactNode {
  if (success === "" && failure === "") return null;
  return (
    <dl className="gm-stakes">
      {success && <dt className="caps good">Success</dt>}
      {success && <dd>{success}</dd>}
      {failure && <dt className="caps bad">Failure</dt>}
      {failure && <dd>{failure}</dd>}
    </dl>
  );
}
