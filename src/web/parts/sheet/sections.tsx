import type { ReactNode } from "react";
import type { Data } from "../../../game/document/data.ts";
import { offersOn } from "../../../rules/state/offers.ts";
import { peace } from "../../../rules/surroundings.ts";
import { LIMITS } from "../../../table/limits.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Section } from "../../ui/display/page.tsx";
import { safely } from "../context/safely.ts";
import { useSheet } from "../context/sheet.ts";
import { FieldEditor } from "./fields/field-editor.tsx";
import { Reading } from "./fields/marks.tsx";
import { fieldsOf, isBlank, isFreeText, reading } from "./fields/reading.ts";

/** What the rules work out for the character. */
export function Values(): ReactNode {
  const { actor, inspect } = useSheet();
  const values = fieldsOf(actor).filter((field) => field.kind === "value" && !actor.game.top.includes(field));
  if (values.length === 0) return null;
  return (
    <Section title="Values" level={3}>
      <ul className="sheet-rows">
        {values.map((field) => (
          <li key={field.key}>
            <button type="button" className="bare" onClick={() => inspect(actor, field)}>
              <span className="sheet-name">{field.label}</span> <span className="sheet-aside" />
              <Reading instance={actor} field={field} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The checks that no entry stands for, and the actions that need no fight. */
export function Actions(): ReactNode {
  const { actor, onRoll, onAct, editor, open } = useSheet();
  const { checks, roles } = actor.game;
  const first = roles.check?.inputs[0];
  const tapped = first?.of?.kind === "group" && !first.optional ? roles.check : undefined;
  const others = onRoll
    ? checks.filter((check) => !check.hidden && check !== tapped && check.sheet === actor.kind)
    : [];
  const offers = (onAct && safely(() => offersOn(peace([actor]), actor))) || [];
  if (others.length + offers.length === 0 && !editor) return null;
  return (
    <Section title="Actions" level={3} className="no-print">
      <div className="row">
        {others.map((check) => (
          <Button key={check.key} small icon="die" onClick={() => onRoll?.(check, {})}>
            {check.label}
          </Button>
        ))}
        {offers
          .filter(({ action }) => !action.hidden)
          .map((offer) => (
            <Button key={offer.id} small onClick={() => onAct?.(offer)}>
              {offer.action.label}
            </Button>
          ))}
        {editor && (
          <Button small icon="plus" onClick={() => open({ kind: "effect" })}>
            Add an effect
          </Button>
        )}
      </div>
    </Section>
  );
}

export function Effects(): ReactNode {
  const { actor, inspect } = useSheet();
  if (actor.effects.length === 0) return null;
  return (
    <div className="row">
      <span className="label">Effects</span>
      {actor.effects.map((effect) => (
        <Button key={effect.path} small className="sheet-effect" onClick={() => inspect(effect)}>
          {effect.name}
        </Button>
      ))}
    </div>
  );
}

/** Free text: the notes, and any fields that the game has for words. */
export function Notes(): ReactNode {
  const { actor, editor } = useSheet();
  const fields = fieldsOf(actor).filter(isFreeText);
  const filled = fields.filter((field) => !isBlank(actor, field));
  const store = (key: string, value: Data | undefined, from?: Data): unknown =>
    editor?.send({ type: "actor.edit", actor: actor.id, edits: [{ path: [key], value, from }] });
  if (!editor && !actor.text && filled.length === 0) return null;
  return (
    <Section title="Notes" level={3}>
      {editor && (
        <div className="stack tight no-print">
          <TextField
            label={`Notes on ${actor.name}`}
            hideLabel
            placeholder="Looks, history, debts, things to remember…"
            rows={6}
            maxLength={LIMITS.sheet / 10}
            value={actor.text}
            onCommit={(text, from) => store("text", text, from)}
          />
          {[actor.entityType.name, ...fields].map((field) => (
            <FieldEditor
              key={field.key}
              instance={actor}
              field={field}
              onCommit={(value, from) => store(field.key, value, from)}
            />
          ))}
        </div>
      )}
      <div className={classes(editor && "print-only")}>
        {filled.map((field) => (
          <p key={field.key}>
            <span className="label">{field.label}</span> {reading(actor, field)}
          </p>
        ))}
        <p className="prose">{actor.text}</p>
      </div>
    </Section>
  );
}
