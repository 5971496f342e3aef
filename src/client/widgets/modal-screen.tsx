import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ESCAPE } from "../input/bindings.ts";
import { ARROW_DIRECTIONS, focusablesIn, focusableToward, RIGHT_BUTTON } from "./focus.ts";

interface ScreenProps {
  /** The screen's CSS class. */
  readonly kind: string;
  readonly label: string;
  readonly onBack?: (() => void) | undefined;
  /** Whether the screen is inert, because something above it receives the input. */
  readonly inert?: boolean;
  readonly children: ComponentChildren;
}

/** Handles the arrow keys, Enter and Escape. Returns whether the key was used. */
function navigate(
  screen: HTMLElement,
  { code, key, repeat }: KeyboardEvent,
  onBack: (() => void) | undefined,
): boolean {
  const focusables = focusablesIn(screen);
  const current = focusables.find((focusable) => focusable === document.activeElement);
  const direction = ARROW_DIRECTIONS.get(key);
  if (direction) {
    if (direction.x !== 0 && current instanceof HTMLInputElement) return false;
    (current ? focusableToward(focusables, current, direction) : focusables[0])?.focus();
  } else if (key === "Enter") {
    if (!repeat) current?.click();
  } else if (code === ESCAPE && onBack) {
    if (!repeat) onBack();
  } else {
    return false;
  }
  return true;
}

function focusableUnder(screen: HTMLElement, { target }: Event): HTMLElement | undefined {
  return focusablesIn(screen).find((focusable) => (focusable.closest("label") ?? focusable).contains(target as Node));
}

/** Where a control was: its position among the screen's controls, and the element that held it. */
interface FocusPlace {
  readonly index: number;
  readonly parent: HTMLElement | null;
}

/**
 * Which control takes the focus when the focused one is removed, as a dropped item's row is. It is the one now in its
 * position, unless that lies in another container and a control has just been added to its own.
 */
function successorOf(
  { index, parent }: FocusPlace,
  focusables: readonly HTMLElement[],
  added: readonly HTMLElement[],
): HTMLElement | undefined {
  const inPlace = focusables[Math.min(index, focusables.length - 1)];
  if (inPlace?.parentElement === parent) return inPlace;
  return added.find(({ parentElement }) => parentElement === parent) ?? inPlace;
}

/** Returns the function that stops the listening. */
function listen(screen: HTMLElement, onBack: (() => void) | undefined): () => void {
  const listening = new AbortController();
  const onKey = (event: KeyboardEvent) => {
    if (!event.defaultPrevented && navigate(screen, event, onBack)) event.preventDefault();
  };
  const onMove = (event: MouseEvent) => {
    // A pointer that lies still while a list scrolls under it must not take the focus from the keys.
    if (event.movementX !== 0 || event.movementY !== 0) focusableUnder(screen, event)?.focus({ preventScroll: true });
  };
  const onPress = (event: MouseEvent) => {
    // A click beside the controls would leave none of them focused. Only the text of a `pre` can be selected.
    if (!focusableUnder(screen, event) && !(event.target as Element).closest("pre")) event.preventDefault();
    if (event.button === RIGHT_BUTTON && !(event.target as Element).closest("pre, input")) onBack?.();
  };
  screen.addEventListener("mousedown", onPress, { signal: listening.signal });
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  screen.addEventListener("mousemove", onMove, { signal: listening.signal });
  return () => listening.abort();
}

/**
 * A dialog that covers the game and keeps the focus on one of its own controls. Both the pointer and the arrow keys
 * move the focus.
 */
export function ModalScreen({ kind, label, onBack, inert = false, children }: ScreenProps) {
  const element = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<FocusPlace>({ index: 0, parent: null });
  const lastFocusables = useRef(new Set<HTMLElement>());

  useLayoutEffect(() => {
    const screen = element.current;
    if (!screen || inert) return;
    const focusables = focusablesIn(screen);
    const added = focusables.filter((focusable) => !lastFocusables.current.has(focusable));
    lastFocusables.current = new Set(focusables);
    if (!screen.contains(document.activeElement)) successorOf(lastFocus.current, focusables, added)?.focus();
    return listen(screen, onBack);
  });

  const remember = ({ target }: FocusEvent) => {
    if (!element.current) return;
    const focused = target as HTMLElement;
    const index = Math.max(0, focusablesIn(element.current).indexOf(focused));
    lastFocus.current = { index, parent: focused.parentElement };
  };

  return (
    <div ref={element} class={`screen ${kind}`} role="dialog" aria-label={label} inert={inert} onFocusIn={remember}>
      {children}
    </div>
  );
}

interface PanelProps extends Omit<ScreenProps, "label"> {
  readonly title: string;
  /** Small text beside the title. */
  readonly aside?: string;
  /** In pixels. Left out, the screen's CSS decides. */
  readonly width?: number | undefined;
}

export function Panel({ title, aside, width, children, ...screen }: PanelProps) {
  return (
    <ModalScreen {...screen} label={title}>
      <div class="panel" style={{ width: width && `${width}px` }}>
        <header>
          <h1>{title}</h1>
          {aside && <span class="small">{aside}</span>}
        </header>
        {children}
      </div>
    </ModalScreen>
  );
}
