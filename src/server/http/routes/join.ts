import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Invitation, Ticket } from "../../../table/protocol/api.ts";
import type { HostedRoom } from "../../hosted-room.ts";
import type { Services } from "../../services.ts";
import { Rejection } from "../rejection.ts";
import { Shares, visitorOf } from "../visitor.ts";
import { keyOf, name, parsed } from "./request.ts";

/** How many seats one visitor from the internet may take at a table in an hour. A household shares an address. */
const mostNewSeats = 10;
const hour = 60 * 60_000;

function playersAt({ table }: HostedRoom): Invitation["players"] {
  return Object.entries(table.state.seats).flatMap(([seat, { role, name }]) =>
    role === "player" ? { seat, name } : [],
  );
}

/** What someone can do with an invite. */
export function joinRoutes(app: FastifyInstance, { claims, keys, rooms, store }: Services): void {
  const newSeats = new Shares(mostNewSeats);
  const invitedTo = (request: FastifyRequest): HostedRoom => {
    const access = keys.find(keyOf(request));
    if (access?.kind !== "invite") throw new Rejection(401, "This invite no longer works. Ask the GM for a new one.");
    return rooms.get(access.table);
  };

  app.get("/invitation", (request): Invitation => {
    const room = invitedTo(request);
    const { name, game } = store.summary(room.id);
    return { table: room.id, name, game, players: playersAt(room) };
  });

  app.post("/join", (request): Ticket => {
    const room = invitedTo(request);
    const wanted = parsed(z.object({ name }), request.body).name;
    const taken = Object.values(room.table.state.seats).find(
      (seat) => seat.name.toLowerCase() === wanted.toLowerCase(),
    );
    if (taken) throw new Rejection(409, `${taken.name} already has a seat. If that is you, tap your name.`);
    const release = newSeats.take(request.raw, room.id);
    if (!release)
      throw new Rejection(429, `That is past the limit of ${mostNewSeats} new seats an hour from one address.`);
    setTimeout(release, hour).unref();
    return { table: room.id, ...room.addSeat(wanted, "player") };
  });

  app.post("/claims", (request): Ticket => {
    const room = invitedTo(request);
    const { seat } = parsed(z.object({ seat: z.string() }), request.body);
    const player = playersAt(room).find((other) => other.seat === seat);
    if (!player) throw new Rejection(404, "That seat is no longer at the table.");
    const key = claims.open(room.id, seat, player.name, visitorOf(request.raw));
    room.announce();
    return { table: room.id, seat, key };
  });

  app.get("/claim", (request) => claims.status(keyOf(request)));
}
