import { createRequire } from "node:module";
import type Libsql from "libsql";
import type AsyncLibsql from "libsql/promise";
import { codeOf } from "../../files/error-code.ts";

export const Sqlite: typeof Libsql = load("libsql");
export const AsyncSqlite: typeof AsyncLibsql = load("libsql/promise");

/** libsql comes as one package for each kind of computer, and says only "Cannot find module" where it has none. */
function load<Module>(name: string): Module {
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    if (codeOf(error) !== "MODULE_NOT_FOUND") throw error;
    const { platform, arch } = process;
    const cause =
      platform === "win32" && arch === "arm64"
        ? "has no build for Windows on ARM. Install the x64 Node.js, which Windows 11 can run, and install Rulewright again"
        : `is not installed for ${platform} on ${arch}. Install Rulewright again, with its optional packages`;
    throw new Error(`Tables cannot be hosted here: their database, libsql, ${cause}. The other commands still work.`);
  }
}
