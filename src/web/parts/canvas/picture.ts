import { useEffect, useState } from "react";
import { largestPicture, type Picture } from "../../../table/protocol/api.ts";
import { request } from "../connection/request.ts";
import { useKnown, useTable } from "../context/table.ts";
import type { Size } from "./geometry.ts";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";

export interface Loaded extends Size {
  readonly id: string;
  readonly url: string;
}

interface Seat {
  readonly id: string;
  readonly key: string;
}

/** What an id shows never changes, so each is fetched once. */
const pictures = new Map<string, Promise<Loaded | undefined>>();

/** Gives the picture, or the reason why it is refused. */
export async function uploadPicture(table: Seat, file: File): Promise<Loaded | string> {
  if (file.size > largestPicture) return `${file.name} is too large. The limit is ${largestPicture / 2 ** 20} MB.`;
  const answer = await request<Picture>(`/tables/${table.id}/pictures`, table.key, { body: file });
  if (!answer.ok) return answer.error;
  const loaded = await decode(answer.value.id, file);
  if (!loaded) return `${file.name} is damaged, and cannot be shown.`;
  pictures.set(loaded.id, Promise.resolve(loaded));
  return loaded;
}

/** One that could not be fetched is tried again when the link comes back. */
export function usePicture(picture: string | null | undefined): Loaded | undefined {
  const { id, key } = useTable();
  const live = useKnown("link") === "live";
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    if (!picture || !live) return;
    let wanted = true;
    const coming = pictures.get(picture) ?? download({ id, key }, picture);
    pictures.set(picture, coming);
    coming.then((got) => (got ? wanted && setLoaded(got) : pictures.delete(picture)));
    return () => {
      wanted = false;
    };
  }, [id, key, picture, live]);
  return loaded?.id === picture ? loaded : undefined;
}

async function download(table: Seat, id: string): Promise<Loaded | undefined> {
  const answer = await request<Blob>(`/tables/${table.id}/pictures/${id}`, table.key, { blob: true });
  return answer.ok ? decode(id, answer.value) : undefined;
}

function decode(id: string, bytes: Blob): Promise<Loaded | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(bytes);
  return new Promise((done) => {
    image.onload = () => done({ id, url: image.src, width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => done(undefined);
  });
}
