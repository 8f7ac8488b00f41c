import { type ComponentProps, type ReactNode, useState } from "react";
import { ownFields } from "../../../../character/choices.ts";
import type { Quote } from "../../../../character/points/ledger.ts";
import { boughtFields } from "../../../../character/points/purchase.ts";
import type { Purchase } from "../../../../game/model/building.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { shown } from "../../../../rulebook/format.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { classes } from "../../../ui/browser/classes.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Tag } from "../../../ui/display/notice.tsx";
import { safely } from "../../context/safely.ts";
import { isBlank, reading } from "../../sheet/fields/reading.ts";
import { chooseOrToast, mayUndo } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";
import { OwnFields } from "./own-fields.tsx";
import { ScoreField } from "./scores.tsx";

/** Whether an entry is any more than blank, by a purchase or from the start. */
export function isTaken(instance: Instance): boolean {
  return boughtFields(instance.owner.game, instance.entityType).some((field) => standsOut(instance, field));
}

/** One entry with all that can be bought for it. What raises its number is a plus; the rest go by name. */
export function EntryRow({ instance }: { instance: Instance }): ReactNode {
  const builder = useBuilder();
  const { ledger, isNew, choose } = builder;
  const [refused, setRefused] = useState<Purchase>();
  const { entityType, name, entry } = instance;
  const { main } = entityType;
  const raises = (purchase: Purchase): boolean => purchase.sets.some(({ field }) => field === main);
  const quotes = safely(() => ledger.quotes(instance)) ?? [];
  const ways = quotes.filter(({ purchase }) => raises(purchase));
  // If none is allowed, a new character gets the first and others the last, as games list creation first.
  const raise = ways.find(({ refusal }) => !refusal) ?? ways.at(isNew ? 0 : -1);
  const bought = boughtFields(instance.owner.game, entityType);
  const last = ledger.lastFor(instance);
  const reason = quotes.find(({ purchase }) => purchase === refused)?.refusal;
  const isOwn = entityType.kind === "group" && !entry;
  const isBought = last !== undefined || ledger.account.unreached.has(instance);
  const takeBack = { kind: "takeBack", thing: instance.path, purchase: last?.purchase.key } as const;

  function buy(purchase: Purchase): void {
    setRefused(choose({ kind: "buy", thing: instance.path, purchase: purchase.key }) ? purchase : undefined);
  }

  const buying = (quote: Quote): ComponentProps<"button"> => ({
    "aria-label": `${quote.purchase.label}: ${name}, ${priceText(quote)}`,
    "aria-disabled": quote.refusal !== undefined,
    title: quote.refusal ?? `${quote.purchase.label}: ${priceText(quote)}`,
    onClick: () => buy(quote.purchase),
  });

  return (
    <li className={classes(isTaken(instance) && "taken")}>
      <div className="row nowrap">
        <div className="grow">
          <p className="row builder-name">
            <b>{name}</b>
            {bought
              .filter((field) => field !== main && standsOut(instance, field))
              .map((field) => (
                <Tag key={field.key} tone="accent">
                  {field.type.kind !== "text" && field.label} {field.type.kind !== "flag" && reading(instance, field)}
                </Tag>
              ))}
          </p>
          {entityType.kind === "group" && instance.text && <p className="hint">{instance.text}</p>}
          {quotes
            .filter(({ purchase }) => !raises(purchase))
            .map((quote) => (
              <button key={quote.purchase.key} type="button" className="bare builder-offer" {...buying(quote)}>
                {quote.purchase.label} <span className="muted">({amountText(quote)})</span>
              </button>
            ))}
        </div>
        {main && ownFields(instance).includes(main) && <ScoreField instance={instance} />}
        {isOwn && !isBought ? (
          <IconButton
            icon="trash"
            label={`Remove ${name}`}
            onClick={() => chooseOrToast(builder, { kind: "removeEntry", group: entityType.key, name })}
          />
        ) : (
          bought.length > 0 && (
            <IconButton
              kind="plain"
              icon={last && !raises(last.purchase) ? "undo" : "minus"}
              label={`Take back ${last ? `${last.purchase.label}: ` : ""}${name}`}
              disabled={!isBought || !mayUndo(builder, takeBack)}
              onClick={() => chooseOrToast(builder, takeBack)}
            />
          )
        )}
        {main && bought.includes(main) && (
          <>
            <b className="builder-number">{reading(instance, main)}</b>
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
      {entityType.kind === "group" && <OwnFields instance={instance} />}
    </li>
  );
}

/** The first of a field's choices is taken to be the ordinary one. */
function standsOut(instance: Instance, field: Field): boolean {
  return !isBlank(instance, field) && instance.get(field) !== field.choices[0]?.key;
}

function amountText({ costs }: Quote): string {
  return costs.map(({ amount }) => shown(amount)).join(" + ") || "free";
}

function priceText({ costs }: Quote): string {
  return costs.map(({ amount, budget }) => `${shown(amount)} of ${budget.label.toLowerCase()}`).join(" and ") || "free";
}
