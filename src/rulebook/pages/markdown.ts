import markdownIt, { type Token } from "markdown-it";
import { type Markup, tag } from "./markup.ts";

const reader = markdownIt({ html: false });

/** An author's chapter. HTML in it stays text, and a picture is only named, since a book loads nothing from elsewhere. */
export function markdownMarkup(text: string): Markup[] {
  return markupOf(reader.parse(text, {}));
}

function markupOf(tokens: readonly Token[]): Markup[] {
  const open: { token?: Token; children: Markup[] }[] = [{ children: [] }];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, children: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    open.at(-1)?.children.push(...(closed?.token ? around(closed.token, closed.children) : leaf(token)));
  }
  return open[0]?.children ?? [];
}

function around(token: Token, children: Markup[]): Markup[] {
  if (token.hidden) return children;
  // The chapter's title is the h2.
  if (token.type === "heading_open") return [tag(token.tag <= "h2" ? "h3" : "h4", {}, children)];
  if (token.type === "ordered_list_open") return [tag("ol", { start: Number(token.attrGet("start") ?? 1) }, children)];
  if (token.type !== "link_open") return [tag(token.tag, {}, children)];
  const href = String(token.attrGet("href"));
  return /^(https?|mailto):/i.test(href)
    ? [tag("a", { href, target: "_blank", rel: "noopener noreferrer" }, children)]
    : children;
}

function leaf({ type, content, children }: Token): Markup[] {
  if (type === "inline") return markupOf(children ?? []);
  if (type === "softbreak") return [" "];
  if (type === "hardbreak" || type === "hr") return [tag(type === "hr" ? "hr" : "br")];
  if (type === "code_inline") return [tag("code", {}, content)];
  return [type === "fence" || type === "code_block" ? tag("pre", {}, content) : content];
}
