import type { Files } from "../../../../game/load/memory-reader.ts";
import type { Draft } from "../../../../table/protocol/api.ts";
import { isSame } from "../../../../table/state/patch.ts";
import { hostKey } from "../../../parts/connection/keys.ts";
import { request } from "../../../parts/connection/request.ts";
import { recall, remember } from "../../../ui/browser/storage.ts";

const PAUSE = 800;
const RETRY = 4_000;

export interface Saving {
  readonly files: Files;
  /** `failed` is tried again. `conflict` is not: the server has another version, or none. */
  readonly status: "saved" | "saving" | "failed" | "conflict";
  readonly error?: string;
}

/** Keeps a draft saved. Until the server has a change, this device keeps it, and brings it back next time. */
export class Saver {
  state: Saving;
  name: string;
  private revision: number;
  /** What was sent and never answered. The server may have it all the same. */
  private unanswered: Files[] = [];
  private sending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private changed: (() => void) | undefined;

  constructor(private readonly draft: Draft) {
    const kept: Pick<Draft, "files" | "revision"> = JSON.parse(recall(this.slot) ?? "null") ?? draft;
    const saved = isSame(kept.files, draft.files);
    this.name = draft.name;
    this.revision = saved ? draft.revision : kept.revision;
    this.state = { files: kept.files, status: saved ? "saved" : "saving" };
    if (saved) this.forget();
  }

  /** While it is watched it keeps trying. When the watcher leaves it tries once more. */
  readonly watch = (changed: () => void): (() => void) => {
    const leaving = (event: Event): void => {
      if (this.state.status === "saved") return;
      this.keep();
      event.preventDefault();
    };
    this.changed = changed;
    addEventListener("beforeunload", leaving);
    this.later(0);
    return () => {
      this.changed = undefined;
      removeEventListener("beforeunload", leaving);
      this.save();
    };
  };

  edit(files: Files): void {
    const { status } = this.state;
    this.set({ ...this.state, files, status: status === "saved" ? "saving" : status });
    this.later(PAUSE);
  }

  /** Says whether the server now has everything. */
  async save(): Promise<boolean> {
    clearTimeout(this.timer);
    if (this.state.status === "saved") return true;
    this.keep();
    while (this.sending) await new Promise((resolve) => setTimeout(resolve, 50));
    if (this.state.status === "saving" || this.state.status === "failed") await this.send();
    return this.state.status === "saving" ? this.save() : this.isSaved();
  }

  /** For when the changes have been saved somewhere else. */
  forget(): void {
    remember(this.slot, undefined);
    this.set({ files: this.state.files, status: "saved" });
  }

  private isSaved(): boolean {
    return this.state.status === "saved";
  }

  private async send(): Promise<void> {
    const { files } = this.state;
    const path = `/drafts/${this.draft.id}`;
    this.sending = true;
    const body = { name: this.name, files, revision: this.revision };
    const answer = await request<Draft>(path, hostKey(), { method: "PUT", body });
    const theirs = !answer.ok && answer.status === 409 ? await request<Draft>(path, hostKey()) : undefined;
    this.sending = false;
    if (answer.ok) {
      this.revision = answer.value.revision;
      this.unanswered = [];
      if (files === this.state.files) this.forget();
      else this.set({ files: this.state.files, status: "saving" });
    } else if (theirs?.ok && [files, ...this.unanswered].some((sent) => isSame(sent, theirs.value.files))) {
      this.revision = theirs.value.revision;
      this.set({ files: this.state.files, status: "saving" });
    } else if (theirs?.ok || answer.status === 404) {
      const error = theirs ? "This draft was changed in another window." : "This draft has been deleted.";
      this.set({ files: this.state.files, status: "conflict", error });
    } else {
      if (this.unanswered.at(-1) !== files) this.unanswered.push(files);
      this.set({ files: this.state.files, status: "failed", error: answer.error });
      if (this.changed) this.later(RETRY);
    }
  }

  private get slot(): string {
    return `draft/${this.draft.id}`;
  }

  private keep(): void {
    remember(this.slot, JSON.stringify({ files: this.state.files, revision: this.revision }));
  }

  private later(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private set(state: Saving): void {
    this.state = state;
    this.changed?.();
  }
}
