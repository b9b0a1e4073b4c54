import type { JobRoleDto } from '@firstday/backend/api';
import { Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Columns3, ListChecks, Rows3, UserPlus, Users } from 'lucide-react';
import { ListBase } from 'react-admin';
import { Link } from 'react-router-dom';
import { Empty } from '../../ui/Empty';
import { Row } from '../../ui/Row';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { CheckInsPanel } from '../guarantees/CheckInsPanel';
import { RunnersUpPanel } from '../guarantees/RunnersUpPanel';
import { RelatedPlacements } from '../placements/RelatedPlacements';
import type { ResumeUploads } from '../resumes/useResumeUploads';
import { BEST_FIRST } from '../review/address';
import { type RolePart, rolePath } from '../roles/paths';
import { isFilled, isHiring } from '../roles/places';
import { ReadyToShortlist } from '../shortlists/ReadyToShortlist';
import { Shortlist } from '../shortlists/Shortlist';
import { AddPeople } from './AddPeople';
import { StageMoves } from './moving/StageMoves';
import { PipelineBoard } from './PipelineBoard';
import { PipelineFilters } from './PipelineFilters';
import { PipelineNotices } from './PipelineNotices';
import { PipelineTable } from './PipelineTable';
import { IN_PROGRESS, pipelineResource } from './queries';
import { useViewPath } from './useViewPath';

const VIEWS = [
  ['board', 'Board', Columns3],
  ['table', 'Table', Rows3],
  ['shortlist', 'Shortlist', ListChecks],
  ['add', 'Add people', UserPlus],
] as const;

interface PipelineTabProps {
  role: JobRoleDto;
  /** From the address. */
  part?: string;
  uploads: ResumeUploads;
}

export function PipelineTab({ role, part, uploads }: PipelineTabProps) {
  const isNarrow = useIsNarrow();
  const view = VIEWS.find(([id]) => id === part)?.[0] ?? (isNarrow ? 'table' : 'board');
  const { sources } = role.progress;
  const isList = view === 'board' || view === 'table';
  const placements = <RelatedPlacements filter={{ jobRoleId: role.id }} />;
  return (
    <StageMoves>
      <ListBase
        resource={pipelineResource(role.id)}
        perPage={isNarrow ? 10 : 20}
        sort={BEST_FIRST}
        storeKey={false}
        queryOptions={{
          enabled: view === 'table',
          meta: { baseFilter: IN_PROGRESS },
          onError: () => undefined,
        }}
      >
        <Stack spacing={1.5}>
          <PipelineNotices role={role} view={view} />
          {role.progress.placed > 0 && <CheckInsPanel roleId={role.id} />}
          {role.progress.isReplacementOwed && <RunnersUpPanel roleId={role.id} />}
          {isFilled(role) && placements}
          <Row sx={{ justifyContent: 'space-between', columnGap: 0.5 }}>
            <Views role={role} view={view} />
            {isList && sources.length > 0 && <PipelineFilters sources={sources} />}
          </Row>
          {isList && sources.length === 0 && <NobodyYet role={role} />}
          {view === 'board' && sources.length > 0 && <PipelineBoard roleId={role.id} />}
          {view === 'table' && sources.length > 0 && <PipelineTable roleId={role.id} />}
          {view === 'shortlist' && !isFilled(role) && placements}
          {view === 'shortlist' && <Shortlist role={role} />}
          {view === 'shortlist' && isHiring(role) && <ReadyToShortlist roleId={role.id} />}
          {view === 'add' && <AddPeople role={role} uploads={uploads} />}
        </Stack>
      </ListBase>
    </StageMoves>
  );
}

function Views({ role, view }: { role: JobRoleDto; view: RolePart }) {
  const pathOf = useViewPath(role.id);
  return (
    <ToggleButtonGroup
      role="navigation"
      size="small"
      color="primary"
      aria-label="Pipeline views"
      sx={{ bgcolor: 'background.paper' }}
    >
      {VIEWS.map(([id, label, Icon]) => (
        <ToggleButton
          key={id}
          value={id}
          component={Link}
          to={pathOf(id)}
          selected={id === view}
          aria-pressed={undefined}
          aria-current={id === view && 'page'}
          sx={{
            gap: 0.75,
            px: { xs: 0.875, sm: 1.25 },
            py: 0.75,
            color: 'text.secondary',
            whiteSpace: 'nowrap',
            svg: { display: { xs: 'none', xl: 'block' } },
          }}
        >
          <Icon /> {label}
          {id === 'shortlist' && role.progress.shortlisted > 0 && ` ${role.progress.shortlisted}`}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

function NobodyYet({ role }: { role: JobRoleDto }) {
  const ways = (
    <Row sx={{ justifyContent: 'center' }}>
      {!role.publishedAt && (
        <Button
          component={Link}
          to={rolePath(role.id, 'advert')}
          variant="contained"
          color="secondary"
        >
          Write the advert
        </Button>
      )}
      <Button component={Link} to={rolePath(role.id, 'add')}>
        Search your pool
      </Button>
    </Row>
  );
  return isHiring(role) ? (
    <Empty
      Icon={Users}
      title="Nobody in the pipeline yet"
      text="People who apply appear here. You can also add people from your pool, or drop resumes on this page."
      action={ways}
    />
  ) : (
    <Empty
      Icon={Users}
      title="Nobody in the pipeline"
      text="Reopen the role to advertise it or add people."
    />
  );
}
