import { Button, OutlinedInput } from '@mui/material';
import { Copy } from 'lucide-react';
import { Row } from './Row';
import { useToast } from './Toasts';

export function CopyButton({ text, noun }: { text: string; noun: string }) {
  const toast = useToast();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(`${noun} copied`);
    } catch {
      toast.failure('The browser would not copy it', 'Select it and copy it yourself.');
    }
  }
  return (
    <Button onClick={() => void copy()}>
      <Copy /> Copy
    </Button>
  );
}

export const LinkToCopy = ({ url, label }: { url: string; label: string }) => (
  <Row sx={{ flexWrap: 'nowrap' }}>
    <OutlinedInput
      readOnly
      fullWidth
      size="small"
      value={url}
      inputProps={{ 'aria-label': label }}
      onFocus={(event) => event.target.select()}
    />
    <CopyButton text={url} noun="Link" />
  </Row>
);
