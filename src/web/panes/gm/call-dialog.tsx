import { type ReactNode, useMemo, useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import { type Attempt, checkPrompts } from "../../../rules/checks/check.ts";
import type { InputPrompt } from "../../../rules/checks/inputs.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { LIMITS } from "../../../table/limits.ts";
import type { Audience } from "../../../table/protocol/command.ts";
import { PickActors, useParty } from "../../parts/actors/pick-actors.tsx";
import { safely } from "../../parts/context/safely.ts";
import { useTable } from "../../parts/context/table.ts";
import { answersTo, InputsForm } from "../../parts/inputs/inputs-form.tsx";
import { attemptOf, bestChanceText, waysFor } from "../../parts/rolls/call-ways.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Segmented, Select, Switch } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { AlsoAccept, TheirChoice } from "./call-fields.tsx";

const AUDIENCES = [
  { value: "public", label: "Everyone" },
  { value: "gm", label: "Roller and GM" },
  { value: "blind", label: "GM alone" },
] as const;

/** The GM asks for a check, and says what is at stake before the dice fall. */
export default function CallDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, game, actor, send } = useTable();
  const { characters, played } = useParty();
  const [picked, setPicked] = useState<readonly string[]>(played);
  const [check, setCheck] = useState(game.roles.check);
  const [data, setData] = useState<DataMap>({});
  const [also, setAlso] = useState<readonly string[]>([]);
  const [against, setAgainst] = useState({ actor: "", inputs: {} as DataMap });
  const [terms, setTerms] = useState({ success: "", failure: "", hide: false, unskilled: true });
  const [audience, setAudience] = useState<Audience>("public");
  const anyone = useMemo(() => loadActor(game, "", {}), [game]);
  if (!check || characters.length === 0) {
    return (
      <Dialog title="Call for a roll" onClose={onClose}>
        <p>{check ? "There are no characters yet. Add some first." : "This game has no checks."}</p>
      </Dialog>
    );
  }

  const rollers = picked.flatMap((id) => actor(id) ?? []);
  const rival = check.opposed && !picked.includes(against.actor) ? actor(against.actor) : undefined;
  const opponent = rival && attemptOf(check, rival, against.inputs);
  const ask = (attempt: Attempt): InputPrompt[] => safely(() => checkPrompts(attempt, rival !== undefined)) ?? [];
  const theirs = opponent ? ask(opponent).filter(({ input }) => input.of || input.gm) : [];
  const questions = ask(attemptOf(check, rollers[0] ?? anyone, data));
  const [lead, ...seconds] = questions.filter(({ input }) => input.of?.kind === "group");
  const gms = questions.filter(({ input }) => input.gm);
  const worded = questions.filter(({ input }) => input.choices.length > 0 && !input.gm);
  const chosen = questions.filter((it) => it === lead || it.input.gm || data[it.input.key] !== undefined);
  const inputs = answersTo(chosen);
  const others = lead ? also.filter((name) => name !== inputs[lead.input.key]) : [];
  const accepts = others.map((name) => ({ [lead?.input.key ?? ""]: name }));

  const chanceOf = (roller: Actor): string =>
    bestChanceText(
      roller,
      waysFor(check, { inputs, accepts, hidden: [], unskilled: terms.unskilled }, roller, opponent),
    );

  async function call(): Promise<void> {
    const { success, failure, hide, unskilled } = terms;
    const done = await send({
      ...{ type: "call", actors: picked, check: check?.key ?? "", inputs, success, failure, unskilled, audience },
      hidden: hide ? gms.map(({ input }) => input.key) : [],
      accepts,
      opponent: rival && { actor: rival.id, inputs: answersTo(theirs) },
    });
    if (done) onClose();
  }

  function choose(key: string): void {
    setCheck(game.checks.find((each) => each.key === key));
    setData({});
    setAlso([]);
  }

  const checks = game.checks.filter(({ hidden }) => !hidden).map(({ key, label }) => ({ value: key, label }));
  const rivals = Object.entries(view.actors).flatMap(([value, { name }]) =>
    picked.includes(value) ? [] : { value, label: name },
  );
  const stake = (key: "success" | "failure", label: string, placeholder: string): ReactNode => (
    <TextField
      {...{ label, placeholder }}
      maxLength={LIMITS.text}
      value={terms[key]}
      onChange={(text) => setTerms({ ...terms, [key]: text })}
    />
  );
  const actions = (
    <>
      <p className="grow hint gm-chances" role="status">
        {rollers.map(chanceOf).join(" · ")}
      </p>
      <Button type="submit" kind="primary" disabled={picked.length === 0}>
        Call for the roll
      </Button>
    </>
  );
  return (
    <Dialog title="Call for a roll" onClose={onClose} onSubmit={call} enterMovesOn actions={actions}>
      <PickActors label="Who rolls" among={characters} picked={picked} onChange={setPicked} />
      {checks.length > 1 && <Select label="Check" value={check.key} choices={checks} onChange={choose} />}
      <div className="gm-pair">
        <InputsForm questions={lead ? [lead] : []} data={data} onChange={setData} />
        {seconds.map((question) => (
          <TheirChoice key={question.input.key} question={question} data={data} onChange={setData} />
        ))}
      </div>
      <InputsForm questions={[...worded, ...gms]} data={data} onChange={setData} />
      <div className="gm-pair">
        {stake("success", "On a success", "What they gain")}
        {stake("failure", "On a failure", "What it costs")}
      </div>
      <div className="gm-pair">
        {check.opposed && (
          <Select
            label="Opposed by"
            value={rival?.id ?? ""}
            choices={[{ value: "", label: "Nobody" }, ...rivals]}
            onChange={(id) => setAgainst({ actor: id, inputs: answersTo(lead ? [lead] : []) })}
          />
        )}
        {lead && <AlsoAccept question={lead} names={others} onChange={setAlso} />}
      </div>
      {rival && (
        <fieldset className="field">
          <legend className="label">{rival.name} rolls</legend>
          <InputsForm
            questions={theirs}
            data={against.inputs}
            onChange={(next) => setAgainst({ ...against, inputs: next })}
          />
        </fieldset>
      )}
      <div>
        {gms.length > 0 && (
          <Switch
            label={`Hide the ${gms.map(({ input }) => input.label.toLowerCase()).join(" and ")}`}
            checked={terms.hide}
            onChange={(hide) => setTerms({ ...terms, hide })}
          />
        )}
        {check.unskilled && (
          <Switch
            label="Allow an unskilled try"
            checked={terms.unskilled}
            onChange={(unskilled) => setTerms({ ...terms, unskilled })}
          />
        )}
      </div>
      <Segmented label="Who sees the result" value={audience} choices={AUDIENCES} onChange={setAudience} />
    </Dialog>
  );
}
