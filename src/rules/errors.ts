/** A game's rules ran past a limit, or in a circle. Whatever they had changed has to be thrown away. */
export class RuleError extends Error {}

/** A rule needed a number that this seat may not see. */
export class Unknown extends Error {}
