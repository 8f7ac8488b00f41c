import markdownIt, { type StateInline, type Token } from "markdown-it";
import { FRONT_MATTER } from "../../../game/document/front-matter.ts";
import { LINK } from "../../../table/pages/markup.ts";

/** A token of the page, with those that it encloses. */
export interface Branch {
  readonly token: Token;
  readonly children: Branch[];
}

// Raw HTML is off, so it stays text. A line break is kept, as Obsidian keeps it.
const reader = markdownIt({ html: false, breaks: true });
const BRACKETS = new RegExp(LINK.source, "y");

reader.inline.ruler.before("link", "bracket_link", (state: StateInline, silent: boolean) => {
  BRACKETS.lastIndex = state.pos;
  const [whole, inside = ""] = BRACKETS.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  if (!silent) state.push("bracket_link", "", 0).content = inside;
  state.pos += whole.length;
  return true;
});

reader.inline.ruler.before("link", "secret", (state: StateInline, silent: boolean) => {
  const end = state.src.startsWith("%%", state.pos) ? state.src.indexOf("%%", state.pos + 2) : -1;
  if (end < 0 || end + 2 > state.posMax) return false;
  if (!silent) {
    const children: Token[] = [];
    reader.inline.parse(state.src.slice(state.pos + 2, end), reader, state.env, children);
    state.push("secret", "", 0).children = children;
  }
  state.pos = end + 2;
  return true;
});

export function branchesOf(text: string): Branch[] {
  return nested(reader.parse(withSecretsBoxed(text.replace(FRONT_MATTER, "")), {}));
}

/** A secret of several lines, or one that is never closed, is drawn as a callout. */
function withSecretsBoxed(text: string): string {
  const parts = text.split("%%");
  const boxed = parts.map((part, index) => {
    if (index % 2 === 0) return part;
    const isInLine = !part.includes("\n") && index < parts.length - 1;
    return isInLine ? `%%${part}%%` : `\n\n> [!secret]\n> ${part.trim().replaceAll("\n", "\n> ")}\n\n`;
  });
  return boxed.join("");
}

function nested(tokens: readonly Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];
  for (const token of tokens) {
    if (token.nesting === -1) {
      open.pop();
      continue;
    }
    const branch = { token, children: nested(token.children ?? []) };
    open.at(-1)?.push(branch);
    if (token.nesting === 1) open.push(branch.children);
  }
  return top;
}
