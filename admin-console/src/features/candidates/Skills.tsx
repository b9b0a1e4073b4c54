import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';

export function Skills({ skills, atMost = Infinity }: { skills: string[]; atMost?: number }) {
  return (
    <Row sx={{ gap: 0.5 }}>
      {skills.slice(0, atMost).map((skill) => (
        <Tag key={skill}>{skill}</Tag>
      ))}
      {skills.length > atMost && `+${skills.length - atMost} more`}
    </Row>
  );
}
