/** A layer may import only those before it. */
const layers =
  "formula odds game board rules character combat examples table lab rulebook playtest authoring client files server web cli".split(
    " ",
  );
const webLayers = ["ui", "parts", "panes", "screens"].map((name) => `web/${name}`);
const within = (names) => `^src/(${names.join("|")})/`;
const pure = `${within(layers.slice(0, layers.indexOf("files")))}|^src/index\\.ts$`;

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });
const inOrder = (names) =>
  names
    .slice(0, -1)
    .map((layer, index) => forbid(`${layer}-layer`, within([layer]), { path: within(names.slice(index + 1)) }));

export default {
  forbidden: [
    ...inOrder(layers),
    ...inOrder(webLayers),
    forbid("panes-and-screens-stand-alone", "^src/web/(panes|screens)/([^/]+)/", {
      path: "^src/web/$1/",
      pathNot: "^src/web/$1/$2/",
    }),
    { ...forbid("web-folders-without-circles", "^src/web/", { circular: true }), scope: "folder" },
    forbid("web-without-server", within(["web"]), { path: within(["files", "server"]) }),
    forbid("tables-run-no-generated-code", within(["table", "server"]), { path: "^src/lab/compile/", reachable: true }),
    forbid("cli-without-web", within(["cli"]), { path: within(["web"]) }),
    forbid("runs-in-a-browser", `${pure}|${within(["web"])}`, { dependencyTypes: ["core"] }),
    forbid("pure-packages", pure, { path: "node_modules/(@?fastify|libsql|ws/|piscina|commander|react)" }),
    {
      name: "installed-with-the-package",
      severity: "error",
      from: { path: "^src/", pathNot: within(["web"]) },
      to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"] },
    },
    forbid("resolves", "^src/", { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
