import type { InternetAddress } from "../../table/protocol/api.ts";
import { Rejection } from "./rejection.ts";
import { Tunnel } from "./tunnel.ts";

const LOST =
  "The tunnel has stopped, so players elsewhere are cut off. Nothing is lost. Start another from the invite, and send them the new link.";

/** The address on the internet that the host has asked for. There is none until then, and it ends with the server. */
export class Internet {
  current: InternetAddress | undefined = undefined;
  /** Why the last tunnel ended, if nobody asked it to. */
  trouble: string | undefined = undefined;
  onLost: (message: string) => void = () => {};
  private tunnel: Tunnel | undefined = undefined;

  /** A second request, while a tunnel is opening or open, shares it. */
  async openTunnel(port: number): Promise<void> {
    const tunnel = this.tunnel ?? this.startTunnel(port);
    const address = await tunnel.opened;
    if (this.tunnel !== tunnel) throw new Rejection(409, "The tunnel was closed before it was ready.");
    this.current = { address, isTunnel: true };
    this.trouble = undefined;
  }

  /** Takes the address of a tunnel or proxy that the host runs. */
  declare(address: string): void {
    this.close();
    this.current = { address, isTunnel: false };
  }

  close(): void {
    this.tunnel?.stop();
    [this.tunnel, this.current, this.trouble] = [undefined, undefined, undefined];
  }

  private startTunnel(port: number): Tunnel {
    const tunnel = new Tunnel(port);
    this.tunnel = tunnel;
    void tunnel.ended.then(() => {
      if (this.tunnel !== tunnel) return;
      this.tunnel = undefined;
      if (!this.current?.isTunnel) return;
      [this.current, this.trouble] = [undefined, LOST];
      this.onLost(LOST);
    });
    return tunnel;
  }
}
