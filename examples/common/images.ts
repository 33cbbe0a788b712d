/** Loads pictures side by side: `const { hero } = await loadImages({ hero: "hero.png" })`. */
export async function loadImages<Name extends string>(
  urls: Record<Name, string>,
): Promise<Record<Name, HTMLImageElement>> {
  const entries = Object.entries<string>(urls).map(async ([name, url]) => {
    const image = new Image();
    image.src = url;
    await image.decode().catch((cause) => {
      throw new Error(`The picture ${url} could not be loaded.`, { cause });
    });
    return [name, image];
  });
  return Object.fromEntries(await Promise.all(entries));
}
