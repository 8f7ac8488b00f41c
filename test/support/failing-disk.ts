import { onTestFinished, vi } from "vitest";
import { Sqlite } from "../../src/server/storage/sqlite.ts";

const CODES = {
  busy: { database: "SQLITE_BUSY", file: "EBUSY" },
  full: { database: "SQLITE_FULL", file: "ENOSPC" },
  broken: { database: "SQLITE_IOERR", file: "EIO" },
};

export type Fault = keyof typeof CODES;
export const FAULTS = Object.keys(CODES) as Fault[];

let armed: { fault: Fault; left: number } | undefined;

/** Runs `work` with its write number `skip + 1` failing. Gives its result, and whether it wrote that many times. */
export async function failing<T>(fault: Fault, skip: number, work: () => Promise<T>) {
  armed = { fault, left: skip };
  const result = await work();
  const failed = armed === undefined;
  armed = undefined;
  return { result, failed };
}

function due(): Fault | undefined {
  if (!armed || armed.left-- > 0) return undefined;
  const { fault } = armed;
  armed = undefined;
  return fault;
}

const errorOf = (code: string) => Object.assign(new Error(code), { code });

/** The functions of `node:fs/promises`, with those that write able to fail. */
export function fallibleFiles(files) {
  const fallible =
    (write) =>
    async (...args) => {
      const fault = due();
      if (fault) throw errorOf(CODES[fault].file);
      return write(...args);
    };
  const open = async (...args) => {
    const file = await files.open(...args);
    return Object.assign(file, { sync: fallible(file.sync.bind(file)) });
  };
  const names = ["writeFile", "rename", "mkdir"];
  return { ...files, open, ...Object.fromEntries(names.map((name) => [name, fallible(files[name])])) };
}

/** Lets each statement that writes to this database fail. */
export function fallibleDatabase(file: () => string): void {
  const { exec, prepare } = Sqlite.prototype;
  const write = (connection, run: () => unknown) => {
    const fault = due();
    if (!fault) return run();
    if (fault !== "busy" || connection.inTransaction) throw errorOf(CODES[fault].database);
    // The lock is a real one, since what libsql does with a statement that met it is part of the test.
    const other = new Sqlite(file());
    exec.call(other, "BEGIN IMMEDIATE");
    exec.call(connection, "PRAGMA busy_timeout = 0");
    try {
      return run();
    } finally {
      exec.call(other, "ROLLBACK");
      other.close();
    }
  };
  const spies = [
    vi.spyOn(Sqlite.prototype, "exec").mockImplementation(function (sql) {
      return /^(BEGIN|COMMIT)/.test(sql) ? write(this, () => exec.call(this, sql)) : exec.call(this, sql);
    }),
    vi.spyOn(Sqlite.prototype, "prepare").mockImplementation(function (sql) {
      const statement = prepare.call(this, sql);
      const run = statement.run.bind(statement);
      return Object.assign(statement, { run: (...args) => write(this, () => run(...args)) });
    }),
    vi.spyOn(console, "error").mockImplementation(() => {}),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}
