import type { ReactNode } from "react";
import { useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import { checkPrompts } from "../../../rules/checks/check.ts";
import { readCall } from "../../../table/pages/call.ts";
import { askedFor } from "../../../table/pending/called.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { PickActors, useParty } from "../actors/pick-actors.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { InputsForm } from "../inputs/inputs-form.tsx";
import { attemptOf, bestChanceText, waysFor } from "../rolls/call-ways.ts";

interface CallFromPageProps {
  readonly asked: string;
  readonly success: string;
  readonly failure: string;
  readonly onClose: () => void;
}

/** The page has said what is rolled and what is at stake, which leaves the GM to say who rolls, and to change how hard it is. */
export default function CallFromPage({ asked, success, failure, onClose }: CallFromPageProps): ReactNode {
  const { game, actor, send } = useTable();
  const [changed, setChanged] = useState<DataMap>({});
  const { characters, played } = useParty();
  const [actors, setActors] = useState<readonly string[]>(played);
  const call = readCall(game, asked);
  if (typeof call === "string") {
    return (
      <Dialog title="That call cannot be read" onClose={onClose}>
        <p>{call}</p>
      </Dialog>
    );
  }
  const check = game.checks.find(({ key }) => key === call.check);
  const inputs = { ...call.inputs, ...changed };
  const terms = { inputs, accepts: call.accepts ?? [], hidden: [], unskilled: true };
  const rollers = actors.flatMap((id) => actor(id) ?? []);
  const [first] = rollers;
  const questions = (check && first && safely(() => checkPrompts(attemptOf(check, first, inputs), false))) ?? [];
  const submit = async (): Promise<unknown> =>
    (await send({ type: "call", ...call, inputs, actors, success, failure })) && onClose();
  const actions = (
    <>
      <p className="grow hint" role="status">
        {check && rollers.map((roller) => bestChanceText(roller, waysFor(check, terms, roller))).join(" · ")}
      </p>
      <Button type="submit" kind="primary" disabled={actors.length === 0} data-autofocus>
        Call for the roll
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Call for ${check ? askedFor(check, terms) : asked}`}
      onClose={onClose}
      onSubmit={submit}
      unsaved={false}
      actions={actions}
    >
      <PickActors label="Who rolls" among={characters} picked={actors} onChange={setActors} />
      <InputsForm questions={questions.filter(({ input }) => input.gm)} data={inputs} onChange={setChanged} />
    </Dialog>
  );
}
