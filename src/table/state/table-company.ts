import type { Company } from "../../rules/state/company.ts";
import { isShared } from "../sheets/sheet-kinds.ts";
import type { LoadedActors } from "./loaded-actors.ts";
import { find } from "./state.ts";

/** The sheets that rules can reach at a table. Each is loaded when a rule first asks for it. */
export function tableCompany(loaded: LoadedActors): Company {
  const { transaction, game } = loaded;
  const ids = (): string[] => Object.keys(transaction.state.actors);
  return {
    sheet: (id) => find(transaction.state.actors, id) && loaded.actor(id),
    shared(kind) {
      const id = ids().find((each) => isShared(game, kind, transaction.record(each)));
      return id === undefined ? undefined : loaded.actor(id);
    },
    everyone: () => ids().map((id) => loaded.actor(id)),
    fight: () => loaded.fight,
  };
}
