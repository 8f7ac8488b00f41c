import { cellsOf } from "../../../board/fog/cells.ts";
import { painted } from "../../../board/fog/region.ts";
import { cellsInside } from "../../../board/fog/shapes.ts";
import { roundedPlace } from "../../../board/walls/editing.ts";
import { LIMITS } from "../../limits.ts";
import { sceneIn } from "../../scenes/travel.ts";
import { find } from "../../state/state.ts";
import type { Handlers } from "../../transaction.ts";
import { NO_MAP } from "../fights/map.ts";

const DRAWN = { pen: "a line", text: "some text", ruler: "a ruler", circle: "a circle" };

export const MARK_HANDLERS: Handlers<"fog.paint" | "drawing.add" | "drawing.remove"> = {
  "fog.paint"(transaction, { scene, reveals, shape }) {
    const { map, fog, explored } = sceneIn(transaction);
    if (!map) return NO_MAP;
    const cells = cellsOf(map);
    // Covering part of a map that has no fog leaves the rest in view.
    const before =
      fog === "none" && !reveals ? painted({}, cellsInside(cells, { kind: "all", points: [] }), true) : explored;
    transaction.assign(["scenes", scene], {
      fog: fog === "none" ? "hand" : fog,
      explored: painted(before, cellsInside(cells, shape), reveals),
    });
    transaction.sayToGm(`${shape.kind === "all" ? "All" : "Part"} of the map is ${reveals ? "revealed" : "covered"}`);
    return undefined;
  },

  "drawing.add"(transaction, { scene, kind, points, text = "" }) {
    const { map, drawings } = sceneIn(transaction);
    if (!map) return NO_MAP;
    if (kind === "text" && text === "") return "Type the text first.";
    // Each seat has its own limit, since a shared one would tell players how much the GM has drawn under the fog.
    const { id: seat, name } = transaction.sender;
    if (Object.values(drawings).filter((it) => it.seat === seat).length >= LIMITS.drawings) {
      return `Each seat can have ${LIMITS.drawings} drawings in a scene. Erase some first.`;
    }
    transaction.set(["scenes", scene, "drawings", transaction.replay.mint()], {
      kind,
      points: points.map(roundedPlace),
      text,
      seat,
    });
    transaction.sayToGm(`${name} draws ${DRAWN[kind]}`);
    return undefined;
  },

  "drawing.remove"(transaction, { scene, drawings }) {
    const { sender, isGm } = transaction;
    const all = sceneIn(transaction).drawings;
    const erased = drawings.filter((id) => find(all, id) && (isGm || all[id]?.seat === sender.id));
    if (erased.length === 0) return isGm ? "That has been erased already." : "You can erase only what you drew.";
    for (const id of erased) transaction.set(["scenes", scene, "drawings", id]);
    transaction.sayToGm(`${sender.name} erases ${erased.length === 1 ? "a drawing" : `${erased.length} drawings`}`);
    return undefined;
  },
};
