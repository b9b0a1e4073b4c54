import type { CandidateDto, ConfirmResumeDto, ResumeDto } from '@firstday/backend/api';
import { LIMITS, RESUME_KINDS } from '@firstday/backend/limits';
import { count } from '@firstday/backend/text';
import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { RecordContextProvider } from 'react-admin';
import { api, fieldErrorsOf, messageOf } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { DropBox } from '../../ui/DropBox';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { isEmail, requiredText } from '../../ui/form/validators';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { RecordLink } from '../../ui/RecordLink';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { useAction, useReload } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { Skills } from '../candidates/Skills';
import { DeleteResume } from './DeleteResume';
import { ResumeLink } from './ResumeLink';
import { RESUME_STATUS, troubleWith } from './statuses';
import { uploadResume } from './uploadResume';
import { useResumes } from './useResumes';

const confirm = ({ id }: ResumeDto, person: ConfirmResumeDto) =>
  api.post('/api/admin/resumes/{id}/confirm', {
    path: { id },
    body: { ifNameDiffers: 'refuse', ...person },
  });
/** What was found, as the details to confirm. */
function detailsOf({ suggestions }: ResumeDto): ConfirmResumeDto {
  if (!suggestions) return { fullName: '' };
  const { fullName, email, phone, location, yearsExperience, licences } = suggestions;
  const skills = suggestions.skills.filter((skill) => !licences.includes(skill));
  return { fullName: fullName ?? '', email, phone, location, yearsExperience, skills, licences };
}

const confirmed = ({ fullName }: CandidateDto) => `${fullName} is in the pool`;

/** A resume's lists are long, so they wrap. */
const LIST = {
  separator: ',',
  multiline: true,
  parse: (text: string) => text.split(/[,\n]/),
} as const;

const spaced = (list: string[] = []) => list.map((one, at) => (at > 0 ? ` ${one}` : one));

const WHO = [
  { id: 'rename', name: 'Yes: update their record' },
  { id: 'separate', name: 'No: add a new candidate' },
];

export function ResumeInbox() {
  const { data = [], total = 0, error, refetch } = useResumes(null);
  const reload = useReload();
  const [left, setLeft] = useState(0);
  const [remarks, setRemarks] = useState<[isRefusal: boolean, text: ReactNode][]>([]);

  async function send(files: File[]) {
    setRemarks([]);
    setLeft((now) => now + files.length);
    const remark = (isRefusal: boolean, text: ReactNode) =>
      setRemarks((now) => [...now, [isRefusal, text]]);
    for (const file of files) {
      try {
        const { candidateId } = await uploadResume(file);
        if (candidateId)
          remark(
            false,
            <>
              {file.name} is already held:{' '}
              <RecordLink resource="candidates" id={candidateId}>
                see the candidate
              </RecordLink>
            </>,
          );
      } catch (thrown) {
        remark(true, `${file.name} was not added. ${messageOf(thrown)}`);
      }
      setLeft((now) => now - 1);
    }
    await reload();
  }

  return (
    <Page
      title="Add resumes"
      subtitle="Each is read for contact details, experience, skills and licences. Nobody joins the pool until you confirm them."
      back={{ to: '/candidates', label: 'Candidate Pool' }}
    >
      <Stack spacing={2} sx={{ maxWidth: 960 }}>
        <DropBox
          multiple
          title="Drop resumes here, or choose them"
          limits={`${RESUME_KINDS.inWords}, up to ${LIMITS.resumeMegabytes} MB each`}
          accept={RESUME_KINDS.accept}
          onChoose={(files) => void send(files)}
        />
        {left > 0 && (
          <div role="status">
            <SecondaryText>{count(left, 'file')} still to upload</SecondaryText>
            <LinearProgress aria-label="Uploading" />
          </div>
        )}
        {remarks.map(([isRefusal, text], at) => (
          <Notice key={at} severity={isRefusal ? 'error' : 'info'}>
            {text}
          </Notice>
        ))}
        {error && <LoadFailure error={error} retry={refetch} />}
        {total > 0 && (
          <>
            <Typography variant="h2">{count(total, 'resume')} to confirm</Typography>
            <Feed>
              {data.map((resume) => (
                <RecordContextProvider key={resume.id} value={resume}>
                  <WaitingResume resume={resume} />
                </RecordContextProvider>
              ))}
            </Feed>
          </>
        )}
      </Stack>
    </Page>
  );
}

function WaitingResume({ resume }: { resume: ResumeDto }) {
  const { suggestions, status, knownAs, hasOtherName, name } = resume;
  const accept = useAction(() => confirm(resume, detailsOf(resume)), {
    failure: 'Failed to add the candidate',
    success: confirmed,
  });
  const { email, phone, location, yearsExperience, skills = [], licences = [] } = detailsOf(resume);
  const years =
    typeof yearsExperience === 'number' && `${count(yearsExperience, 'year')} of experience`;
  const detail = (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 0.5 }}>
      <div>
        {[email, phone, location, years].map((text) => text && `${text} · `)}
        <ResumeLink resume={resume} />
      </div>
      <Skills skills={[...licences, ...skills]} atMost={12} />
      {knownAs && (
        <div>
          This address is{' '}
          <RecordLink resource="candidates" id={knownAs.id}>
            {knownAs.fullName}
          </RecordLink>
          {hasOtherName
            ? '’s, but the name is not.'
            : '’s. Confirming gives them this resume and these details.'}
        </div>
      )}
      {troubleWith(resume)}
    </Box>
  );
  return (
    <FeedLine
      title={suggestions?.fullName ?? (suggestions ? 'No name found' : name)}
      detail={detail}
    >
      {status !== 'read' && <StatusTag labels={RESUME_STATUS} value={status} />}
      {status === 'read' && suggestions?.fullName && !hasOtherName && (
        <Button
          size="small"
          aria-label={`Confirm ${suggestions.fullName}`}
          disabled={accept.isPending}
          onClick={() => accept.mutate()}
        >
          Confirm
        </Button>
      )}
      {suggestions && (
        <DialogButton
          size="small"
          {...(!hasOtherName && { variant: 'text' })}
          aria-label={hasOtherName ? `Check whose ${name} is` : `Edit the details of ${name}`}
          dialog={(close) => <Correct resume={resume} onClose={close} />}
        >
          {hasOtherName ? 'Check' : 'Edit'}
        </DialogButton>
      )}
      <DeleteResume resume={resume} />
    </FeedLine>
  );
}

function Correct({ resume, onClose }: { resume: ResumeDto; onClose: () => void }) {
  const toast = useToast();
  const details = detailsOf(resume);
  const [isInDoubt, setInDoubt] = useState(resume.hasOtherName);
  return (
    <FormDialog<ConfirmResumeDto>
      isRoomy
      title="Whose resume is this?"
      intro={<ResumeLink resume={resume} />}
      label="Confirm"
      failure="Failed to add the candidate"
      defaultValues={{
        ...details,
        skills: spaced(details.skills),
        licences: spaced(details.licences),
      }}
      submit={async (person) => {
        try {
          toast.success(confirmed(await confirm(resume, person)));
        } catch (error) {
          if (fieldErrorsOf(error)?.ifNameDiffers) setInDoubt(true);
          throw error;
        }
        onClose();
      }}
      onClose={onClose}
    >
      <Input
        source="fullName"
        label="Full name"
        autoFocus
        validate={requiredText('Full name is required')}
      />
      <InputRow>
        <Input source="email" label="Email" type="email" validate={isEmail} />
        <Input source="phone" label="Phone" type="tel" />
      </InputRow>
      {isInDoubt && (
        <OneOfInput
          source="ifNameDiffers"
          label="Same person?"
          choices={WHO}
          helperText="A candidate with another name has this address."
        />
      )}
      <InputRow>
        <Input source="location" label="Location" />
        <WholeInput source="yearsExperience" label="Years of experience" min={0} />
      </InputRow>
      <ListInput source="skills" label="Skills" {...LIST} helperText="Separate them with commas." />
      <ListInput
        source="licences"
        label="Licences and tickets"
        {...LIST}
        helperText="They are added to the skills."
      />
    </FormDialog>
  );
}
