import type { ReviewDto, ReviewResumeDto } from '@firstday/backend/api';
import { Box, Button, Card, Skeleton, Typography, useMediaQuery } from '@mui/material';
import { Download, ExternalLink, FileX, Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'react-admin';
import { statusOf } from '../../../api/http';
import { Empty } from '../../../ui/Empty';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Notice } from '../../../ui/Notice';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { hairline } from '../../../ui/surfaces';
import { Pages } from './Pages';
import { ResumeText } from './ResumeText';
import { isDrawable, isPhoto, PAGES, useDrawing } from './useDrawing';

export function ResumeViewer({ review: { resume, resumeLink } }: { review: ReviewDto }) {
  if (resume) return <StoredResume key={resume.id} resume={resume} />;
  if (!resumeLink)
    return (
      <Empty
        Icon={FileX}
        title="No resume"
        text="Ask them for one by email, or upload it on their page."
      />
    );
  return (
    <Empty
      Icon={Link2}
      title="Their resume is on another site"
      text={resumeLink}
      action={
        <Button href={resumeLink} target="_blank" rel="noreferrer">
          <ExternalLink /> Open resume
        </Button>
      }
    />
  );
}

const Inset = ({ children }: { children: ReactNode }) => <Box sx={{ p: 1.5 }}>{children}</Box>;

function StoredResume({ resume }: { resume: ReviewResumeDto }) {
  // A whole page is too small to read on a phone.
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
  const [chosen, setPrefersText] = useStore<boolean | null>('review.prefersText', null);
  const prefersText = chosen ?? isPhone;
  const hasBoth = isDrawable(resume) && resume.lines.length > 0;
  const isDrawn = isDrawable(resume) && !(hasBoth && prefersText);
  return (
    <Card component="section" aria-label="Resume">
      <Row sx={{ flexWrap: 'nowrap', gap: 0.5, py: 0.5, pl: 2.25, pr: 1, borderBottom: hairline }}>
        <Typography variant="h2">Resume</Typography>
        <Typography variant="body2" color="textSecondary" noWrap sx={{ flex: 1, ml: 0.5 }}>
          {resume.name}
          {!resume.isFromApplication && ' · from their record'}
        </Typography>
        {hasBoth && (
          <Button size="small" variant="text" onClick={() => setPrefersText(!prefersText)}>
            {prefersText ? 'Show pages' : 'Show text'}
          </Button>
        )}
        <Button size="small" variant="text" href={resume.url} download aria-label="Download resume">
          <Download />
          <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
            Download
          </Box>
        </Button>
      </Row>
      {isDrawn ? <Drawn resume={resume} /> : <Extracted resume={resume} />}
    </Card>
  );
}

function Extracted({ resume: { lines, status, problem } }: { resume: ReviewResumeDto }) {
  if (lines.length > 0) return <ResumeText lines={lines} />;
  return (
    <Inset>
      {status === 'waiting' ? (
        <Notice severity="info">
          This file is waiting to be read. Its text will appear here, or you can download it now.
        </Notice>
      ) : (
        <Notice severity="warning">
          {problem ?? 'This file has no text in it.'} Download it to try it in another program, or
          ask them for another.
        </Notice>
      )}
    </Inset>
  );
}

function Drawn({ resume }: { resume: ReviewResumeDto }) {
  const [wantsAll, setWantsAll] = useState(false);
  const first = useDrawing(resume);
  const all = useDrawing(wantsAll ? resume : null, PAGES.most);
  const drawing = all.data ?? first.data;
  const failed = [first, all].find(({ isError }) => isError);
  return (
    <>
      {resume.status === 'no_text' && drawing && (
        <Box sx={{ px: 2.25, py: 1, borderBottom: hairline }}>
          <SecondaryText>
            This is a {isPhoto(resume) ? 'photo' : 'scan'}, so the score takes nothing from it.
            {!isPhoto(resume) && ' If a page is blank here, download it.'}
          </SecondaryText>
        </Box>
      )}
      {drawing && <Pages pages={drawing.pages} />}
      {failed && (
        <Inset>
          {statusOf(failed.error) === undefined ? (
            <Notice severity="warning">
              This {isPhoto(resume) ? 'photo' : 'PDF'} could not be shown in this browser. Download
              it to read it.
            </Notice>
          ) : (
            <LoadFailure error={failed.error} retry={failed.refetch} />
          )}
        </Inset>
      )}
      {!drawing && failed && resume.lines.length > 0 && <ResumeText lines={resume.lines} />}
      {!drawing && !failed && (
        <Box role="status" aria-label="Loading the resume" sx={{ p: '8%', aspectRatio: '1 / 1.4' }}>
          {[45, 70, 90, 85, 60].map((width) => (
            <Skeleton key={width} width={`${width}%`} height={32} />
          ))}
        </Box>
      )}
      {drawing && drawing.total > drawing.pages.length && (
        <Row sx={{ justifyContent: 'center', p: 1.5, borderTop: hairline }}>
          <SecondaryText>
            {drawing.pages.length} of {drawing.total} pages.
            {all.data && ' Download it for the rest.'}
          </SecondaryText>
          {!all.data && (
            <Button size="small" disabled={wantsAll} onClick={() => setWantsAll(true)}>
              Show more pages
            </Button>
          )}
        </Row>
      )}
    </>
  );
}
