import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { QuestionForm } from './question-form.tsx';

export default function ContactSeller({ roomId }: { roomId: string }): ReactNode {
  return (
    <Stack gap="sm">
      <Title order={2}>Contact the Seller</Title>
      <Text c="dimmed">Ask about measurements, condition or pickup. Your email stays private.</Text>
      <QuestionForm about={{ roomId }} />
    </Stack>
  );
}
