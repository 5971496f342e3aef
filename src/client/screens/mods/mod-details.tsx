// The details pane for one mod.

import { useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import { MessageButton } from "../../widgets/message-button.tsx";
import { displayName } from "./mod-notices.tsx";
import { ModScreenshots } from "./mod-screenshots.tsx";
import { ProblemText } from "./problem-text.tsx";
import type { ModDetailsModel, ModReview, ModSectionSummary } from "./view-model.ts";

function formatNames(names: readonly string[]): string {
  return new Intl.ListFormat("en").format(names.map(displayName));
}

function Section({ section, names }: ModSectionSummary) {
  const [open, setOpen] = useState(false);
  const title = `mods-section-${section}`;
  return (
    <button type="button" class="mod-section" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span>
        {words.hasMessage(title) ? words.say(title) : section} ({names.length})
      </span>
      <span class="names">{names.join(", ")}</span>
    </button>
  );
}

function Sections({ title, all }: { readonly title: string; readonly all: readonly ModSectionSummary[] }) {
  if (all.length === 0) return null;
  return (
    <section>
      <h3>{words.say(title)}</h3>
      {all.map((brought) => (
        <Section key={brought.section} {...brought} />
      ))}
    </section>
  );
}

function Problems({ review }: { readonly review: ModReview }) {
  const { broken, overwrites, overwrittenBy, problems, moreProblems } = review;
  if (problems.length === 0) return null;
  const conflicts = overwrites.length + overwrittenBy.length > 0;
  return (
    <section>
      <h3>{words.say(broken ? "mods-problems" : conflicts ? "mods-conflicts" : "mods-warnings")}</h3>
      {overwrites.length > 0 && (
        <p class="warning">{words.say("mods-overwrites", { names: formatNames(overwrites) })}</p>
      )}
      {overwrittenBy.length > 0 && (
        <p class="warning">{words.say("mods-overwritten", { names: formatNames(overwrittenBy) })}</p>
      )}
      {problems.map((problem) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll to it by giving it the focus.
        <pre key={problem} class="mod-problem" tabIndex={0}>
          <ProblemText problem={problem} />
        </pre>
      ))}
      {moreProblems > 0 && <p>{words.say("mods-more-problems", { more: moreProblems })}</p>}
    </section>
  );
}

function Credits({ details: { author, license, homepage } }: { readonly details: ModDetailsModel }) {
  if (!author && !license && !homepage) return null;
  // The link shows the address that it really opens. Any other kind of address could run a script, and stays text.
  const url = /^https?:\/\//i.test(homepage) && URL.canParse(homepage) ? new URL(homepage).href : undefined;
  return (
    <section>
      {author && <p>{words.say("mods-author", { author })}</p>}
      {license && <p>{words.say("mods-license", { license })}</p>}
      {url ? (
        <a href={url} target="_blank" rel="noopener noreferrer">
          {url}
        </a>
      ) : (
        homepage && <p>{homepage}</p>
      )}
    </section>
  );
}

export interface ModDetailsProps {
  readonly details: ModDetailsModel;
  onMove(by: -1 | 1): void;
  onOptions(): void;
  onRemove(): void;
}

export function ModDetails({ details, onMove, onOptions, onRemove }: ModDetailsProps) {
  const { name, version, about, origin, flag, needs, waitsFor, review, displaces } = details;
  const isMovable = origin !== "fixed" && origin !== "bundled";
  return (
    <section class="mod-details" aria-label={displayName(name)}>
      <h2>
        {details.iconUrl && <img class="mod-icon" src={details.iconUrl} alt="" />}
        {displayName(name)} <span class="small">{displayName(version)}</span>
      </h2>
      {(isMovable || details.hasOptions) && (
        <div class="mod-tools">
          {details.hasOptions && <MessageButton message="mods-options" onClick={onOptions} />}
          {isMovable && (
            <>
              <button type="button" aria-disabled={!details.canMoveUp} onClick={() => onMove(-1)}>
                {words.say("mods-earlier")}
              </button>
              <button type="button" aria-disabled={!details.canMoveDown} onClick={() => onMove(1)}>
                {words.say("mods-later")}
              </button>
            </>
          )}
          {origin === "added" && <MessageButton class="danger" message="mods-remove" onClick={onRemove} />}
        </div>
      )}
      <div class="mod-facts">
        {about && <p class="about">{about}</p>}
        <Credits details={details} />
        <ModScreenshots shots={details.screenshots} />
        {details.incompatible.map((other) => (
          <p key={other.name} class="warning">
            {words.say("mods-incompatible", { name: displayName(other.name), by: displayName(other.declaredBy) })}
          </p>
        ))}
        {details.personal && <p>{words.say("mods-personal")}</p>}
        {origin === "bundled" && <p>{words.say("mods-bundled")}</p>}
        {origin === "fixed" && <p>{words.say(details.overridesStored ? "mods-fixed-stands-in" : "mods-fixed")}</p>}
        {displaces && (
          <p class="warning">{words.say("mods-displaces", { ...displaces, name: displayName(displaces.name) })}</p>
        )}
        {flag === "left-out" && <p class="bad">{words.say(review?.broken ? "mods-left-out" : "mods-no-game")}</p>}
        {flag !== "left-out" && review?.broken && <p class="bad">{words.say("mods-would-fail")}</p>}
        {waitsFor.length > 0 && <p class="warning">{words.say("mods-overruled", { names: formatNames(waitsFor) })}</p>}
        {needs.length > 0 && (
          <section>
            <h3>{words.say("mods-needs")}</h3>
            {needs.map((need) => (
              <p key={need.name} class={`need ${need.state}`}>
                {words.say("mods-need", {
                  ...need,
                  name: displayName(need.name),
                  range: need.range === "*" ? "" : ` ${displayName(need.range)}`,
                })}
              </p>
            ))}
          </section>
        )}
        {review && (
          <>
            <Problems review={review} />
            <Sections title="mods-adds" all={review.adds} />
            <Sections title="mods-changes" all={review.changes} />
          </>
        )}
      </div>
    </section>
  );
}
