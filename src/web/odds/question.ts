import { useEffect, useState } from "react";
import { VIEWS, type View } from "../../odds/statistics.ts";

export const MOST_FORMULAS = 6;
export const SHAPES = ["curves", "bars"] as const;
export type Shape = (typeof SHAPES)[number];

/** All that the screen was asked, which is also all that its link holds. */
export interface Question {
  readonly formulas: readonly string[];
  readonly view: View;
  readonly shape: Shape;
  /** A game's id, or "" for plain dice. */
  readonly game: string;
}

const OPENING = ["3d6", "4d6kh3"];
/** Safari refuses to change the address as often as someone types. */
const ADDRESS_DELAY = 400;

/** It goes in the fragment, which has no limit on length and is never sent to the server. */
export function linkTo({ formulas, view, shape, game }: Question): string {
  const fields = new URLSearchParams(formulas.map((formula) => ["f", formula]));
  if (view !== "exactly") fields.set("view", view);
  if (shape !== "curves") fields.set("shape", shape);
  if (game !== "") fields.set("game", game);
  return `${location.origin}${location.pathname}#${fields}`;
}

function fromAddress(): Question {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    formulas: fields.has("f") ? fields.getAll("f").slice(0, MOST_FORMULAS) : OPENING,
    view: VIEWS.find((view) => view === fields.get("view")) ?? "exactly",
    shape: SHAPES.find((shape) => shape === fields.get("shape")) ?? "curves",
    game: fields.get("game") ?? "",
  };
}

/** The question, kept in step with the address. */
export function useQuestion(): [Question, (change: Partial<Question>) => void] {
  const [question, setQuestion] = useState(fromAddress);
  useEffect(() => {
    const follow = (): void => setQuestion(fromAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", linkTo(question)), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [question]);
  return [question, (change) => setQuestion((before) => ({ ...before, ...change }))];
}
