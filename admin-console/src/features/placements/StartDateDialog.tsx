import type { MatchDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { api } from '../../api/http';
import { useRecord } from '../../api/records';
import { FormDialog } from '../../ui/form/FormDialog';
import { useToast } from '../../ui/useToast';
import { AnswerOffer, OFFER_SHOWN_FOR } from '../answers/AnswerOffer';
import { isWithHire } from '../shortlists/cancellations';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';
import { PlacedElsewhereNotice } from './PlacedElsewhereNotice';
import { TermInputs, type Terms } from './TermInputs';

interface StartDateDialogProps {
  match: MatchDto;
  cancelLabel?: string;
  onSaved?: () => void;
  onClose: () => void;
}

export function StartDateDialog({ match, cancelLabel, onSaved, onClose }: StartDateDialogProps) {
  const toast = useToast();
  const role = useRecord('roles', { id: match.jobRoleId }).data;
  const fillsRole = role && role.progress.placed + 1 === role.places;
  async function save(terms: Terms) {
    const { startDate } = await api.post('/api/admin/placements', {
      body: { ...terms, matchId: match.id },
    });
    toast.success(
      'Start date confirmed',
      <>
        {formatCalendarDate(startDate)}
        {fillsRole && <AnswerOffer jobRoleId={role.id} />}
      </>,
      fillsRole ? OFFER_SHOWN_FOR : undefined,
    );
    onSaved?.();
    onClose();
  }
  return (
    <FormDialog<Terms>
      title={`When does ${match.candidate.fullName} start?`}
      intro={`As ${match.roleTitle} at ${match.clientName}.${fillsRole ? ' This fills the role.' : ''}`}
      label="Confirm"
      cancelLabel={cancelLabel}
      failure="Failed to confirm the start date"
      defaultValues={{ startDate: match.offer?.status === 'accepted' ? match.offer.startDate : '' }}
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
