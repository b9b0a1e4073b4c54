import type { ApplicationDto, NamedCandidateDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { stageLabel } from '@firstday/backend/pipeline';
import { excerpt } from '@firstday/backend/text';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { listOf } from '../resumes/listOf';
import { hasAppliedSinceJudged } from './applied-since';

type Detail = ApplicationDto['newDetails'][number]['field'];

const LABELS: Record<Detail, string> = {
  fullName: 'Name',
  phone: 'Phone',
  location: 'Location',
  yearsExperience: 'Years of experience',
  experience: 'Experience summary',
};

interface DialogProps {
  application: ApplicationDto;
  onClose: () => void;
}

function Note({ text, children }: { text: ReactNode; children?: ReactNode }) {
  return (
    <Row sx={{ mt: 0.75, px: 1.5, py: 0.75, borderRadius: 1, bgcolor: colours.accentSoft }}>
      <Typography variant="body2" color="textPrimary" sx={{ flex: '1 1 200px' }}>
        {text}
      </Typography>
      {children && <Row>{children}</Row>}
    </Row>
  );
}

/** What staff must know or decide about an application, apart from its stage. */
export function ApplicationNotes({ application }: { application: ApplicationDto }) {
  const { fullName, resumeProblem, addressHolder: holder, newDetails } = application;
  const differing = listOf(newDetails.map(({ field }) => LABELS[field].toLowerCase()));
  return (
    <>
      {resumeProblem && <Note text={`${resumeProblem} They were asked to email it.`} />}
      {hasAppliedSinceJudged(application) && (
        <Note
          text={`They applied after they were moved to ${stageLabel(application.stage)}, so their answers or resume may have changed.`}
        />
      )}
      {holder && (
        <Note
          text={
            <>
              Sent from{' '}
              <RecordLink resource="candidates" id={holder.id}>
                {holder.fullName}
              </RecordLink>
              ’s email address.
            </>
          }
        >
          {[true, false].map((isSame) => (
            <DialogButton
              key={String(isSame)}
              size="small"
              dialog={(close) => <Identify {...{ application, holder, isSame }} onClose={close} />}
            >
              {isSame ? 'Same person' : 'Someone else'}
            </DialogButton>
          ))}
        </Note>
      )}
      {newDetails.length > 0 && (
        <Note text={`Differs from their record: ${differing}.`}>
          <DialogButton
            size="small"
            aria-label={`Review new details for ${fullName}`}
            dialog={(close) => <TakeDetails application={application} onClose={close} />}
          >
            Review new details
          </DialogButton>
        </Note>
      )}
      {application.outdatedMatchId !== null && !holder && (
        <Note text="Their shortlist entry does not have this resume.">
          <DialogButton
            size="small"
            dialog={(close) => <UseResume application={application} onClose={close} />}
          >
            Use this resume
          </DialogButton>
        </Note>
      )}
    </>
  );
}

function Identify({
  application: { id, fullName },
  holder,
  isSame,
  onClose,
}: DialogProps & { holder: NamedCandidateDto; isSame: boolean }) {
  const identify = useAction(
    () =>
      api.post('/api/admin/applications/{id}/identify', {
        path: { id },
        body: { isSamePerson: isSame },
      }),
    {
      failure: 'Failed to save the answer',
      success: isSame
        ? `The application is on ${holder.fullName}’s record`
        : `${fullName} is a candidate of their own`,
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={
        isSame
          ? `Are ${fullName} and ${holder.fullName} one person?`
          : `Is ${fullName} someone else?`
      }
      label={isSame ? 'Yes, one person' : 'Yes, two people'}
      action={identify}
      onClose={onClose}
    >
      <p>
        {isSame
          ? `All that is held on ${fullName} joins ${holder.fullName}’s record. This cannot be undone.`
          : `${fullName} has a record of their own, with this application and its resume. The address stays on ${holder.fullName}’s, so ask for another before you send an interview invitation.`}
      </p>
    </ConfirmDialog>
  );
}

function TakeDetails({ application: { id, fullName, newDetails }, onClose }: DialogProps) {
  const toast = useToast();
  return (
    <FormDialog<Partial<Record<Detail, boolean>>>
      title={`Update ${fullName}’s record?`}
      intro="Choose what to copy from this application. Clients who can see them get it too."
      label="Save"
      failure="Failed to update the candidate"
      defaultValues={Object.fromEntries(
        newDetails.map(({ field }) => [field, field !== 'fullName']),
      )}
      submit={async (chosen) => {
        const fields = newDetails.map(({ field }) => field).filter((field) => chosen[field]);
        await api.post('/api/admin/applications/{id}/take-details', {
          path: { id },
          body: { fields },
        });
        toast.success(fields.length > 0 ? 'Their record is updated' : 'Their record is unchanged');
        onClose();
      }}
      onClose={onClose}
    >
      {newDetails.map(({ field, held, given }) => (
        <div key={field}>
          <FlagInput source={field} label={LABELS[field]} />
          <Box sx={{ pl: 6, overflowWrap: 'anywhere' }}>
            <Typography sx={{ whiteSpace: 'pre-wrap' }}>{given}</Typography>
            <SecondaryText>
              {held === null ? 'Not yet on their record' : `In place of ${excerpt(held, 200)}`}
            </SecondaryText>
          </Box>
        </div>
      ))}
    </FormDialog>
  );
}

function UseResume({ application, onClose }: DialogProps) {
  const { outdatedMatchId, resumeId, fullName, clientName, roleTitle } = application;
  const change = useAction(
    () =>
      api.put('/api/admin/matches/{id}', {
        path: { id: outdatedMatchId ?? 0 },
        body: { resumeId },
      }),
    {
      failure: 'Failed to change the resume',
      success: 'Resume changed',
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={`Give ${clientName} this resume?`}
      label="Use this resume"
      action={change}
      onClose={onClose}
    >
      <p>
        It replaces the one that goes with {fullName} for {roleTitle}, if any. Other shortlists keep
        theirs.
      </p>
    </ConfirmDialog>
  );
}
