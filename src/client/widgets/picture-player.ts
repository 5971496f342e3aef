// Redraws the moving pictures that are on the screen, within a budget of time for each frame.

const MIN_INTERVAL_MS = 30;
/** Once a frame has spent this long on pictures, the rest wait for the next frame. */
const BUDGET_MS = 6;

interface Playing {
  readonly draw: (seconds: number) => void;
  readonly startedAt: number;
  drawnAt: number;
  isVisible: boolean;
}

const playing = new Set<Playing>();
let request = 0;

function drawDuePictures(): void {
  request = requestAnimationFrame(drawDuePictures);
  const now = performance.now();
  const due = [...playing].filter(({ isVisible, drawnAt }) => isVisible && now - drawnAt >= MIN_INTERVAL_MS);
  for (const picture of due.sort((a, b) => a.drawnAt - b.drawnAt)) {
    picture.drawnAt = now;
    picture.draw((now - picture.startedAt) / 1000);
    if (performance.now() - now > BUDGET_MS) break;
  }
}

/** Calls `draw` now, and again while `element` is in view, with the seconds since `startedAt`. Returns a function that stops it. */
export function playPicture(element: Element, startedAt: number, draw: (seconds: number) => void): () => void {
  const picture: Playing = { draw, startedAt, drawnAt: performance.now(), isVisible: true };
  draw((picture.drawnAt - startedAt) / 1000);
  const observer = new IntersectionObserver((entries) => {
    picture.isVisible = entries.at(-1)?.isIntersecting ?? true;
  });
  observer.observe(element);
  if (playing.size === 0) request = requestAnimationFrame(drawDuePictures);
  playing.add(picture);
  return () => {
    observer.disconnect();
    playing.delete(picture);
    if (playing.size === 0) cancelAnimationFrame(request);
  };
}
