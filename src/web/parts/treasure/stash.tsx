import type { ReactNode } from "react";
import { useId, useMemo, useState } from "react";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { loadActor } from "../../../rules/state/load.ts";
import type { Command } from "../../../table/protocol/command.ts";
import { carriedLists, moneyText, moneyTracks, thingText } from "../../../table/treasure/treasure.ts";
import type { View } from "../../../table/visibility/view.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { NumberField, TextField } from "../../ui/controls/field.tsx";
import { Section } from "../../ui/display/page.tsx";
import { useParty } from "../actors/pick-actors.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { belongingsOf } from "./belongings.ts";
import { About, useSteadyRows } from "./rows.tsx";

const THE_STASH = "stash";

export function StashTab({ actor }: { actor: Actor | undefined }): ReactNode {
  const { view, game, isGm, send } = useTable();
  const [typed, setTyped] = useState("");
  const things = useSteadyRows(Object.entries(view.stash.things));
  const hasFallen = Object.values(view.actors).some(
    ({ kind, condition }) => kind === "creature" && condition === "out",
  );
  const belongings = actor ? belongingsOf(actor) : [];
  const listId = useId();
  const add = async (): Promise<unknown> =>
    (await send({ type: "stash.add", things: typed.split(",").filter((it) => it.trim()) })) && setTyped("");
  return (
    <div className="stack">
      {isGm && hasFallen && (
        <Button kind="primary" icon="search" onClick={() => send({ type: "stash.search" })}>
          Search the fallen
        </Button>
      )}
      {things.length === 0 && <p className="hint">There are no things in the stash.</p>}
      <ul className="ruled treasure-wares" aria-label="In the stash">
        {things.map(({ id, row, isGone }) => (
          <Stashed key={id} id={id} stashed={row} isGone={isGone} actor={actor} />
        ))}
      </ul>
      {belongings.length > 0 && (
        <Select
          label="Put something in"
          value={undefined}
          choices={belongings.map(({ label }, index) => ({ value: String(index), label }))}
          onChange={(index) => {
            const { held } = belongings[Number(index)] ?? {};
            if (held) send({ type: "stash.put", ...held });
          }}
        />
      )}
      {isGm && (
        <div className="row bottom nowrap">
          <TextField
            label="Add to the stash"
            className="grow"
            list={listId}
            placeholder="2 torches, a silver ring"
            value={typed}
            onChange={setTyped}
          />
          <datalist id={listId}>
            {carriedLists(game).flatMap(({ of }) =>
              of?.entries.map(({ key, hidden }) => !hidden && <option key={key} value={key} />),
            )}
          </datalist>
          <Button disabled={typed.trim() === ""} onClick={add}>
            Add
          </Button>
        </div>
      )}
      {moneyTracks(game).map((track) => (
        <Money key={track.key} track={track} actor={actor} />
      ))}
    </div>
  );
}

interface StashedProps {
  readonly id: string;
  readonly stashed: View["stash"]["things"][string];
  readonly isGone: boolean;
  readonly actor: Actor | undefined;
}

function Stashed({ id, stashed: { list, item, count }, isGone, actor }: StashedProps): ReactNode {
  const { game, isGm, send } = useTable();
  const thing = useMemo(() => {
    const field = game.vocabulary.character.member(list);
    return (
      field &&
      safely(() =>
        loadActor(game, "", { [list]: { [id]: item } })
          .things(field)
          .find((it) => it.id === id),
      )
    );
  }, [game, list, id, item]);
  const take = (quantity: number): unknown =>
    actor && send({ type: "stash.take", actor: actor.id, thing: id, quantity });
  // A row keeps its buttons, so that its text wraps as it did and the rows below stay where they are.
  const [wasMany] = useState(count > 1);
  return (
    <li>
      <span className={classes("grow", isGone && "treasure-gone")}>
        {thingText(item.name, count)}
        {isGone && <span className="sr-only"> (gone)</span>}
        <About thing={thing} />
      </span>
      {actor && (wasMany || count > 1) && (
        <Button small kind="quiet" disabled={isGone} aria-label={`Take all ${item.name}`} onClick={() => take(count)}>
          Take all
        </Button>
      )}
      {actor && (
        <Button small disabled={isGone} aria-label={`Take ${item.name}`} onClick={() => take(1)}>
          Take
        </Button>
      )}
      {isGm && (
        <IconButton
          small
          icon="trash"
          disabled={isGone}
          label={`Leave ${item.name} behind`}
          onClick={() => send({ type: "stash.remove", thing: id })}
        />
      )}
    </li>
  );
}

function Money({ track, actor }: { track: Field; actor: Actor | undefined }): ReactNode {
  const { view, isGm, send } = useTable();
  const { characters, played } = useParty();
  const [amount, setAmount] = useState<number>();
  const [to, setTo] = useState(THE_STASH);
  const held = view.stash.money[track.key] ?? 0;
  const sharers = played.length > 0 ? played : characters;
  const others = characters
    .filter((id) => id !== actor?.id)
    .map((id) => ({ value: id, label: view.actors[id]?.name ?? "" }));
  const move = async (command: Command): Promise<unknown> => (await send(command)) && setAmount(undefined);
  const sum = { type: "money.give", track: track.key, amount: amount ?? 0 } as const;
  return (
    <Section level={3} title={track.label}>
      <div className="row">
        <p className="grow">The stash has {moneyText(track, held)}.</p>
        <Button
          small
          disabled={held < Math.max(1, sharers.length)}
          onClick={() => send({ type: "money.split", track: track.key, actors: sharers })}
        >
          Split it among {sharers.length}
        </Button>
      </div>
      <div className="row bottom">
        <NumberField
          label="Amount"
          bare
          min={0}
          value={amount}
          onChange={setAmount}
          onClear={() => setAmount(undefined)}
        />
        {actor && (
          <Button disabled={!amount} onClick={() => move({ ...sum, to: actor.id })}>
            Take from the stash
          </Button>
        )}
        {isGm && (
          <Button disabled={!amount} onClick={() => move({ type: "stash.add", things: [`${amount} ${track.key}`] })}>
            Add as treasure
          </Button>
        )}
      </div>
      {actor && (
        <div className="row bottom nowrap">
          <Select
            label={`Or from ${actor.name} to`}
            className="grow"
            value={to}
            choices={[{ value: THE_STASH, label: "The stash" }, ...others]}
            onChange={setTo}
          />
          <Button
            disabled={!amount}
            onClick={() => move({ ...sum, actor: actor.id, to: to === THE_STASH ? undefined : to })}
          >
            Give
          </Button>
        </div>
      )}
    </Section>
  );
}
