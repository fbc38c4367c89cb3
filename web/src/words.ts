// What the page has to say while the game, which has its own translations, is not running.

const en = {
  loading: "Loading…",
  slow: "The connection is slow. Still loading…",
  retry: "Try again",
  "too-old":
    "This browser is too old for the game. It needs Chrome 96, Firefox 79, Safari 15.4 or newer.",
  "no-wasm":
    "This browser cannot run the game: its WebAssembly is off or too old. Update it, or try another browser.",
  "no-webgl":
    "This browser cannot draw the game: WebGL 2 is off or missing. Update it, or try another browser.",
  "no-file": "The game could not be downloaded. Check your connection.",
  crashed: "The game stopped unexpectedly. Try again to carry on from your last saved move.",
  "no-graphics":
    "The device keeps stopping the game's graphics. Close other tabs or apps, then try again.",
};

const tr: typeof en = {
  loading: "Yükleniyor…",
  slow: "Bağlantı yavaş. Yükleme sürüyor…",
  retry: "Yeniden dene",
  "too-old":
    "Bu tarayıcı oyun için çok eski. En az Chrome 96, Firefox 79 ya da Safari 15.4 gerekiyor.",
  "no-wasm":
    "Bu tarayıcı oyunu çalıştıramıyor: WebAssembly kapalı ya da çok eski. Tarayıcını güncelle ya da başka bir tarayıcı dene.",
  "no-webgl":
    "Bu tarayıcı oyunu çizemiyor: WebGL 2 kapalı ya da yok. Tarayıcını güncelle ya da başka bir tarayıcı dene.",
  "no-file": "Oyun indirilemedi. İnternet bağlantını kontrol et.",
  crashed: "Oyun beklenmedik biçimde durdu. Kaydedilen son hamleden sürdürmek için yeniden dene.",
  "no-graphics":
    "Cihaz oyunun görüntüsünü sürekli durduruyor. Diğer sekmeleri ya da uygulamaları kapatıp yeniden dene.",
};

export type Phrase = keyof typeof en;

const REMEMBERED = "mangala-page:language";

/** A phrase in the page's present language. */
export function say(phrase: Phrase): string {
  return (document.documentElement.lang === "tr" ? tr : en)[phrase];
}

/** Takes the link's language, else the one last played in, else the system's. */
export function guessLanguage(): void {
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    remembered(),
    ...navigator.languages,
  ];
  const codes = wishes.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  document.documentElement.lang = codes.find((code) => code === "tr" || code === "en") ?? "en";
}

/** Follows the game's language, now and at the next start. */
export function adoptLanguage(language: string): void {
  document.documentElement.lang = language;
  try {
    localStorage.setItem(REMEMBERED, language);
  } catch {
    // The next start will guess.
  }
}

function remembered(): string | null {
  try {
    return localStorage.getItem(REMEMBERED);
  } catch {
    return null;
  }
}
