import { Button, Stack, Text } from '@mantine/core';
import { IconCircleCheckFilled } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { errorMessage, isRefusal, trpc } from '#client/api/trpc.ts';
import { Loaded } from '#client/features/loading/loaded.tsx';
import { OrderItems } from '#client/features/orders/order-items.tsx';
import { useOnce } from '#client/features/retries/use-once.ts';
import { ErrorText } from '#client/ui/error-text.tsx';
import { focusOnShow } from '#client/ui/focus.ts';
import { Notice } from '#client/ui/notice.tsx';
import { ErrorState } from '#client/ui/states.tsx';
import { shortId } from '#shared/order.ts';
import { DisputeNotice } from '../orders/dispute-notice.tsx';
import { PickupLine } from '../orders/pickup-line.tsx';
import { useChange } from '../panel/use-change.ts';
import classes from './pickup-day.module.css';

interface HandoverProps {
  code: string;
  onHandedOver?: () => void;
  /** The way onward. */
  next: ReactNode;
}

/** The order that a code belongs to. Looking changes nothing; one tap completes it. */
export function Handover({ code, onHandedOver, next }: HandoverProps): ReactNode {
  // Never from the cache: a code that is shown twice must not look unused.
  const query = trpc.admin.orders.findByCode.useQuery({ code }, { gcTime: 0 });
  const handOver = useOnce(trpc.useUtils().client.admin.orders.handOver.mutate, {
    ...useChange(),
    onSuccess: onHandedOver,
  });

  // If the answer was lost and the order shows as handed over, only the shop knows if that was us.
  const isInDoubt = handOver.isError && !isRefusal(handOver.error);
  const hasAskedAgain = useRef(false);
  useEffect(() => {
    if (!isInDoubt || !query.data?.handedOverAt || hasAskedAgain.current) return;
    hasAskedAgain.current = true;
    handOver.mutate({ code });
  });

  if (isRefusal(query.error)) {
    return (
      <Stack>
        <ErrorState title="Do not hand over" message={errorMessage(query.error, '')} />
        {next}
      </Stack>
    );
  }

  return (
    <Loaded query={query} failure="Failed to fetch orders.">
      {(found) => {
        const order = handOver.data ?? found;
        const isUsed = order.handedOverAt !== null && !handOver.isPending && !isInDoubt;
        return (
          <Stack>
            {handOver.isSuccess && (
              <p ref={focusOnShow} tabIndex={-1} className={classes.done}>
                <IconCircleCheckFilled size={32} aria-hidden /> Order completed
              </p>
            )}
            {isUsed && !handOver.isSuccess && (
              <Notice tone="problem">
                This code has been used: the order was already handed over.
              </Notice>
            )}
            <div>
              <Text ff="heading" fz="1.5rem" lh={1.25}>
                {order.buyerName}
              </Text>
              <Text size="sm" c="dimmed">
                Order #{shortId(order.id)}
              </Text>
            </div>
            <DisputeNotice order={order} />
            <OrderItems items={order.items} showsRooms />
            <PickupLine order={order} />
            {handOver.isError && !isUsed && (
              <ErrorText>
                {errorMessage(handOver.error, 'Failed to update order status.')}
              </ErrorText>
            )}
            {!isUsed && (
              <Button
                size="lg"
                loading={handOver.isPending}
                onClick={() => handOver.mutate({ code })}
              >
                Complete Handover
              </Button>
            )}
            {next}
          </Stack>
        );
      }}
    </Loaded>
  );
}
