import { LIMITS } from '@firstday/backend/limits';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FileButton } from '../../ui/FileButton';
import { FormCard } from '../../ui/form/FormCard';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';

export function GuideSettings() {
  const { data, error, refetch } = useQuery({
    queryKey: ['guide'],
    queryFn: () => api.get('/api/admin/guide'),
  });
  const replace = useAction((file: File) => api.put('/api/admin/guide', { form: { file } }), {
    failure: 'Failed to upload the guide',
    success: 'Guide uploaded',
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  return (
    <FormCard>
      <Stack spacing={2}>
        <div>
          <Typography variant="h2">
            {data.uploadedAt
              ? `Visitors get your own guide, uploaded on ${formatDateTime(data.uploadedAt)}`
              : 'Visitors get the built-in guide, with your name, phone and fee in it'}
          </Typography>
          <SecondaryText>
            Yours can be any PDF of up to {LIMITS.guideMegabytes} MB. The guide pages promise a
            phone screen, interview questions and a scorecard, so include those.
          </SecondaryText>
        </div>
        {replace.error && <Notice severity="error">{replace.error.message}</Notice>}
        <Row>
          <Button href="/api/download-guide" target="_blank">
            <ExternalLink /> Read it
          </Button>
          <FileButton
            label="Upload your own"
            accept="application/pdf"
            isBusy={replace.isPending}
            onChoose={replace.mutate}
          />
          {data.uploadedAt && (
            <DialogButton variant="text" dialog={(close) => <RestoreDialog onClose={close} />}>
              Use the built-in guide
            </DialogButton>
          )}
        </Row>
      </Stack>
    </FormCard>
  );
}

function RestoreDialog({ onClose }: { onClose: () => void }) {
  const restore = useAction(() => api.delete('/api/admin/guide'), {
    failure: 'Failed to change the guide',
    success: 'The built-in guide is back',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title="Use the built-in guide?"
      label="Remove my guide"
      isDestructive
      action={restore}
      onClose={onClose}
    >
      <p>The PDF that you uploaded will be deleted.</p>
    </ConfirmDialog>
  );
}
