/** Anything that JSON can hold. */
export type Data = number | boolean | string | null | readonly Data[] | DataMap;

export interface DataMap {
  readonly [key: string]: Data | undefined;
}

export function isMap(data: Data | undefined): data is DataMap {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

/** Reads only own keys, so that `constructor` is just a name. */
export function own(map: DataMap, key: string): Data | undefined {
  return Object.hasOwn(map, key) ? map[key] : undefined;
}
