import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode, SyntheticEvent } from 'react';
import { Link } from 'react-router-dom';
import { errorMessage, trpc } from '#client/api/trpc.ts';
import { useRequireSignIn } from '#client/features/auth/sign-in-prompt.ts';
import { useViewer } from '#client/features/auth/use-viewer.ts';
import { CountedTextarea } from '#client/ui/counted-textarea.tsx';
import { toast } from '#client/ui/toast.ts';
import { SECOND } from '#shared/duration.ts';
import { links } from '#shared/routes.ts';
import { contactSellerSchema, MAX_CONTACT_MESSAGE } from '#shared/schemas/message.ts';
import { useDraft } from './use-draft.ts';

const TIMEOUT = 15 * SECOND;

export default function ContactSeller({ roomId }: { roomId: string }): ReactNode {
  const { client } = trpc.useUtils();
  const requireSignIn = useRequireSignIn();
  const isShopper = useViewer()?.role === 'customer';
  const [draft, editDraft] = useDraft(roomId);

  const contact = useMutation({
    mutationFn: (message: string) =>
      client.account.contactSeller.mutate(
        { roomId, message },
        { signal: AbortSignal.timeout(TIMEOUT) },
      ),
    onSuccess() {
      toast.success('Message sent!', 'We will email you when the seller replies.');
      editDraft(() => '');
    },
    onError: (error) =>
      toast.error(
        'Failed to send message',
        errorMessage(error, 'There was an error sending your message. Please try again.'),
      ),
  });

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    if (!(await requireSignIn('default'))) return;
    const { data, error } = contactSellerSchema.safeParse({ roomId, message: draft });
    if (data) contact.mutate(data.message);
    else
      toast.error(draft.trim() ? 'Message too long' : 'Message required', error.issues[0]?.message);
  }

  return (
    <Stack component="form" gap="sm" onSubmit={(event) => void send(event)}>
      <Title order={2}>Contact the Seller</Title>
      <Text c="dimmed">Ask about measurements, condition or pickup. Your email stays private.</Text>
      <CountedTextarea
        label="Your message"
        limit={MAX_CONTACT_MESSAGE}
        value={draft}
        onChange={({ target }) => editDraft(() => target.value)}
      />
      <Group gap="xs">
        <Button type="submit" loading={contact.isPending}>
          Send Message
        </Button>
        {isShopper && contact.data && (
          <Button
            component={Link}
            to={links.accountConversation(contact.data.conversationId)}
            variant="subtle"
          >
            View Conversation
          </Button>
        )}
      </Group>
    </Stack>
  );
}
