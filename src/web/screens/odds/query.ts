import { useEffect, useState } from "react";
import { CHANCE_MODES, type ChanceMode } from "../../../odds/statistics.ts";
import { hrefOf } from "../../ui/browser/address.ts";

export const MOST_FORMULAS = 6;
export const CHART_STYLES = ["curves", "bars"] as const;
export type ChartStyle = (typeof CHART_STYLES)[number];

/** All that the screen was asked, which is also all that its link holds. */
export interface OddsQuery {
  readonly formulas: readonly string[];
  readonly view: ChanceMode;
  readonly shape: ChartStyle;
  /** A game's id, or "" for plain dice. */
  readonly game: string;
}

const OPENING = ["3d6", "4d6kh3"];
/** Safari refuses to change the address as often as someone types. */
const ADDRESS_DELAY = 400;

/** It goes in the fragment, which has no limit on length and is never sent to the server. */
export function linkTo({ formulas, view, shape, game }: OddsQuery): string {
  const fields = new URLSearchParams(formulas.map((formula) => ["f", formula]));
  if (view !== "exactly") fields.set("view", view);
  if (shape !== "curves") fields.set("shape", shape);
  if (game !== "") fields.set("game", game);
  return `${location.origin}${hrefOf("/odds")}#${fields}`;
}

function fromAddress(): OddsQuery {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    formulas: fields.has("f") ? fields.getAll("f").slice(0, MOST_FORMULAS) : OPENING,
    view: CHANCE_MODES.find((view) => view === fields.get("view")) ?? "exactly",
    shape: CHART_STYLES.find((shape) => shape === fields.get("shape")) ?? "curves",
    game: fields.get("game") ?? "",
  };
}

/** The question, kept in step with the address. */
export function useOddsQuery(): [OddsQuery, (change: Partial<OddsQuery>) => void] {
  const [query, setQuestion] = useState(fromAddress);
  useEffect(() => {
    const follow = (): void => setQuestion(fromAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", linkTo(query)), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [query]);
  return [query, (change) => setQuestion((before) => ({ ...before, ...change }))];
}
