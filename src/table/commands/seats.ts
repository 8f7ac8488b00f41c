import type { Handlers } from "../draft.ts";
import { find, newSeat } from "../state.ts";

export const NO_SEAT = "That seat is no longer at the table.";

export const SEATS: Handlers<"seat.add" | "seat.set" | "seat.remove" | "chat"> = {
  "seat.add"(draft, { seat, name, role }) {
    if (find(draft.state.seats, seat)) return "That seat is taken.";
    draft.set(["seats", seat], newSeat(name, role));
    if (role !== "tv") draft.say(`${name} joined the table`);
    return undefined;
  },

  "seat.set"(draft, { seat = draft.sender.id, name, typesDice, typesDefenses }) {
    if (seat !== draft.sender.id && !draft.isGm) return "Only the GM can change another seat.";
    if (!find(draft.state.seats, seat)) return NO_SEAT;
    const others = Object.entries(draft.state.seats).filter(([id]) => id !== seat);
    if (others.some(([, it]) => it.name.toLowerCase() === name?.toLowerCase())) return `${name} is here already.`;
    draft.assign(["seats", seat], { name, typesDice, typesDefenses });
    return undefined;
  },

  "seat.remove"(draft, { seat }) {
    const { seats, actors, pending } = draft.state;
    const leaving = find(seats, seat);
    if (!leaving) return NO_SEAT;
    if (seat === draft.sender.id) return "A GM cannot remove their own seat.";
    draft.set(["seats", seat]);
    for (const [id, actor] of Object.entries(actors)) if (actor.seat === seat) draft.set(["actors", id, "seat"], null);
    for (const [id, it] of Object.entries(pending)) if (it.seat === seat) draft.set(["pending", id]);
    if (leaving.role !== "tv") draft.say(`${leaving.name} left the table`);
    return undefined;
  },

  chat(draft, { text, to = [] }) {
    const names = to.flatMap((id) => find(draft.state.seats, id)?.name ?? []);
    if (names.length < to.length) return NO_SEAT;
    if (to.length > 0) draft.marks.readers = [draft.sender.id, ...to];
    draft.notes.push({ kind: "chat", text, ...(to.length > 0 && { to: names }) });
    return undefined;
  },
};
