import { type ReactNode, useState } from "react";
import { lengthText } from "../../../rules/steps/action.ts";
import type { Question } from "../../../table/state/state.ts";
import type { PendingView } from "../../../table/visibility/view.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { PickActors } from "../actors/pick-actors.tsx";
import { useTable } from "../context/table.ts";
import { present } from "../context/use-fight.ts";
import { ChoicePrompt } from "./choice-prompt.tsx";
import { CorrectButton, DieDialog, dieName } from "./die-dialog.tsx";

/** A command that waits for a real die, for a choice, or for who is inside an area. */
export default function PendingPrompt({ id, pending }: { id: string; pending: PendingView }): ReactNode {
  const { view, isGm, pane, send } = useTable();
  const { question, asked } = pending;
  const isMine = asked === view.me.id;
  const [wanted, setWanted] = useState<boolean>();
  const who = view.seats[asked]?.name ?? "someone";
  const mapAnswers = pane === "map" && view.fight?.placed;
  const correct = <CorrectButton small id={id} pending={pending} />;
  if (question?.kind === "choice") {
    return (
      <ChoicePrompt key={question.key} id={id} question={question}>
        {correct}
      </ChoicePrompt>
    );
  }
  if (question?.kind === "area") {
    if (!mapAnswers)
      return (
        <AreaPrompt key={question.radius} id={id} question={question}>
          {correct}
        </AreaPrompt>
      );
    return pending.lastDie && <Notice tone="plain">{correct}</Notice>;
  }
  if (!question)
    return (
      <Notice tone="plain">
        <div className="row">
          <p className="grow wordy">Waiting for {who}.</p>
          {correct}
        </div>
      </Notice>
    );
  return (
    <Notice tone={isMine ? "accent" : "plain"}>
      <div className="row">
        <p className="grow wordy">
          {isMine ? "The table is waiting for your" : `Waiting for ${who} to roll a`} {dieName(question)}
          {question.name && ` for ${question.name}`}.
        </p>
        {isGm && (
          <Button small kind="quiet" onClick={() => send({ type: "pending.cancel", pending: id })}>
            Call it off
          </Button>
        )}
        <Button small onClick={() => send({ type: "pending.rest", pending: id })}>
          Roll the rest
        </Button>
        <Button small kind={isMine ? "primary" : "plain"} onClick={() => setWanted(true)}>
          Type it in
        </Button>
      </div>
      {(wanted ?? isMine) && (
        <DieDialog id={id} pending={pending} question={question} onClose={() => setWanted(false)} />
      )}
    </Notice>
  );
}

interface AreaPromptProps {
  readonly id: string;
  readonly question: Question & { kind: "area" };
  /** Further buttons. */
  readonly children: ReactNode;
}

function AreaPrompt({ id, question, children }: AreaPromptProps): ReactNode {
  const { view, actor, send } = useTable();
  const [inside, setInside] = useState(question.inside);
  const center = actor(question.around);
  const among = view.fight ? present(view.fight) : Object.keys(view.actors);
  return (
    <Notice>
      <div className="stack tight">
        <PickActors
          label={`Who is within ${center ? `${lengthText(center, question.radius)} of ${center.name}` : "the area"}?`}
          among={among}
          picked={inside}
          onChange={setInside}
        />
        <div className="row">
          <Button small kind="primary" onClick={() => send({ type: "pending.area", pending: id, inside })}>
            These are inside
          </Button>
          {children}
          {view.gm && (
            <Button small kind="quiet" onClick={() => send({ type: "pending.cancel", pending: id })}>
              Call it off
            </Button>
          )}
        </div>
      </div>
    </Notice>
  );
}
