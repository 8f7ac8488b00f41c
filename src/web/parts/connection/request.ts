import { useCallback, useEffect, useState } from "react";
import type { Failure } from "../../../table/protocol/api.ts";
import { holdPressed } from "../../ui/controls/double-tap.ts";
import { toast } from "../../ui/overlays/toast.tsx";

/** `status` is 0 when the server could not be reached. */
export type Failed = Failure & { readonly ok: false; readonly status: number };
export type HttpResult<T> = { readonly ok: true; readonly value: T } | Failed;

interface Request {
  /** `POST` when there is a body, and otherwise `GET`. */
  readonly method?: "POST" | "PUT" | "DELETE";
  /** A `Blob` is sent as it is, and anything else as JSON. */
  readonly body?: object;
  /** Takes the reply as a `Blob`. */
  readonly blob?: boolean;
  /** No button waits for it. */
  readonly inBackground?: boolean;
}

let reach = (path: string, init: RequestInit): Promise<Response> => fetch(`/api${path}`, init);

/** For a page that is its own host. */
export function sendRequestsTo(host: typeof reach): void {
  reach = host;
}

/** Asks one of the server's routes. It never throws. */
export function request<T>(path: string, key: string | undefined, options: Request = {}): Promise<HttpResult<T>> {
  const answer = ask<T>(path, key, options);
  return !options.inBackground && (options.method || options.body || options.blob) ? holdPressed(answer) : answer;
}

async function ask<T>(path: string, key: string | undefined, options: Request): Promise<HttpResult<T>> {
  const { body, blob, method = body ? "POST" : "GET" } = options;
  const raw = body instanceof Blob;
  const headers = {
    ...(key && { authorization: `Bearer ${encodeURIComponent(key)}` }),
    ...(body && { "content-type": raw ? "application/octet-stream" : "application/json" }),
  };
  try {
    const response = await reach(path, { method, headers, body: raw ? body : JSON.stringify(body) });
    const value = await (blob && response.ok ? response.blob() : response.json().catch(() => undefined));
    if (response.ok) return { ok: true, value };
    return { error: "The server could not do that.", ...value, ok: false, status: response.status };
  } catch {
    return { ok: false, status: 0, error: "The server cannot be reached. Is Rulewright still running?" };
  }
}

/** The same, but a failure is shown to the user. */
export async function attempt<T>(...asked: Parameters<typeof request>): Promise<HttpResult<T>> {
  const answer = await request<T>(...asked);
  if (!answer.ok) toast([answer.error, ...(answer.problems ?? []).slice(0, 3)].join(" "), { tone: "bad" });
  return answer;
}

/** Gets a route for as long as a component shows. The answer is `undefined` until the first one comes, or without a path. */
export function useRequest<T>(
  path: string | undefined,
  key: string | undefined,
): [HttpResult<T> | undefined, () => void] {
  const [got, setGot] = useState<{ path: string; answer: HttpResult<T> }>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (path === undefined) return;
    let wanted = true;
    request<T>(path, key).then((answer) => wanted && setGot({ path, answer }));
    return () => {
      wanted = false;
    };
  }, [path, key, round]);
  return [got && got.path === path ? got.answer : undefined, useCallback(() => setRound((last) => last + 1), [])];
}
