import { type FormEvent, type ReactNode, useState } from "react";
import { LIMITS } from "../../table/limits.ts";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { DieFace } from "../ui/die.tsx";
import { AudienceSelect } from "./audience.tsx";
import { formulaIn, hasNames, withDie } from "./dice-box.ts";

const DICE = [4, 6, 8, 10, 12, 20];

/** One box for talk and for dice. What is typed decides which, and the button says so. */
export function Composer({ onSent }: { onSent: () => void }): ReactNode {
  const { view, shown, plays, send } = useTable();
  const [text, setText] = useState("");
  const [listener, setListener] = useState("");
  const formula = formulaIn(text);
  const others = Object.entries(view.seats).filter(([id, { role }]) => id !== view.me.id && role !== "tv");

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() === "") return;
    const readsSheet = formula !== undefined && hasNames(formula) && shown !== undefined && plays(shown);
    setText("");
    onSent();
    const done = await (formula === undefined
      ? send({ type: "chat", text, to: listener ? [listener] : undefined })
      : send({ type: "roll", formula, actor: readsSheet ? shown : undefined }));
    if (!done) setText((typedSince) => typedSince || text);
  }

  return (
    <form className="log-composer" onSubmit={submit} data-repeats>
      <div className="log-dice">
        {DICE.map((sides) => (
          <button
            key={sides}
            type="button"
            className="bare"
            aria-label={`Add a die of ${sides} sides`}
            title={`Add a d${sides}`}
            onClick={() => setText(withDie(formula ?? "", sides))}
            disabled={formula === undefined && text.trim() !== ""}
          >
            <DieFace sides={sides} />
          </button>
        ))}
      </div>
      <div className="row nowrap">
        <input
          id="say"
          aria-label="Message or dice"
          placeholder="Say something, or roll 2d6+1"
          autoComplete="off"
          enterKeyHint="send"
          maxLength={LIMITS.text}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" kind={formula === undefined ? "plain" : "primary"}>
          {formula !== undefined ? "Roll" : listener ? "Whisper" : "Say"}
        </Button>
      </div>
      <div className="log-choices">
        <Select
          label="Who hears you"
          hideLabel
          value={listener}
          choices={[
            { value: "", label: "Talk to everyone" },
            ...others.map(([value, { name }]) => ({ value, label: `Whisper to ${name}` })),
          ]}
          onChange={setListener}
        />
        <AudienceSelect hideLabel />
      </div>
    </form>
  );
}
