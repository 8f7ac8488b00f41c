// The baseline for the load benchmark: a bare WebSocket relay that makes one durable write for each command.
import { join } from "node:path";
import Sqlite from "libsql";
import { WebSocketServer } from "ws";

const database = new Sqlite(join(process.argv[process.argv.indexOf("--data") + 1], "relay.db"));
database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE entries (table_id TEXT, entry TEXT)");
const insert = database.prepare("INSERT INTO entries VALUES (?, ?)");
const tables = new Map();

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`http://localhost:${server.address().port}/#host=none`),
);

server.on("connection", (socket) => {
  let table;
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "hello") {
      table = message.table;
      tables.set(table, [...(tables.get(table) ?? []), socket]);
      socket.send(JSON.stringify({ type: "welcome" }));
      return;
    }
    insert.run(table, String(data));
    const update = JSON.stringify({ type: "update", line: message.command });
    for (const seat of tables.get(table)) seat.send(update);
    socket.send(JSON.stringify({ type: "done", id: message.id }));
  });
});
