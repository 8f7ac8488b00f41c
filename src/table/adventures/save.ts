import { Document, isScalar, isSeq, visit } from "yaml";
import type { Place } from "../../board/place.ts";
import { creatureData } from "../fights/creatures.ts";
import { personNamed } from "../pages/people.ts";
import type { GameMap, Group } from "../protocol/command.ts";
import { gameOf } from "../rules/rules.ts";
import type { TableState } from "../state/state.ts";
import type { Outline, OutlineMap, OutlineMember, Point } from "./outline.ts";

type PathOf = (picture: string) => string | undefined;

/** The table without what play has made: the players' characters and pages, and the recaps. */
export function asPrepared(state: TableState): TableState {
  const pages = Object.entries(state.pages).filter(([, { owner, night }]) => owner === null && !night);
  return { ...state, pages: Object.fromEntries(pages) };
}

export function mapPictures({ scenes, encounters }: TableState): string[] {
  return [...Object.values(scenes), ...Object.values(encounters)].flatMap(({ map }) => map?.picture?.id ?? []);
}

/** A table's scenes, encounters and unplayed characters, as the text of an `adventure.yaml`. */
export function outlineText(state: TableState, pathOf: PathOf): string {
  const actors = Object.values(state.actors).filter(({ seat }) => seat === null);
  const characters = actors.filter(({ kind }) => kind === "character").map(({ data }) => data);
  const standing = (id: string): OutlineMember[] =>
    actors
      .filter(({ kind, scene }) => kind === "creature" && scene === id)
      .map(({ data, stock, hidden, place }) =>
        memberOf(state, {
          who: { data: { ...data, name: stock ?? data.name } },
          side: "",
          hidden,
          place: place ?? undefined,
        }),
      );
  const scenes = uniquelyNamed(
    Object.entries(state.scenes)
      .map(([id, scene]) => ({ ...scene, creatures: standing(id) }))
      .filter(({ map, notes, creatures }) => map || notes || creatures.length > 0),
  );

  const outline: Outline = {
    name: state.name,
    characters: characters.length > 0 ? characters : undefined,
    scenes: Object.fromEntries(
      scenes.map(([name, { map, notes, isPicture, fog, range, entrance, walls, creatures }]) => [
        name,
        {
          ...mapKeys(map, pathOf),
          ...{ notes: notes || undefined, picture_only: isPicture || undefined, fog, range: range ?? undefined },
          entrance: entrance ? pointOf(entrance) : undefined,
          walls: Object.values(walls).map(({ kind, from, to }) => ({ [kind]: [pointOf(from), pointOf(to)] })),
          creatures,
        },
      ]),
    ),
    encounters: Object.fromEntries(
      uniquelyNamed(Object.values(state.encounters)).map(([name, { text, map, groups }]) => {
        const [scene] = scenes.find(([, it]) => map?.picture && it.map?.picture?.id === map.picture.id) ?? [];
        const foes = groups.filter(({ who }) => !("actor" in who));
        const sides = foes.map(({ side }) => [
          side,
          foes.filter((it) => it.side === side).map((it) => memberOf(state, it)),
        ]);
        return [
          name,
          { text, ...(scene === undefined ? mapKeys(map, pathOf) : { scene }), sides: Object.fromEntries(sides) },
        ];
      }),
    ),
  };
  const document = new Document(outline, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isSeq(item) || isScalar(item));
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 });
}

function uniquelyNamed<Item extends { readonly name: string }>(items: readonly Item[]): [string, Item][] {
  const named = new Map<string, Item>();
  for (const item of items) {
    let { name } = item;
    for (let copy = 2; named.has(name); copy++) name = `${item.name} ${copy}`;
    named.set(name, item);
  }
  return [...named];
}

function memberOf(state: TableState, { who, count = 1, hidden, place }: Group): OutlineMember {
  const rest = { count: count > 1 ? count : undefined, hidden: hidden || undefined, at: place && pointOf(place) };
  if ("creature" in who) return { creature: who.creature, ...rest };
  const sheet = "actor" in who ? {} : "data" in who ? who.data : creatureData(gameOf(state.rules), who);
  if (typeof sheet === "string") return { sheet: { name: "name" in who ? who.name : "" }, ...rest };
  return count === 1 && personNamed(state, sheet.name) ? { person: String(sheet.name), ...rest } : { sheet, ...rest };
}

function mapKeys(map: GameMap | null, pathOf: PathOf): OutlineMap {
  if (!map) return {};
  const { width, height, square, picture } = map;
  const path = picture ? pathOf(picture.id) : undefined;
  return {
    size: [width, height],
    square,
    ...(picture && path && { picture: path, picture_at: [picture.x, picture.y], pixels_per_unit: picture.scale }),
  };
}

function pointOf({ x, y }: Place): Point {
  return [Number((x + 0.5).toFixed(6)), Number((y + 0.5).toFixed(6))];
}
