import { Box, Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useController } from 'react-hook-form';
import { api } from '../../api/http';
import { FileButton } from '../../ui/FileButton';
import { Row } from '../../ui/Row';

const SIDE = 480;

/** Square, small and upright, and without the place that a phone writes into its pictures. */
async function portraitOf(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error('That file could not be read as a picture. Use a JPEG, PNG or WebP.');
  });
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const context = canvas.getContext('2d');
  const side = Math.min(image.width, image.height);
  if (context) {
    context.imageSmoothingQuality = 'high';
    // Nearer the top than the middle, where a face usually is.
    context.drawImage(
      image,
      (image.width - side) / 2,
      (image.height - side) / 4,
      side,
      side,
      0,
      0,
      SIDE,
      SIDE,
    );
  }
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
}

export function PhotoInput({ source }: { source: string }) {
  const { field } = useController<Record<string, string | null>>({ name: source });
  const send = useMutation({
    mutationFn: async (file: File) =>
      api.post('/api/admin/site-photos', { form: { file: await portraitOf(file) } }),
    onSuccess: ({ photoUrl }) => field.onChange(photoUrl),
  });
  return (
    <Row>
      {field.value && (
        <Box
          component="img"
          src={field.value}
          alt="The chosen photo"
          sx={{ width: 64, height: 64, borderRadius: 1 }}
        />
      )}
      <FileButton
        label={field.value ? 'Change photo' : 'Add a photo'}
        accept="image/*"
        isBusy={send.isPending}
        onChoose={send.mutate}
      />
      {field.value && (
        <Button variant="text" onClick={() => field.onChange(null)}>
          Remove photo
        </Button>
      )}
      {send.error && (
        <Typography role="alert" color="error" variant="body2">
          {send.error.message}
        </Typography>
      )}
    </Row>
  );
}
