import { pastLimit } from "../../game/document/yaml.ts";
import type { Files } from "../../game/load/memory-reader.ts";
import type { Draft } from "../../table/protocol/api.ts";
import { newId } from "../auth/keys.ts";
import { Rejection } from "../http/rejection.ts";
import type { Database } from "./database.ts";

/** Games being written in the workshop. A draft is kept whatever its mistakes, unless a file is past a limit. */
export class Drafts {
  constructor(private readonly database: Database) {}

  ids(): string[] {
    return this.database.all<{ id: string }>("SELECT id FROM drafts ORDER BY rowid").map(({ id }) => id);
  }

  get(id: string): Draft {
    type Row = { revision: number; name: string; files: string };
    const row = this.database.get<Row>("SELECT revision, name, files FROM drafts WHERE id = ?", id);
    if (!row) throw new Rejection(404, "There is no such draft. It may have been deleted.");
    return { id, name: row.name, files: JSON.parse(row.files), revision: row.revision };
  }

  create(name: string, files: Files): Draft {
    refusePastLimit(files);
    const id = newId();
    this.database.run("INSERT INTO drafts VALUES (?, 1, ?, ?)", id, name, JSON.stringify(files));
    return { id, name, files, revision: 1 };
  }

  save({ id, name, files, revision }: Draft): Draft {
    if (this.get(id).revision !== revision) {
      throw new Rejection(409, "This draft was saved from another window meanwhile. Copy your changes, then reload.");
    }
    refusePastLimit(files);
    const sql = "UPDATE drafts SET revision = revision + 1, name = ?, files = ? WHERE id = ?";
    this.database.run(sql, name, JSON.stringify(files), id);
    return { id, name, files, revision: revision + 1 };
  }

  remove(id: string): void {
    this.database.run("DELETE FROM drafts WHERE id = ?", id);
  }
}

function refusePastLimit(files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    const limit = pastLimit(text);
    if (limit) throw new Rejection(413, `${name} was not saved: ${limit}.`);
  }
}
