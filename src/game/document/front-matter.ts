/**
 * The lines between `---` marks at the top of a Markdown file, which are its one group. Stray spaces are allowed, since
 * front matter that was not seen as such would be shown to players.
 */
export const FRONT_MATTER = /^\s*---[^\S\n]*\n((?:[\s\S]*?\n)??)---[^\S\n]*(?:\n|$)/;
