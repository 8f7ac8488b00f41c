import type { Handlers } from "../draft.ts";
import { refuseName, visibleName } from "../seat-names.ts";
import { find, newSeat } from "../state.ts";

export const NO_SEAT = "That seat is no longer at the table.";

export const SEATS: Handlers<"seat.add" | "seat.set" | "seat.remove" | "chat"> = {
  "seat.add"(draft, { seat, name, role }) {
    if (find(draft.state.seats, seat)) return "That seat is taken.";
    const added = newSeat(visibleName(name), role);
    const reason = role === "tv" ? undefined : refuseName(draft.state.seats, seat, added);
    if (reason) return reason;
    draft.set(["seats", seat], added);
    if (role !== "tv") draft.say(`${added.name} joined the table`);
    return undefined;
  },

  "seat.set"(draft, { seat = draft.sender.id, name: typed, typesDice, typesDefenses }) {
    if (seat !== draft.sender.id && !draft.isGm) return "Only the GM can change another seat.";
    const was = find(draft.state.seats, seat);
    if (!was) return NO_SEAT;
    const name = typed === undefined ? was.name : visibleName(typed);
    if (name !== was.name) {
      const reason = refuseName(draft.state.seats, seat, { ...was, name });
      if (reason) return reason;
      draft.say(`${was.name} is now called ${name}`);
    }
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
