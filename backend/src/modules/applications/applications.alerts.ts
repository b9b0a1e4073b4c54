import { labelled } from '../../shared/facts.js';
import { stageLabel } from '../../shared/pipeline.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import {
  summaryOfApplication,
  factsOfApplication,
  factsOfAnswers,
} from './applications.history.js';

const figure = (amount: number) => amount.toLocaleString('en-AU');

export const APPLICATION_ALERTS: AlertRules = {
  'application.received': ({ data }) => {
    const { applicant, answers, repeat, jobRole, isAddressShared, needsIdentityCheck } = data;
    const question = needsIdentityCheck
      ? ', from another candidate’s address. Say whether they are the same person.'
      : '';
    return {
      alertType: 'new_application',
      message: `${summaryOfApplication(data)} at ${jobRole.clientCompany.companyName}${question}`,
      // Or a privacy request would count it as about whoever has the address.
      email: isAddressShared ? null : applicant.email,
      facts: [
        ...factsOfApplication(data),
        ...labelled({
          Stage:
            repeat &&
            (repeat.stage === 'withdrawn'
              ? 'Back in New, after withdrawing'
              : stageLabel(repeat.stage)),
          Experience: applicant.experience,
        }),
        ...factsOfAnswers(answers),
      ],
    };
  },
  'storage.disk_low': ({ data: { freeMegabytes, wantedMegabytes, day } }) => ({
    alertType: 'low_storage',
    occasion: `low disk ${day}`,
    message: `The server is low on disk space, with ${figure(freeMegabytes)} MB free. Applications are kept without their resumes until it has ${figure(wantedMegabytes)} MB.`,
  }),
  'storage.resume_limit_reached': ({ data: { megabytes, files, day } }) => ({
    alertType: 'low_storage',
    occasion: `resume limit ${day}`,
    message: `Applicants have reached the limit of ${figure(megabytes)} MB or ${figure(files)} resumes in a day, so new applications are kept without theirs. Delete any junk under Applicants to make room.`,
  }),
};
