import { words } from "../i18n/page-language.ts";

interface MessageButtonProps {
  /** The id of the message that labels the button. */
  readonly message: string;
  readonly class?: string;
  onClick(event: MouseEvent): void;
}

export function MessageButton({ message, ...props }: MessageButtonProps) {
  return (
    <button type="button" {...props}>
      {words.say(message)}
    </button>
  );
}

/** A button that fills one row of a panel's list. */
export function MessageRow(props: MessageButtonProps) {
  return <MessageButton class="row" {...props} />;
}
