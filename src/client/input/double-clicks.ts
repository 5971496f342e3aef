// One click is one choice. The first click of a double click often changes the screen, and the second would then land
// on whatever has moved under the pointer: the next row of a shop, the next menu, or the game itself, where it fires.

/** Controls that are meant to be clicked several times quickly, and text that a double click selects. */
const REPEATABLE = "input, textarea, pre, [role=slider], .step, .workshop";
/** Someone who keeps on clicking one button means it, and gets a click through at this interval. */
const REPEAT_MS = 500;

/** What a press landed on: the game, or the control of a screen. */
function clickTargetOf({ target }: MouseEvent, stage: HTMLElement): Element {
  const element = target as Element;
  if (stage.contains(element)) return stage;
  return element.closest(REPEATABLE) ?? element.closest("button, label") ?? element;
}

/** Drops the later presses of a double click, with their clicks, before any other listener hears them. */
export function dropDoubleClicks(stage: HTMLElement): void {
  let accepted: { readonly subject: Element; readonly at: number } | undefined;
  let dropping = false;

  const isAccidental = ({ detail: count, timeStamp }: MouseEvent, subject: Element) => {
    if (count < 2 || !accepted) return false;
    if (subject !== accepted.subject) return true;
    if (subject === stage || subject.matches(REPEATABLE)) return false;
    return count === 2 || timeStamp - accepted.at < REPEAT_MS;
  };
  const drop = (event: MouseEvent) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onPress = (event: MouseEvent) => {
    const subject = clickTargetOf(event, stage);
    dropping = isAccidental(event, subject);
    if (dropping) drop(event);
    else accepted = { subject, at: event.timeStamp };
  };
  window.addEventListener("mousedown", onPress, { capture: true });
  // A click by the keyboard or a gamepad has a count of 0.
  window.addEventListener("click", (event) => dropping && event.detail > 0 && drop(event), { capture: true });
}
