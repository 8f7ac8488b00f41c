import type { KeyboardEvent, ReactNode } from "react";
import { useId, useState } from "react";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import type { Found } from "./use-found.ts";
import "./finder.css";

interface FinderProps {
  readonly title: string;
  readonly query: string;
  readonly setQuery: (query: string) => void;
  readonly found: readonly (Found & { readonly onPick: () => void })[];
  readonly onClose: () => void;
}

/** A box to type in, over what it finds. The arrow keys move through the list, and Enter picks. */
export function Finder({ title, query, setQuery, found, onClose }: FinderProps): ReactNode {
  const id = useId();
  const [wanted, setWanted] = useState(0);
  const current = Math.min(wanted, found.length - 1);

  function pick(index: number): void {
    if (!found[index]) return;
    onClose();
    found[index].onPick();
  }

  function press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = (current + step + found.length) % Math.max(1, found.length);
    setWanted(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <Dialog title={title} onClose={onClose} onSubmit={() => pick(current)} unsaved={false}>
      <div className="field">
        <input
          role="combobox"
          aria-label={title}
          aria-expanded
          aria-controls={id}
          aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
          autoComplete="off"
          maxLength={200}
          placeholder="A page, a sheet, a creature, a rule…"
          data-autofocus
          value={query}
          onKeyDown={press}
          onChange={({ target }) => {
            setQuery(target.value);
            setWanted(0);
          }}
        />
      </div>
      <div id={id} role="listbox" aria-label="Found" className="finder-list">
        {found.map(({ id: key, label, kind, excerpt }, index) => (
          <button
            key={`${kind}/${key}`}
            id={`${id}-${index}`}
            type="button"
            role="option"
            className="bare"
            tabIndex={-1}
            aria-selected={index === current}
            onClick={() => pick(index)}
          >
            <span className="row spread nowrap">
              <b>{label}</b> <span className="hint">{kind}</span>
            </span>
            {excerpt && <span className="hint">{excerpt}</span>}
          </button>
        ))}
      </div>
      {found.length === 0 && (
        <p className="hint" role="status">
          Nothing here says that.
        </p>
      )}
    </Dialog>
  );
}
