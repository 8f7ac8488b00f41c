import { type ReactNode, useState } from "react";
import { canReach, closeIn } from "../../../board/approach.ts";
import type { Place } from "../../../board/place.ts";
import type { Fight } from "../../../combat/fight.ts";
import { costOfMove, reachOf } from "../../../combat/movement.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Actor, Offer } from "../../../rules/state/actor.ts";
import { lengthText, rangeOf } from "../../../rules/steps/action.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/display/fold.tsx";
import { Condition } from "../actors/condition.tsx";
import { type FilledAction, habitsOf, keepHabits, planOf, targetsOf } from "../actors/filled-action.ts";
import { oddsText, previewOf, remarksOf } from "../actors/forecast.ts";
import { likelyTarget } from "../actors/likely-target.ts";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { answersText, InputsForm } from "../inputs/inputs-form.tsx";
import { RollDialog } from "../rolls/roll-dialog.tsx";
import { Rule } from "../sheet/fields/rule.tsx";

interface ActionDialogProps {
  readonly fight: Fight;
  readonly offer: Offer;
  /** The target picked on the map. */
  readonly aimed: string | undefined;
  readonly onClose: () => void;
}

const FIRST_DISTANCE = 10;
/** In a crowd, only the nearest have their chances solved before they are picked. */
const MOST_SOLVED = 12;

/** Without a map, the distance that was last typed for each pair. */
const distances = new Map<string, number>();

export default function ActionDialog({ fight, offer, aimed, onClose }: ActionDialogProps): ReactNode {
  const table = useTable();
  const { view } = table;
  const { action, source } = offer;
  const { owner } = source;
  const [data, setData] = useState<DataMap>({});
  const [typed, setTyped] = useState<number>();
  const key = action.target?.key ?? "";
  const targets = targetsOf(fight, offer, view);
  const expected = fight.placed ? aimed : habitsOf(offer)[key];
  const target = targets.find(({ id }) => id === data[key]) ?? likelyTarget(fight, offer, targets, view, expected);

  const pairOf = (other: Actor): string => [owner.id, other.id].sort().join();
  const asksDistance = action.distance !== undefined && !fight.placed;
  const distanceTo = (other: Actor | undefined): number | undefined =>
    asksDistance ? (typed ?? (other && distances.get(pairOf(other))) ?? FIRST_DISTANCE) : undefined;
  const planAt = (other: Actor | undefined): FilledAction =>
    planOf(fight, offer, other ? { ...data, [key]: other.id } : data, distanceTo(other));
  const plan = planAt(target);
  const { distance } = plan.intent;
  const preview = previewOf(fight, plan);
  const asked = plan.questions.filter(({ input }) => input !== action.target);
  // What is used, such as a weapon, stays in sight, and so does any entry that has no usual answer.
  const things = asked.filter(
    ({ input }) => input.of?.kind === "list" || (input.of && !input.default && !input.optional),
  );
  const folded = asked.filter((question) => !things.includes(question));
  const outOfTurn = view.actors[owner.id]?.hidden ? undefined : fight.refuseTurn(owner);

  function close(): void {
    keepHabits(offer, plan.answers);
    if (plan.target && distance !== undefined) distances.set(pairOf(plan.target), distance);
    onClose();
  }

  function summary(other: Actor, index: number): string {
    const away = fight.placed && other !== owner ? fight.distance(owner, other) : undefined;
    const seen = other === plan.target ? preview : index < MOST_SOLVED ? previewOf(fight, planAt(other)) : undefined;
    const odds = seen?.odds === "unknown" ? "" : oddsText(seen);
    return [away !== undefined && lengthText(table, away), odds].filter(Boolean).join("\n");
  }

  return (
    <RollDialog
      title={`${owner.name}: ${action.label}`}
      verb={preview?.odds ? "Roll" : "Do it"}
      preview={{ odds: undefined, notes: [], ...preview, refusal: plan.refusal ?? preview?.refusal ?? outOfTurn }}
      command={{ type: "act", actor: owner.id, action: offer.id, inputs: { ...plan.answers, distance } }}
      onClose={close}
    >
      {action.target && (
        <fieldset className="field">
          <legend className="label">{action.target.label}</legend>
          <div className="fight-targets">
            {targets.map((other, index) => (
              <label key={other.id} className="toggle">
                <input
                  type="radio"
                  name="target"
                  checked={other === plan.target}
                  onChange={() => setData({ ...data, [key]: other.id })}
                />
                <span className="grow">
                  <b>{other.name}</b> <Condition id={other.id} brief />
                </span>{" "}
                <span className="hint numeric">{summary(other, index)}</span>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <CloseIn fight={fight} plan={plan} onSpent={close} />
      {distance !== undefined && (
        <NumberField label={`Distance: ${lengthText(table, distance)}`} min={0} value={distance} onChange={setTyped} />
      )}
      {remarksOf(preview, view) && <p className="accent">{remarksOf(preview, view)}</p>}
      <InputsForm questions={things} data={data} onChange={setData} />
      <Fold summary={answersText(folded)}>
        <InputsForm questions={folded} data={data} onChange={setData} />
        <Rule about={action.text ? action : { text: source.text, origin: undefined }} />
      </Fold>
    </RollDialog>
  );
}

/** Offers the move that brings a target into range, or else as near as it can be got. */
function CloseIn({ fight, plan, onSpent }: { fight: Fight; plan: FilledAction; onSpent: () => void }): ReactNode {
  const table = useTable();
  const { map } = table.view;
  const { owner } = plan.intent.offer.source;
  const [mover, target] = [fight.find(owner), plan.target && fight.find(plan.target)];
  const range = safely(() => rangeOf(fight, plan.intent));
  const away = target && fight.distance(owner, target.actor);
  const reach = safely(() => reachOf(fight, owner));
  if (!map || !mover || !target || !reach || range === undefined || !away) return null;
  const approach = { mover: mover.token, target: target.token, range };
  if (canReach(fight.board, approach)) return null;
  const within = (limit: number): { to: Place; length: number; arrives: boolean } | undefined => {
    const to = closeIn(fight.board, approach, limit);
    return to && { to, length: costOfMove(mover, to), arrives: canReach(fight.board, approach, to) };
  };
  const acting = within(reach.acting);
  const best = acting?.arrives ? acting : within(reach.farthest);
  if (!best || mover !== fight.active) return null;
  const length = lengthText(table, best.length);

  async function move({ currentTarget }: { currentTarget: HTMLButtonElement }): Promise<void> {
    const { form } = currentTarget;
    if (!best || !(await table.send({ type: "fight.move", actor: owner.id, to: best.to }))) return;
    if (best !== acting) onSpent();
    else requestAnimationFrame(() => form?.querySelector<HTMLElement>("[type=submit]")?.focus());
  }

  return (
    <Button icon="place" onClick={move}>
      {best === acting ? `Move ${length} into range` : `Move ${length} toward ${target.actor.name} instead`}
    </Button>
  );
}
