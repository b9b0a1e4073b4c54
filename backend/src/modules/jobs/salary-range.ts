const NOTHING = { salaryMin: '', salaryMax: '' };

/** "$80-90k + super" as the text of each end. One amount is both. */
export function endsOfRange(cell: string): typeof NOTHING {
  const text = cell.trim().slice(0, 200);
  if (!text) return NOTHING;
  const [, most] = /^(?:up to|to|under|max(?:imum)?)\s*(.+)$/i.exec(text) ?? [];
  if (most) return { ...NOTHING, salaryMax: most };

  const [, low = '', high] =
    /^(?:between |from )?(.*?\d\s?k?)\s*(?:[-–—]|to|and)\s*([a-z $]{0,5}\d.*?)[ +]*$/i.exec(text) ??
    [];
  if (high) {
    // In "$800 - $1,000" the first is not in thousands.
    const sharesThousands =
      /^\D*\d{1,3}(\.\d)?\s*$/.test(low) && /\d\d(\.\d+)?(\s?k|,\d{3})/i.test(high);
    // Words after the second, such as "per month", are about both.
    const [words = ''] = /(?<=\d\s?k?)(?!\s?k)(?![.,]?\d).*/i.exec(high) ?? [];
    return { salaryMin: (sharesThousands ? `${low.trim()}k` : low) + words, salaryMax: high };
  }
  const [, from, orMore] = /^(?:from|over|min(?:imum)?)\s*(.+)$|^(.+?)\s*\+$/i.exec(text) ?? [];
  const least = from ?? orMore;
  if (least) return { ...NOTHING, salaryMin: least };
  // Words such as "Competitive" are reported once, not for each end.
  return { salaryMin: text, salaryMax: /\d{5}|\d,\d{3}|\dk/i.test(text) ? text : '' };
}
