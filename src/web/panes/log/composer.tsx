import { type FormEvent, type ReactNode, useRef, useState } from "react";
import type { Command } from "../../../table/protocol/command.ts";
import { useTable } from "../../parts/context/table.ts";
import { AudienceSelect } from "../../parts/rolls/audience.tsx";
import { useRemembered } from "../../ui/browser/use-remembered.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { DieFace } from "../../ui/display/die.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { hasNames, withDie } from "./dice-box.ts";
import { readLine, type TypedLine } from "./typed-line.ts";

const DICE = [4, 6, 8, 10, 12, 20];

/** One box for talk and for dice. What is typed decides which, and the button says so. */
export function Composer({ onSent }: { onSent: () => void }): ReactNode {
  const { id, view, shown, plays, send } = useTable();
  const seat = `${id}/${view.me.id}`;
  const [text, setText] = useRemembered<string>(`unsaid/${seat}`, "", "tab");
  const [listener, setListener] = useRemembered<string>(`listener/${seat}`, "");
  const [tried, setTried] = useState<string>();
  const latest = useRef(text);
  latest.current = text;
  const line = readLine(text, view);
  const mistake = line.kind === "mistake" && tried === text ? line.reason : undefined;
  const others = Object.entries(view.seats).filter(([other, { role }]) => other !== view.me.id && role !== "tv");

  function commandFor(meant: Exclude<TypedLine, { kind: "mistake" }>): Command {
    if (meant.kind === "talk") {
      const to = meant.to ?? listener;
      return { type: "chat", text: meant.text, to: to ? [to] : undefined };
    }
    const { formula, audience } = meant;
    const readsSheet = hasNames(formula) && shown !== undefined && plays(shown);
    return { type: "roll", formula, audience, actor: readsSheet ? shown : undefined };
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (line.kind === "mistake") return setTried(text);
    if (text.trim() === "") return;
    setText("");
    onSent();
    if (await send(commandFor(line))) return;
    // A failed line is restored only to an empty box. Joining it to newer text could make a whisper public.
    if (latest.current === "") setText(text);
    else
      toast("Your earlier line was not sent.", { action: { label: "Bring it back", onSelect: () => setText(text) } });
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
            onClick={() => setText(withDie(text.trim(), sides))}
            disabled={line.kind !== "roll" && text.trim() !== ""}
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
          aria-invalid={mistake !== undefined}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" kind={line.kind === "roll" ? "primary" : "plain"}>
          {verbFor(line, listener)}
        </Button>
      </div>
      {mistake && (
        <p className="hint bad" role="alert">
          {mistake}
        </p>
      )}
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

function verbFor(line: TypedLine, listener: string): string {
  if (line.kind === "mistake") return "Send";
  if (line.kind === "roll") return "Roll";
  return line.to || listener ? "Whisper" : "Say";
}
