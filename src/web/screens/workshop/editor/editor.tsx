import {
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  currentCompletions,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Doc, FilePosition } from "../../../../game/document/doc.ts";
import type { Problem } from "../../../../game/document/problem.ts";
import { endsInFull, suggestions } from "./completion.ts";
import "./editor.css";

interface EditorProps {
  readonly file: string;
  readonly text: string;
  /** Without it the file is only read. */
  readonly onChange: ((text: string) => void) | undefined;
  /** Of this very text. `undefined` leaves the last ones where they are. */
  readonly problems: readonly Problem[] | undefined;
  /** Where the game's names come from. */
  readonly doc: Doc | undefined;
  /** The cursor goes here whenever this changes. */
  readonly place: FilePosition | undefined;
}

const WORD = /[\p{L}\p{N}_]*/u;

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.punctuation, tags.labelName], color: "var(--muted)" },
]);

export default function Editor({ file, text, onChange, problems, doc, place }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const [view] = useState(() => new EditorView());
  // Each file keeps its cursor and its undo history while another shows.
  const [states] = useState(() => new Map<string, EditorState>());
  const syncing = useRef(false);

  const typed = useEffectEvent((content: Text) => syncing.current || onChange?.(content.toString()));
  const complete = useEffectEvent((context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(WORD);
    if (!word || (!context.explicit && !/^\p{L}/u.test(word.text))) return null;
    return {
      from: word.from,
      options: suggestions(context.state.sliceDoc(0, context.pos), doc),
      validFor: /^[\p{L}\p{N}_]*$/u,
    };
  });
  const freshState = useEffectEvent(() => {
    const isChapter = file.endsWith(".md");
    const completion = [{ autocomplete: (context: CompletionContext) => complete(context) }];
    return EditorState.create({
      doc: text,
      extensions: [
        // Of two keymaps with the highest precedence, the earlier is asked first.
        Prec.highest(keymap.of([{ key: "Enter", run: dropNeedlessCompletion }])),
        basicSetup,
        isChapter ? EditorView.lineWrapping : yaml(),
        syntaxHighlighting(COLORS),
        lintGutter(),
        keymap.of([indentWithTab]),
        EditorState.readOnly.of(!onChange),
        EditorState.languageData.of(() => (isChapter ? [] : completion)),
        EditorView.contentAttributes.of({ "aria-label": `Text of ${file}`, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && typed(update.state.doc)),
      ],
    });
  });

  useEffect(() => {
    parent.current?.append(view.dom);
    return () => view.destroy();
  }, [view]);

  useEffect(() => {
    view.setState(states.get(file) ?? freshState());
    view.dispatch({ scrollIntoView: true });
    return () => void states.set(file, view.state);
  }, [view, states, file]);

  useEffect(() => {
    const changes = difference(view.state.doc.toString(), text.replace(/\r\n?/g, "\n"));
    if (!changes) return;
    syncing.current = true;
    view.dispatch({ changes, effects: EditorView.scrollIntoView(changes.from, { y: "center" }) });
    syncing.current = false;
  }, [view, file, text]);

  useEffect(() => {
    const marks = problems?.flatMap(({ message, at }) => (at?.file === file ? mark(view.state.doc, at, message) : []));
    if (marks) view.dispatch(setDiagnostics(view.state, marks));
  }, [view, file, problems]);

  useEffect(() => {
    if (!place) return;
    const anchor = offsetOf(view.state.doc, place);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }, [view, place]);

  return <div className="workshop-editor" ref={parent} />;
}

/**
 * After a name that is typed in full, Enter starts a line, unless another suggestion has been picked with the arrows.
 * A key is still completed, since its suggestion adds the colon.
 */
function dropNeedlessCompletion(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const words = currentCompletions(state).filter(({ apply }) => !apply);
  const line = state.sliceDoc(state.doc.lineAt(head).from, head);
  if (words.length > 0 && selectedCompletionIndex(state) === 0 && endsInFull(line, words)) closeCompletion(view);
  return false;
}

function offsetOf(text: Text, { line, column }: FilePosition): number {
  const { from, to } = text.line(Math.min(line, text.lines));
  return Math.min(from + column - 1, to);
}

/** It underlines the word at the place. */
function mark(text: Text, at: FilePosition, message: string): Diagnostic {
  const from = offsetOf(text, at);
  const rest = text.sliceString(from, text.lineAt(from).to);
  return { from, to: from + (WORD.exec(rest)?.[0].length || Math.min(1, rest.length)), severity: "error", message };
}

/** The one stretch that differs, so that the cursor and the marks outside it stay put. */
function difference(old: string, next: string): { from: number; to: number; insert: string } | undefined {
  if (old === next) return undefined;
  let from = 0;
  while (old[from] === next[from]) from++;
  let tail = 0;
  while (tail < Math.min(old.length, next.length) - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}
