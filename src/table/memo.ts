/** Caches a result for each `key` object while that object lives. `rest` is not in the key, so must not vary for it. */
export function memo<Key extends object, Result, Rest extends unknown[] = []>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const results = new WeakMap<Key, Result>();
  return (key, ...rest) => {
    if (!results.has(key)) results.set(key, compute(key, ...rest));
    return results.get(key) as Result;
  };
}
