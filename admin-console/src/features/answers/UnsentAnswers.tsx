import { count } from '@firstday/backend/text';
import { Notice } from '../../ui/Notice';
import { useRoleAnswers } from './useRoleAnswers';

/** For the dialog that deletes a role, or one of its applications. */
export function UnsentAnswers(props: { jobRoleId: number; applicationId?: number }) {
  const { jobRoleId, applicationId } = props;
  const { scheduled = [], inOutbox = [] } = useRoleAnswers(jobRoleId) ?? {};
  const { length } = [...scheduled, ...inOutbox].filter(({ id }) => id === (applicationId ?? id));
  if (length === 0) return null;
  return (
    <Notice severity="warning">
      {count(length, 'turn-down email is', 'turn-down emails are')} waiting, and will never be sent.
    </Notice>
  );
}
