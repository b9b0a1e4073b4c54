import { EditPage } from '../ui/form/SaveForm';
import { Notice } from '../ui/states';
import { JobRoleInput } from './creating';
import { ProposalCreate } from './ProposalCreate';
import { ProposalInputs } from './ProposalInputs';
import { ProposalList } from './ProposalList';
import { ProposalShow } from './ProposalShow';

const ProposalEdit = () => (
  <EditPage noun="proposal">
    <Notice severity="info">
      Saving a change makes a new version, with the terms now in Settings. If the proposal has been
      sent, the client’s link shows it at once. After correcting the email address, replace the link
      and send it again.
    </Notice>
    <ProposalInputs />
    <JobRoleInput />
  </EditPage>
);

export const proposals = {
  name: 'proposals',
  list: ProposalList,
  show: ProposalShow,
  create: ProposalCreate,
  edit: ProposalEdit,
};
