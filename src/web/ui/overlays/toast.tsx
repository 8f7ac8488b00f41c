import { type ReactNode, useEffect, useId, useSyncExternalStore } from "react";
import { classes } from "../browser/classes.ts";
import { Button, IconButton } from "../controls/button.tsx";
import type { Tone } from "../display/notice.tsx";

interface ToastOptions {
  readonly tone?: Tone;
  readonly action?: { readonly label: string; readonly onSelect: () => void };
  /** A later toast with the same topic takes this one's place. */
  readonly topic?: string;
  /** For what screen readers are told in another way. */
  readonly silent?: boolean;
  /** It stays until it is dismissed. */
  readonly lasting?: boolean;
}

interface Toast extends ToastOptions {
  readonly id: number;
  readonly message: ReactNode;
}

const MOST = 3;
const listeners = new Set<() => void>();
/** `stages` are the mounted toast areas. A modal dialog blocks the page, so each has one; the last shows toasts. */
let state: { toasts: readonly Toast[]; stages: readonly string[] } = { toasts: [], stages: [] };
let count = 0;

export function toast(message: ReactNode, options: ToastOptions = {}): void {
  const id = ++count;
  const others = state.toasts.filter((old) => old.message !== message && (!old.topic || old.topic !== options.topic));
  update({ toasts: [...others, { ...options, id, message }].slice(-MOST) });
  if (!options.lasting) setTimeout(() => dismiss(id), options.action ? 20_000 : 8_000);
}

export function Toasts(): ReactNode {
  const stage = useId();
  const { toasts, stages } = useSyncExternalStore(subscribe, () => state);
  useEffect(() => {
    // Silent toasts, such as a roll's preview, are dismissed, as they would cover the new dialog's title.
    update({ stages: [...state.stages, stage], toasts: state.toasts.filter(({ silent }) => !silent) });
    return () => update({ stages: state.stages.filter((other) => other !== stage) });
  }, [stage]);

  return (
    <div className="toasts no-print" aria-live="polite">
      {stages.at(-1) === stage &&
        toasts.map(({ id, message, tone = "plain", action, silent }) => (
          <div key={id} className={classes("toast", `tone-${tone}`)} aria-live={silent ? "off" : undefined}>
            <div className="grow">{message}</div>
            {action && (
              <Button
                small
                onClick={() => {
                  dismiss(id);
                  action.onSelect();
                }}
              >
                {action.label}
              </Button>
            )}
            <IconButton small icon="close" label="Dismiss" onClick={() => dismiss(id)} />
          </div>
        ))}
    </div>
  );
}

export function dismissTopic(topic: string): void {
  update({ toasts: state.toasts.filter((other) => other.topic !== topic) });
}

function dismiss(id: number): void {
  update({ toasts: state.toasts.filter((other) => other.id !== id) });
}

function update(change: Partial<typeof state>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
