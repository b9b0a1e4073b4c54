import { PasswordInput } from './PasswordInput';

export const CurrentPasswordInput = () => (
  <PasswordInput source="currentPassword" label="Current password" autoFocus />
);
