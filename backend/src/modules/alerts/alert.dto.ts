import { FactDto } from '../../core/activity/activity.dto.js';
import { SubjectDto, subjectOf } from '../../core/records/subject.js';
import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { BulkDto, BulkResultDto } from '../../platform/http/bulk.js';
import { EXAMPLE_TIME, IdDto, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import { EditOf, EmailField, FlagField, TextField } from '../../platform/http/fields.js';
import { type Alert, ALERT_TYPES, type AlertType, type Mailing, MAILINGS } from './alert.entity.js';

export class CreateAlertDto {
  @TextField('The office is closed on Friday.', { long: true }) message: string;

  @EmailField('jo@example.com', { nullable: true, description: 'Of the person it is about.' })
  email?: string | null;
}

export class UpdateAlertDto extends EditOf(CreateAlertDto) {
  @FlagField() isDismissed?: boolean;
}

export class BulkEditAlertsDto extends BulkDto {
  @FlagField({}) isDismissed: boolean;
}

export class EditedAlertsDto extends BulkResultDto {
  @ResponseField([IdDto], { description: 'Those that it changed, with which to undo it.' })
  changed: IdDto[];
}

export class AlertDto extends RecordDto {
  @ResponseField('new_lead', { enum: ALERT_TYPES }) alertType: AlertType;
  @ResponseField('New enquiry from Jo Citizen at Sunward Solar') message: string;
  @ResponseField('jo@example.com', { nullable: true }) email: string | null;
  @ResponseField(true, { description: 'Whether the mail server has accepted it.' }) isSent: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sentAt: Date | null;

  @ResponseField('written', {
    enum: MAILINGS,
    description: 'Whether a mail has been written for it, by itself or with others, or is to be.',
  })
  mailing: Mailing;

  @ResponseField([FactDto]) facts: FactDto[];

  @ResponseField('/admin/inbox', { nullable: true, description: 'Where to deal with it.' })
  path: string | null;

  @AssignedToField('Whom it was raised for, or else its record’s owner.') assignedTo: number | null;
  @AssignedToNameField() assignedToName: string | null;
  @ResponseField(false) isDismissed: boolean;
  @ResponseField(SubjectDto, { nullable: true }) subject: SubjectDto | null;

  @ResponseField(42, {
    nullable: true,
    description: 'The invoice that it is about. `subject` is then its client.',
  })
  invoiceId: number | null;
}

export const toAlertDto = (alert: Alert) =>
  present(AlertDto, {
    ...alert,
    ...assignment(alert),
    isSent: alert.sentAt !== null,
    subject: subjectOf(alert),
  });
