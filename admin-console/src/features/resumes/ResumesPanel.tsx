import type { CandidateDto, ResumeDto } from '@firstday/backend/api';
import { RESUME_KINDS } from '@firstday/backend/limits';
import { Box, Button, Link } from '@mui/material';
import { Plus } from 'lucide-react';
import { FileButton } from '../../ui/FileButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';
import { DeleteResume } from './DeleteResume';
import { listOf } from './listOf';
import { MakeMain } from './MakeMain';
import { ResumeLink } from './ResumeLink';
import { RESUME_STATUS, troubleWith } from './statuses';
import { uploadResume } from './uploadResume';
import { useResumes } from './useResumes';

const MOST_SHOWN = 20;

const LINE = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 0.5,
  py: 1.25,
  borderTop: hairline,
};

export function ResumesPanel({ candidate }: { candidate: CandidateDto }) {
  const { id, resumeId, resumeUrl } = candidate;
  const { data = [], error, refetch } = useResumes(id);
  const add = useAction((file: File) => uploadResume(file, id), {
    failure: 'Failed to add the resume',
    success: 'Resume added',
  });
  return (
    <Panel
      title="Resumes"
      action={
        <FileButton
          size="small"
          label="Upload"
          accept={RESUME_KINDS.accept}
          isBusy={add.isPending}
          onChoose={add.mutate}
        />
      }
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {!resumeUrl && data.length === 0 && <SecondaryText>None yet.</SecondaryText>}
      {resumeUrl && !resumeId && (
        <Box sx={LINE}>
          <Link href={resumeUrl} target="_blank" rel="noreferrer">
            Open resume
          </Link>
          <SecondaryText>Their main resume is this link to another site.</SecondaryText>
        </Box>
      )}
      {data.toReversed().map((resume) => (
        <Stored key={resume.id} resume={resume} isChosen={resume.id === resumeId} />
      ))}
      <FoundSkills
        candidate={candidate}
        found={data.flatMap(({ suggestions }) =>
          suggestions ? [...suggestions.skills, ...suggestions.licences] : [],
        )}
      />
    </Panel>
  );
}

function Stored({ resume, isChosen }: { resume: ResumeDto; isChosen: boolean }) {
  return (
    <Box sx={LINE}>
      <Row sx={{ justifyContent: 'space-between', flexWrap: 'nowrap' }}>
        <ResumeLink resume={resume} />
        <DeleteResume resume={resume} />
      </Row>
      <Row>
        <StatusTag labels={RESUME_STATUS} value={resume.status} />
        {isChosen ? <Tag tone="info">Main resume</Tag> : <MakeMain resume={resume} />}
        <SecondaryText>
          <TimeAgo at={resume.createdAt} />
        </SecondaryText>
      </Row>
      {resume.sharedWith.length > 0 && (
        <SecondaryText>Shared with {listOf(resume.sharedWith)}.</SecondaryText>
      )}
      <SecondaryText>{troubleWith(resume)}</SecondaryText>
    </Box>
  );
}

/** Skills and licences in their resumes that their record lacks. */
function FoundSkills({ candidate, found }: { candidate: CandidateDto; found: string[] }) {
  const edit = useRecordEdit(
    candidate,
    { failure: 'Failed to add the skills', success: 'Skills updated' },
    'candidates',
  );
  const held = candidate.skills.map((skill) => skill.toLowerCase());
  const fresh = [...new Set(found)].filter((skill) => !held.includes(skill.toLowerCase()));
  if (fresh.length === 0) return null;
  const add = (skills: string[]) => edit.mutate({ skills: [...candidate.skills, ...skills] });
  return (
    <Box sx={{ ...LINE, gap: 1, pb: 0 }}>
      <SecondaryText>In the resume, but not yet among their skills:</SecondaryText>
      <Row sx={{ gap: 0.5 }}>
        {fresh.slice(0, MOST_SHOWN).map((skill) => (
          <Button
            key={skill}
            size="small"
            aria-label={`Add ${skill}`}
            disabled={edit.isPending}
            onClick={() => add([skill])}
          >
            <Plus /> {skill}
          </Button>
        ))}
        {fresh.length > 1 && (
          <Button size="small" variant="text" disabled={edit.isPending} onClick={() => add(fresh)}>
            Add all{fresh.length > MOST_SHOWN && ` ${fresh.length}`}
          </Button>
        )}
      </Row>
    </Box>
  );
}
