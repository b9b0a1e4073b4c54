import { ENQUIRY, SKILLS, written } from './writing.js';

export const APPLICANTS = 3_000;

/** Each has a resume, and has written a few sentences. A third have been reviewed. */
const APPLICATIONS = `
  INSERT INTO applications (created_at, updated_at, applied_at, stage_changed_at, job_role_id, candidate_id,
    resume_id, full_name, email, phone, location, years_experience, experience, stage, source)
  SELECT now(), now(), now(), now(), $1, n, resume.id, full_name, email, phone, location, years_experience,
    ${written(ENQUIRY, 3, 901)}, ('{to_call,rejected,new,new,new,new}'::text[])[1 + n % 6],
    ('{seek,indeed,website}'::text[])[1 + n % 7 % 3]
  FROM candidates candidate (n) JOIN resumes resume ON resume.candidate_id = n
  ORDER BY n DESC LIMIT ${APPLICANTS}`;

/** Gives a seeded agency one role with a great many applicants, and returns it. */
export async function addBusyRole(product) {
  const role = await product.call('POST', 'admin/job-roles', {
    clientCompanyId: 1,
    title: 'Solar Consultant',
    location: 'Geelong, VIC',
    skills: SKILLS.split(/\s+/).slice(0, 5),
    minYearsExperience: 3,
    salaryMax: 90_000,
  });
  await product.query(APPLICATIONS, [role.id]);
  await product.query('VACUUM ANALYZE');
  return role;
}
