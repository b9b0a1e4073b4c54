import { RecordDto, Shown } from '../../platform/http/dto.js';

export class StaffDto extends RecordDto {
  @Shown('mia@example.com') email: string;
  @Shown('Mia') firstName: string;
  @Shown('Tran') lastName: string;
  @Shown('Mia Tran') name: string;
  @Shown('admin') role: string;
  @Shown(true) isActive: boolean;
  @Shown(false, { description: 'Whether signing in also takes a code.' }) hasAuthenticator: boolean;
}
