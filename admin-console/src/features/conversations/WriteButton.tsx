import { Button, type ButtonProps } from '@mui/material';
import { Mail, Reply } from 'lucide-react';
import { useComposer } from './composer/ComposerHost';
import { isSameTarget, type Target, targetOf } from './queries';

type Props = { target: Target; label?: string } & Pick<ButtonProps, 'size' | 'variant' | 'color'>;

export function WriteButton({ target, label, ...button }: Props) {
  const { open, leaving } = useComposer();
  const isReply = target.type === 'conversation';
  const isLeaving = leaving.some(({ draft }) => isSameTarget(targetOf(draft), target));
  return (
    <Button {...button} aria-disabled={isLeaving} onClick={() => !isLeaving && open({ target })}>
      {isReply ? <Reply /> : <Mail />}{' '}
      {isLeaving ? 'Sending...' : (label ?? (isReply ? 'Reply' : 'Email'))}
    </Button>
  );
}
