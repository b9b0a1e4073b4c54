import { ResponseField } from '../../../platform/http/dto.js';
import { ChoiceField, ObjectListField } from '../../../platform/http/fields.js';
import {
  ALERT_CHANNELS,
  ALERT_KINDS,
  type AlertChannel,
  type AlertKind,
} from '../../../shared/alerts.js';

export class ChooseAlertKindDto {
  @ChoiceField(ALERT_KINDS) kind: AlertKind;
  @ChoiceField(ALERT_CHANNELS) channel: AlertChannel;
}

export class ChooseAlertsDto {
  @ObjectListField(ChooseAlertKindDto, {
    min: 1,
    max: ALERT_KINDS.length,
    description: 'Kinds that are left out stay as they are.',
  })
  choices: ChooseAlertKindDto[];
}

export class AlertChoiceDto {
  @ResponseField('applications', { enum: ALERT_KINDS }) kind: AlertKind;
  @ResponseField('digest', { enum: ALERT_CHANNELS }) channel: AlertChannel;
}

export class AlertChoicesDto {
  @ResponseField([AlertChoiceDto], { description: 'Each kind that your access level can get.' })
  choices: AlertChoiceDto[];

  @ResponseField(true, { description: 'Whether alerts that come close together share a mail.' })
  gathersBursts: boolean;
}
