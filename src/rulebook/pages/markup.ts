/** A piece of a page. Text is only ever text: the site escapes it, and the app hands it to React. */
export type Markup = string | Tagged;

export interface Tagged {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly Markup[];
}

type Child = Markup | false | undefined | readonly Child[];

const EMPTY = ["br", "hr", "input", "link", "meta"];

/** `name` is a tag with any classes after it, as in `p.lead`. */
export function tag(name: string, attributes: Tagged["attributes"] = {}, ...children: Child[]): Tagged {
  const [element = "div", ...classes] = name.split(".");
  const all = classes.length > 0 ? { class: classes.join(" "), ...attributes } : attributes;
  return { tag: element, attributes: all, children: flat(children) };
}

function flat(children: readonly Child[]): Markup[] {
  return children.flatMap((child) => (!child ? [] : Array.isArray(child) ? flat(child) : (child as Markup)));
}

export function htmlOf(markup: Markup): string {
  if (typeof markup === "string") return escapeHtml(markup);
  const attributes = Object.entries(markup.attributes).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escapeHtml(String(value))}"`,
  );
  const start = `<${markup.tag}${attributes.join("")}>`;
  return EMPTY.includes(markup.tag) ? start : `${start}${markup.children.map(htmlOf).join("")}</${markup.tag}>`;
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}
