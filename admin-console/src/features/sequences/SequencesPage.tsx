import { Resource } from 'react-admin';
import { EditPage } from '../../ui/form/EditPage';
import { SequenceCreate } from './SequenceCreate';
import { SequenceInputs } from './SequenceInputs';
import { SequenceList } from './SequenceList';
import { SequenceShow } from './SequenceShow';

const SequenceEdit = () => (
  <EditPage noun="sequence">
    <SequenceInputs />
  </EditPage>
);

export const SequencesPage = () => (
  <Resource
    name="sequences"
    list={SequenceList}
    create={SequenceCreate}
    show={SequenceShow}
    edit={SequenceEdit}
  />
);
