import { createElement, type ReactNode } from "react";
import type { Markup } from "../../../rulebook/pages/markup.ts";
import { joined } from "../../ui/display/list.tsx";

const PROPS: Readonly<Record<string, string>> = { class: "className", tabindex: "tabIndex" };

/** A part of the book as elements, with the terms of a search marked wherever they stand. */
export function drawn(markup: Markup, terms: readonly string[] = []): ReactNode {
  const pattern = new RegExp(`(${terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  const marked = (text: string): ReactNode =>
    joined(text.split(pattern).map((piece, index) => (index % 2 === 1 ? <mark>{piece}</mark> : piece)));
  const draw = (part: Markup, mayMark: boolean): ReactNode => {
    if (typeof part === "string") return mayMark ? marked(part) : part;
    const props = Object.fromEntries(
      Object.entries(part.attributes).map(([name, value]) => [PROPS[name] ?? name, value]),
    );
    return createElement(part.tag, props, ...part.children.map((child) => draw(child, mayMark && part.tag !== "svg")));
  };
  return draw(markup, terms.length > 0);
}
