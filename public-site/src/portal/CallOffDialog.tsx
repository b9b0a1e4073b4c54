import { ConfirmButtons } from '../ui/ConfirmButtons';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { usePortalActions } from './actions';
import type { CardProps } from './card';
import { Dialog } from './Dialog';

/** Asks before an interview is cancelled, or an offer withdrawn. */
export function CallOffDialog({
  match: { id, candidate },
  what,
  onOpen,
}: CardProps & { what: 'interview' | 'offer' }) {
  const { cancelInterview, withdrawOffer } = usePortalActions();
  const { run, isBusy, error } = useCall();
  const [verb, callOff] =
    what === 'offer'
      ? (['Withdraw', withdrawOffer] as const)
      : (['Cancel', cancelInterview] as const);
  return (
    <Dialog title={`${verb} this ${what}?`} onClose={() => onOpen()}>
      <p>We’ll tell {candidate.name} straight away.</p>
      {error && <Notice isProblem>{error.message}</Notice>}
      <ConfirmButtons
        keep={`Keep the ${what}`}
        confirm={`${verb} the ${what}`}
        isBusy={isBusy}
        onKeep={() => onOpen()}
        onConfirm={() => run(() => callOff(id).then(() => onOpen()))}
      />
    </Dialog>
  );
}
