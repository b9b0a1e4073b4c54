import { EditPage } from '../../ui/form/EditPage';
import { Notice } from '../../ui/Notice';
import { JobRoleInput } from './JobRoleInput';
import { ProposalInputs } from './ProposalInputs';

export const ProposalEdit = () => (
  <EditPage noun="proposal" unchanged="Nothing has changed, so there is no new version">
    <Notice severity="info">
      Saving makes a new version if what the client reads has changed, here or in Settings. Their
      link shows it at once, or on renewal if it has expired or was declined. After correcting the
      email address, replace the link and send it again.
    </Notice>
    <ProposalInputs />
    <JobRoleInput />
  </EditPage>
);
