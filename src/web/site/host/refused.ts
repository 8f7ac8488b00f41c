/** Something that the page's host will not do, with a sentence fit to show and the HTTP status that goes with it. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** What to tell someone about an error. One that is our own bug goes to the console instead. */
export function asRefused(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof DOMException && ["QuotaExceededError", "AbortError"].includes(error.name)) {
    return new Refused(
      507,
      "This browser’s storage is full, so that did not happen. All before it is kept. Export a table and delete it, or free some space on this device.",
    );
  }
  if (error instanceof DOMException) {
    return new Refused(
      503,
      "This browser would not store that, so it did not happen. It may be set to keep no site data. Load the page again.",
    );
  }
  console.error(error);
  return new Refused(500, "Something went wrong in this page. Nothing that was saved is lost.");
}
