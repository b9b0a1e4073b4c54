import { Button, type ButtonProps } from '@mui/material';
import { Mail, Reply } from 'lucide-react';
import { type Target, useComposer } from '../../ui/useComposer';
import { isSameTarget, targetOf } from './queries';

type Props = { target: Target; label?: string; isIconOnly?: boolean } & Pick<
  ButtonProps,
  'size' | 'variant' | 'color'
>;

export function WriteButton({ target, label, isIconOnly, ...button }: Props) {
  const { open, leaving } = useComposer();
  const isReply = target.type === 'conversation';
  const isLeaving = leaving.some(({ draft }) => isSameTarget(targetOf(draft), target));
  const words = isLeaving ? 'Sending...' : (label ?? (isReply ? 'Reply' : 'Email'));
  return (
    <Button
      {...button}
      {...(isIconOnly && { 'aria-label': 'Write an email', title: 'Write an email' })}
      aria-disabled={isLeaving}
      onClick={() => !isLeaving && open({ target })}
    >
      {isReply ? <Reply /> : <Mail />} {!isIconOnly && words}
    </Button>
  );
}
