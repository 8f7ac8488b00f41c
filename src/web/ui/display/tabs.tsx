import { type KeyboardEvent, type ReactNode, useId } from "react";
import type { SelectItem } from "../controls/choice.tsx";
import { Boundary } from "./boundary.tsx";

interface TabsProps<T extends string> {
  readonly label: string;
  readonly tabs: readonly SelectItem<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** What the chosen tab shows. */
  readonly children: ReactNode;
}

export function Tabs<T extends string>({ label, tabs, value, onChange, children }: TabsProps<T>): ReactNode {
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.value === value);

  function step(event: KeyboardEvent): void {
    const index = stepped(event.key, chosen, tabs.length, ["ArrowLeft", "ArrowRight"]);
    const tab = tabs[index];
    if (!tab) return;
    event.preventDefault();
    onChange(tab.value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div className="tabs">
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            className="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        <Boundary key={value}>{children}</Boundary>
      </div>
    </div>
  );
}

/** Where a key takes the focus in a list that wraps around, or -1 for any other key. */
function stepped(key: string, from: number, length: number, [back, on]: readonly [string, string]): number {
  if (key === back) return (Math.max(from, 0) + length - 1) % length;
  if (key === on) return (from + 1) % length;
  if (key === "Home") return 0;
  return key === "End" ? length - 1 : -1;
}
