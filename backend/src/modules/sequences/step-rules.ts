/** What a sequence's steps must be, and how an edit is laid over them. */
import { FieldErrors } from '../../platform/http/errors.js';
import { fieldsIn, TEMPLATE_FIELDS, type TemplateField } from '../../shared/template-fields.js';
import type { Template } from '../templates/template.entity.js';
import type { StepInputDto } from './sequence.dto.js';
import type { Audience, Step } from './sequence.entity.js';

export type StepValues = Omit<Step, 'id' | 'templateName'> & { id?: number };

const OF_INVOICES: TemplateField[] = ['invoiceNumber', 'invoiceTotal', 'invoiceDue'];

/** A step with one of these would be held for everybody. */
const NEVER_FILLED: Record<Audience, TemplateField[]> = {
  lead: OF_INVOICES,
  candidate: [...OF_INVOICES, 'company', 'bookingLink', 'proposalLink', 'fee'],
};

function faultIn(template: Template | undefined, audience: Audience) {
  if (!template) return 'Choose a template';
  if (template.channel !== 'email') return `“${template.name}” is a text message, not an email`;
  const field = fieldsIn(template.subject + template.body).find((one) =>
    NEVER_FILLED[audience].includes(one),
  );
  return (
    field && `“${template.name}” has the field ${TEMPLATE_FIELDS[field]}, which no ${audience} has`
  );
}

/** Returns the steps without what their kinds do not use. */
export function checkedSteps(
  steps: StepInputDto[],
  audience: Audience,
  templates: Template[],
): StepValues[] {
  const errors: Record<string, string> = {};
  let sinceEmail = Infinity;
  const checked = steps.map(({ id, kind, waitDays, templateId = null, description = null }, at) => {
    const step = { id: id ?? undefined, kind, waitDays, templateId: null, description: null };
    sinceEmail += waitDays;
    if (kind === 'follow_up') {
      if (!description) errors[`steps.${at}.description`] = 'Say what the follow-up is for';
      return { ...step, description };
    }
    const template = templates.find((one) => one.id === templateId);
    const fault = faultIn(template, audience);
    if (fault) errors[`steps.${at}.templateId`] = fault;
    if (sinceEmail === 0)
      errors[`steps.${at}.waitDays`] = 'Leave at least a day between two emails';
    sinceEmail = 0;
    return { ...step, templateId };
  });
  if (Object.keys(errors).length > 0) throw new FieldErrors(errors);
  return checked;
}

/**
 * Gives each step the id of the saved one that it stands for, if any. The same content counts
 * before the same id, so nobody gets an email again because its step was moved or written afresh.
 */
export function matchSteps(steps: StepValues[], saved: Step[]): StepValues[] {
  const free = new Set(saved);
  const claim = (matches: (old: Step) => boolean) => {
    const old = [...free].find(matches);
    if (old) free.delete(old);
    return old?.id;
  };
  const isAlike = (step: StepValues, old: Step) =>
    step.templateId === old.templateId && step.description === old.description;
  const tests = [
    (step: StepValues, old: Step) => step.id === old.id && isAlike(step, old),
    isAlike,
    (step: StepValues, old: Step) => step.id === old.id,
  ];
  let ids: (number | undefined)[] = [];
  for (const test of tests) {
    ids = steps.map((step, at) => ids[at] ?? claim((old) => test(step, old)));
  }
  return steps.map((step, at) => ({ ...step, id: ids[at] }));
}
