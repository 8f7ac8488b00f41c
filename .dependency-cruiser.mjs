/** A layer may import only those before it. */
const layers = "formula odds game rules character combat examples table lab authoring server web cli".split(" ");
const within = (names) => `^src/(${names.join("|")})/`;
const pure = `${within(layers.slice(0, layers.indexOf("server")))}|^src/index\\.ts$`;

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) => forbid(`${layer}-layer`, within([layer]), { path: within(layers.slice(index + 1)) })),
    forbid("web-without-server", within(["web"]), { path: within(["server"]) }),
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
