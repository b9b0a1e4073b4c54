import type { AdvertDto, JobRoleDto } from '@firstday/backend/api';
import { Box, Button } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { AdvertCheck } from './AdvertCheck';
import { isFilled } from './places';

export function AdvertPanel({ role }: { role: JobRoleDto }) {
  const { publishedAt, slug, namesClient, status, advertProblem, advertWarning } = role;
  const isLive = publishedAt !== null && status === 'active' && !advertProblem;
  const withdraw = useAction(
    () => api.delete('/api/admin/job-roles/{id}/advert', { path: { id: role.id } }),
    {
      failure: 'Failed to take down the advert',
      success: 'Advert taken down',
    },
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
      <SecondaryText>
        {isFilled(role) && !isLive
          ? 'A filled role is not advertised.'
          : !publishedAt
            ? 'Publish it on your jobs page, where people can apply.'
            : isLive
              ? `Published ${formatDate(publishedAt)}, with the client ${namesClient ? 'named' : 'unnamed'}.`
              : advertProblem
                ? 'It is held back, as it gives away the unnamed client.'
                : 'It shows again when the role is active.'}
      </SecondaryText>
      {(advertProblem ?? advertWarning) && (
        <Box sx={{ mt: 1.5 }}>
          <Notice severity="warning">{advertProblem ? `${advertProblem}.` : advertWarning}</Notice>
        </Box>
      )}
      <Row sx={{ mt: 1.5 }}>
        <DialogButton
          size="small"
          disabled={isFilled(role)}
          dialog={(close) => <AdvertDialog role={role} onClose={close} />}
        >
          {publishedAt ? 'Edit advert' : 'Publish'}
        </DialogButton>
        {isLive && (
          <Button size="small" href={`/jobs/${slug ?? ''}`} target="_blank">
            View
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
    </Panel>
  );
}

function AdvertDialog({ role, onClose }: { role: JobRoleDto; onClose: () => void }) {
  const toast = useToast();
  const { advert, description, namesClient, showsSalary } = role;
  async function publish(body: AdvertDto) {
    await api.put('/api/admin/job-roles/{id}/advert', { path: { id: role.id }, body });
    toast.success(role.publishedAt ? 'Advert saved' : 'Advert published');
    onClose();
  }
  return (
    <FormDialog<AdvertDto>
      isRoomy
      title={`Advertise ${role.title}`}
      intro="Anyone can read this, with the role’s title, location, type, industry, skills and years of experience."
      label={role.publishedAt ? 'Save advert' : 'Publish advert'}
      failure="Failed to publish the advert"
      defaultValues={{ advert: advert ?? description ?? '', namesClient, showsSalary }}
      submit={publish}
      onClose={onClose}
    >
      <LongInput
        source="advert"
        label="Advert"
        minRows={8}
        autoFocus
        validate={requiredText('Write the advert')}
      />
      <AdvertCheck roleId={role.id} />
      <div>
        <FlagInput source="namesClient" label={`Name ${role.clientCompany.companyName}`} />
        <FlagInput source="showsSalary" label="Show the salary" />
      </div>
    </FormDialog>
  );
}
