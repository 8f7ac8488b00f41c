import { wall } from "../../board/support.ts";
import { beast, dinosaurs } from "../support.ts";

export const KEEP = { width: 20, height: 10, square: 1, picture: null };
export const DOOR = { x: 9.5, y: 2 };

/** Two rooms side by side, with a door between them near the top. */
export const twoRooms = (kind = "shut") => [
  wall(9.5, -0.5, 9.5, 1.5),
  wall(9.5, 1.5, 9.5, 2.5, kind),
  wall(9.5, 2.5, 9.5, 9.5),
];

export const beastAt = (x, y, more = {}) => ({ who: beast(), side: "Wild", place: { x, y }, ...more });

/** Ana at 9, 2, beside the door, and Bo at 2, 8, in the left room of a scene that is on the table. */
export function keep(settings = {}) {
  const { evening, ana, bo } = dinosaurs();
  const first = evening.table.state.scene;
  const [scene] = evening.do("gm", {
    type: "scene.add",
    name: "Keep",
    map: KEEP,
    walls: twoRooms(),
    fog: "sight",
    ...settings,
  });
  evening.do("gm", { type: "scene.bring", scene, at: { x: 9, y: 2 } });
  evening.do("gm", { type: "map.place", actor: bo, to: { x: 2, y: 8 } });
  const placeOf = (actor) => evening.table.state.actors[actor].place;
  const names = (seat) =>
    Object.values(evening.view(seat).actors)
      .map(({ name }) => name)
      .sort();
  return { evening, ana, bo, scene, first, placeOf, names };
}
