import type { ReactNode } from "react";
import { Suspense } from "react";
import type { Term } from "../../../formula/explain/term.ts";
import { labelOf } from "../../../game/model/about.ts";
import { shown } from "../../../rulebook/format.ts";
import type { CheckNote, RolledSide, Word } from "../../../rules/notes/note.ts";
import { noteText } from "../../../table/log/log-text.ts";
import { tollOf } from "../../../table/log/toll.ts";
import type { LogLine, LogNote } from "../../../table/state/journal-entry.ts";
import { joined } from "../../ui/display/list.tsx";
import { Notice, Tag } from "../../ui/display/notice.tsx";
import { hasDice, Working } from "../../ui/display/working.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";

const Met = lazyPart(() => import("./met.tsx"), "gm");

interface Source extends Pick<LogLine, "names" | "by"> {
  /** Whose action these notes are part of. That name has been said once, and is not repeated. */
  readonly acting?: string;
  /** They are inside a group that has been opened already. */
  readonly opened?: boolean;
}

export function Notes({ notes, line }: { notes: readonly LogNote[]; line: Source }): ReactNode {
  // After a note names another actor, later changes must name theirs, or they would seem to be about that actor.
  const turned = notes.findIndex((note) => namedIn(note).some((id) => id !== line.acting));
  const needsName = ({ kind }: LogNote, index: number): boolean => kind === "change" && turned >= 0 && index > turned;
  return joined(
    notes.map((note, index) => noteOf(note, needsName(note, index) ? { ...line, acting: undefined } : line)),
  );
}

function namedIn(note: LogNote): string[] {
  if (note.kind !== "say") return "actor" in note && note.actor ? [note.actor] : [];
  return note.words.flatMap((word) => (typeof word === "object" && "actor" in word ? word.actor : []));
}

function noteOf(note: LogNote, line: Source): ReactNode {
  const { names } = line;
  switch (note.kind) {
    case "check":
      return checkOf(note, line);
    case "roll":
      return <Roll who={nameOf(note.actor, line)} what={labelOf(note.label)} working={note.working} />;
    case "dice":
      return (
        <div>
          <Roll who={note.actor ? names[note.actor] : line.by} what={note.formula} working={note.working} />
          {note.reading && note.reading !== note.formula && <p className="log-aside">{note.reading}</p>}
          {!!note.warnings?.length && <p className="warn small-text">{note.warnings.join(" ")}</p>}
        </div>
      );
    case "action":
      return (
        <div className="log-action">
          <p>
            <b>{names[note.actor]}</b> · <span className="caps accent">{labelOf(note.label)}</span>
            {note.target && ` → ${names[note.target]}`}
            {note.inputs.length > 0 && <span className="muted"> ({note.inputs.join(", ")})</span>}
          </p>
          <div className="log-within">
            <Notes notes={note.notes} line={{ ...line, acting: note.actor }} />
          </div>
        </div>
      );
    case "group":
      return (
        <div>
          <details open={line.opened}>
            <summary>{wordsOf(note.words, line)}</summary>
            <div className="log-within">
              <Notes notes={note.notes} line={{ ...line, opened: true }} />
            </div>
          </details>
          <div className="log-toll">
            <Notes notes={tollOf(note)} line={line} />
          </div>
        </div>
      );
    case "drawn":
      return (
        <div>
          {joined(note.rolls.map(({ label, working }) => <Roll who={undefined} what={label} working={working} />))}
          <p>{wordsOf(note.words, line)}</p>
          <Suspense>{note.met && <Met met={note.met} />}</Suspense>
        </div>
      );
    case "say":
      return <p>{wordsOf(note.words, line)}</p>;
    case "event":
      if (!note.details) return <p className="log-aside">{wordsOf(note.words, line)}</p>;
      return (
        <details>
          <summary className="log-aside">{wordsOf(note.words, line)}</summary>
          <div className="log-within">
            {joined(note.details.map((text) => <p className="log-aside prose">{text}</p>))}
          </div>
        </details>
      );
    case "tell":
      return (
        <Notice tone="warn">
          <span className="caps warn">For the GM </span> {wordsOf(note.words, line)}
        </Notice>
      );
    case "chat":
      return (
        <p className="log-chat">
          {note.to && <span className="caps warn">{`${line.by} whispers to ${note.to.join(", ")}: `}</span>}
          {note.text}
        </p>
      );
    case "call":
      return (
        <div>
          <p>
            <span className="caps accent">{labelOf(note.label)}</span> is asked of{" "}
            <b>{note.actors.map((id) => names[id]).join(", ")}</b>
          </p>
          {note.success && <p className="log-aside">On a success: {note.success}</p>}
          {note.failure && <p className="log-aside">On a failure: {note.failure}</p>}
        </div>
      );
    case "stake":
      return <p className={`log-stake tone-${note.success ? "good" : "bad"}`}>{note.text}</p>;
    case "change":
      return (
        <p className={note.actor === line.acting ? "log-aside" : undefined}>
          {note.actor !== line.acting && `${names[note.actor]}: `}
          {note.label} {shown(note.from)} → <b>{shown(note.to)}</b>
        </p>
      );
    case "round":
    case "end":
      return <p className="log-divider">{noteText(note, names).replace(/\.$/, "")}</p>;
    case "out":
    case "anyway":
      return <p className={note.kind === "out" ? "bad" : "warn small-text"}>{noteText(note, names)}</p>;
    default:
      return <p className="log-aside">{noteText(note, names)}</p>;
  }
}

function checkOf(note: CheckNote, line: Source): ReactNode {
  const { names } = line;
  const { success, outcome, goal, opponent } = note;
  const side = ({ actor, label, working, rolls = [], choices = [] }: RolledSide, prefix = ""): ReactNode => (
    <>
      <Roll prefix={prefix} who={nameOf(actor, line)} what={labelOf(label)} working={working} />
      {joined(rolls.map((roll) => <Roll who={undefined} what={labelOf(roll.label)} working={roll.working} />))}
      {joined(
        choices.map(({ label, before }) => (
          <p className="log-aside">
            {label}
            {joined(
              before.map((roll) => (
                <>
                  {" "}
                  in place of <Working term={roll.working} />
                </>
              )),
            )}
          </p>
        )),
      )}
    </>
  );
  const flag = (label: string): ReactNode => <Tag tone="accent">{labelOf(label)}</Tag>;
  return (
    <div>
      {side(note)}
      {opponent &&
        (isUntold(opponent) ? (
          <p>
            against <b>{names[opponent.actor]}</b>
          </p>
        ) : (
          side(opponent, "against ")
        ))}
      <p className="log-verdict">
        <span className={`caps ${success ? "good" : "bad"}`}>
          {labelOf(outcome ?? (success ? "success" : "failure"))}
        </span>
        {goal && goal.value !== null && goal.value !== opponent?.working.value && <Working term={against(goal)} />}
        {joined(note.flags.map(({ label }) => flag(label)))}
        {joined(opponent?.flags.map(({ label }) => flag(`${names[opponent.actor]}: ${label}`)) ?? [])}
      </p>
    </div>
  );
}

/** One whose numbers are secret shows neither its roll nor what it rolled with. */
function isUntold({ working }: RolledSide): boolean {
  return working.value === null && !working.parts;
}

/** An opponent's dice are part of the goal, and have been shown already. */
function against(goal: Term): Term {
  const behind = hasDice(goal) || !(goal.parts || goal.label) ? undefined : [goal];
  return { value: goal.value, parts: [{ value: goal.value, label: "against", parts: behind }] };
}

interface RollProps {
  readonly prefix?: string;
  readonly who: string | undefined;
  readonly what: string;
  readonly working: Term;
}

export function Roll({ prefix, who, what, working }: RollProps): ReactNode {
  return (
    <div className="log-roll">
      <p>
        {prefix}
        {who && (
          <>
            <b>{who}</b> ·{" "}
          </>
        )}
        {what}
      </p>
      {(working.parts || working.dice) && <Working term={working} />}
      {working.value !== null && !working.pool && <b className="log-total">{shown(working.value)}</b>}
    </div>
  );
}

function wordsOf(words: readonly Word[], { names }: Source): ReactNode {
  return joined(
    words.map((word) =>
      typeof word === "string" ? word : <b>{"actor" in word ? names[word.actor] : valueText(word.term)}</b>,
    ),
  );
}

function nameOf(actor: string, { names, acting }: Source): string | undefined {
  return actor === acting ? undefined : names[actor];
}

function valueText({ value }: Term): string {
  return value === null ? "?" : shown(value);
}
