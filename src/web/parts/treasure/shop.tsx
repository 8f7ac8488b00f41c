import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import { priceOf, wareNamed, wares } from "../../../character/gear.ts";
import { nameKey } from "../../../formula/suggest.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { LIMITS } from "../../../table/limits.ts";
import type { CommandOf } from "../../../table/protocol/command.ts";
import type { Shop } from "../../../table/treasure/treasure.ts";
import { carriedLists, moneyText, offerFor } from "../../../table/treasure/treasure.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Checkbox } from "../../ui/controls/choice.tsx";
import { NumberField, TextField } from "../../ui/controls/field.tsx";
import { Tag } from "../../ui/display/notice.tsx";
import { Section } from "../../ui/display/page.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { belongingsOf } from "./belongings.ts";
import { About, useSteadyRows } from "./rows.tsx";

const priceText = (price: readonly { track: Field; amount: number }[]): string =>
  price.map(({ track, amount }) => moneyText(track, amount)).join(" and ");

/** A shop with more wares than fit on a phone's screen can be searched. */
const FEW_WARES = 8;

const matching = (query: string) => (ware: { name: string }) => nameKey(ware.name).includes(nameKey(query.trim()));

export default function ShopTab({ actor }: { actor: Actor | undefined }): ReactNode {
  const { view, game, isGm, send } = useTable();
  const { shop } = view;
  const anyone = useMemo(() => loadActor(game, "", {}), [game]);
  const [query, setQuery] = useState("");
  if (!shop) return <NewShop anyone={anyone} />;
  const forSale = Object.entries(shop.wares);

  return (
    <div className="stack">
      {forSale.length > FEW_WARES && (
        <TextField
          label="Search the shop"
          hideLabel
          type="search"
          placeholder="Search"
          value={query}
          onChange={setQuery}
        />
      )}
      <ul className="ruled treasure-wares" aria-label="For sale">
        {forSale
          .filter(([, ware]) => matching(query)(ware))
          .map(([ware, { list, name, stock }]) => {
            const field = game.vocabulary.character.member(list);
            const thing = field && wareNamed(actor ?? anyone, field, name);
            return (
              <li key={ware}>
                <span className="grow">
                  {name} {stock !== undefined && <Tag>{stock === 0 ? "Sold out" : `${stock} left`}</Tag>}
                  <About thing={thing} />
                </span>
                <span className="muted">{thing && safely(() => priceText(priceOf(thing)))}</span>
                {actor && (
                  <Button
                    small
                    aria-label={`Buy ${name}`}
                    disabled={stock === 0}
                    onClick={() => send({ type: "shop.buy", actor: actor.id, ware })}
                  >
                    Buy
                  </Button>
                )}
              </li>
            );
          })}
      </ul>
      {actor && <Offers key={actor.id} actor={actor} shop={shop} query={query} />}
      {isGm && <Button onClick={() => send({ type: "shop.close" })}>Close the shop</Button>}
    </div>
  );
}

/** What the shop would pay for a character's things. */
function Offers({ actor, shop, query }: { actor: Actor; shop: Shop; query: string }): ReactNode {
  const { send } = useTable();
  const offers = belongingsOf(actor)
    .map((it) => ({ ...it, offer: safely(() => offerFor(it.thing, it.list, shop)) ?? [] }))
    .filter(({ offer }) => offer.length > 0);
  const rows = useSteadyRows(offers.map((it) => [`${it.held.list}/${it.held.item}`, it] as const)).filter(({ row }) =>
    matching(query)(row.thing),
  );
  if (rows.length === 0) return null;
  return (
    <Section level={3} title="It will buy">
      <ul className="ruled">
        {rows.map(({ id, row: { held, label, offer }, isGone }) => (
          <li key={id}>
            <span className={classes("grow", isGone && "treasure-gone")}>{label}</span>
            <span className="muted">{priceText(offer)}</span>
            <Button
              small
              disabled={isGone}
              aria-label={`Sell ${held.named}`}
              onClick={() => send({ type: "shop.sell", ...held })}
            >
              Sell
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

type Ware = CommandOf<"shop.open">["wares"][number];

/** The GM picks what is for sale from the game's lists. */
function NewShop({ anyone }: { anyone: Actor }): ReactNode {
  const { game, send } = useTable();
  const [name, setName] = useState("The market");
  const [percent, setPercent] = useState(50);
  const [query, setQuery] = useState("");
  const [picked, setPicked] = useState<readonly Ware[]>([]);
  const all = useMemo(
    () =>
      // Two lists of one kind of thing, such as what is worn and what is packed, have the same wares.
      carriedLists(game)
        .filter((list, _, lists) => lists.find(({ of }) => of === list.of) === list)
        .flatMap((list) => wares(anyone, list).map((thing) => ({ list: list.key, name: thing.name, thing }))),
    [game, anyone],
  );
  if (all.length === 0) return <p className="hint">This game lists nothing that could be sold.</p>;
  const listed = all.filter(matching(query));
  const isLike = (one: Ware) => (other: Ware) => one.list === other.list && one.name === other.name;
  const without = (ware: Ware): Ware[] => picked.filter((it) => !isLike(ware)(it));
  const stock = (ware: Ware, count?: number): void =>
    setPicked(picked.map((it) => (it === ware ? { ...ware, stock: count } : it)));
  const pickAll = (): void =>
    setPicked([
      ...picked,
      ...listed.filter((it) => !picked.some(isLike(it))).map(({ list, name }) => ({ list, name })),
    ]);
  return (
    <div className="stack">
      <div className="row bottom">
        <TextField label="Name" className="grow" maxLength={LIMITS.name} value={name} onChange={setName} />
        <NumberField label="Buys at % of the price" min={0} max={100} step={10} value={percent} onChange={setPercent} />
      </div>
      <div className="row bottom">
        <TextField
          label="What it sells"
          type="search"
          placeholder="Filter"
          className="grow"
          value={query}
          onChange={setQuery}
        />
        <Button onClick={pickAll}>All of these</Button>
        <Button kind="primary" onClick={() => send({ type: "shop.open", name, pays: percent / 100, wares: picked })}>
          Open the shop
        </Button>
      </div>
      <ul className="ruled">
        {listed.map(({ thing, ...ware }) => {
          const chosen = picked.find(isLike(ware));
          return (
            <li key={`${ware.list}/${ware.name}`}>
              <Checkbox
                label={ware.name}
                className="grow"
                checked={!!chosen}
                onChange={(on) => setPicked(on ? [...picked, ware] : without(ware))}
              />
              {chosen && (
                <NumberField
                  label={`Stock of ${ware.name}`}
                  hideLabel
                  bare
                  min={0}
                  placeholder="Stock"
                  value={chosen.stock}
                  onChange={(count) => stock(chosen, count)}
                  onClear={() => stock(chosen)}
                />
              )}
              <span className="muted">{safely(() => priceText(priceOf(thing)))}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
