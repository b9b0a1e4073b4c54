import type { JobRoleDto } from '@firstday/backend/api';
import { Box, Button, Tab, Tabs } from '@mui/material';
import { use } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { Page } from '../../ui/Page';
import { InPanel } from '../../ui/panel/usePanel';
import { AssigneeSelect } from '../../ui/record/AssigneeSelect';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { hairline } from '../../ui/surfaces';
import { TagEditor } from '../../ui/tags/TagEditor';
import { History } from '../activity/History';
import { NotesButton } from '../activity/NotesButton';
import { AdvertTab } from '../adverts/AdvertTab';
import { useFileDrop } from '../conversations/useFileDrop';
import { PipelineTab } from '../pipeline/PipelineTab';
import { useResumeUploads } from '../resumes/useResumeUploads';
import { reviewPath } from '../review/address';
import { BriefTab } from './BriefTab';
import { rolePath } from './paths';
import { isHiring } from './places';
import { roleEditors } from './roleEditors';
import { RoleMenu } from './RoleMenu';
import { RoleStatus } from './RoleStatus';
import { RoleSummary } from './RoleSummary';

const TABS = [
  ['', 'Pipeline'],
  ['brief', 'Brief'],
  ['advert', 'Advert'],
  ['history', 'History'],
] as const;

export const RoleShow = () => (
  <RecordPage resource="roles" noun="job role">
    {(role) => <Role role={role} />}
  </RecordPage>
);

function Role({ role }: { role: JobRoleDto }) {
  const isInPanel = use(InPanel) !== undefined;
  const part = useParams()['*'];
  const [tab, label] = TABS.find(([id]) => id === part) ?? TABS[0];
  const navigate = useNavigate();
  const uploads = useResumeUploads(role.id);
  const drop = useFileDrop((files) => {
    uploads.send(files);
    if (part !== 'add') void navigate(rolePath(role.id, 'add'));
  });
  return (
    <Box
      {...(!isInPanel && tab === '' && isHiring(role) && drop.props)}
      sx={{ minHeight: '80vh', ...drop.style }}
    >
      <Page
        title={role.title}
        frameTitle={(heading) => roleEditors(role).field('title', 'Title', heading)}
        subtitle={<Subtitle role={role} />}
        badge={<RoleStatus role={role} />}
        back={{ to: '/roles', label: 'Live Roles' }}
        actions={
          <>
            {isHiring(role) && <NextSteps role={role} />}
            <NotesButton type="job_role" id={role.id} name={role.title} label="Notes" isLarge />
            <RoleMenu role={role} />
          </>
        }
      >
        {isInPanel ? (
          <RoleSummary role={role} />
        ) : (
          <>
            <Tabs
              value={tab}
              aria-label="Role"
              sx={{
                mt: -1.5,
                mb: 2,
                borderBottom: hairline,
                '.MuiTab-root': { minWidth: 0, px: { xs: 1, sm: 1.5 } },
              }}
            >
              {TABS.map(([id, name]) => (
                <Tab key={id} value={id} label={name} component={Link} to={rolePath(role.id, id)} />
              ))}
            </Tabs>
            <Box role="tabpanel" aria-label={label}>
              {tab === '' && <PipelineTab role={role} part={part} uploads={uploads} />}
              {tab === 'brief' && <BriefTab role={role} />}
              {tab === 'advert' && <AdvertTab role={role} />}
              {tab === 'history' && (
                <Box sx={{ maxWidth: 860 }}>
                  <History type="job_role" id={role.id} />
                </Box>
              )}
            </Box>
          </>
        )}
      </Page>
    </Box>
  );
}

const Subtitle = ({ role }: { role: JobRoleDto }) => (
  <Row sx={{ columnGap: 2, rowGap: 0.5 }}>
    <Box sx={{ minWidth: 0 }}>
      <RecordLink resource="clients" id={role.clientCompanyId}>
        {role.clientCompany.companyName}
      </RecordLink>{' '}
      · {role.location === 'To be confirmed' ? 'Location to be confirmed' : role.location}
    </Box>
    <Row>
      <span aria-hidden>Owner</span>
      <AssigneeSelect record={role} label="Owner" />
    </Row>
    <TagEditor resource="roles" record={role} />
  </Row>
);

function NextSteps({ role: { id: jobRoleId, progress } }: { role: JobRoleDto }) {
  const steps = [
    [
      'new',
      progress.applicantsToReview,
      `Review ${progress.applicantsToReview.toLocaleString('en-AU')} new`,
    ],
    ['to_call', progress.toCall, `Call ${progress.toCall.toLocaleString('en-AU')}`],
  ] as const;
  return steps
    .filter(([, total]) => total > 0)
    .map(([stage, , label], at) => (
      <Button
        key={stage}
        component={Link}
        to={reviewPath(jobRoleId, { stage })}
        {...(at === 0 && { variant: 'contained', color: 'secondary' })}
      >
        {label}
      </Button>
    ));
}
