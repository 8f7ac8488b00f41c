import { type ReactNode, useState } from "react";
import { type Piece, piecesOf } from "../../../formula/explain/render.ts";
import type { Die, Term } from "../../../formula/explain/term.ts";
import { shown, signed } from "../../../rulebook/format.ts";
import { DieFace } from "./die.tsx";
import { joined } from "./list.tsx";

const DICE_SHOWN = 60;

/**
 * How a value came about, with each die shown. A part with a working of its own opens underneath.
 * `zeros` asks for all of it: the terms that add nothing, and what is behind a lone part.
 */
export function Working({ term, zeros }: { term: Term; zeros?: boolean }): ReactNode {
  const pieces = piecesOf(withSecretsMarked({ ...term, label: undefined }), { zeros });
  const [only] = pieces;
  const saysLittle = zeros && pieces.length === 1 && typeof only === "object" && !only.dice && !!only.parts?.length;
  const [open, setOpen] = useState(saysLittle ? 0 : undefined);
  const opened = open === undefined ? undefined : pieces[open];

  function draw(piece: Piece, index: number): ReactNode {
    if (typeof piece === "string") return piece.replace(/(?<!\p{L})-/gu, "−");
    if (piece.dice) return <span data-color={piece.pool?.color}>{pool(piece.dice, piece.notation ?? "")}</span>;
    const value = piece.signed && typeof piece.value === "number" ? signed(piece.value) : shown(piece.value);
    const labeled = (
      <>
        {piece.label}&nbsp;<b>{value}</b>
      </>
    );
    if (!piece.parts?.length) return labeled;
    return (
      <button
        type="button"
        className="bare"
        aria-expanded={open === index}
        onClick={() => setOpen(open === index ? undefined : index)}
      >
        {labeled}
      </button>
    );
  }

  return (
    <span className="working">
      {joined(pieces.map(draw))}
      {typeof opened === "object" && <Working key={open} term={opened} zeros={zeros} />}
    </span>
  );
}

export function hasDice({ dice, parts }: Term): boolean {
  return dice !== undefined || (parts?.some(hasDice) ?? false);
}

/** The dice's shapes say what was rolled, so the notation is given only where it says more. */
function pool(dice: readonly Die[], notation: string): ReactNode {
  const faces = dice
    .slice(0, DICE_SHOWN)
    .flatMap((die) => [die, ...(die.extra ?? []).map((face) => ({ ...die, face, value: undefined }))]);
  return (
    <>
      {(dice.length === 0 || !/^\d*d(4|6|8|10|12|20)!?$/.test(notation)) && `${notation} `}
      {joined(
        faces.map((die) => <DieFace {...die} />),
        "\u200a",
      )}
      {dice.length > DICE_SHOWN && ` and ${dice.length - DICE_SHOWN} more`}
    </>
  );
}

/** A number that this seat may not know comes as nothing. */
function withSecretsMarked(term: Term): Term {
  return term.value === null ? { ...term, value: "?", parts: term.parts?.map(withSecretsMarked) } : term;
}
