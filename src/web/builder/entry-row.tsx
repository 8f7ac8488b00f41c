import { type ComponentProps, type ReactNode, useState } from "react";
import { ownFields } from "../../character/choices.ts";
import type { Quote } from "../../character/ledger.ts";
import { boughtFields } from "../../character/purchase.ts";
import type { Purchase } from "../../game/building.ts";
import type { Field } from "../../game/field.ts";
import type { Thing } from "../../rules/thing.ts";
import { isBlank, reading } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { shown } from "../ui/format.ts";
import { Tag } from "../ui/notice.tsx";
import { chooseOrToast, mayUndo } from "./choosing.ts";
import { useBench } from "./context.ts";
import { OwnFields } from "./own-fields.tsx";
import { ScoreField } from "./scores.tsx";

/** Whether an entry is any more than blank, by a purchase or from the start. */
export function isTaken(thing: Thing): boolean {
  return boughtFields(thing.owner.game, thing.shape).some((field) => standsOut(thing, field));
}

/** One entry with all that can be bought for it. What raises its number is a plus; the rest go by name. */
export function EntryRow({ thing }: { thing: Thing }): ReactNode {
  const bench = useBench();
  const { ledger, isNew, choose } = bench;
  const [refused, setRefused] = useState<Purchase>();
  const { shape, name, entry } = thing;
  const { main } = shape;
  const raises = (purchase: Purchase): boolean => purchase.sets.some(({ field }) => field === main);
  const quotes = safely(() => ledger.quotes(thing)) ?? [];
  const ways = quotes.filter(({ purchase }) => raises(purchase));
  // A game lists the ways of making a character before those of advancing one.
  const raise = ways.find(({ refusal }) => !refusal) ?? ways.at(isNew ? 0 : -1);
  const bought = boughtFields(thing.owner.game, shape);
  const last = ledger.lastFor(thing);
  const reason = quotes.find(({ purchase }) => purchase === refused)?.refusal;
  const isOwn = shape.kind === "group" && !entry;
  const isBought = last !== undefined || ledger.account.unreached.has(thing);
  const takeBack = { kind: "takeBack", thing: thing.path, purchase: last?.purchase.key } as const;

  function buy(purchase: Purchase): void {
    setRefused(choose({ kind: "buy", thing: thing.path, purchase: purchase.key }) ? purchase : undefined);
  }

  const buying = (quote: Quote): ComponentProps<"button"> => ({
    "aria-label": `${quote.purchase.label}: ${name}, ${priceText(quote)}`,
    "aria-disabled": quote.refusal !== undefined,
    title: quote.refusal ?? `${quote.purchase.label}: ${priceText(quote)}`,
    onClick: () => buy(quote.purchase),
  });

  return (
    <li className={classes(isTaken(thing) && "taken")}>
      <div className="row nowrap">
        <div className="grow">
          <p className="row builder-name">
            <b>{name}</b>
            {bought
              .filter((field) => field !== main && standsOut(thing, field))
              .map((field) => (
                <Tag key={field.key} tone="accent">
                  {field.type.kind !== "text" && field.label} {field.type.kind !== "flag" && reading(thing, field)}
                </Tag>
              ))}
          </p>
          {shape.kind === "group" && thing.text && <p className="hint">{thing.text}</p>}
          {quotes
            .filter(({ purchase }) => !raises(purchase))
            .map((quote) => (
              <button key={quote.purchase.key} type="button" className="bare builder-offer" {...buying(quote)}>
                {quote.purchase.label} <span className="muted">({amountText(quote)})</span>
              </button>
            ))}
        </div>
        {main && ownFields(thing).includes(main) && <ScoreField thing={thing} />}
        {isOwn && !isBought ? (
          <IconButton
            icon="trash"
            label={`Remove ${name}`}
            onClick={() => chooseOrToast(bench, { kind: "removeEntry", group: shape.key, name })}
          />
        ) : (
          bought.length > 0 && (
            <IconButton
              kind="plain"
              icon={last && !raises(last.purchase) ? "undo" : "minus"}
              label={`Take back ${last ? `${last.purchase.label}: ` : ""}${name}`}
              disabled={!isBought || !mayUndo(bench, takeBack)}
              onClick={() => chooseOrToast(bench, takeBack)}
            />
          )
        )}
        {main && bought.includes(main) && (
          <>
            <b className="builder-number">{reading(thing, main)}</b>
            <Button
              icon="plus"
              className="square builder-plus"
              {...(raise ? buying(raise) : { disabled: true, "aria-label": `Raise ${name}` })}
            >
              {raise && amountText(raise) !== "1" && <small>{amountText(raise)}</small>}
            </Button>
          </>
        )}
      </div>
      {reason && (
        <p className="hint bad" role="alert">
          {reason}
        </p>
      )}
      {shape.kind === "group" && <OwnFields thing={thing} />}
    </li>
  );
}

/** The first of a field's choices is taken to be the ordinary one. */
function standsOut(thing: Thing, field: Field): boolean {
  return !isBlank(thing, field) && thing.get(field) !== field.choices[0]?.key;
}

function amountText({ costs }: Quote): string {
  return costs.map(({ amount }) => shown(amount)).join(" + ") || "free";
}

function priceText({ costs }: Quote): string {
  return costs.map(({ amount, budget }) => `${shown(amount)} of ${budget.label.toLowerCase()}`).join(" and ") || "free";
}
