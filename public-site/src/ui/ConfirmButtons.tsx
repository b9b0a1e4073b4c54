interface ConfirmButtonsProps {
  keep: string;
  confirm: string;
  isBusy: boolean;
  onKeep: () => void;
  onConfirm: () => void;
}

/** The focus starts on the safe one, so that a repeated press confirms nothing. */
export const ConfirmButtons = ({
  keep,
  confirm,
  isBusy,
  onKeep,
  onConfirm,
}: ConfirmButtonsProps) => (
  <div className="actions">
    <button type="button" className="button button-outline" autoFocus onClick={onKeep}>
      {keep}
    </button>
    <button type="button" className="button button-main" aria-disabled={isBusy} onClick={onConfirm}>
      {confirm}
    </button>
  </div>
);
