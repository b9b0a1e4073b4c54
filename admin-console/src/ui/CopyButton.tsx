import { Button } from '@mui/material';
import { Copy } from 'lucide-react';
import { useToast } from './useToast';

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
