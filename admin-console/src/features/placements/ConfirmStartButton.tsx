import type { MatchDto } from '@firstday/backend/api';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const StartDateDialog = dialogOnDemand(
  async () => (await import('./StartDateDialog')).StartDateDialog,
);

export function ConfirmStartButton({ match }: { match: MatchDto }) {
  return (
    <DialogButton
      size="small"
      variant="contained"
      color="secondary"
      aria-label={`Confirm start date for ${match.candidate.fullName}`}
      dialog={(close) => <StartDateDialog match={match} onClose={close} />}
    >
      Confirm start date
    </DialogButton>
  );
}
