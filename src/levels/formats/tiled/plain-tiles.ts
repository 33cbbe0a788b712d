/** A section of plain text, which is left alone, or the content of a layer with no encoding. */
const PLAIN_DATA = /<!\[CDATA\[.*?(?:\]\]>|$)|<data>(.*?)(?=<\/data>|$)/gs;
const TILE = /<tile(?: gid="(\d+)")? ?\/>/g;
const STRAY_TEXT = /(?:^|>)\s*[^<\s]/;
const STRAY_TAG = /<(?!\/?chunk\b)/;

/**
 * Rewrites layers that have an element for each cell as CSV, on the same lines. As elements, a
 * million cells would take half a gigabyte. Whatever Tiled would not have written stays as it is.
 */
export function withCsvForPlainTiles(xml: string): string {
  return xml.replace(PLAIN_DATA, (whole, content?: string) => {
    if (!content || STRAY_TEXT.test(content)) return whole;
    // The leading zero makes an empty cell 0.
    const csv = content.replace(TILE, "0$1,");
    return STRAY_TAG.test(csv) ? whole : `<data encoding="csv">${csv}`;
  });
}
