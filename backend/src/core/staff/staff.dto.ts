import { RecordDto, ResponseField } from '../../platform/http/dto.js';

export class StaffDto extends RecordDto {
  @ResponseField('mia@example.com') email: string;
  @ResponseField('Mia') firstName: string;
  @ResponseField('Tran') lastName: string;
  @ResponseField('Mia Tran') name: string;
  @ResponseField('admin') role: string;
  @ResponseField(true) isActive: boolean;
  @ResponseField(false, { description: 'Whether signing in also takes a code.' })
  hasAuthenticator: boolean;
}
