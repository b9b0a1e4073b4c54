import type {
  BankDetailsDto,
  CreatePlacementDto,
  JobRoleDto,
  MatchDto,
  PlacementDto,
} from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { CentsInput, DayInput, isFee, needs } from '../../ui/form/inputs';
import { useBusiness } from '../../ui/lookups';
import { useLatest } from '../../ui/record/useLatest';
import { Notice } from '../../ui/states';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/Toasts';
import { InterviewsToCancel, isWithHire } from '../shortlists/cancellations';
import { PlacedElsewhereNotice } from './PlacedElsewhere';

type Terms = Pick<CreatePlacementDto, 'startDate' | 'feeCents'>;

export function ConfirmStartButton({ match }: { match: MatchDto }) {
  return (
    <DialogButton
      size="small"
      variant="contained"
      color="secondary"
      aria-label={`Confirm start date for ${match.candidate.fullName}`}
      dialog={(close) => <ConfirmDialog match={match} onClose={close} />}
    >
      Confirm start date
    </DialogButton>
  );
}

function ConfirmDialog({ match, onClose }: { match: MatchDto; onClose: () => void }) {
  const toast = useToast();
  const role = useGetOne<JobRoleDto>('roles', { id: match.jobRoleId }).data;
  const fillsRole = role && role.progress.placed + 1 === role.places;
  async function save(terms: Terms) {
    const { startDate } = await api<PlacementDto>('POST', 'admin/placements', {
      ...terms,
      matchId: match.id,
    });
    toast.success('Start date confirmed', formatCalendarDate(startDate));
    onClose();
  }
  return (
    <FormDialog<Terms>
      title={`When does ${match.candidate.fullName} start?`}
      intro={`As ${match.roleTitle} at ${match.clientName}.${fillsRole ? ' This fills the role.' : ''}`}
      label="Confirm"
      failure="Failed to confirm the start date"
      defaultValues={{ startDate: '' }}
      submit={save}
      onClose={onClose}
    >
      <TermInputs agreed={role && (role.progress.isReplacementOwed ? 0 : role.feeCents)} />
      <PlacedElsewhereNotice
        match={match}
        advice="If that has fallen through, record it there, or both clients are invoiced."
      />
      {fillsRole && (
        <InterviewsToCancel
          of={{ jobRoleId: role.id }}
          except={(one) => one.matchId === match.id || isWithHire(one)}
        />
      )}
    </FormDialog>
  );
}

export function ChangeStartDialog({
  placement: listed,
  onClose,
}: {
  placement: PlacementDto;
  onClose: () => void;
}) {
  const placement = useLatest('placements', listed);
  const { id, startDate, feeCents, proposalId, isReplacement, updatedAt } = placement;
  return (
    <FormDialog<Terms>
      title="Change the placement"
      label="Save Changes"
      failure="Failed to change the placement"
      defaultValues={{ startDate, feeCents }}
      submit={(terms) =>
        api('PUT', `admin/placements/${id}`, { ...terms, updatedAt }).then(onClose)
      }
      onClose={onClose}
    >
      <TermInputs
        agreed={proposalId || isReplacement ? feeCents : null}
        isWaived={placement.isFeeWaived}
        voidedFor={placement.billing === 'voided' ? startDate : undefined}
      />
    </FormDialog>
  );
}

/** `agreed` is null when staff must enter the fee, and undefined until that is known. */
function TermInputs({
  agreed,
  voidedFor,
  isWaived,
}: {
  agreed?: number | null;
  voidedFor?: string;
  isWaived?: boolean;
}) {
  const startDate = useWatch({ name: 'startDate' }) as string | null;
  const [bank, business] = [
    useGetOne<BankDetailsDto>('settings', { id: 'bank' }).data,
    useBusiness().data,
  ];
  const isHeld = bank?.bsb === null || business?.abn === null;
  const isDue = Boolean(startDate) && (startDate ?? '') <= todaysDate();
  const invoice = agreed
    ? `An invoice for the signed proposal’s ${formatMoney(agreed)}`
    : 'The invoice';
  return (
    <>
      <DayInput source="startDate" label="Start date" autoFocus />
      {agreed === null && (
        <CentsInput
          source="feeCents"
          label="Fee (GST inclusive)"
          helperText="This role has no signed proposal."
          validate={[needs('Enter the fee'), isFee]}
        />
      )}
      {agreed === 0 ? (
        <Notice severity="info">
          This is the replacement under the guarantee, so it is not invoiced.
        </Notice>
      ) : (
        !isWaived &&
        startDate !== voidedFor && (
          <Notice severity={isDue ? 'warning' : 'info'}>
            {invoice} is due to go to the client{' '}
            {isDue ? 'at once, as that day has come' : 'on that day'}.
            {isHeld && ' It will be held until your ABN and bank details are in Settings.'}
          </Notice>
        )
      )}
    </>
  );
}
