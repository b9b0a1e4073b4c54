import type { JobRoleDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';

export const DeleteRole = ({ role, isSmall }: { role: JobRoleDto; isSmall?: boolean }) => (
  <DeleteButton id={role.id} noun="Job role" name={role.title} isSmall={isSmall}>
    <p>
      Its applications, shortlist, interviews and history go too. {role.clientCompany.companyName},
      its proposals and the candidates stay. This cannot be undone.
    </p>
    <InterviewsToCancel of={{ jobRoleId: role.id }} />
  </DeleteButton>
);
