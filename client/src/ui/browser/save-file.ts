/** Safari reads the file only once the player has agreed to the download. */
const KEPT_MS = 60_000;

/** Offer a file that was made in the page as a download. */
export function saveFile(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
