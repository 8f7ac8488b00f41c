import { type ReactNode, useEffect, useRef } from "react";
import { useTable } from "../../parts/context/table.ts";
import { colorOf, present, sidesOf } from "../../parts/context/use-fight.ts";
import { classes } from "../../ui/browser/classes.ts";

/** The turn order in one line. */
export function Strip({ onSelect }: { onSelect: ((id: string) => void) | undefined }): ReactNode {
  const { view } = useTable();
  const { fight, actors } = view;
  const list = useRef<HTMLOListElement>(null);
  const sides = sidesOf(view);
  const active = fight?.active;
  useEffect(() => {
    if (active)
      list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [active]);

  return (
    <div className="map-strip">
      <span className="caps accent">Round {fight?.round}</span>
      <ol ref={list} aria-label="Turn order">
        {present(fight).map((id) => (
          <li
            key={id}
            className={classes(
              colorOf(sides, fight?.combatants[id]?.side ?? ""),
              actors[id]?.condition === "out" && "out",
            )}
            aria-current={id === active}
          >
            <button
              type="button"
              className="bare"
              tabIndex={id === (active ?? id) ? 0 : -1}
              onClick={() => onSelect?.(id)}
            >
              {actors[id]?.name}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
