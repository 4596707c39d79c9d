// Lucia is no longer maintained. All use of it is in this file, so that it is easy to replace.
import { fastifyCookie } from '@fastify/cookie';
import { type Adapter, Lucia } from 'lucia';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import type { Viewer } from './actor.ts';
import { hashToken, newToken } from './tokens.ts';

type Attributes = Omit<Viewer, 'id'>;

declare module 'lucia' {
  interface Register {
    Lucia: Lucia<Record<never, never>, Attributes>;
    DatabaseUserAttributes: Attributes;
  }
}

/** Cookies come and go as header values. The cookie holds a token; the database, its hash. */
export class Sessions {
  private readonly lucia: Lucia<Record<never, never>, Attributes>;

  constructor(db: Db, { isSecure }: { isSecure: boolean }) {
    this.lucia = new Lucia(sessionStore(db), {
      sessionCookie: { name: 'roomful_session', attributes: { secure: isSecure } },
      getUserAttributes: (attributes) => attributes,
    });
  }

  async start(userId: string): Promise<string> {
    const token = newToken();
    await this.lucia.createSession(userId, {}, { sessionId: hashToken(token) });
    return this.cookieFor(token);
  }

  /** Asks the database every time, so a change of role takes effect at the next request. */
  async read(cookieHeader = ''): Promise<{ viewer: Viewer; renewedCookie?: string } | null> {
    // Lucia's own parser throws if any cookie, ours or not, holds a stray `%`.
    const token = fastifyCookie.parse(cookieHeader)[this.lucia.sessionCookieName];
    if (!token) return null;
    const { session, user } = await this.lucia.validateSession(hashToken(token));
    return (
      session && { viewer: user, renewedCookie: session.fresh ? this.cookieFor(token) : undefined }
    );
  }

  blankCookie(): string {
    return this.lucia.createBlankSessionCookie().serialize();
  }

  private cookieFor(token: string): string {
    return this.lucia.createSessionCookie(token).serialize();
  }
}

export async function endAllSessions(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('sessions').where('userId', '=', userId).execute();
}

function sessionStore(db: Db): Adapter {
  return {
    async getSessionAndUser(id) {
      const row = await db
        .selectFrom('sessions')
        .innerJoin('users', 'users.id', 'sessions.userId')
        .select(['userId', 'expiresAt', 'email', 'fullName', 'role', 'wantsSalesNews', 'createdAt'])
        .where('tokenHash', '=', id)
        .executeTakeFirst();
      if (!row) return [null, null];
      const { userId, expiresAt, ...attributes } = row;
      return [
        { id, userId, expiresAt, attributes: {} },
        { id: userId, attributes },
      ];
    },
    async getUserSessions(userId) {
      const rows = await db
        .selectFrom('sessions')
        .select(['tokenHash as id', 'userId', 'expiresAt'])
        .where('userId', '=', userId)
        .execute();
      return rows.map((row) => ({ ...row, attributes: {} }));
    },
    async setSession({ id, userId, expiresAt }) {
      await db.insertInto('sessions').values({ tokenHash: id, userId, expiresAt }).execute();
    },
    async updateSessionExpiration(id, expiresAt) {
      await db.updateTable('sessions').set({ expiresAt }).where('tokenHash', '=', id).execute();
    },
    async deleteSession(id) {
      await db.deleteFrom('sessions').where('tokenHash', '=', id).execute();
    },
    deleteUserSessions: (userId) => endAllSessions(db, userId),
    async deleteExpiredSessions() {
      await db.deleteFrom('sessions').where('expiresAt', '<', now()).execute();
    },
  };
}
