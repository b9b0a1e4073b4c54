import type { OtherRecordDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/http';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/form/FormDialog';
import { requiredText } from '../../../ui/form/validators';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Panel } from '../../../ui/record/Panel';
import { RelatedLine } from '../../../ui/record/RelatedLine';
import { SecondaryText } from '../../../ui/SecondaryText';
import { usePeople } from '../usePeople';
import { contactOf, likenessOf } from './format';
import { PairButtons } from './PairButtons';

const SHOWN = 3;

const labelOf = (one: {
  fullName?: string;
  companyName?: string;
  email?: string;
  phone?: string;
}) => [one.fullName ?? one.companyName, one.email ?? one.phone].filter(Boolean).join(' · ');

export function DuplicatesPanel({ id }: { id: number }) {
  const { resource, noun, path } = usePeople();
  const navigate = useNavigate();
  const { data, error, refetch } = useQuery({
    queryKey: [path, id, 'duplicates'],
    queryFn: () => api.get(`${path}/{id}/duplicates`, { path: { id } }),
  });
  const picker = (close: () => void) => (
    <FormDialog<OtherRecordDto>
      title={`Merge with another ${noun}`}
      isRoomy
      label="Compare"
      failure="Failed to compare"
      submit={({ otherId }) => Promise.resolve(navigate(`/${resource}/${id}/merge/${otherId}`))}
      onClose={close}
    >
      <ReferenceInput source="otherId" reference={resource}>
        <AutocompleteInput
          label={`The other ${noun}`}
          helperText={false}
          optionText={labelOf}
          getOptionDisabled={(one: { id: number }) => one.id === id}
          validate={requiredText(`Choose a ${noun}`)}
        />
      </ReferenceInput>
    </FormDialog>
  );
  const action = (
    <DialogButton size="small" variant="text" dialog={picker}>
      Merge with another
    </DialogButton>
  );
  return (
    <Panel title="Duplicates" action={action}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.length === 0 && <SecondaryText>None with this name or phone number.</SecondaryText>}
      {data?.slice(0, SHOWN).map((pair) => (
        <RelatedLine
          key={pair.second.id}
          resource={resource}
          id={pair.second.id}
          name={pair.second.name}
          detail={[likenessOf(pair), contactOf(pair.second)].filter(Boolean).join(' · ')}
          end={<PairButtons pair={pair} />}
        />
      ))}
    </Panel>
  );
}
