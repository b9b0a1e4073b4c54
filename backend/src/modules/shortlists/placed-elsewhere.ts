import { ResponseField } from '../../platform/http/dto.js';

export class PlacedElsewhereDto {
  @ResponseField(6) jobRoleId: number;
  @ResponseField('Office Manager') roleTitle: string;
  @ResponseField('Harbour Dental') clientName: string;
  @ResponseField('2027-03-01', { format: 'date' }) startDate: string;
}

export const PlacedElsewhereField = () =>
  ResponseField(PlacedElsewhereDto, {
    nullable: true,
    description: 'Their placement in another role.',
  });

/**
 * SQL for the placement in another role of a row's candidate. One from before they were last
 * marked available is a job that they have left.
 */
export const placedElsewhere = (row: string) => `
  SELECT json_build_object('jobRoleId', job.id, 'roleTitle', job.title,
    'clientName', employer.company_name, 'startDate', other.start_date)
  FROM placements other
  JOIN job_roles job ON job.id = other.job_role_id
  JOIN client_companies employer ON employer.id = job.client_company_id
  WHERE other.candidate_id = ${row}.candidate_id AND other.job_role_id <> ${row}.job_role_id
    AND other.withdrawn_at IS NULL AND other.claimed_on IS NULL
    AND NOT EXISTS (SELECT FROM activity freed WHERE freed.candidate_id = other.candidate_id
      AND freed.kind = 'status' AND freed.status = 'available' AND freed.created_at > other.created_at)
  ORDER BY other.id DESC LIMIT 1`;
