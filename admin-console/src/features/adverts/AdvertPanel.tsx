import type { JobRoleDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatSalary, salaryRange } from '@firstday/backend/money';
import { Box, Button, Stack, Typography } from '@mui/material';
import { ExternalLink } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { RICH_TEXT_STYLE } from '../../ui/form/inputs/RichTextStyle';
import { Notice } from '../../ui/Notice';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { formatDate, todaysDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { isFilled } from '../roles/places';
import { advertHtmlOf } from './advert-html';

const AdvertDialog = dialogOnDemand(async () => (await import('./AdvertDialog')).AdvertDialog);

const hasClosed = ({ closesOn }: JobRoleDto) => closesOn !== null && closesOn < todaysDate();

export const isOnSite = (role: JobRoleDto) =>
  role.publishedAt !== null && role.status === 'active' && !role.advertProblem && !hasClosed(role);

function stateOf(role: JobRoleDto) {
  const { publishedAt, namesClient, closesOn, advertProblem } = role;
  if (publishedAt && isOnSite(role))
    return `Published ${formatDate(publishedAt)}, with the client ${namesClient ? 'named' : 'unnamed'}.`;
  if (isFilled(role)) return 'A filled role is not advertised.';
  if (!publishedAt) return 'Publish it on your jobs page, where people can apply.';
  if (closesOn && hasClosed(role))
    return `Applications closed on ${formatCalendarDate(closesOn)}. To take more, change the closing date.`;
  return advertProblem
    ? 'It is held back, as it gives away the unnamed client.'
    : 'It shows again when the role is active.';
}

export function AdvertPanel({ role }: { role: JobRoleDto }) {
  const { publishedAt, slug, advertProblem, advertWarning } = role;
  const isLive = isOnSite(role);
  const withdraw = useAction(
    () => api.delete('/api/admin/job-roles/{id}/advert', { path: { id: role.id } }),
    { failure: 'Failed to take down the advert', success: 'Advert taken down' },
  );
  return (
    <Panel
      title="Advert"
      action={
        <Tag tone={isLive ? 'success' : 'neutral'}>
          {isLive ? 'On the site' : 'Not on the site'}
        </Tag>
      }
    >
      <Stack spacing={1.5}>
        <SecondaryText>{stateOf(role)}</SecondaryText>
        {(advertProblem ?? advertWarning) && (
          <Notice severity="warning">{advertProblem ? `${advertProblem}.` : advertWarning}</Notice>
        )}
        <Row>
          <DialogButton
            size="small"
            {...(!publishedAt && { variant: 'contained', color: 'secondary' })}
            disabled={isFilled(role)}
            dialog={(close) => <AdvertDialog role={role} onClose={close} />}
          >
            {publishedAt ? 'Edit advert' : 'Publish'}
          </DialogButton>
          {isLive && (
            <Button size="small" href={`/jobs/${slug ?? ''}`} target="_blank">
              <ExternalLink /> View
            </Button>
          )}
          {publishedAt && (
            <Button
              size="small"
              variant="text"
              disabled={withdraw.isPending}
              onClick={() => withdraw.mutate()}
            >
              Take down
            </Button>
          )}
        </Row>
        {role.advert && <Wording role={role} />}
      </Stack>
    </Panel>
  );
}

function Wording({ role }: { role: JobRoleDto }) {
  const { salaryMin, salaryMax, onTargetEarnings, closesOn } = role;
  const showsSalary = role.showsSalary && (salaryMin ?? salaryMax) !== null;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2, pt: 2, borderTop: hairline }}>
      <Facts
        facts={[
          ['Salary', showsSalary ? salaryRange(salaryMin, salaryMax) : 'Not shown'],
          ['Commission', role.commission],
          ['On target', onTargetEarnings ? formatSalary(onTargetEarnings) : null],
          ['Closing date', closesOn ? formatCalendarDate(closesOn) : 'None'],
        ]}
      />
      <Typography
        component="div"
        sx={RICH_TEXT_STYLE}
        dangerouslySetInnerHTML={{ __html: advertHtmlOf(role) }}
      />
    </Box>
  );
}
