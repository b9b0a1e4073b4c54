import type { InterviewDto } from '@firstday/backend/api';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const VerdictDialog = dialogOnDemand(async () => (await import('./VerdictDialog')).VerdictDialog);

export function VerdictButton({ interview }: { interview: InterviewDto }) {
  const label = interview.verdict ? 'Change verdict' : 'Record verdict';
  return (
    <DialogButton
      size="small"
      aria-label={`${label} on ${interview.candidateName}`}
      dialog={(close) => <VerdictDialog interview={interview} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}
