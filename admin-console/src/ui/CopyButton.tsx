import { Button, type ButtonProps } from '@mui/material';
import { Copy } from 'lucide-react';
import { useToast } from './useToast';

type Props = ButtonProps & { text: string; noun: string };

export function CopyButton({ text, noun, children = 'Copy', ...props }: Props) {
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
    <Button {...props} onClick={() => void copy()}>
      <Copy /> {children}
    </Button>
  );
}
