import { Stack } from '@mantine/core';
import { IconCameraPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { FilePicker, PHOTO_FILES } from '#client/features/admin/uploads/file-picker.tsx';
import { UploadList } from '#client/features/admin/uploads/upload-list.tsx';
import { usePhotoUploads } from '#client/features/admin/uploads/use-photo-uploads.ts';
import { Photo } from '#client/ui/photo.tsx';
import { ErrorState, LoadingState } from '#client/ui/states.tsx';
import { toast } from '#client/ui/toast.ts';
import { links } from '#shared/routes.ts';
import classes from './listing.module.css';
import { RoomWorkbench } from './room-workbench.tsx';

export function BoxView(): ReactNode {
  const [params] = useSearchParams();
  const rooms = trpc.shop.rooms.useQuery();
  const uploads = usePhotoUploads(() => {
    toast.success('Room added');
    void rooms.refetch();
  });

  if (rooms.isPending) return <LoadingState label="Loading rooms..." />;
  if (!rooms.data)
    return <ErrorState message="Failed to load room images" onRetry={rooms.refetch} />;

  const room = rooms.data.find(({ id }) => id === params.get('room')) ?? rooms.data[0];

  return (
    <Stack>
      {rooms.data.length > 1 && (
        <nav className={classes.rooms} aria-label="Rooms">
          {rooms.data.map(({ id, title }) => (
            <Link
              key={id}
              to={links.adminProducts('box', id)}
              replace
              aria-current={id === room?.id}
            >
              <Photo photoId={id} alt="" width={48} sizes="48px" ratio={4 / 3} />
              {title}
            </Link>
          ))}
        </nav>
      )}
      {room && <RoomWorkbench room={room} />}
      <FilePicker
        label={room ? 'Add more rooms' : 'Start with photos of the rooms'}
        hint="One wide photo of each. You can rename them on the Rooms tab."
        icon={<IconCameraPlus stroke={1.5} />}
        accept={PHOTO_FILES}
        multiple
        onPick={(files) => files.forEach((file) => void uploads.upload({ file, kind: 'room' }))}
      />
      <UploadList {...uploads} />
    </Stack>
  );
}
