import { LIMITS } from "../limits.ts";
import { refuseName, visibleName } from "../seat-names.ts";
import { find, newSeat } from "../state/state.ts";
import type { Handlers } from "../transaction.ts";

export const NO_SEAT = "That seat is no longer at the table.";

export const SEATS: Handlers<"seat.add" | "seat.set" | "seat.habit" | "seat.remove" | "chat"> = {
  "seat.add"(transaction, { seat, name, role }) {
    if (find(transaction.state.seats, seat)) return "That seat is taken.";
    const added = newSeat(visibleName(name), role);
    const reason = role === "tv" ? undefined : refuseName(transaction.state.seats, seat, added);
    if (reason) return reason;
    transaction.set(["seats", seat], added);
    if (role !== "tv") transaction.say(`${added.name} joined the table`);
    return undefined;
  },

  "seat.set"(transaction, { seat = transaction.sender.id, name: typed, typesDice, typesDefenses }) {
    if (seat !== transaction.sender.id && !transaction.isGm) return "Only the GM can change another seat.";
    const was = find(transaction.state.seats, seat);
    if (!was) return NO_SEAT;
    const name = typed === undefined ? was.name : visibleName(typed);
    if (name !== was.name) {
      const reason = refuseName(transaction.state.seats, seat, { ...was, name });
      if (reason) return reason;
      transaction.say(`${was.name} is now called ${name}`);
    }
    transaction.assign(["seats", seat], { name, typesDice, typesDefenses });
    return undefined;
  },

  "seat.habit"(transaction, { reaction, always }) {
    const { id, habits = {} } = transaction.sender;
    if (always !== null && Object.keys(habits).length >= LIMITS.kept)
      return `A seat keeps up to ${LIMITS.kept} standing answers.`;
    transaction.set(["seats", id, "habits", reaction], always ?? undefined);
    return undefined;
  },

  "seat.remove"(transaction, { seat }) {
    const { seats, actors, pending } = transaction.state;
    const leaving = find(seats, seat);
    if (!leaving) return NO_SEAT;
    if (seat === transaction.sender.id) return "A GM cannot remove their own seat.";
    transaction.set(["seats", seat]);
    for (const [id, actor] of Object.entries(actors))
      if (actor.seat === seat) transaction.set(["actors", id, "seat"], null);
    for (const [id, it] of Object.entries(pending)) if (it.seat === seat) transaction.set(["pending", id]);
    if (leaving.role !== "tv") transaction.say(`${leaving.name} left the table`);
    return undefined;
  },

  chat(transaction, { text, to = [] }) {
    const names = to.flatMap((id) => find(transaction.state.seats, id)?.name ?? []);
    if (names.length < to.length) return NO_SEAT;
    if (to.length > 0) transaction.marks.readers = [transaction.sender.id, ...to];
    transaction.notes.push({ kind: "chat", text, ...(to.length > 0 && { to: names }) });
    return undefined;
  },
};
