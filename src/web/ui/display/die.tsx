import type { ReactNode } from "react";
import { renderDie } from "../../../formula/explain/render.ts";
import type { Die } from "../../../formula/explain/term.ts";
import { shown, signed } from "../../../rulebook/format.ts";
import { classes } from "../browser/classes.ts";

const ROUND = "M2 16a14 14 0 1028 0 14 14 0 10-28 0";
const OUTLINES = new Map([
  [4, "M16 1.5L31 27.5H1z"],
  [6, "M7 3.5h18q3.5 0 3.5 3.5v18q0 3.5-3.5 3.5H7q-3.5 0-3.5-3.5V7q0-3.5 3.5-3.5z"],
  [8, "M16 1l15 15-15 15L1 16z"],
  [10, "M16 1l14.5 13v6L16 31 1.5 20v-6z"],
  [12, "M16 1.5l15 11-5.7 17.5H6.7L1 12.5z"],
  [20, "M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z"],
]);

/** A die in the outline of its shape. Without a face it shows its number of sides. */
export function DieFace(die: Pick<Die, "sides"> & Partial<Die>): ReactNode {
  const { sides, face, fate, value, extra, dropped, score } = die;
  const text = fate && face ? signed(face) : shown(face ?? sides);
  const name = `d${fate ? "F" : sides}${face === undefined ? "" : ` ${renderDie({ ...die, face, extra: undefined })}`}`;
  const best = score === undefined ? face === sides : score > 0;
  return (
    <>
      <svg
        className={classes("die", best && "top", dropped && "dropped", text.length > 2 && "long")}
        viewBox="0 0 32 32"
        role="img"
        aria-label={name}
      >
        <path d={OUTLINES.get(fate ? 6 : sides) ?? ROUND} />
        <text x="16" y={sides === 4 ? 24 : 21.5}>
          {text}
        </text>
        {dropped && <path d="M4 28L28 4" />}
      </svg>
      {value !== undefined && !extra && `→${shown(value)}`}
    </>
  );
}
