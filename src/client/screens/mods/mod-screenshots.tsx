// A mod's screenshots, in its details pane.
import { useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import type { ModScreenshot } from "./view-model.ts";

/** A thumbnail that grows to the pane's width when it is pressed. */
function Screenshot({ shot, number }: { readonly shot: ModScreenshot; readonly number: number }) {
  const [isLarge, setLarge] = useState(false);
  const { url, caption, width, height } = shot;
  return (
    <button
      type="button"
      class="mod-screenshot"
      aria-label={caption || words.say("mods-screenshot", { number })}
      aria-expanded={isLarge}
      onClick={({ currentTarget }) => {
        setLarge(!isLarge);
        requestAnimationFrame(() => currentTarget.scrollIntoView({ block: "nearest" }));
      }}
    >
      <img src={url} width={width} height={height} alt="" />
      {caption && <span class="small">{caption}</span>}
    </button>
  );
}

export function ModScreenshots({ shots }: { readonly shots: readonly ModScreenshot[] }) {
  if (shots.length === 0) return null;
  return (
    <div class="mod-screenshots">
      {shots.map((shot, index) => (
        <Screenshot key={`${index} ${shot.url}`} shot={shot} number={index + 1} />
      ))}
    </div>
  );
}
