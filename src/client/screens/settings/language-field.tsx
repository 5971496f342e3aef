import { nameOfLanguage, PSEUDO_LOCALE } from "../../i18n/languages.ts";
import { words } from "../../i18n/page-language.ts";
import { Stepper } from "../../widgets/fields.tsx";

interface LanguageProps {
  /** A language tag, or empty to use the browser's language. */
  readonly value: string;
  onChange(language: string): void;
}

/** Each language is listed by its own name, so that it can be found from any other language. */
export function LanguageField({ value, onChange }: LanguageProps) {
  const languages = ["", ...words.languages, ...(value === PSEUDO_LOCALE ? [PSEUDO_LOCALE] : [])];
  const nameOf = (language: string) =>
    language === PSEUDO_LOCALE ? words.say("language-pseudo") : nameOfLanguage(language);
  return (
    <Stepper
      label={words.say("settings-language")}
      options={languages.map((language) => (language ? nameOf(language) : words.say("language-automatic")))}
      value={Math.max(0, languages.indexOf(value))}
      onChange={(index) => onChange(languages[index] ?? "")}
    />
  );
}
