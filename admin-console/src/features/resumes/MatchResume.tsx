import type { MatchDto, ResumeDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { ResumeLink } from './ResumeLink';
import { useResumes } from './useResumes';

const LINK = 'link';

/** Which resume the client gets for a shortlist entry, and the way to change it. */
export function MatchResume({ match }: { match: MatchDto }) {
  const { candidate, resumeId, resumeUrl, sharedAt } = match;
  const { data: files } = useResumes(candidate.id);
  if (!files || (!match.includesResume && !resumeUrl && files.length === 0)) return null;
  const file = files.find(({ id }) => id === resumeId);
  const link = candidate.resumeId ? null : candidate.resumeUrl;
  const [gets, withheld] = sharedAt
    ? ['The client gets ', 'The client does not get ']
    : ['The client will get ', 'You can present them with '];
  const hasOthers = files.some((one) => one !== file) || (link !== null && link !== resumeUrl);
  return (
    <Row sx={{ columnGap: 0.5, rowGap: 0, pl: 1 }}>
      <SecondaryText>
        {match.includesResume || !resumeUrl ? gets : withheld}
        {file && <ResumeLink resume={file} />}
        {resumeUrl && !file && (
          <Link href={resumeUrl} target="_blank" rel="noreferrer">
            a link to the resume
          </Link>
        )}
        {!resumeUrl && 'no resume'}
      </SecondaryText>
      {hasOthers && (
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Change the resume that ${match.clientName} gets for ${candidate.fullName}`}
          dialog={(close) => <Choose {...{ match, files, link }} onClose={close} />}
        >
          Change
        </DialogButton>
      )}
    </Row>
  );
}

interface ChooseProps {
  match: MatchDto;
  files: ResumeDto[];
  link: string | null;
  onClose: () => void;
}

function Choose({ match, files, link, onClose }: ChooseProps) {
  const toast = useToast();
  const choices = [
    ...(link ? [{ id: LINK, name: link }] : []),
    ...files
      .toReversed()
      .map(({ id, name, createdAt }) => ({ id, name: `${name}, ${formatDate(createdAt)}` })),
  ];
  return (
    <FormDialog<{ resumeId: number | typeof LINK }>
      title={`Resume for ${match.clientName}`}
      intro={`Choose the one that goes with ${match.candidate.fullName} for ${match.roleTitle}. Other shortlists keep theirs.`}
      label="Use this resume"
      failure="Failed to change the resume"
      defaultValues={{ resumeId: match.resumeId ?? (link === null ? undefined : LINK) }}
      submit={async ({ resumeId }) => {
        await api.put('/api/admin/matches/{id}', {
          path: { id: match.id },
          body: { resumeId: resumeId === LINK ? null : resumeId },
        });
        toast.success('Resume changed');
        onClose();
      }}
      onClose={onClose}
    >
      <OneOfInput source="resumeId" label="Resume" choices={choices} />
    </FormDialog>
  );
}
