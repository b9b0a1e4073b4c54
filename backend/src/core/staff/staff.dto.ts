import { RecordDto, ResponseField } from '../../platform/http/dto.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../shared/permissions.js';

export class StaffDto extends RecordDto {
  @ResponseField('mia@example.com') email: string;
  @ResponseField('Mia') firstName: string;
  @ResponseField('Tran') lastName: string;
  @ResponseField('Mia Tran') name: string;
  @ResponseField('admin', { enum: ACCESS_LEVELS, description: 'Their access level.' })
  role: AccessLevel;
  @ResponseField(true) isActive: boolean;
  @ResponseField(false, { description: 'Whether signing in also takes a code.' })
  hasAuthenticator: boolean;
  @ResponseField(false, { description: 'Whether they must set that up before anything else.' })
  needsTwoStep: boolean;
}
