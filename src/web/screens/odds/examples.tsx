import type { ReactNode } from "react";

const EXAMPLES = [
  ["2d20kh1", "keep the highest"],
  ["4d6dl1", "drop the lowest"],
  ["3d6!", "a top face rolls another die"],
  ["2d6ro<=2", "reroll 1s and 2s once"],
  ["6d10>=8", "count the dice that show 8 or more"],
  ["d20 + 5 >= 15", "with spaces, compare the total"],
  ["{d8!, d6!}kh1", "the better of two rolls"],
  ["4dF", "Fate dice"],
  ["d66", "one d6 for tens and one for units"],
  ["let a = d20 in if a = 20 then 2d8 else d8", "name a roll"],
] as const;

export function Examples({ onPick }: { onPick: (formula: string) => void }): ReactNode {
  return (
    <details className="odds-examples">
      <summary className="label">What you can type</summary>
      <ul className="ruled">
        {EXAMPLES.map(([formula, meaning]) => (
          <li key={formula}>
            <button type="button" className="bare" onClick={() => onPick(formula)}>
              <span className="mono accent">{formula}</span> <span className="hint">{meaning}</span>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
