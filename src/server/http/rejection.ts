import { codeOf } from "../../files/error-code.ts";

/** Something that the server will not do, with a sentence fit to show and the HTTP status that goes with it. */
export class Rejection extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly problems?: string[],
  ) {
    super(message);
  }
}

/** What to tell someone about an error. One that is our own bug goes to the host's terminal instead. */
export function asRejection(error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  const code = codeOf(error);
  if (["SQLITE_FULL", "ENOSPC", "EDQUOT"].includes(code)) {
    return new Rejection(507, "The host's disk is full, so that did not happen. Free some space and try again.");
  }
  if (code.startsWith("SQLITE_BUSY")) {
    return new Rejection(503, "Another program is using the host's database, so that did not happen. Try again.");
  }
  console.error(error);
  if (/^(SQLITE_(IOERR|READONLY|CORRUPT)|EIO|EROFS|EBUSY|EFBIG)/.test(code)) {
    return new Rejection(503, "The host's disk could not be written to, so that did not happen. Is it full?");
  }
  return new Rejection(500, "Something went wrong on the host's computer. Its terminal has the details.");
}
