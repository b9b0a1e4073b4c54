import { Button } from '@mui/material';
import { Upload } from 'lucide-react';
import { useRef } from 'react';

interface FileButtonProps {
  label: string;
  accept: string;
  size?: 'small';
  isBusy: boolean;
  onChoose: (file: File) => void;
}

export function FileButton({ label, accept, size, isBusy, onChoose }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size={size} disabled={isBusy} onClick={() => input.current?.click()}>
        <Upload /> {isBusy ? 'Uploading...' : label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // Or choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
