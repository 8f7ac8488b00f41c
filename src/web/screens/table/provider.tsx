import { type ReactNode, useCallback, useMemo, useState } from "react";
import type { Client } from "../../../client/client.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { loadActor, unknownActor } from "../../../rules/state/load.ts";
import type { Audience, Command } from "../../../table/protocol/command.ts";
import { gameOf } from "../../../table/rules/rules.ts";
import { isPlayedBy } from "../../../table/state/state.ts";
import type { ActorView, View } from "../../../table/visibility/view.ts";
import { type SeatAtTable, TableContext } from "../../parts/context/table.ts";
import { paneOfFight } from "../../parts/turn/your-turn.tsx";
import { useAccent } from "../../ui/browser/accent.ts";
import { usePath } from "../../ui/browser/address.ts";
import { useRemembered } from "../../ui/browser/use-remembered.ts";
import { holdPressed } from "../../ui/controls/double-tap.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { companyOf } from "./company.ts";

interface ProviderProps {
  readonly id: string;
  readonly seatKey: string;
  readonly connection: Client;
  readonly view: View;
  readonly children: ReactNode;
}

export function TableProvider({ id, seatKey, connection, view, children }: ProviderProps): ReactNode {
  const game = useMemo(() => gameOf(view.rules), [view.rules]);
  const load = useMemo(() => loader(game), [game]);
  const [audience, setAudience] = useRemembered<Audience>(`audience/${id}/${view.me.id}`, "public");
  // The address can name a sheet after the table.
  const [picked, setPicked] = useState<string | undefined>(usePath()[2]);
  const [pane, openPane] = useState(view.fight ? paneOfFight(view.fight) : "sheet");
  const [building, setBuilding] = useState<SeatAtTable["building"]>();
  useAccent(game.accent);

  const scene = view.scene.id;
  const send = useCallback<SeatAtTable["send"]>(
    (command) =>
      deliver(
        connection,
        isRoll(command) ? { ...command, audience: command.audience ?? audience } : inScene(command, scene),
      ),
    [connection, audience, scene],
  );

  const table = useMemo<SeatAtTable>(() => {
    const isGm = view.me.role === "gm";
    const actors = new Map(Object.entries(view.actors));
    const plays = (actor: string): boolean => {
      const seen = actors.get(actor);
      return isGm || (seen !== undefined && view.me.role === "player" && isPlayedBy(seen, view.me.id));
    };
    const first = [...actors].find(([actor, { kind }]) => kind === "character" && plays(actor))?.[0];
    return {
      ...{ id, key: seatKey, connection, view, game, isGm, plays, send, audience, setAudience, pane, openPane },
      ...{ building, setBuilding },
      shown: picked !== undefined && actors.has(picked) ? picked : first,
      actor: companyOf(game, view, load).sheet,
      show(actor) {
        setPicked(actor);
        openPane("sheet");
      },
    };
  }, [id, seatKey, connection, view, game, load, send, audience, setAudience, picked, building, pane]);

  return <TableContext value={table}>{children}</TableContext>;
}

/** A view's unchanged parts keep their identity, so an actor is loaded again only when its data changes. */
function loader(game: Game): (id: string, seen: ActorView) => Actor {
  const loaded = new WeakMap<object, Actor>();
  return (id, seen) => {
    const source = seen.data ?? seen;
    const actor =
      loaded.get(source) ?? (seen.data ? loadActor(game, id, seen.data) : unknownActor(game, id, seen.name));
    loaded.set(source, actor);
    return actor;
  };
}

async function deliver(connection: Client, command: Command): ReturnType<SeatAtTable["send"]> {
  if (connection.known.link !== "live")
    toast("That is kept, and will be sent when the link is back.", { topic: "link" });
  const reply = await holdPressed(connection.send(command));
  if (reply.type === "done") return reply;
  const insisted = { ...command, anyway: true };
  const action = reply.anyway && { label: "Do it anyway", onSelect: () => deliver(connection, insisted) };
  toast(reply.reason, { tone: "bad", action, topic: "refusal" });
  return undefined;
}

/** Names the scene that a command was given in, since it may wait in the outbox until another is on the table. */
function inScene(command: Command, scene: string): Command {
  return /^(map\.|creature\.|fight\.(start|join|move|end))/.test(command.type)
    ? ({ scene, ...command } as Command)
    : command;
}

function isRoll(command: Command): command is Command & { type: "roll" | "check" | "act" } {
  return command.type === "roll" || command.type === "check" || command.type === "act";
}
