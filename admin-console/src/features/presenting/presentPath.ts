export const presentPath = ({
  jobRoleId,
  candidateId,
}: Record<'jobRoleId' | 'candidateId', number>) => `/roles/${jobRoleId}/present/${candidateId}`;
