import { setTimeout as sleep } from "node:timers/promises";
import { call, Device, makeTable } from "../../scripts/client.mjs";

export const wish = { game: "death-and-dinosaurs", adventure: "starter" };

/** What a table does in turn: a skill check, a change to a sheet, free dice and chat. Every seat sees each. */
export function commandFor(actor, turn) {
  return [
    { type: "check", actor, check: "skill", inputs: { skill: "Stealth" } },
    { type: "actor.adjust", actor, path: ["money"], by: 1 },
    { type: "roll", formula: "3d6+2" },
    { type: "chat", text: `We go left at the fork, for the ${turn}th time.` },
  ][turn % 4];
}

/** A device that keeps no messages, and tells of each update. */
class Listener extends Device {
  receive(message) {
    super.receive(message);
    this.messages.length = 0;
    if (message.type === "update") this.onUpdate?.();
  }
}

async function connectAll(server, tickets) {
  const devices = tickets.map((ticket) => new Listener(server, ticket));
  const [welcome] = await Promise.all(devices.map((device) => device.next(({ type }) => type === "welcome")));
  return { devices, actor: Object.keys(welcome.view?.actors ?? {})[0], turn: 0, acknowledged: 0 };
}

export async function realTable(server) {
  const { id, players } = await makeTable(server, wish, ["Ana", "Bo", "Cy", "Di", "Ed"]);
  const { key } = await call(server, `POST /tables/${id}/links`, server.hostKey, { kind: "gm" });
  return { id, ...(await connectAll(server, [{ table: id, key }, ...players])) };
}

export function relayTable(server, number) {
  return connectAll(server, Array(6).fill({ table: `table ${number}` }));
}

/** Milliseconds from sending a command until the last seat has heard of it. */
async function timeCommand(table, command) {
  const heard = table.devices.map((device) => new Promise((onUpdate) => Object.assign(device, { onUpdate })));
  const start = performance.now();
  const [time] = await Promise.all([
    Promise.all(heard).then(() => performance.now() - start),
    table.devices[0].send(command).then((reply) => {
      if (reply.type !== "done") throw new Error(reply.reason);
    }),
  ]);
  table.acknowledged++;
  return time;
}

/** Each table sends a command a second, at a moment of its own. Gives every command's time. */
export async function play(tables, seconds) {
  const start = performance.now();
  const times = [];
  await Promise.all(
    tables.map(async (table, index) => {
      for (let second = 0; second < seconds; second++) {
        await sleep(Math.max(0, start + (second + index / tables.length) * 1000 - performance.now()));
        times.push(await timeCommand(table, commandFor(table.actor, index + table.turn++)));
      }
    }),
  );
  return times;
}

/** Until the returned function is called, one seat sends as fast as its socket takes it and another reads nothing. */
export function misbehave({ devices: [flooder, sleeper], actor }) {
  sleeper.socket.pause();
  let sent = 0;
  const flood = setInterval(() => {
    for (let count = 0; count < 50 && flooder.socket.bufferedAmount === 0; count++) {
      flooder.socket.send(JSON.stringify({ type: "command", id: `${sent}`, command: commandFor(actor, sent++) }));
    }
  }, 10);
  return () => {
    clearInterval(flood);
    flooder.close();
    sleeper.close();
  };
}
