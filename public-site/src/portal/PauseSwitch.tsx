import type { PortalRoleDto } from '@firstday/backend/api';
import { usePortalActions } from './actions';
import { useAttempt } from './useAttempt';

export const ROLE_STATUS = {
  active: ['Active', 'success'],
  paused: ['Paused', 'warning'],
  filled: ['Filled', 'info'],
} as const;

export function PauseSwitch({
  role: { id, title, status },
}: {
  role: Pick<PortalRoleDto, 'id' | 'title' | 'status'>;
}) {
  const { setRoleStatus } = usePortalActions();
  const attempt = useAttempt();
  if (status === 'filled') return null;
  const isActive = status === 'active';
  const toggle = () =>
    attempt(
      setRoleStatus(id, isActive ? 'paused' : 'active'),
      'The role was not changed',
      isActive
        ? {
            title: 'Search paused',
            text: `We’ll hold off on ${title} until you switch it back on.`,
          }
        : { title: 'Search resumed', text: `We’re looking for your ${title} again.` },
    );
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={isActive}
      aria-label={`Hiring for ${title}`}
      onClick={toggle}
    >
      <span /> Hiring
    </button>
  );
}
