import { EditPage } from '../../ui/form/SaveForm';
import { Notice } from '../../ui/states';
import { JobRoleInput } from './creating';
import { ProposalCreate } from './ProposalCreate';
import { ProposalInputs } from './ProposalInputs';
import { ProposalList } from './ProposalList';
import { ProposalShow } from './ProposalShow';

const ProposalEdit = () => (
  <EditPage noun="proposal">
    <Notice severity="info">
      Saving makes a new version if what the client reads has changed, here or in Settings. Their
      link shows it at once, or on renewal if it has expired or was declined. After correcting the
      email address, replace the link and send it again.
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
