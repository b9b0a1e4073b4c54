import { colours } from '@firstday/backend/brand';
import { Draggable, Droppable } from '@hello-pangea/dnd';
import { Box, Card, Typography } from '@mui/material';
import { type ReactNode, use, useEffect } from 'react';
import { CardsById } from './Board';

interface BoardColumnProps<T> {
  id: string;
  label: string;
  heading: ReactNode;
  /** Under the heading. */
  notice?: ReactNode;
  cards: T[];
  card: (record: T) => ReactNode;
  /** Under the cards: the way to more of them. */
  end?: ReactNode;
  /** Narrow, with its heading on its side. It still takes a drop. */
  isFolded?: boolean;
  flex?: string;
}

export function BoardColumn<T extends { id: number; fullName: string }>({
  id,
  label,
  heading,
  notice,
  cards,
  card,
  end,
  isFolded,
  flex = '0 0 212px',
}: BoardColumnProps<T>) {
  const cardsById = use(CardsById);
  useEffect(() => cards.forEach((one) => cardsById.set(String(one.id), one)));
  return (
    <Droppable droppableId={id}>
      {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
        <Box
          ref={innerRef}
          {...droppableProps}
          component="section"
          aria-label={label}
          sx={{
            flex: isFolded ? '0 0 42px' : flex,
            minWidth: 0,
            minHeight: 360,
            p: 0.75,
            borderRadius: 1.5,
            bgcolor: isDraggingOver ? colours.line : colours.sand,
          }}
        >
          <Typography
            variant="h2"
            sx={{
              position: 'sticky',
              top: 0,
              zIndex: 1,
              bgcolor: 'inherit',
              display: 'flex',
              alignItems: 'center',
              gap: 1,
              ...(isFolded ? { writingMode: 'vertical-lr' } : { p: 0.5, pb: 1 }),
            }}
          >
            {heading}
          </Typography>
          {notice}
          {cards.map((record, index) => (
            <Draggable key={record.id} draggableId={String(record.id)} index={index}>
              {(provided) => (
                <Card
                  ref={provided.innerRef}
                  {...provided.draggableProps}
                  component="article"
                  aria-label={record.fullName}
                  sx={{
                    position: 'relative',
                    mb: 0.75,
                    p: 1.25,
                    '& a, & button': { position: 'relative' },
                  }}
                >
                  {/* The handle lies under the link and the menu, as one control must not hold another. */}
                  <Box
                    {...provided.dragHandleProps}
                    aria-label={`Move ${record.fullName}`}
                    sx={{
                      position: 'absolute',
                      inset: 0,
                      borderRadius: 'inherit',
                      ':focus-visible': { outlineOffset: -2 },
                    }}
                  />
                  {card(record)}
                </Card>
              )}
            </Draggable>
          ))}
          <Box sx={{ width: isFolded ? 0 : undefined, overflow: 'hidden' }}>{placeholder}</Box>
          {end}
        </Box>
      )}
    </Droppable>
  );
}
