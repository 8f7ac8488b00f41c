import type { Place } from "../../../board/place.ts";
import { entrance } from "../../../board/placement.ts";
import { stand } from "../../fights/creatures.ts";
import type { Command } from "../../protocol/command.ts";
import { withMounts } from "../../scenes/mounts.ts";
import { isInParty, travelers, watchedScenes } from "../../scenes/party.ts";
import { newScene } from "../../scenes/scene.ts";
import { eyesIn } from "../../scenes/sighting.ts";
import { addScene, followTheParty, putOnTable, sceneIn, travel, turnTo } from "../../scenes/travel.ts";
import { sceneAt } from "../../state/scenes.ts";
import type { Handlers, Transaction } from "../../transaction.ts";
import { removeActor } from "../sheets/actors.ts";
import { keyedWalls } from "./walls.ts";

export const SCENE_HANDLERS: Handlers<Extract<Command["type"], `scene.${string}`>> = {
  "scene.add"(transaction, { name, map = null, walls = [], notes, fog, range, isPicture, entrance }) {
    const id = addScene(transaction, newScene(name, map));
    transaction.created.push(id);
    transaction.assign(["scenes", id], {
      notes,
      fog,
      range,
      isPicture,
      entrance,
      walls: map ? keyedWalls(transaction, map, walls) : {},
    });
    transaction.sayToGm(`The scene “${name}” is added`);
    return undefined;
  },

  "scene.set"(transaction, { scene, name, notes, fog, range, isPicture, entrance }) {
    transaction.assign(["scenes", scene], { name, notes, fog, range, isPicture, entrance });
    transaction.sayToGm(`The scene “${sceneIn(transaction).name}” is changed`);
    return undefined;
  },

  "scene.remove"(transaction, { scene }) {
    const { state } = transaction;
    if (watchedScenes(state).has(scene)) return "Bring the party and the shared screen to another scene first.";
    if (transaction.fight) return "End its fight first.";
    transaction.sayToGm(`The scene “${sceneIn(transaction).name}” is removed`);
    for (const [id, { kind, seat }] of Object.entries(sceneAt(state, scene).actors)) {
      // A character is never deleted with a scene. One that the players have not met stays hidden from them.
      if (kind === "creature" && seat === null) removeActor(transaction, id);
      else transaction.assign(["actors", id], { scene: state.scene, place: null, hidden: !isInParty(state, id) });
    }
    transaction.set(["scenes", scene]);
    return undefined;
  },

  "scene.view"(transaction) {
    turnTo(transaction, transaction.scene);
    return undefined;
  },

  "scene.bring"(transaction, { actors, at }) {
    const coming = withMounts(transaction.state, actors ?? travelers(transaction.state));
    for (const actor of coming) {
      const refusal = travel(transaction, actor);
      if (refusal !== undefined) return refusal;
    }
    const near = at ?? meetingPlace(transaction);
    for (const actor of coming) if (near && (at || !transaction.record(actor).place)) stand(transaction, actor, near);
    if (actors) followTheParty(transaction);
    else putOnTable(transaction);
    const who = actors ? actors.flatMap((actor) => [", ", { actor }]).slice(1) : ["The party"];
    transaction.sayToGm(...who, ` ${who.length > 1 ? "come" : "comes"} to “${sceneIn(transaction).name}”`);
    return undefined;
  },

  "scene.show"(transaction, { scene }) {
    transaction.set(["scene"], scene);
    transaction.sayToGm(`The shared screen shows “${sceneIn(transaction).name}”`);
    return undefined;
  },
};

/** Beside someone of the party. Where tokens explore, no other place is guessed, since it could be any room. */
function meetingPlace(transaction: Transaction): Place | undefined {
  const { map, fog, isPicture, entrance: given } = sceneIn(transaction);
  if (!map || isPicture) return undefined;
  return (
    eyesIn(transaction.state).get(transaction.scene)?.[0] ??
    given ??
    (fog === "sight" ? undefined : entrance(map, true))
  );
}
