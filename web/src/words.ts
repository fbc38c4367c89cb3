// What the page has to say while the game, which has its own translations, is not running.

export type Phrase = keyof (typeof PAGE_WORDS)[string];

const LANGUAGE_KEY = "mangala-page:language";

/** A phrase in the page's present language. */
export function say(phrase: Phrase): string {
  return PAGE_WORDS[document.documentElement.lang]?.[phrase] ?? phrase;
}

/** Takes the link's language, else the one last played in, else the system's. */
export function guessLanguage(): void {
  const wanted = [
    new URLSearchParams(location.search).get("lang"),
    remembered(),
    ...navigator.languages,
  ];
  const tags = wanted.flatMap((choice) => {
    const [language, region] = choice?.split(/[-_]/) ?? [];
    return [`${language}-${region}`, `${language}`].map((tag) => tag.toLowerCase());
  });
  const offered = Object.keys(PAGE_WORDS);
  const found = tags.map((tag) => offered.find((folder) => folder.toLowerCase() === tag));
  document.documentElement.lang = found.find(Boolean) ?? "en";
}

/** Follows the game's language, now and at the next start. */
export function adoptLanguage(language: string): void {
  document.documentElement.lang = language;
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
  } catch {
    // The next start will guess.
  }
}

function remembered(): string | null {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}
