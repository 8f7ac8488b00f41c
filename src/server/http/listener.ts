import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { codeOf } from "../../files/error-code.ts";
import type { Network } from "../../table/protocol/api.ts";
import { Internet } from "./internet.ts";

const usualPort = 4747;
const loopback = "127.0.0.1";
const everywhere = "0.0.0.0";

/** Where the server can be reached: from this computer alone, until the host opens it to the network. */
export class Listener {
  port = 0;
  readonly internet = new Internet();

  constructor(
    private readonly server: Server,
    private readonly declared: readonly string[],
  ) {}

  /** With no port named, takes the usual one or the first free one after it. */
  async start(port: number | undefined, open: boolean): Promise<void> {
    const ports = port === undefined ? Array.from({ length: 20 }, (_, step) => usualPort + step) : [port];
    for (const candidate of ports) {
      try {
        return await this.listen(candidate, open);
      } catch (error) {
        if (!["EADDRINUSE", "EACCES"].includes(codeOf(error))) throw error;
      }
    }
    throw new Error(`Port ${ports[0]} is taken or not allowed. Choose another with --port.`);
  }

  /** Connections that are already made stay up. */
  async setOpen(open: boolean): Promise<void> {
    if (open === this.open) return;
    this.server.close();
    try {
      await this.listen(this.port, open);
    } catch (error) {
      await this.listen(this.port, !open);
      throw error;
    }
  }

  stop(): void {
    this.internet.close();
    this.server.close();
    this.server.closeAllConnections();
  }

  get origin(): string {
    return `http://localhost:${this.port}`;
  }

  /** The addresses that a tunnel, a proxy or a name gives this server, the latest first. */
  get origins(): string[] {
    return [...new Set([this.internet.current?.address ?? [], this.declared].flat())];
  }

  get network(): Network {
    const { current: internet, trouble } = this.internet;
    const local = this.open ? localAddresses().map((address) => `http://${address}:${this.port}`) : [];
    return { open: this.open || this.origins.length > 0, addresses: [...this.origins, ...local], internet, trouble };
  }

  private get open(): boolean {
    return (this.server.address() as AddressInfo | null)?.address === everywhere;
  }

  private async listen(port: number, open: boolean): Promise<void> {
    await once(this.server.listen(port, open ? everywhere : loopback), "listening");
    this.port = (this.server.address() as AddressInfo).port;
  }
}

/** Home routers hand out 192.168 and 10 addresses. Virtual machines and VPNs have adapters that no phone can reach. */
function localAddresses(): string[] {
  const rank = (adapter: string, address: string): number =>
    (/^(docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|utun|tun|tailscale|wg)/i.test(adapter) ? 4 : 0) +
    (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);
  return Object.entries(networkInterfaces())
    .flatMap(([adapter, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address }) => ({ address, rank: rank(adapter, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
