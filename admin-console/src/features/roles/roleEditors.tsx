import type { JobRoleDto } from '@firstday/backend/api';
import { editorsOf } from '../../ui/record/in-place/editorsOf';
import { AdvertCheck } from '../adverts/AdvertCheck';
import { PlacesEffect } from './PlacesEffect';
import { ROLE_INPUTS } from './RoleInputs';

/** A role's fields for editing in place, with the warnings that its form gives. */
export function roleEditors(role: JobRoleDto) {
  const advertised = (source: keyof typeof ROLE_INPUTS) => (
    <>
      {ROLE_INPUTS[source]}
      {role.publishedAt && <AdvertCheck roleId={role.id} />}
    </>
  );
  return editorsOf(role, {
    ...ROLE_INPUTS,
    title: advertised('title'),
    location: advertised('location'),
    roleType: advertised('roleType'),
    industry: advertised('industry'),
    skills: advertised('skills'),
    places: (
      <>
        {ROLE_INPUTS.places}
        <PlacesEffect />
      </>
    ),
  });
}
