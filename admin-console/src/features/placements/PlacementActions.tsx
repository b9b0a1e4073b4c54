import type { ClaimDto, PlacementDto } from '@firstday/backend/api';
import { addDays, formatCalendarDate } from '@firstday/backend/dates';
import type { ReactNode } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { SecondaryText } from '../../ui/SecondaryText';
import { todaysDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useCan } from '../../ui/useCan';
import { useToast } from '../../ui/useToast';
import { RunnersUpInput } from '../guarantees/RunnersUpInput';
import { IssueAnotherButton } from '../invoices/IssueAnotherButton';
import { WaiveFeeButton } from '../invoices/WaiveFeeButton';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';
import { ChangeStartDialog } from './ChangeStartDialog';
import { describePlacement, nameOf } from './format';

interface DialogProps {
  placement: PlacementDto;
  onClose: () => void;
}

export function PlacementActions({ placement }: { placement: PlacementDto }) {
  const { id, status, billing, startDate, guaranteeEndsOn } = placement;
  const canInvoice = useCan('edit', 'invoices');
  const isOpen = status === 'confirmed' && (billing !== 'invoiced' || placement.isFeeCredited);
  // For a while after its last day too, as a claim may be recorded after it was made.
  const mayBeClaimed =
    guaranteeEndsOn && startDate <= todaysDate() && todaysDate() <= addDays(guaranteeEndsOn, 14);
  const button = (label: string, Dialog: (props: DialogProps) => ReactNode) => (
    <DialogButton
      size="small"
      variant="text"
      dialog={(close) => <Dialog placement={placement} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
  return (
    <>
      {canInvoice && billing === 'voided' && <IssueAnotherButton placementId={id} size="small" />}
      {status !== 'withdrawn' && billing !== 'invoiced' && button('Change', ChangeStartDialog)}
      {canInvoice && billing === 'voided' && !placement.isFeeWaived && (
        <WaiveFeeButton
          placementId={id}
          clientName={placement.clientName}
          totalCents={placement.feeCents}
        />
      )}
      {isOpen && button('Did not start', WithdrawDialog)}
      {mayBeClaimed && button('Record a claim', ClaimDialog)}
      {status !== 'claimed' && billing !== 'invoiced' && billing !== 'voided' && (
        <ResourceContextProvider value="placements">
          <DeleteButton
            id={id}
            noun="Placement"
            name={`the placement of ${nameOf(placement)}`}
            isSmall
          >
            <p>This is for one that was entered by mistake. Nothing is invoiced for it.</p>
          </DeleteButton>
        </ResourceContextProvider>
      )}
    </>
  );
}

function WithdrawDialog({ placement, onClose }: DialogProps) {
  const { jobRoleId, candidateId, placedElsewhere } = placement;
  const seesInterviews = useCan('list', 'interviews');
  const withdraw = useAction(
    () => api.post('/api/admin/placements/{id}/withdraw', { path: { id: placement.id } }),
    {
      failure: 'Failed to record the withdrawal',
      success: 'Withdrawal recorded',
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={`${nameOf(placement)} has withdrawn?`}
      label="Record the withdrawal"
      isDestructive
      action={withdraw}
      onClose={onClose}
    >
      <p>{placement.clientName} pays nothing, and the place is open again.</p>
      {placedElsewhere && <p>They stay Placed, as {describePlacement(placedElsewhere)}.</p>}
      {candidateId && seesInterviews && <InterviewsToCancel of={{ jobRoleId, candidateId }} />}
      {!seesInterviews && <p>Any interview that they still have for this role is cancelled.</p>}
    </ConfirmDialog>
  );
}

function ClaimDialog({ placement, onClose }: DialogProps) {
  const toast = useToast();
  const isHiring = useCan('list', 'roles');
  async function claim(body: ClaimDto) {
    const path = { id: placement.id };
    const { claimReason } = await api.post('/api/admin/placements/{id}/claim', { path, body });
    // A second claim changes nothing, and is answered with the first.
    if (claimReason === body.reason.trim())
      toast.success('Claim recorded', `${placement.roleTitle} is open again.`);
    else
      toast.failure(
        'A colleague has already recorded this claim',
        'Theirs stands, so what you entered was not saved.',
      );
    onClose();
  }
  return (
    <FormDialog<ClaimDto>
      title={`Replace ${nameOf(placement)}`}
      intro={`The guarantee’s last day is ${formatCalendarDate(placement.guaranteeEndsOn ?? '')}. A claim reopens the role for one replacement, with no fee. It can be made once for a role, and cannot be undone.`}
      label="Reopen the role"
      failure="Failed to record the claim"
      defaultValues={{ claimedOn: todaysDate(), leftOutIds: [] }}
      submit={claim}
      onClose={onClose}
    >
      <DayInput source="claimedOn" label="When the client claimed" />
      <LongInput
        source="reason"
        label="What happened"
        validate={requiredText('Say what happened')}
        autoFocus
      />
      {isHiring && <RunnersUpInput source="leftOutIds" roleId={placement.jobRoleId} />}
      {!isHiring && (
        <SecondaryText>Any runners-up come back for the role’s owner to ring.</SecondaryText>
      )}
    </FormDialog>
  );
}
