import { Panel } from "../../widgets/modal-screen.tsx";

interface QuestionProps {
  readonly title: string;
  readonly text: string;
  readonly no: string;
  readonly yes: string;
  onNo(): void;
  onYes(): void;
}

/** Asks before something is lost for good. The answer that loses nothing comes first, and has the focus. */
export function ConfirmLossDialog({ title, text, no, yes, onNo, onYes }: QuestionProps) {
  return (
    <Panel kind="save-question" title={title} onBack={onNo}>
      <p>{text}</p>
      <div class="rows">
        <button type="button" class="row" onClick={onNo}>
          {no}
        </button>
        <button type="button" class="row danger" onClick={onYes}>
          {yes}
        </button>
      </div>
    </Panel>
  );
}
