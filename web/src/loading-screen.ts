import { element } from "./element";
import { guessLanguage, say, type Phrase } from "./words";

/** How long a download may stand still before the player is told. */
const STALL_MS = 15_000;

/** What covers the canvas while the game loads, and when it cannot go on. */
export class LoadingScreen {
  /** Whether it is there for good: only a reload helps. */
  isFinal = false;

  private readonly root = element("curtain");
  private readonly bar = element<HTMLProgressElement>("progress");
  private readonly notice = element("notice");
  private readonly retry = element("retry");
  private readonly pits = this.root.querySelectorAll(".sown > *");
  private stallTimer?: number;

  constructor() {
    guessLanguage();
    element("no-script").remove();
    this.bar.setAttribute("aria-label", say("loading"));
    this.retry.addEventListener("click", () => location.reload());
    this.progress(0);
  }

  /** Shows that this share of the game, from 0 to 1, has arrived. */
  progress(share: number): void {
    if (this.isFinal) return;
    this.bar.value = share;
    this.pits.forEach((pit, index) => {
      pit.classList.toggle("full", index <= share * (this.pits.length - 1));
    });
    this.showNotice("loading", false);
    if (share < 1) this.stallTimer = setTimeout(() => this.showNotice("slow", true), STALL_MS);
  }

  hide(): void {
    clearTimeout(this.stallTimer);
    this.root.classList.add("open");
  }

  showUntilReload(): void {
    this.isFinal = true;
    this.root.classList.remove("open");
    element("controls").textContent = "";
    Object.assign(element("game").dataset, { screen: "loading", busy: "true" });
  }

  /** Says why the game cannot go on. The first reason stands, since the rest follow from it. */
  fail(reason: Phrase, cause?: unknown): void {
    if (cause) console.error(cause);
    if (this.isFinal) return;
    this.showUntilReload();
    element("game").dataset.screen = "failed";
    this.bar.hidden = true;
    this.pits.forEach((pit) => pit.classList.add("full"));
    this.showNotice(reason, true);
    this.retry.focus();
  }

  private showNotice(phrase: Phrase, offerRetry: boolean): void {
    clearTimeout(this.stallTimer);
    // A screen reader would repeat an alert that was written again.
    if (this.notice.textContent !== say(phrase)) this.notice.textContent = say(phrase);
    this.retry.textContent = say("retry");
    this.retry.hidden = !offerRetry;
  }
}
