// `npm run bench -- navigation` runs all of this; add a part's name to run it alone.

/** Each part is a file beside this one, whose default export is a function. */
const PARTS = ["paths", "pilots", "explore"];

export default async function run(words) {
  for (const name of PARTS) {
    if (words.length > 0 && !words.includes(name)) continue;
    const { default: part } = await import(`./${name}.js`);
    await part(words);
  }
}
