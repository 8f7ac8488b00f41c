/** Whom an input may name: anyone, the other side, one's own side, or anyone but oneself. */
export const RELATIONS = ["combatant", "enemy", "ally", "other"] as const;
export type Relation = (typeof RELATIONS)[number];
