import { sameName } from "../../formula/suggest.ts";
import type { Viewer } from "../log/log.ts";
import { gameOf } from "../rules/rules.ts";
import type { TableState } from "../state/state.ts";
import { readCall } from "./call.ts";
import type { PageLink } from "./markup.ts";
import { linksIn, withBracketLinks } from "./markup.ts";
import type { Page } from "./page.ts";
import { linkedPage } from "./reading.ts";

const GM: Viewer = { id: "", role: "gm" };

/** A sentence for each link or button in the journal that leads nowhere. A sheet may come to the table later. */
export function brokenLinks(state: TableState): string[] {
  return Object.values(state.pages).flatMap((page) =>
    linksIn(withBracketLinks(page.text)).flatMap((link) => {
      const fault = faultOf(state, page, link);
      return fault === undefined ? [] : `The page “${page.title}”: ${fault}`;
    }),
  );
}

function faultOf(state: TableState, page: Page, { kind, target }: PageLink): string | undefined {
  const game = gameOf(state.rules);
  const missing = `There is no ${kind} called “${target}”.`;
  const among = (names: readonly string[]): string | undefined =>
    names.some((name) => sameName(name, target)) ? undefined : missing;
  switch (kind) {
    case "page":
      return linkedPage(state.pages, page, target, GM) === undefined ? missing : undefined;
    case "scene":
      return among(Object.values(state.scenes).map(({ name }) => name));
    case "encounter":
      return among(Object.values(state.encounters).map(({ name }) => name));
    case "table":
      return among(game.vocabulary.randomTables.flatMap(({ key, label }) => [key, label]));
    case "call": {
      const call = readCall(game, target);
      return typeof call === "string" ? call : undefined;
    }
    default:
      return undefined;
  }
}
