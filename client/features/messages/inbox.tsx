import { Button, Text, Title } from '@mantine/core';
import { IconArrowLeft, IconMessage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { focusOnShow } from '#client/ui/focus.ts';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { links } from '#shared/routes.ts';
import type { Side } from '#shared/transition.ts';
import { ConversationList } from './conversation-list.tsx';
import { MessageThread } from './message-thread.tsx';
import classes from './messages.module.css';
import { useMessagesApi } from './use-messages-api.ts';

const whenEmpty: Record<Side, string> = {
  buyer: 'Write to the seller from any room or order, and the conversation is kept here.',
  seller: 'Questions about a room and messages about an order arrive here.',
};

/** Every conversation, beside the one that `?conversation=` names. A phone shows one or the other. */
export function Inbox({ side }: { side: Side }): ReactNode {
  const openId = useSearchParams()[0].get('conversation');
  const list = useMessagesApi(side).api.list.useInfiniteQuery(
    {},
    { getNextPageParam: ({ nextCursor }) => nextCursor },
  );

  const conversations = list.data?.pages.flatMap(({ rows }) => rows);
  if (!conversations && list.isError)
    return <ErrorState message="Failed to load messages." onRetry={list.refetch} />;
  if (!conversations) return <LoadingState label="Loading messages..." />;
  if (conversations.length === 0) {
    const icon = <IconMessage stroke={1.5} />;
    return <EmptyState icon={icon} title="No messages yet" message={whenEmpty[side]} />;
  }

  return (
    <div className={classes.inbox} data-open={openId ? true : undefined}>
      <div className={classes.listPane}>
        <ConversationList side={side} conversations={conversations} openId={openId} />
        {list.hasNextPage && (
          <Button
            variant="subtle"
            fullWidth
            loading={list.isFetchingNextPage}
            onClick={() => void list.fetchNextPage()}
          >
            Show More
          </Button>
        )}
      </div>
      <div className={classes.threadPane}>
        {openId ? (
          <OpenConversation key={openId} side={side} conversationId={openId} />
        ) : (
          <EmptyState icon={<IconMessage stroke={1.5} />} title="Choose a conversation" />
        )}
      </div>
    </div>
  );
}

function OpenConversation(props: { side: Side; conversationId: string }): ReactNode {
  const { side, conversationId } = props;
  const conversation = useMessagesApi(side).api.thread.useQuery({ conversationId }).data
    ?.conversation;
  return (
    <>
      <Button
        component={Link}
        to={side === 'seller' ? links.admin('messages') : links.account('messages')}
        variant="subtle"
        hiddenFrom="sm"
        px={0}
        leftSection={<IconArrowLeft size={18} stroke={1.5} aria-hidden />}
      >
        All Messages
      </Button>
      {conversation && (
        <div className={classes.heading}>
          <Title order={3} ref={focusOnShow} tabIndex={-1}>
            {conversation.subject}
          </Title>
          <Text c="dimmed" fz="sm">
            With {side === 'seller' ? conversation.buyerName : 'the seller'}
          </Text>
        </div>
      )}
      <MessageThread side={side} thread={{ conversationId }} />
    </>
  );
}
