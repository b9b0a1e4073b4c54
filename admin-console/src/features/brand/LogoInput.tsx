import { LIMITS } from '@firstday/backend/limits';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useController } from 'react-hook-form';
import { api } from '../../api/http';
import { FileButton } from '../../ui/FileButton';
import { Notice } from '../../ui/Notice';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { pngOf } from './pngOf';
import { uploadedLogos } from './useLogo';

export function LogoInput() {
  const { field } = useController<Record<string, string | null>>({ name: 'logoUrl' });
  const send = useMutation({
    mutationFn: async (file: File) =>
      api.post('/api/admin/logos', { form: { file: await pngOf(file) } }),
    onSuccess(logo) {
      uploadedLogos.set(logo.url, logo);
      field.onChange(logo.url);
    },
  });
  return (
    <>
      <Row>
        <FileButton
          label={field.value ? 'Change logo' : 'Upload a logo'}
          accept="image/png,image/jpeg,image/webp,image/svg+xml"
          isBusy={send.isPending}
          onChoose={send.mutate}
        />
        {field.value && (
          <Button variant="text" onClick={() => field.onChange(null)}>
            Remove logo
          </Button>
        )}
        <SecondaryText>PNG, JPEG, WebP or SVG, up to {LIMITS.logoMegabytes} MB.</SecondaryText>
      </Row>
      {send.error && <Notice severity="error">{send.error.message}</Notice>}
    </>
  );
}
