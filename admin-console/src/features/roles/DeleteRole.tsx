import type { JobRoleDto } from '@firstday/backend/api';
import { DeleteDialog } from '../../ui/record/DeleteDialog';
import { UnsentAnswers } from '../answers/UnsentAnswers';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';

export const DeleteRole = ({ role, onClose }: { role: JobRoleDto; onClose: () => void }) => (
  <DeleteDialog id={role.id} noun="Job role" name={role.title} onClose={onClose}>
    <p>
      Its applications, shortlist, interviews, notes and history go too.{' '}
      {role.clientCompany.companyName}, its proposals and the candidates stay.
    </p>
    <InterviewsToCancel of={{ jobRoleId: role.id }} />
    <UnsentAnswers jobRoleId={role.id} />
  </DeleteDialog>
);
