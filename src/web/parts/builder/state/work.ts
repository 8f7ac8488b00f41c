import { useEffect, useMemo, useRef } from "react";
import type { DataMap } from "../../../../game/document/data.ts";
import type { Game } from "../../../../game/model/game.ts";
import type { Terms } from "../../../../table/sheets/advance/access.ts";
import { type BuilderChoice, choicesText, choiceText } from "../../../../table/sheets/advance/choice.ts";
import { withChoice } from "../../../../table/sheets/advance/choice-list.ts";
import { type Advanced, makeChoice, makeChoices } from "../../../../table/sheets/advance/make-choice.ts";
import { patchBetween, patched } from "../../../../table/state/patch.ts";
import { toast } from "../../../ui/overlays/toast.tsx";
import { orFault, safely } from "../../context/safely.ts";
import type { BuilderState } from "./context.ts";
import type { BuilderProgress } from "./progress.ts";

type Work = Advanced & Pick<BuilderState, "choices" | "choose" | "change" | "replace">;

/**
 * The sheet in the builder, and the ways to change it. A new character is kept whole, since nobody else can touch it.
 * For one in play only the choices are kept, and they are made again whenever the live sheet changes.
 * Gives nothing if the rules cannot work the sheet out.
 */
export function useWork(
  game: Game,
  terms: Terms,
  isNew: boolean,
  { edits, choices: drafted }: BuilderProgress,
  update: (change: Partial<BuilderProgress>) => void,
): Work | undefined {
  const work = useMemo(
    () => safely(() => makeChoices(game, drafted, isNew ? { ...terms, saved: patched({}, edits) } : terms)),
    [game, terms, isNew, edits, drafted],
  );
  // A roll at a table takes a while, and must land on the sheet as it is by then.
  const latest = useRef(work);
  useEffect(() => {
    latest.current = work;
  });
  if (!work) return undefined;
  const { ledger, misfits } = work;
  const choices = drafted.filter((choice) => !misfits.some((misfit) => misfit.choice === choice));
  const replace = (data: DataMap): void => update({ edits: patchBetween({}, data) });

  function makeNow(choice: BuilderChoice): string | undefined {
    const made = makeChoice(latest.current?.ledger ?? ledger, choice, terms);
    if (typeof made === "string") return made;
    latest.current = { ledger: made, misfits };
    replace(made.save());
    return undefined;
  }

  function addToDraft(choice: BuilderChoice): string | undefined {
    const next = withChoice(choices, choice, terms.open);
    const unfit = makeChoices(game, next, terms).misfits;
    const refused = unfit.find((misfit) => !choices.includes(misfit.choice));
    if (refused) return refused.reason;
    const lost = unfit.map((misfit) => misfit.choice);
    const named = lost.filter(({ kind }) => kind !== "set").map((each) => choiceText(each, ledger.actor));
    if (named.length > 0) toast(`That also takes back what rested on it: ${choicesText(named)}.`);
    update({ choices: [...next.filter((each) => !lost.includes(each)), ...misfits.map((misfit) => misfit.choice)] });
    return undefined;
  }

  return {
    ...{ ledger, misfits, choices, replace },
    choose(choice) {
      const refusal = orFault(() => (isNew ? makeNow(choice) : addToDraft(choice)));
      return refusal instanceof Error ? refusal.message : refusal;
    },
    change(edit) {
      const current = latest.current?.ledger ?? ledger;
      const fault = orFault(() => edit(current));
      if (fault instanceof Error) toast(fault.message, { tone: "bad" });
      else replace(current.save());
    },
  };
}
