import { cpSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { FAULTS, failing, fallibleDatabase } from "../support/failing-disk.ts";
import { chat, folderWith, serve, wholeChat } from "./support.ts";

vi.mock("node:fs/promises", async (original) =>
  (await import("../support/failing-disk.ts")).fallibleFiles(await original()),
);
// A backup's writes come at their own time, and would be taken for a step's.
vi.mock("../../src/server/storage/backups.ts", async (original) => ({
  ...(await original()),
  keepBackups: () => () => {},
}));

const game = "barrow-road";
const isOk = ({ status }) => status === 200;

/**
 * Everything that writes. Each is given a word of its own, sets itself up, and gives what to `attempt` (true if the
 * server acknowledged it) and how to tell on a later server whether it `happened`.
 */
const WRITES = {
  async chat({ word, gm, table }) {
    return {
      attempt: async () => (await gm.send(chat(word))).type === "done",
      happened: async (later) => (await wholeChat(later, table.gm)).includes(word),
    };
  },
  async join({ word, server, table }) {
    let reply = { status: 0, body: { key: "" } };
    return {
      attempt: async () => {
        reply = await server.request("POST /join", table.invite.key, { name: word });
        return isOk(reply);
      },
      async happened(later) {
        if (isOk(reply)) await later.call(`GET /tables/${table.id}/log`, reply.body.key);
        const { players } = await later.call("GET /invitation", table.invite.key);
        const listed = (await later.asHost("GET /home")).tables.find(({ id }) => id === table.id).players;
        expect(listed).toEqual(players.map(({ name }) => name));
        return listed.includes(word);
      },
    };
  },
  async removeSeat({ word, server, gm, table }) {
    const { seat, key } = await server.call("POST /join", table.invite.key, { name: word });
    return {
      attempt: async () => (await gm.send({ type: "seat.remove", seat })).type === "done",
      happened: async (later) => !isOk(await later.request(`GET /tables/${table.id}/log`, key)),
    };
  },
  async revokeInvites({ server }) {
    const { id, invite } = await server.table([], { game });
    return {
      attempt: async () => isOk(await server.request(`DELETE /tables/${id}/invites`, server.hostKey)),
      happened: async (later) => !isOk(await later.request("GET /invitation", invite.key)),
    };
  },
  async invite({ server }) {
    const { id } = await server.asHost("POST /tables", { game });
    const count = (later) => later.database.all("SELECT 1 FROM keys WHERE table_id = ?", id).length;
    return {
      attempt: async () => isOk(await server.request(`POST /tables/${id}/links`, server.hostKey, { kind: "invite" })),
      happened: async (later) => count(later) === 1,
    };
  },
  async newTable({ word, server }) {
    return {
      attempt: async () => isOk(await server.request("POST /tables", server.hostKey, { game, name: word })),
      happened: async (later) => (await tablesNamed(later, word)) === 1,
    };
  },
  async importTable({ word, server }) {
    const { id } = await server.table(["Pat"], { game, name: word });
    await server.asHost(`POST /tables/${id}/pictures`, await picture(3));
    const file = await server.asHost(`GET /tables/${id}/export`);
    return {
      attempt: async () => isOk(await server.request("POST /import", server.hostKey, file)),
      happened: async (later) => (await tablesNamed(later, word)) === 2,
    };
  },
  async deleteTable({ word, server }) {
    const { id } = await server.asHost("POST /tables", { game, name: word });
    return {
      attempt: async () => isOk(await server.request(`DELETE /tables/${id}`, server.hostKey)),
      happened: async (later) => (await tablesNamed(later, word)) === 0,
    };
  },
  async upload({ server }) {
    const { id } = await server.asHost("POST /tables", { game });
    const bytes = await picture(5);
    return {
      attempt: async () => isOk(await server.request(`POST /tables/${id}/pictures`, server.hostKey, bytes)),
      async happened(later) {
        const [kept] = await later.pictures.list(id);
        return kept !== undefined && bytes.equals(await later.asHost(`GET /tables/${id}/pictures/${kept}`));
      },
    };
  },
  async saveDraft({ word, server }) {
    const { id, ...draft } = await server.asHost("POST /drafts", { name: "Draft", files: { "game.yaml": "" } });
    const saved = { ...draft, files: { "game.yaml": `name: ${word}` } };
    return {
      attempt: async () => isOk(await server.request(`PUT /drafts/${id}`, server.hostKey, saved)),
      happened: async (later) => (await later.asHost(`GET /drafts/${id}`)).files["game.yaml"].includes(word),
    };
  },
};

const picture = (width: number) =>
  sharp({ create: { width, height: 2, channels: 3, background: "red" } })
    .png()
    .toBuffer();

const tablesNamed = async (server, word: string) =>
  (await server.asHost("GET /home")).tables.filter(({ name }) => name === word).length;

test.each(FAULTS)("with the disk %s at each write in turn, just what was acknowledged is kept", async (fault) => {
  const data = folderWith();
  fallibleDatabase(() => join(data, "rulewright.db"));
  const server = await serve({ data });
  const table = await server.table([], { game });
  const gm = await server.connect(table.gm);

  const tried = [];
  for (const [kind, prepare] of Object.entries(WRITES)) {
    for (let skip = 0, failed = true; failed; skip++) {
      const word = `${kind} ${skip}`;
      const { attempt, happened } = await prepare({ word, server, gm, table });
      const outcome = await failing(fault, skip, attempt);
      failed = outcome.failed;
      if (skip === 0) expect(outcome, word).toEqual({ failed: true, result: false });
      if (!failed) expect(outcome.result, word).toBe(true);
      tried.push({ word, happened, acknowledged: outcome.result });
    }
  }

  // A copy of the running server's folder is what a kill would leave.
  const copy = folderWith();
  cpSync(data, copy, { recursive: true, filter: (path) => !path.endsWith("-shm") });
  for (const later of [server, await serve({ data: copy })]) {
    for (const { word, happened, acknowledged } of tried) expect(await happened(later), word).toBe(acknowledged);
  }
});
