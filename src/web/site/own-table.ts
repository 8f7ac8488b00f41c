/** The table at which a site keeps its reader's own characters. */
export const OWN_TABLE = { id: "characters", name: "My characters" } as const;
