// An instruction, a toast or a sum is as large as the player's text size asks, or else as large as its
// place allows. No style can know that, as it depends on the sentence, the language and the font.

/** Words that do not fit even at this size scroll. */
const SMALLEST_PX = 11.5;

/** The sentence that each was last fitted to, so that a move measures nothing. @type {WeakMap<Element, string | null>} */
let fitted = new WeakMap();

function fitNewWords() {
  for (const words of document.querySelectorAll(".prompt p, .toast p, .arithmetic")) {
    if (!(words instanceof HTMLElement) || fitted.get(words) === words.textContent) continue;
    fitted.set(words, words.textContent);
    words.style.fontSize = "";
    let size = parseFloat(getComputedStyle(words).fontSize);
    while (size > SMALLEST_PX && words.scrollHeight > words.clientHeight + 1) {
      size = Math.max(SMALLEST_PX, 0.95 * size);
      words.style.fontSize = `${size}px`;
    }
  }
}

function fitAllWords() {
  fitted = new WeakMap();
  fitNewWords();
}

new MutationObserver(fitNewWords).observe(document.body, { subtree: true, childList: true, characterData: true });
// The phone apps set the text size in the root's style.
new MutationObserver(fitAllWords).observe(document.documentElement, { attributeFilter: ["style"] });
addEventListener("resize", fitAllWords);
