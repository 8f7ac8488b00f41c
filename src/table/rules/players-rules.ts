import { withoutSecrets } from "../../game/load/secrets.ts";
import type { Game } from "../../game/model/game.ts";
import { memo } from "../memo.ts";
import type { Rules } from "../state/state.ts";
import { gameOf } from "./rules.ts";

export const playersRules = memo((rules: Rules) => playersText(gameOf(rules), rules.options));

const playersText = memo(
  ({ doc }: Game, options: Rules["options"]): Rules => ({ doc: JSON.stringify(withoutSecrets(doc)), options }),
);
