import type { Command } from "./protocol/command.ts";
import { scenesOpenTo } from "./scenes/party.ts";
import { isListedIn, isUnseen } from "./scenes/sighting.ts";
import { find, isPlayedBy, nameOf, type TableState } from "./state/state.ts";
import type { Sender } from "./transaction.ts";

/** What a player may send. Anything that is not listed is for the GM alone. */
const FOR_PLAYERS: ReadonlySet<Command["type"]> = new Set([
  "roll",
  "check",
  "method.roll",
  "act",
  "table.draw",
  "call.roll",
  "call.pass",
  "pending.dice",
  "pending.correct",
  "pending.rest",
  "pending.area",
  "pending.choose",
  "pending.cancel",
  "character.add",
  "character.advance",
  "character.claim",
  "actor.edit",
  "actor.adjust",
  "actor.token",
  "gear.add",
  "gear.drop",
  "gear.equip",
  "gear.give",
  "effect.add",
  "effect.remove",
  "fight.flee",
  "fight.next",
  "fight.wait",
  "fight.move",
  "map.ping",
  "scene.view",
  "door.use",
  "drawing.add",
  "drawing.remove",
  "page.add",
  "page.write",
  "page.set",
  "page.show",
  "page.hide",
  "page.remove",
  "stash.put",
  "stash.take",
  "money.give",
  "money.split",
  "shop.buy",
  "shop.sell",
  "chat",
  "seat.set",
  "seat.habit",
]);

/** The refusal for both a hidden actor and one that does not exist, so that a player cannot tell them apart. */
export const NOBODY = "That character is no longer at the table.";

const NO_SCENE = "That scene has been removed.";

/** Why a seat may not give a command, whatever the rules of the game say. */
export function forbidden(state: TableState, sender: Sender, command: Command): string | undefined {
  if (sender.role === "tv") return "This screen only shows the table.";
  if (sender.role === "player" && !FOR_PLAYERS.has(command.type)) return "Only the GM can do that.";
  if ("scene" in command && command.scene !== undefined && !scenesOpenTo(state, sender.id).includes(command.scene)) {
    return sender.role === "gm" ? NO_SCENE : "You are no longer in that scene.";
  }
  if (!namedIn(command).every((id) => isPresent(state, sender, id))) return NOBODY;
  const wantsTyped =
    command.type === "pending.dice" || command.type === "pending.correct" || ("typed" in command && command.typed);
  if (wantsTyped && !state.allowsTypedDice) return "The GM has turned typed dice off at this table.";
  if (sender.role === "gm" || command.type === "character.claim") return undefined;
  const record = "actor" in command && command.actor !== undefined ? find(state.actors, command.actor) : undefined;
  if (!record || isPlayedBy(record, sender.id)) return undefined;
  return `Only the GM${record.seat === null ? "" : " and their own player"} can act for ${nameOf(record)}.`;
}

export function isPresent(state: TableState, sender: Sender, id: string): boolean {
  if (sender.role === "gm") return find(state.actors, id) !== undefined;
  return !isUnseen(state, id) && scenesOpenTo(state, sender.id).some((scene) => isListedIn(state, scene, id));
}

function namedIn(command: Command): string[] {
  return [
    "actor" in command ? command.actor : undefined,
    "actors" in command ? command.actors : undefined,
    "tokens" in command ? command.tokens.map(({ actor }) => actor) : undefined,
    "inside" in command ? command.inside : undefined,
    "opponent" in command ? command.opponent?.actor : undefined,
    "until" in command ? command.until?.actor : undefined,
    "before" in command ? command.before : undefined,
    command.type === "gear.give" || command.type === "money.give" ? command.to : undefined,
  ].flatMap((ids) => ids ?? []);
}
