/** Saves a file on the user's device. */
export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  link.download = name.replace(/[\\/:*?"<>|]+/g, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Without the byte order mark, a spreadsheet may not read the file as UTF-8. */
export function downloadCsv(name: string, csv: string): void {
  download(`${name}.csv`, `\ufeff${csv}`);
}

let picker: HTMLInputElement | undefined;

/**
 * Opens the device's file picker. Only `accept` of pictures is passed on, where it also makes an iPhone convert its
 * photos: iOS grays out files whose extension it does not know, such as `.yaml`.
 */
export function pickFile(accept: string, picked: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  if (accept.startsWith("image/")) input.accept = accept;
  openPicker(input, ([file]) => file && picked(file));
}

/** Opens the picker for several files, or for a folder with all that is in it. */
export function pickFiles(isFolder: boolean, picked: (files: File[]) => void): void {
  const wish = { type: "file", hidden: true, multiple: true, webkitdirectory: isFolder };
  openPicker(Object.assign(document.createElement("input"), wish), picked);
}

function openPicker(input: HTMLInputElement, picked: (files: File[]) => void): void {
  input.addEventListener("change", () => picked([...(input.files ?? [])]));
  // On iOS an input that is not in the page can be thrown away while its picker is open.
  picker?.remove();
  picker = document.body.appendChild(input);
  input.click();
}

/** Whether it worked. Plain HTTP has no clipboard, so there the text is selected and copied the old way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
    (focused?.closest("dialog") ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
