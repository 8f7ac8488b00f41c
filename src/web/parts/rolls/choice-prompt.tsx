import type { ReactNode } from "react";
import { useState } from "react";
import { shown } from "../../../rulebook/format.ts";
import type { DiceSoFar } from "../../../rules/choices/chooser.ts";
import { NO, YES } from "../../../rules/choices/chooser.ts";
import type { LogLine } from "../../../table/state/journal-entry.ts";
import type { ChoiceQuestion, Question } from "../../../table/state/state.ts";
import { Button } from "../../ui/controls/button.tsx";
import { joined } from "../../ui/display/list.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { useTable } from "../context/table.ts";
import { Notes, Roll } from "../notes/note.tsx";

import { OptionButton, PickAmount, PickDice, PickSeveral } from "./choice-options.tsx";
import "../notes/log.css";
import "./rolls.css";

interface ChoicePromptProps {
  readonly id: string;
  readonly question: Question & ChoiceQuestion;
  /** Further buttons. */
  readonly children: ReactNode;
}

/** The dice so far, and each thing that can be done about them, with its cost and the chance that it leaves. */
export function ChoicePrompt({ id, question, children }: ChoicePromptProps): ReactNode {
  const { view, isGm, send } = useTable();
  const { key, seat, name, purpose, options, pick, reaction } = question;
  const isMine = seat === view.me.id;
  const dice = question.dice as DiceSoFar | undefined;
  const after = question.after as Pick<LogLine, "notes" | "names"> | undefined;
  const [isStandingIn, setStandingIn] = useState(false);
  const answer = (...chosen: string[]): Promise<unknown> => send({ type: "pending.choose", pending: id, key, chosen });
  const labels = [...new Set(options.map(({ label }) => label))];

  async function standBy(always: boolean): Promise<void> {
    if (reaction !== undefined && (await answer(always ? YES : NO)))
      await send({ type: "seat.habit", reaction, always });
  }

  const heading = (
    <p role="alert" className="grow wordy">
      {!isMine && `Waiting for ${view.seats[seat]?.name ?? "a player"}. `}
      <b>{name}</b>: {purpose}
    </p>
  );
  const callOff = isGm && (
    <Button small kind="quiet" onClick={() => send({ type: "pending.cancel", pending: id })}>
      Call it off
    </Button>
  );

  // Several players may be choosing at once, and their options would fill the GM's screen.
  if (!isMine && !isStandingIn) {
    return (
      <Notice tone="plain">
        <div className="row">
          {heading}
          {children}
          {callOff}
          <Button small onClick={() => setStandingIn(true)}>
            Answer for {name}
          </Button>
        </div>
      </Notice>
    );
  }

  return (
    <Notice tone={isMine ? "accent" : "plain"}>
      <div className="stack tight rolls-choice">
        {after && <Notes notes={after.notes} line={{ names: after.names, by: "" }} />}
        {heading}
        {joined(dice?.rolls.map(({ label, working }) => <Roll who={undefined} what={label} working={working} />) ?? [])}
        {dice?.result && (
          <p>
            As it stands: <b>{dice.result}</b>
            {dice.goal && ` against ${shown(dice.goal.value)}`}
          </p>
        )}
        {pick > 1 ? (
          <PickSeveral question={question} onAnswer={answer} />
        ) : (
          <div className="row">
            {labels.flatMap((label) => {
              const alike = options.filter((option) => option.label === label);
              const Way = alike.some(({ faces }) => faces) ? PickDice : alike[1]?.amount ? PickAmount : undefined;
              const props = { byDefault: question.byDefault, onAnswer: answer };
              if (Way) return <Way key={label} options={alike} {...props} />;
              return alike.map((option) => <OptionButton key={option.id} option={option} {...props} />);
            })}
          </div>
        )}
        <div className="row">
          {isMine && reaction !== undefined && (
            <>
              <Button small kind="quiet" onClick={() => standBy(true)}>
                Always
              </Button>
              <Button small kind="quiet" onClick={() => standBy(false)}>
                Never
              </Button>
            </>
          )}
          {children}
          {callOff}
        </div>
      </div>
    </Notice>
  );
}
