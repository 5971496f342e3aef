// Downloading files and picking them. Both work over plain http, where the File System Access API does not.

export function download(name: string, contents: string | Uint8Array, type: string): void {
  const part = typeof contents === "string" ? contents : new Uint8Array(contents);
  const href = URL.createObjectURL(new Blob([part], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

type PickerOptions = Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>;

/** `take` is not called unless something is chosen. */
export function pickFiles(options: PickerOptions, take: (files: [File, ...File[]]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.addEventListener("change", () => {
    const [first, ...rest] = input.files ?? [];
    if (first) take([first, ...rest]);
  });
  input.click();
}
