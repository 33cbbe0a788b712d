// Reads what a name suggests, forgiving plurals, accents, missing spaces and slips of the pen.
import { wordsOf } from "../markup/words.ts";
import { NEGATIONS, type Sense, VOCABULARY } from "./vocabulary.ts";

export type Senses = ReadonlySet<Sense>;

/** Names are cut to this, since the rest of a long one is a message rather than a label. */
const LONGEST_NAME = 64;
/** Shorter words are too near to each other for a slip to be told from another word. */
const SHORTEST_MISSPELT = 6;
/** A word of this length may have two slips. */
const LONG_WORD = 9;
const SHORTEST_JOINED = 2;
/** A shorter word may end another by chance. */
const SHORTEST_ENDING = 8;
const OFTEN_MISSPELT: Sense[] = ["collision", "platform", "ground", "backdrop", "decor", "player"];
/** Scripts without spaces, in which a word is looked for anywhere in a name. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const FILLINGS: Sense[] = ["collision", "wall", "platform", "ground", "floor", "scenery"];
const OPPOSITES: Partial<Record<Sense, Sense>> = {
  collision: "passable",
  wall: "passable",
  passable: "collision",
};

export function hasAny(senses: Senses, ...wanted: Sense[]): boolean {
  return senses.size > 0 && wanted.some((sense) => senses.has(sense));
}

function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace("ß", "ss")
    .replace("ł", "l");
}

/** Whether a few letters added, dropped, changed or swapped make one word of the other. */
function isNear(a: string, b: string, slips: number): boolean {
  if (Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return true;
  if (slips === 0) return false;
  const after = (inA: number, inB: number): boolean =>
    isNear(a.slice(same + inA), b.slice(same + inB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/** Reads names, each once. */
export class NameReader {
  readonly #known = new Map<string, Sense[]>();
  readonly #unspaced: string[] = [];
  readonly #misspelt: string[] = [];
  readonly #read = new Map<string, Senses>();

  constructor() {
    for (const [sense, words] of Object.entries(VOCABULARY) as [Sense, string][]) {
      for (const word of plain(words).split(/\s+/)) {
        this.#known.set(word, [...(this.#known.get(word) ?? []), sense]);
        if (UNSPACED.test(word)) this.#unspaced.push(word);
        if (word.length >= SHORTEST_MISSPELT && OFTEN_MISSPELT.includes(sense)) {
          this.#misspelt.push(word);
        }
      }
    }
  }

  /** All that some names suggest. */
  read(...names: string[]): Senses {
    const found = names.map((name) => this.#readOne(name)).filter(({ size }) => size > 0);
    if (found.length > 1) return new Set(found.flatMap((senses) => [...senses]));
    return found[0] ?? this.#readOne("");
  }

  #readOne(whole: string): Senses {
    // Without their numbers, the names of a thousand objects are mostly the same few.
    const name = whole.slice(0, LONGEST_NAME).replace(/\d+/g, " ");
    let senses = this.#read.get(name);
    if (!senses) {
      senses = new Set(this.#ofName(plain(name)).filter((sense) => sense !== "filler"));
      this.#read.set(name, senses);
    }
    return senses;
  }

  #ofName(name: string): Sense[] {
    const unspaced = UNSPACED.test(name) ? this.#unspaced.filter((w) => name.includes(w)) : [];
    const words = [...wordsOf(name), ...unspaced];
    // The name that Arcade's tutorial gives to what kills.
    if (/^do(n t|nt| not) touch$/.test(words.join(" "))) return ["hazard"];
    const senses: Sense[] = [];
    for (let at = 0; at < words.length; at++) {
      const isNegated = NEGATIONS.includes(words[at - 1]) || words[at + 1] === "false";
      const pair = at + 1 < words.length ? this.#exactly(words[at] + words[at + 1]) : undefined;
      const found = pair ?? this.#ofWord(words[at]);
      if (pair) at++;
      senses.push(...(isNegated ? opposite(found) : found));
    }
    const isFilled = FILLINGS.some((sense) => senses.includes(sense)) && !senses.includes("extent");
    return senses.includes("area") && !isFilled ? [...senses, "marker"] : senses;
  }

  #exactly(word: string): Sense[] | undefined {
    const singular = (ending: RegExp) => this.#known.get(word.replace(ending, ""));
    return this.#known.get(word) ?? singular(/s$/) ?? singular(/(?<=...)e[sn]$/);
  }

  #ofWord(word: string): Sense[] {
    return (
      this.#exactly(word) ??
      this.#asTwoWords(word) ??
      this.#asMisspelt(word) ??
      this.#byEnding(word)
    );
  }

  #asTwoWords(word: string): Sense[] | undefined {
    for (let cut = SHORTEST_JOINED; cut <= word.length - SHORTEST_JOINED; cut++) {
      const head = word.slice(0, cut);
      const first = NEGATIONS.includes(head) ? [] : this.#exactly(head);
      const second = first && this.#exactly(word.slice(cut));
      if (second) return first.length > 0 ? [...first, ...second] : opposite(second);
    }
    return undefined;
  }

  /** `miscblocking` blocks whatever `misc` may be, and `miscnonblocking` does not. */
  #byEnding(word: string): Sense[] {
    for (let cut = 1; cut <= word.length - SHORTEST_ENDING; cut++) {
      const senses = this.#exactly(word.slice(cut));
      if (!senses?.includes("collision")) continue;
      const isNegated = NEGATIONS.some((negation) => word.endsWith(negation, cut));
      return isNegated ? opposite(senses) : senses;
    }
    return [];
  }

  #asMisspelt(word: string): Sense[] | undefined {
    if (word.length < SHORTEST_MISSPELT) return undefined;
    const singular = word.replace(/s$/, "");
    const meant = this.#misspelt.find(
      (known) => known[0] === word[0] && isNear(singular, known, known.length < LONG_WORD ? 1 : 2),
    );
    return meant === undefined ? undefined : this.#known.get(meant);
  }
}

function opposite(senses: Sense[]): Sense[] {
  return senses.flatMap((sense) => OPPOSITES[sense] ?? []);
}
