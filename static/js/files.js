// Files that a visitor opens or saves.
const LARGEST_FILE = 8 * 1024 * 1024;

/** A file's text, or the `cause` of its having none: "large", "binary", "empty" or "closed". */
export async function readText(file) {
  if (file.size > LARGEST_FILE) return { cause: "large" };
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    // UTF-16 with no byte-order mark is valid UTF-8, but every other byte is zero.
    if (text.includes("\0")) return { cause: "binary" };
    return text.trim() ? { text } : { cause: "empty" };
  } catch (error) {
    return { cause: error instanceof TypeError ? "binary" : "closed" };
  }
}

export function saveFile(name, contents) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([contents]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
