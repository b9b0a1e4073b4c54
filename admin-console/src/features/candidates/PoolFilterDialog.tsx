import { LIMITS } from '@firstday/backend/limits';
import { Box } from '@mui/material';
import { FormDialog } from '../../ui/form/FormDialog';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { PlaceInput } from './PlaceInput';
import { placesLike } from './places';
import type { PoolFilter } from './pool-filter';

const isWhole = (value: unknown) =>
  /^\d{0,9}$/.test(`${(value as number | string | null) ?? ''}`)
    ? undefined
    : 'Enter a whole number';

const notBelow = (least: 'minYears' | 'minSalary') => (value: number | null, all: PoolFilter) =>
  typeof value === 'number' && value < (all[least] ?? 0) ? 'This is below the least' : undefined;

const areFew = (skills?: string[]) =>
  (skills?.length ?? 0) > LIMITS.filterSkills
    ? `Enter at most ${LIMITS.filterSkills} skills`
    : undefined;

interface Props {
  filter: PoolFilter;
  onApply: (filter: PoolFilter) => void;
  onClose: () => void;
}

export function PoolFilterDialog({ filter, onApply, onClose }: Props) {
  async function apply(values: PoolFilter) {
    const [place] = await placesLike(values.near);
    onApply({
      ...values,
      skills: values.skills?.map((skill) => skill.trim()).filter(Boolean),
      near: place?.name,
      withinKm: place && values.withinKm,
    });
    onClose();
  }
  return (
    <FormDialog<PoolFilter>
      title="Filter candidates"
      label="Apply filters"
      failure="Failed to filter the candidates"
      defaultValues={{ ...filter, withinKm: filter.withinKm ?? LIMITS.nearKmDefault }}
      submit={apply}
      onClose={onClose}
      isRoomy
    >
      <ListInput
        source="skills"
        label="Skills"
        separator=","
        helperText="Separate them with commas. Each must be on their record or in a resume."
        validate={areFew}
        autoFocus
      />
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 2, alignItems: 'start' }}>
        <PlaceInput source="near" label="Near" />
        <WholeInput source="withinKm" label="Within (km)" min={0} validate={isWhole} />
        <WholeInput source="minYears" label="Years, at least" min={0} validate={isWhole} />
        <WholeInput
          source="maxYears"
          label="Years, at most"
          min={0}
          validate={[isWhole, notBelow('minYears')]}
        />
        <SalaryInput source="minSalary" label="Expects at least" validate={isWhole} />
        <SalaryInput
          source="maxSalary"
          label="Expects at most"
          validate={[isWhole, notBelow('minSalary')]}
        />
      </Box>
    </FormDialog>
  );
}
