CREATE TYPE public.claim_kind AS ENUM (
    'hold',
    'sale'
);
CREATE TYPE public.closing_reason AS ENUM (
    'expired',
    'replaced',
    'withdrawn',
    'ended_by_seller',
    'repriced',
    'payment_cancelled',
    'wrong_payment'
);
CREATE TYPE public.dispute_status AS ENUM (
    'open',
    'won',
    'lost'
);
CREATE TYPE public.installation_kind AS ENUM (
    'demo',
    'production'
);
CREATE TYPE public.item_condition AS ENUM (
    'poor',
    'fair',
    'good',
    'very_good',
    'excellent'
);
CREATE TYPE public.job_kind AS ENUM (
    'sendMail',
    'endHold',
    'checkWithStripe',
    'sendRefund'
);
CREATE TYPE public.lead_role AS ENUM (
    'realtor-agent',
    'home-seller',
    'shopper',
    'stager',
    'other'
);
CREATE TYPE public.link_purpose AS ENUM (
    'verify',
    'recovery'
);
CREATE TYPE public.offer_move AS ENUM (
    'make',
    'accept',
    'counter',
    'reject',
    'cancel',
    'acceptCounter',
    'rejectCounter',
    'withdraw',
    'autoAccept',
    'autoDecline',
    'complete',
    'loseToSale',
    'expire'
);
CREATE TYPE public.offer_status AS ENUM (
    'pending',
    'counter_offered',
    'accepted',
    'completed',
    'rejected',
    'withdrawn',
    'cancelled',
    'expired'
);
CREATE TYPE public.order_move AS ENUM (
    'pay',
    'release',
    'refundInFull',
    'backToPaid',
    'prepare',
    'markReady',
    'handOver',
    'rebook',
    'noShow',
    'refund',
    'refundFailed',
    'dispute'
);
CREATE TYPE public.order_status AS ENUM (
    'pending',
    'paid',
    'processing',
    'awaiting_pickup',
    'completed',
    'cancelled'
);
CREATE TYPE public.photo_kind AS ENUM (
    'room',
    'hero',
    'product'
);
CREATE TYPE public.refund_origin AS ENUM (
    'seller',
    'stripe_dashboard',
    'undeliverable'
);
CREATE TYPE public.refund_status AS ENUM (
    'pending',
    'succeeded',
    'failed'
);
CREATE TYPE public.user_role AS ENUM (
    'customer',
    'admin'
);
CREATE FUNCTION public.announce_to_buyer() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    begin
      perform pg_notify('live', 'buyer:' || new.buyer_id);
      return null;
    end $$;
CREATE FUNCTION public.announce_topic() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    begin
      perform pg_notify('live', tg_argv[0]);
      return null;
    end $$;
CREATE TABLE public.claims (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    product_id uuid NOT NULL,
    kind public.claim_kind NOT NULL,
    order_id uuid,
    created_at timestamp with time zone NOT NULL,
    released_at timestamp with time zone,
    CONSTRAINT claims_check CHECK (((kind = 'sale'::public.claim_kind) OR (order_id IS NOT NULL)))
);
CREATE TABLE public.conversations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    buyer_id uuid NOT NULL,
    order_id uuid,
    room_id uuid,
    subject text NOT NULL,
    unread_by_buyer boolean DEFAULT false NOT NULL,
    unread_by_seller boolean DEFAULT false NOT NULL,
    last_message_at timestamp with time zone NOT NULL
);
CREATE TABLE public.email_links (
    token_hash text NOT NULL,
    user_id uuid NOT NULL,
    purpose public.link_purpose NOT NULL,
    password_hash text,
    full_name text,
    browser_hash text,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.hotspots (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    room_id uuid NOT NULL,
    product_id uuid NOT NULL,
    x_percent double precision NOT NULL,
    y_percent double precision NOT NULL,
    tooltip text,
    CONSTRAINT hotspots_x_percent_check CHECK (((x_percent >= (0)::double precision) AND (x_percent <= (100)::double precision))),
    CONSTRAINT hotspots_y_percent_check CHECK (((y_percent >= (0)::double precision) AND (y_percent <= (100)::double precision)))
);
CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    kind public.installation_kind NOT NULL,
    demo_loaded_at timestamp with time zone,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);
CREATE TABLE public.jobs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    kind public.job_kind NOT NULL,
    payload json NOT NULL,
    unique_key text,
    run_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    gave_up_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.jobs ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.jobs_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.leads (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    email text NOT NULL,
    zip text NOT NULL,
    role public.lead_role NOT NULL,
    source text NOT NULL,
    is_new boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.messages (
    id integer NOT NULL,
    conversation_id uuid NOT NULL,
    sender_id uuid NOT NULL,
    from_seller boolean NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.offer_events (
    id integer NOT NULL,
    offer_id uuid NOT NULL,
    action public.offer_move NOT NULL,
    price_cents integer,
    message text,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.offer_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.offer_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.offers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    product_id uuid NOT NULL,
    buyer_id uuid NOT NULL,
    status public.offer_status NOT NULL,
    offered_cents integer NOT NULL,
    counter_cents integer,
    original_asking_cents integer NOT NULL,
    message text,
    seller_response text,
    accepted_instantly boolean DEFAULT false NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT offers_counter_cents_check CHECK ((counter_cents > 0)),
    CONSTRAINT offers_offered_cents_check CHECK ((offered_cents > 0))
);
CREATE TABLE public.order_events (
    id integer NOT NULL,
    order_id uuid NOT NULL,
    action public.order_move NOT NULL,
    actor_id uuid,
    detail text,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.order_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.order_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.order_items (
    order_id uuid NOT NULL,
    product_id uuid NOT NULL,
    "position" integer NOT NULL,
    title text NOT NULL,
    price_cents integer NOT NULL,
    retail_cents integer NOT NULL,
    photo_id uuid,
    refund_id uuid
);
CREATE TABLE public.orders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    buyer_id uuid NOT NULL,
    offer_id uuid,
    status public.order_status NOT NULL,
    total_cents integer NOT NULL,
    hold_expires_at timestamp with time zone NOT NULL,
    closing_reason public.closing_reason,
    payment_intent_id text,
    stripe_check_at timestamp with time zone,
    paid_at timestamp with time zone,
    service_fee_basis_points integer,
    dispute_status public.dispute_status,
    disputed_cents integer,
    pickup_window_id uuid,
    pickup_code text,
    reminded_for timestamp with time zone,
    no_show_at timestamp with time zone,
    handed_over_at timestamp with time zone,
    handed_over_by uuid,
    frozen_pickup jsonb,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT orders_check CHECK (((status = ANY (ARRAY['pending'::public.order_status, 'cancelled'::public.order_status])) OR ((paid_at IS NOT NULL) AND (payment_intent_id IS NOT NULL)))),
    CONSTRAINT orders_total_cents_check CHECK ((total_cents > 0))
);
CREATE TABLE public.photo_files (
    photo_id uuid NOT NULL,
    variant text NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.photo_files ALTER COLUMN bytes SET STORAGE EXTERNAL;
CREATE TABLE public.photos (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind public.photo_kind NOT NULL,
    title text NOT NULL,
    description text,
    width integer NOT NULL,
    height integer NOT NULL,
    sort_order integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.pickup_location (
    only_row boolean DEFAULT true NOT NULL,
    line1 text NOT NULL,
    line2 text,
    city text NOT NULL,
    state text NOT NULL,
    zip text NOT NULL,
    instructions text,
    CONSTRAINT pickup_location_only_row_check CHECK (only_row)
);
CREATE TABLE public.pickup_windows (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    is_active boolean NOT NULL,
    order_limit integer,
    CONSTRAINT pickup_windows_check CHECK ((ends_at > starts_at)),
    CONSTRAINT pickup_windows_order_limit_check CHECK ((order_limit > 0))
);
CREATE TABLE public.product_photos (
    product_id uuid NOT NULL,
    "position" integer NOT NULL,
    photo_id uuid NOT NULL
);
CREATE TABLE public.products (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    title text NOT NULL,
    description text,
    asking_cents integer NOT NULL,
    retail_cents integer NOT NULL,
    condition public.item_condition DEFAULT 'good'::public.item_condition NOT NULL,
    sku text,
    retail_url text,
    fulfilment text,
    pickup_only boolean DEFAULT true NOT NULL,
    width_inches double precision,
    depth_inches double precision,
    height_inches double precision,
    weight_pounds double precision,
    flaws text,
    auto_accept_cents integer,
    auto_decline_cents integer,
    is_draft boolean DEFAULT false NOT NULL,
    archived_at timestamp with time zone,
    sort_order integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT products_asking_cents_check CHECK (((asking_cents >= 100) AND (asking_cents <= 10000000))),
    CONSTRAINT products_retail_cents_check CHECK ((retail_cents > 0))
);
CREATE UNLOGGED TABLE public.rate_limits (
    key text NOT NULL,
    attempts integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE public.refunds (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    order_id uuid NOT NULL,
    origin public.refund_origin NOT NULL,
    status public.refund_status NOT NULL,
    amount_cents integer NOT NULL,
    fee_cents integer DEFAULT 0 NOT NULL,
    stripe_refund_id text,
    attempt integer DEFAULT 1 NOT NULL,
    failure_reason text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT refunds_amount_cents_check CHECK ((amount_cents >= 0)),
    CONSTRAINT refunds_fee_cents_check CHECK ((fee_cents >= 0))
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.shop_settings (
    only_row boolean DEFAULT true NOT NULL,
    sales_enabled boolean DEFAULT true NOT NULL,
    pause_message text DEFAULT 'Sales are temporarily paused. Please check back soon!'::text NOT NULL,
    headline text DEFAULT 'Shop the home, room by room'::text NOT NULL,
    town text DEFAULT 'Reading, MA'::text NOT NULL,
    shows_mls_badge boolean DEFAULT true NOT NULL,
    auto_accept_percent integer,
    auto_decline_percent integer,
    service_fee_basis_points integer DEFAULT 0 NOT NULL,
    CONSTRAINT shop_settings_only_row_check CHECK (only_row),
    CONSTRAINT shop_settings_service_fee_basis_points_check CHECK (((service_fee_basis_points >= 0) AND (service_fee_basis_points <= 10000)))
);
CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL,
    full_name text,
    role public.user_role DEFAULT 'customer'::public.user_role NOT NULL,
    verified_at timestamp with time zone,
    wants_sales_news boolean DEFAULT true NOT NULL,
    opt_out_token uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT users_check CHECK (((role = 'customer'::public.user_role) OR (verified_at IS NOT NULL)))
);
CREATE TABLE public.waitlist (
    user_id uuid NOT NULL,
    product_id uuid
);
INSERT INTO public.claims VALUES ('dd9c909a-2681-40f5-9626-ea094253b784', '156526dc-6ccd-43a3-91cd-143a9d610bd4', 'sale', 'c4187ac9-192b-441d-aca8-c69e368fd788', '2026-12-25 06:03:07.285+00', NULL);
INSERT INTO public.claims VALUES ('a9ce26fc-4edf-4fc4-a1e1-62e11bd386fc', '4c4d7c39-0ed9-4169-8df4-b450bc6152ad', 'sale', 'c4187ac9-192b-441d-aca8-c69e368fd788', '2026-12-25 06:03:07.285+00', '2026-12-25 06:03:07.488+00');
INSERT INTO public.claims VALUES ('e82e8930-cae3-44e8-a660-94d41929ad39', '4c4d7c39-0ed9-4169-8df4-b450bc6152ad', 'sale', NULL, '2026-12-25 06:03:07.488+00', NULL);
INSERT INTO public.conversations VALUES ('0d72fd1d-7c1d-4ff0-b33f-8b58c9081ec2', 'e3adb2a2-874b-4f13-bc05-3613499b2ef4', 'c4187ac9-192b-441d-aca8-c69e368fd788', NULL, 'Order c4187ac9, Velvet Sofa and 1 more', false, true, '2026-12-25 06:03:07.642+00');
INSERT INTO public.email_links VALUES ('25b8b9c34845f15efc9ad71c1ea61ab09cbfa55291d258973df52efb5872fe76', 'e3adb2a2-874b-4f13-bc05-3613499b2ef4', 'recovery', NULL, NULL, NULL, '2026-12-25 07:03:09.778+00');
INSERT INTO public.hotspots VALUES ('b7fda760-80f6-4443-a8b5-ea1664b39765', 'be480b55-85ad-4726-aaff-a4089433cbad', '73525022-6834-404d-8623-caa5f52986f6', 25, 60, NULL);
INSERT INTO public.installation VALUES (true, 'production', NULL);
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES ('e6c225db-c507-4a77-906c-2de3c53ad3c1', 12, 'sendMail', '{"to":{"userId":"e3adb2a2-874b-4f13-bc05-3613499b2ef4"},"letter":{"subject":"Reset your Roomful password","heading":"Choose a new password","paragraphs":["Someone asked to reset the password for this address."],"button":{"label":"Reset my password","path":"/?to=auth-callback&from=recovery&token=kX3edOANGMLM-vAUfJr_NzWNP-ywuWJLxL-FWbxDJGg"},"footnote":"The link works once, for an hour. If it was not you, ignore this email and your password stays as it is."}}', NULL, '2026-12-25 06:03:09.78+00', 0, NULL, NULL, '2026-12-25 06:03:09.78+00');
INSERT INTO public.kysely_migration VALUES ('0001-accounts', '2026-12-25T06:03:05.637Z');
INSERT INTO public.kysely_migration VALUES ('0002-catalog', '2026-12-25T06:03:05.650Z');
INSERT INTO public.kysely_migration VALUES ('0003-sales', '2026-12-25T06:03:05.671Z');
INSERT INTO public.kysely_migration VALUES ('0004-messages', '2026-12-25T06:03:05.678Z');
INSERT INTO public.kysely_migration VALUES ('0005-jobs', '2026-12-25T06:03:05.681Z');
INSERT INTO public.kysely_migration VALUES ('0006-live-topics', '2026-12-25T06:03:05.684Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.leads VALUES ('92488ae8-65c8-477a-a2c4-8ff20423a84e', 'Noor', 'Ali', 'noor@example.com', '01867', 'stager', 'homepage', true, '2026-12-25 06:03:07.74+00');
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (1, '0d72fd1d-7c1d-4ff0-b33f-8b58c9081ec2', 'e3adb2a2-874b-4f13-bc05-3613499b2ef4', false, 'Does it fit in a van?', '2026-12-25 06:03:07.644+00');
INSERT INTO public.offer_events OVERRIDING SYSTEM VALUE VALUES (1, '9c873e40-1853-4a9e-9d34-c9e5411c128c', 'make', 15000, NULL, '2026-12-25 06:03:07.677+00');
INSERT INTO public.offer_events OVERRIDING SYSTEM VALUE VALUES (2, '9c873e40-1853-4a9e-9d34-c9e5411c128c', 'counter', 20000, 'Counter offer: $200', '2026-12-25 06:03:07.721+00');
INSERT INTO public.offers VALUES ('9c873e40-1853-4a9e-9d34-c9e5411c128c', '73525022-6834-404d-8623-caa5f52986f6', 'e3adb2a2-874b-4f13-bc05-3613499b2ef4', 'counter_offered', 15000, 20000, 25000, NULL, 'Counter offer: $200', false, '2027-01-01 06:03:07.719+00', '2026-12-25 06:03:07.674+00', '2026-12-25 06:03:07.719+00');
INSERT INTO public.order_events OVERRIDING SYSTEM VALUE VALUES (1, 'c4187ac9-192b-441d-aca8-c69e368fd788', 'pay', NULL, NULL, '2026-12-25 06:03:07.441+00');
INSERT INTO public.order_events OVERRIDING SYSTEM VALUE VALUES (2, 'c4187ac9-192b-441d-aca8-c69e368fd788', 'refund', '49e826d5-b64e-4635-b5f2-d07911fccacd', '$19.99', '2026-12-25 06:03:07.49+00');
INSERT INTO public.order_items VALUES ('c4187ac9-192b-441d-aca8-c69e368fd788', '156526dc-6ccd-43a3-91cd-143a9d610bd4', 0, 'Velvet Sofa', 40000, 40000, 'a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', NULL);
INSERT INTO public.order_items VALUES ('c4187ac9-192b-441d-aca8-c69e368fd788', '4c4d7c39-0ed9-4169-8df4-b450bc6152ad', 1, 'Brass Lamp', 1999, 1999, 'a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', 'd1ab3475-7fda-4da2-94d4-5f0d9b7183f8');
INSERT INTO public.orders VALUES ('c4187ac9-192b-441d-aca8-c69e368fd788', 'e3adb2a2-874b-4f13-bc05-3613499b2ef4', NULL, 'paid', 41999, '2026-12-25 06:18:07.285+00', NULL, 'pi_0db9d9ef049dc7bc3334f4fb', '2026-12-25 06:04:07.489+00', '2026-12-25 06:03:07.432+00', 1000, NULL, NULL, '5e2cc2d1-df4a-4278-84f5-cd4423989733', '288118', NULL, NULL, NULL, NULL, NULL, '2026-12-25 06:03:07.285+00', '2026-12-25 06:03:07.6+00');
INSERT INTO public.photo_files VALUES ('be480b55-85ad-4726-aaff-a4089433cbad', 'master', '\xffd8ffdb004300030202020202030202020303030304060404040404080606050609080a0a090809090a0c0f0c0a0b0e0b09090d110d0e0f101011100a0c12131210130f101010ffdb00430103030304030408040408100b090b1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010ffc00011080028003c03011100021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f37afcc8febd0a002802ee8bff0021387fe05ffa09ad297c68fccfc61ff922b1bff70fff004ed33a8aec3f86c2800a0028038aaf3cff004c02800a00bba2ff00c84e1ff817fe826b4a5f1a3f33f187fe48ac6ffdc3ff00d3b4cea2bb0fe1b0a002800a00f33fedff00fa74ff00c89ffd6afd9bfe209ffd477fe52ffee87f597fc473ff00a80ffcabff00dcc3fb7ffe9d3ff227ff005a8ff8827ff51dff0094bffba07fc473ff00a80ffcabff00dcc3fb7ffe9d3ff227ff005a8ff8827ff51dff0094bffba07fc473ff00a80ffcabff00dcceb3e165affc269e3cd2fc33e67d8fed9e7feff1e66cd90bbfdde339db8ebdebe5b8d7c3dff52b22af9e7d67dafb2e5f739396fcd38c3e2e795adcd7d9ded6f33c9cefc41ff888180a9c3bf56f63edadeff3f3db924aa7c3cb1bdf96df12b5efadac7d05ff000cf7ff005377fe53ff00fb657e07febcff00d38ffc9fff00b53f3fff008859ff00517ff94fff00b70ff867bffa9bbff29fff00db28ff005e7fe9c7fe4fff00da87fc42cffa8bff00ca7ffdb87fc33dff00d4ddff0094ff00fed947faf3ff004e3ff27ffed43fe2167fd45ffe53ff00edc3fe19effea6effca7ff00f6ca3fd79ffa71ff0093ff00f6a1ff0010b3fea2ff00f29fff006e7c775fe8e1f2c14005007a4fece5ff00259bc3dff6f7ff00a49357e51e37ff00c9078fff00b85ffa7a99f43c29ff00237a3ff6f7fe9323edcaff003ecfd902800a002803f36abfd5b3f9e82800a00f49fd9cbfe4b3787bfedeff00f4926afca3c6ff00f920f1ff00f70bff004f533e87853fe46f47fedeff00d2647db95fe7d9fb2050014005007fffd9');
INSERT INTO public.photo_files VALUES ('be480b55-85ad-4726-aaff-a4089433cbad', '400', '\x52494646ca0000005745425056503820be000000b007009d012a3c0028003e8d3a9a47a523a2a1301d5958a011896200cdbdaeb9efecd3601ec016e01fd032803f59bd203f4945c5e56ce02fca11f6f4128c25f404c973f8514800fee838bd07a7a9ec3fe668f80bc91e2c1f506193f19d086e976fef641fcf84e561d4ad2a6d4f6aa51c094a9e30387b5ea64a1afb03d8556d8f518c09659372344526c9b6727d6aa36dfbfbd91dd668ff0ddb0bd10f7ed2ee3d77e2e5454fff966bdacfae123c69a9e6d4c6970dbfd01f175d2f77df4000');
INSERT INTO public.photo_files VALUES ('be480b55-85ad-4726-aaff-a4089433cbad', '800', '\x52494646e20000005745425056503820d6000000f007009d012a3c0028003e6d2c9445a422a2180eacac4006c4b1006300801d559eb3b37ca050007b007e005d007f40ca00fd2bf43703b7c94c01660505b806c544d513f126c5100000feeb8e5e833f31a777fa833642c18fe2b2790c053c4ff86bfb9aacc0e5ff53780cf9adbcedbea0f43edeea7ff1daaf66f8b746aef5f76ba37cd0be7e80b5228bc5fde7948a2f17ea8bc6f91f6053f5ac8e9401fa6712bffad1dd195f6cd6ae947e064285d91386e27662effb73196b77397bd9394ccef7ccc4530792de0b21eb2964a09f2eaea08ff6f8c48000');
INSERT INTO public.photo_files VALUES ('be480b55-85ad-4726-aaff-a4089433cbad', '1200', '\x52494646f20000005745425056503820e6000000b008009d012a3c0028003e4d208e4422a221980eacac2804c4b1006210801f801b44fd13f1768d5fe337a807e005dc97ea065007e95fa207f80ea000427bc3294518bff2d15a1a82e58d1f222e0000feedcec93f3125c9e9019ea59f52cff19827db4536ac3d43fd0e6a51e22e556e3ffca405c1680d1f71069e10483a38914d604134b7e3f41dfea89072b1c917c8efbcdc26f6d577000dfb139ecff3fe531ca7acaf2534ff9c01dfc809d3335b62ccbd8636bd270737167e62effce357cf1b150512041fa951e78fb25026f6a92f54d0dbeebb1fc652ac9311246b577599ff015a71e77000');
INSERT INTO public.photo_files VALUES ('be480b55-85ad-4726-aaff-a4089433cbad', '1920', '\x52494646f20000005745425056503820e6000000b008009d012a3c0028003e4d208e4422a221980eacac2804c4b1006210801f801b44fd13f1768d5fe337a807e005dc97ea065007e95fa207f80ea000427bc3294518bff2d15a1a82e58d1f222e0000feedcec93f3125c9e9019ea59f52cff19827db4536ac3d43fd0e6a51e22e556e3ffca405c1680d1f71069e10483a38914d604134b7e3f41dfea89072b1c917c8efbcdc26f6d577000dfb139ecff3fe531ca7acaf2534ff9c01dfc809d3335b62ccbd8636bd270737167e62effce357cf1b150512041fa951e78fb25026f6a92f54d0dbeebb1fc652ac9311246b577599ff015a71e77000');
INSERT INTO public.photo_files VALUES ('a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', 'master', '\xffd8ffdb004300030202020202030202020303030304060404040404080606050609080a0a090809090a0c0f0c0a0b0e0b09090d110d0e0f101011100a0c12131210130f101010ffdb00430103030304030408040408100b090b1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010ffc00011080028003c03011100021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f37afcc8febd0a002802ee8bff0021387fe05ffa09ad297c68fccfc61ff922b1bff70fff004ed33a8aec3f86c2800a0028038aaf3cff004c02800a00bba2ff00c84e1ff817fe826b4a5f1a3f33f187fe48ac6ffdc3ff00d3b4cea2bb0fe1b0a002800a00f33fedff00fa74ff00c89ffd6afd9bfe209ffd477fe52ffee87f597fc473ff00a80ffcabff00dcc3fb7ffe9d3ff227ff005a8ff8827ff51dff0094bffba07fc473ff00a80ffcabff00dcc3fb7ffe9d3ff227ff005a8ff8827ff51dff0094bffba07fc473ff00a80ffcabff00dcceb3e165affc269e3cd2fc33e67d8fed9e7feff1e66cd90bbfdde339db8ebdebe5b8d7c3dff52b22af9e7d67dafb2e5f739396fcd38c3e2e795adcd7d9ded6f33c9cefc41ff888180a9c3bf56f63edadeff3f3db924aa7c3cb1bdf96df12b5efadac7d05ff000cf7ff005377fe53ff00fb657e07febcff00d38ffc9fff00b53f3fff008859ff00517ff94fff00b70ff867bffa9bbff29fff00db28ff005e7fe9c7fe4fff00da87fc42cffa8bff00ca7ffdb87fc33dff00d4ddff0094ff00fed947faf3ff004e3ff27ffed43fe2167fd45ffe53ff00edc3fe19effea6effca7ff00f6ca3fd79ffa71ff0093ff00f6a1ff0010b3fea2ff00f29fff006e7c775fe8e1f2c14005007a4fece5ff00259bc3dff6f7ff00a49357e51e37ff00c9078fff00b85ffa7a99f43c29ff00237a3ff6f7fe9323edcaff003ecfd902800a002803f36abfd5b3f9e82800a00f49fd9cbfe4b3787bfedeff00f4926afca3c6ff00f920f1ff00f70bff004f533e87853fe46f47fedeff00d2647db95fe7d9fb2050014005007fffd9');
INSERT INTO public.photo_files VALUES ('a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', '400', '\x52494646ca0000005745425056503820be000000b007009d012a3c0028003e8d3a9a47a523a2a1301d5958a011896200cdbdaeb9efecd3601ec016e01fd032803f59bd203f4945c5e56ce02fca11f6f4128c25f404c973f8514800fee838bd07a7a9ec3fe668f80bc91e2c1f506193f19d086e976fef641fcf84e561d4ad2a6d4f6aa51c094a9e30387b5ea64a1afb03d8556d8f518c09659372344526c9b6727d6aa36dfbfbd91dd668ff0ddb0bd10f7ed2ee3d77e2e5454fff966bdacfae123c69a9e6d4c6970dbfd01f175d2f77df4000');
INSERT INTO public.photo_files VALUES ('a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', '800', '\x52494646e20000005745425056503820d6000000f007009d012a3c0028003e6d2c9445a422a2180eacac4006c4b1006300801d559eb3b37ca050007b007e005d007f40ca00fd2bf43703b7c94c01660505b806c544d513f126c5100000feeb8e5e833f31a777fa833642c18fe2b2790c053c4ff86bfb9aacc0e5ff53780cf9adbcedbea0f43edeea7ff1daaf66f8b746aef5f76ba37cd0be7e80b5228bc5fde7948a2f17ea8bc6f91f6053f5ac8e9401fa6712bffad1dd195f6cd6ae947e064285d91386e27662effb73196b77397bd9394ccef7ccc4530792de0b21eb2964a09f2eaea08ff6f8c48000');
INSERT INTO public.photo_files VALUES ('a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', '1200', '\x52494646f20000005745425056503820e6000000b008009d012a3c0028003e4d208e4422a221980eacac2804c4b1006210801f801b44fd13f1768d5fe337a807e005dc97ea065007e95fa207f80ea000427bc3294518bff2d15a1a82e58d1f222e0000feedcec93f3125c9e9019ea59f52cff19827db4536ac3d43fd0e6a51e22e556e3ffca405c1680d1f71069e10483a38914d604134b7e3f41dfea89072b1c917c8efbcdc26f6d577000dfb139ecff3fe531ca7acaf2534ff9c01dfc809d3335b62ccbd8636bd270737167e62effce357cf1b150512041fa951e78fb25026f6a92f54d0dbeebb1fc652ac9311246b577599ff015a71e77000');
INSERT INTO public.photo_files VALUES ('a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', '1920', '\x52494646f20000005745425056503820e6000000b008009d012a3c0028003e4d208e4422a221980eacac2804c4b1006210801f801b44fd13f1768d5fe337a807e005dc97ea065007e95fa207f80ea000427bc3294518bff2d15a1a82e58d1f222e0000feedcec93f3125c9e9019ea59f52cff19827db4536ac3d43fd0e6a51e22e556e3ffca405c1680d1f71069e10483a38914d604134b7e3f41dfea89072b1c917c8efbcdc26f6d577000dfb139ecff3fe531ca7acaf2534ff9c01dfc809d3335b62ccbd8636bd270737167e62effce357cf1b150512041fa951e78fb25026f6a92f54d0dbeebb1fc652ac9311246b577599ff015a71e77000');
INSERT INTO public.photos VALUES ('be480b55-85ad-4726-aaff-a4089433cbad', 'room', 'Living room', NULL, 60, 40, 1, '2026-12-25 06:03:07.055+00');
INSERT INTO public.photos VALUES ('a1c9fe2c-2b5d-4400-8c5e-e44c267fce01', 'product', 'Living room', NULL, 60, 40, 1, '2026-12-25 06:03:07.132+00');
INSERT INTO public.pickup_location VALUES (true, '12 Orchard Lane', NULL, 'Reading', 'MA', '01867', NULL);
INSERT INTO public.pickup_windows VALUES ('5e2cc2d1-df4a-4278-84f5-cd4423989733', 'Morning', '2027-01-01 14:00:00+00', '2027-01-01 17:00:00+00', true, NULL);
INSERT INTO public.product_photos VALUES ('156526dc-6ccd-43a3-91cd-143a9d610bd4', 0, 'a1c9fe2c-2b5d-4400-8c5e-e44c267fce01');
INSERT INTO public.product_photos VALUES ('4c4d7c39-0ed9-4169-8df4-b450bc6152ad', 0, 'a1c9fe2c-2b5d-4400-8c5e-e44c267fce01');
INSERT INTO public.product_photos VALUES ('73525022-6834-404d-8623-caa5f52986f6', 0, 'a1c9fe2c-2b5d-4400-8c5e-e44c267fce01');
INSERT INTO public.products VALUES ('156526dc-6ccd-43a3-91cd-143a9d610bd4', 'Velvet Sofa', NULL, 40000, 40000, 'good', NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1, '2026-12-25 06:03:07.158+00');
INSERT INTO public.products VALUES ('4c4d7c39-0ed9-4169-8df4-b450bc6152ad', 'Brass Lamp', NULL, 1999, 1999, 'good', NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 2, '2026-12-25 06:03:07.186+00');
INSERT INTO public.products VALUES ('73525022-6834-404d-8623-caa5f52986f6', 'Oak Desk', NULL, 25000, 25000, 'good', NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 3, '2026-12-25 06:03:07.21+00');
INSERT INTO public.rate_limits VALUES ('68679157ddcd23b61508c0ce0c08085e4b71906c0f9c8b91c0103ef836b81993', 1, '2026-12-25 06:18:06+00');
INSERT INTO public.rate_limits VALUES ('2ba8f2f1ee8e9f1faa8d340351464c4dea10e2dd59379236cd9a7b2d8620b277', 1, '2026-12-25 06:18:06.488+00');
INSERT INTO public.rate_limits VALUES ('d6f8b7ebc03304166b332700c0128ddf74ea0a0539ac0a3315187d519eeb72c0', 2, '2026-12-25 06:18:05.99+00');
INSERT INTO public.rate_limits VALUES ('71655ff3b2dd3ef3cde3c550cbb3d34b9fa646afa9412367556ad648c0af5840', 1, '2026-12-25 06:18:06.541+00');
INSERT INTO public.rate_limits VALUES ('f20103355786e053ef0863a53a4961a571e716740e4a12e57c53e3784ce1d347', 2, '2026-12-25 06:18:06.485+00');
INSERT INTO public.rate_limits VALUES ('65b70a825f4b88adbcc276ad452d821d0285e04164e767afda0532095de0ebe9', 1, '2026-12-25 06:18:06.76+00');
INSERT INTO public.rate_limits VALUES ('a70463d1e9e4961b665c2b227ff3eb06b1195efd8f264ebbade52c6850823a20', 2, '2026-12-25 06:13:07.268+00');
INSERT INTO public.rate_limits VALUES ('5f23262e3be1eb0693c25f0868a8cd8a4e66e0d7e6ba4d70b26f49fe947c2920', 2, '2026-12-25 06:13:07.272+00');
INSERT INTO public.rate_limits VALUES ('e4178ced7dd639641a1fd5365ead9f53204f320ee8c4acb20a3b79bc456aed0a', 1, '2026-12-25 06:13:07.408+00');
INSERT INTO public.rate_limits VALUES ('142357cabe784bfcbc8bfce30fb71aead42f9ba02a191f880a1898190fd95605', 1, '2026-12-25 06:13:07.409+00');
INSERT INTO public.rate_limits VALUES ('b3cb49dd4a298d64961633985a9215fd50b71e329926f06400d5c6dde4ed5a69', 1, '2026-12-25 06:13:07.633+00');
INSERT INTO public.rate_limits VALUES ('89a916b31784b0da55c507f238b6383c88d4bb0623fd64439e5f93478d38f327', 1, '2026-12-25 06:13:07.634+00');
INSERT INTO public.rate_limits VALUES ('c648ea81ca05c82ee9d47c2f8f7aaaa0d399b9b606b51886fa221f674321b547', 1, '2026-12-25 06:13:07.662+00');
INSERT INTO public.rate_limits VALUES ('2cdb84ea1d1821270bbaddbf4169d9beb30831524b7524d580858551c5f1c90e', 1, '2026-12-25 06:13:07.664+00');
INSERT INTO public.rate_limits VALUES ('c93a114618f9a41e6eb58b04ff16d26eacffdbeffa8242afaf5d386bc22a103a', 1, '2026-12-25 07:03:07.734+00');
INSERT INTO public.rate_limits VALUES ('3c2a0c9bb7ccda512c74f52a835de79d9df1eb709102c0127cea1d427a44e259', 1, '2026-12-25 07:03:07.736+00');
INSERT INTO public.rate_limits VALUES ('d8e307e3801c5a216cf94dac80c5e2d983b48ba5d1dacd9dc55888cdc33ef677', 1, '2026-12-25 06:18:09.764+00');
INSERT INTO public.rate_limits VALUES ('8d3fc4f3e7abf92bcc086e78334028b4608ad5a04235d48d9c858cbd9b37ffe8', 1, '2026-12-25 06:18:09.768+00');
INSERT INTO public.refunds VALUES ('d1ab3475-7fda-4da2-94d4-5f0d9b7183f8', 'c4187ac9-192b-441d-aca8-c69e368fd788', 'seller', 'succeeded', 1999, 0, 're_4786c04f5ee986e674d176db', 1, NULL, '2026-12-25 06:03:07.484+00');
INSERT INTO public.sessions VALUES ('59dba8673f292bdaab0b0632594547604c9822c1f086e5b5acc66a6ce85a7132', '49e826d5-b64e-4635-b5f2-d07911fccacd', '2027-01-24 06:03:06.505+00');
INSERT INTO public.sessions VALUES ('84ea1987a6d2f937ffe628969e28b980af88dd782643c5f177df134333f0e4e9', 'e3adb2a2-874b-4f13-bc05-3613499b2ef4', '2027-01-24 06:03:06.772+00');
INSERT INTO public.shop_settings VALUES (true, false, 'Sales are temporarily paused. Please check back soon!', 'Shop the home, room by room', 'Reading, MA', true, NULL, NULL, 1000);
INSERT INTO public.users VALUES ('49e826d5-b64e-4635-b5f2-d07911fccacd', 'seller@example.com', '$argon2id$v=19$m=19456,t=2,p=1$yjJuAGhOde55dpeSNPOlcg$aDm1Xw2QeGUO1Py2AcjNlq858f1g8WmVt0373IENUuw', NULL, 'admin', '2026-12-25 06:03:06.5+00', true, 'eb8eface-e41e-409d-b867-2a6ffb6424e5', '2026-12-25 06:03:06.213+00');
INSERT INTO public.users VALUES ('e3adb2a2-874b-4f13-bc05-3613499b2ef4', 'maya@example.com', '$argon2id$v=19$m=19456,t=2,p=1$DwVz06Y1wSCMDiisJ0INZg$+CdOScSBkEOLqBHABBHHDn8ZcwITPTVKMmaT2R2XUZs', NULL, 'customer', '2026-12-25 06:03:06.769+00', true, '92dbe3d6-ecae-4068-8103-13de43340aa8', '2026-12-25 06:03:06.599+00');
INSERT INTO public.waitlist VALUES ('e3adb2a2-874b-4f13-bc05-3613499b2ef4', '73525022-6834-404d-8623-caa5f52986f6');
SELECT pg_catalog.setval('public.jobs_position_seq', 12, true);
SELECT pg_catalog.setval('public.messages_id_seq', 1, true);
SELECT pg_catalog.setval('public.offer_events_id_seq', 2, true);
SELECT pg_catalog.setval('public.order_events_id_seq', 2, true);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_buyer_id_room_id_key UNIQUE (buyer_id, room_id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_order_id_key UNIQUE (order_id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.email_links
    ADD CONSTRAINT email_links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.hotspots
    ADD CONSTRAINT hotspots_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_unique_key_key UNIQUE (unique_key);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.offer_events
    ADD CONSTRAINT offer_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT order_items_pkey PRIMARY KEY (order_id, product_id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_payment_intent_id_key UNIQUE (payment_intent_id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pickup_code_key UNIQUE (pickup_code);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.photo_files
    ADD CONSTRAINT photo_files_pkey PRIMARY KEY (photo_id, variant);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pickup_location
    ADD CONSTRAINT pickup_location_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.pickup_windows
    ADD CONSTRAINT pickup_windows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.product_photos
    ADD CONSTRAINT product_photos_pkey PRIMARY KEY (product_id, "position");
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_stripe_refund_id_key UNIQUE (stripe_refund_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.shop_settings
    ADD CONSTRAINT shop_settings_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key UNIQUE (email);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_opt_out_token_key UNIQUE (opt_out_token);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX a_piece_is_sold_once ON public.claims USING btree (product_id) WHERE (released_at IS NULL);
CREATE INDEX claims_order_id_idx ON public.claims USING btree (order_id);
CREATE INDEX claims_product_id_created_at_idx ON public.claims USING btree (product_id, created_at);
CREATE INDEX conversations_unread_by_seller_last_message_at_idx ON public.conversations USING btree (unread_by_seller, last_message_at);
CREATE INDEX email_links_user_id_idx ON public.email_links USING btree (user_id);
CREATE INDEX hotspots_product_id_idx ON public.hotspots USING btree (product_id);
CREATE INDEX hotspots_room_id_idx ON public.hotspots USING btree (room_id);
CREATE INDEX jobs_kind_run_at_position_idx ON public.jobs USING btree (kind, run_at, "position") WHERE (gave_up_at IS NULL);
CREATE INDEX leads_created_at_idx ON public.leads USING btree (created_at);
CREATE INDEX leads_is_new_idx ON public.leads USING btree (is_new) WHERE is_new;
CREATE INDEX messages_conversation_id_id_idx ON public.messages USING btree (conversation_id, id);
CREATE INDEX offer_events_offer_id_idx ON public.offer_events USING btree (offer_id);
CREATE INDEX offers_buyer_id_created_at_idx ON public.offers USING btree (buyer_id, created_at);
CREATE INDEX offers_product_id_idx ON public.offers USING btree (product_id);
CREATE INDEX offers_status_expires_at_idx ON public.offers USING btree (status, expires_at);
CREATE INDEX offers_updated_at_idx ON public.offers USING btree (updated_at);
CREATE UNIQUE INDEX one_live_order_per_offer ON public.orders USING btree (offer_id) WHERE (status <> 'cancelled'::public.order_status);
CREATE UNIQUE INDEX one_open_checkout_per_buyer ON public.orders USING btree (buyer_id) WHERE ((status = 'pending'::public.order_status) AND (offer_id IS NULL));
CREATE UNIQUE INDEX one_open_offer_per_buyer_and_item ON public.offers USING btree (product_id, buyer_id) WHERE (status = ANY (ARRAY['pending'::public.offer_status, 'counter_offered'::public.offer_status, 'accepted'::public.offer_status]));
CREATE INDEX order_events_order_id_idx ON public.order_events USING btree (order_id);
CREATE INDEX order_items_photo_id_idx ON public.order_items USING btree (photo_id);
CREATE INDEX order_items_product_id_idx ON public.order_items USING btree (product_id);
CREATE INDEX orders_buyer_id_created_at_idx ON public.orders USING btree (buyer_id, created_at);
CREATE INDEX orders_offer_id_idx ON public.orders USING btree (offer_id) WHERE (offer_id IS NOT NULL);
CREATE INDEX orders_paid_at_idx ON public.orders USING btree (paid_at) WHERE (paid_at IS NOT NULL);
CREATE INDEX orders_pickup_window_id_status_idx ON public.orders USING btree (pickup_window_id, status);
CREATE INDEX orders_status_paid_at_idx ON public.orders USING btree (status, paid_at);
CREATE INDEX orders_stripe_check_at_idx ON public.orders USING btree (stripe_check_at) WHERE (stripe_check_at IS NOT NULL);
CREATE INDEX photos_kind_sort_order_idx ON public.photos USING btree (kind, sort_order);
CREATE INDEX product_photos_photo_id_idx ON public.product_photos USING btree (photo_id);
CREATE INDEX products_created_at_sort_order_idx ON public.products USING btree (created_at DESC, sort_order) WHERE (archived_at IS NULL);
CREATE UNIQUE INDEX products_sku_key ON public.products USING btree (lower(sku));
CREATE INDEX products_sort_order_id_idx ON public.products USING btree (sort_order, id);
CREATE INDEX refunds_order_id_idx ON public.refunds USING btree (order_id);
CREATE INDEX sessions_user_id_idx ON public.sessions USING btree (user_id);
CREATE INDEX users_role_idx ON public.users USING btree (role) WHERE (role = 'admin'::public.user_role);
CREATE INDEX waitlist_user_id_idx ON public.waitlist USING btree (user_id);
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.claims FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON public.conversations FOR EACH ROW EXECUTE FUNCTION public.announce_to_buyer();
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.hotspots FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER UPDATE OF gave_up_at ON public.jobs FOR EACH ROW EXECUTE FUNCTION public.announce_topic('seller');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON public.leads FOR EACH ROW EXECUTE FUNCTION public.announce_topic('seller');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON public.offers FOR EACH ROW EXECUTE FUNCTION public.announce_to_buyer();
CREATE TRIGGER announce AFTER INSERT OR UPDATE OF updated_at, hold_expires_at, closing_reason ON public.orders FOR EACH ROW EXECUTE FUNCTION public.announce_to_buyer();
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.photos FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.pickup_location FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.pickup_windows FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.product_photos FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.products FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.shop_settings FOR EACH ROW EXECUTE FUNCTION public.announce_topic('catalog');
CREATE TRIGGER announce_place AFTER UPDATE ON public.orders FOR EACH ROW WHEN (((new.pickup_window_id IS DISTINCT FROM old.pickup_window_id) OR ((new.status = 'cancelled'::public.order_status) AND (old.status <> 'cancelled'::public.order_status)))) EXECUTE FUNCTION public.announce_topic('catalog');
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_buyer_id_fkey FOREIGN KEY (buyer_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.photos(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.email_links
    ADD CONSTRAINT email_links_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hotspots
    ADD CONSTRAINT hotspots_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hotspots
    ADD CONSTRAINT hotspots_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.photos(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.offer_events
    ADD CONSTRAINT offer_events_offer_id_fkey FOREIGN KEY (offer_id) REFERENCES public.offers(id);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_buyer_id_fkey FOREIGN KEY (buyer_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id);
ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT order_items_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT order_items_photo_id_fkey FOREIGN KEY (photo_id) REFERENCES public.photos(id);
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT order_items_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id);
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT order_items_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_buyer_id_fkey FOREIGN KEY (buyer_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_handed_over_by_fkey FOREIGN KEY (handed_over_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_offer_id_fkey FOREIGN KEY (offer_id) REFERENCES public.offers(id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pickup_window_id_fkey FOREIGN KEY (pickup_window_id) REFERENCES public.pickup_windows(id);
ALTER TABLE ONLY public.photo_files
    ADD CONSTRAINT photo_files_photo_id_fkey FOREIGN KEY (photo_id) REFERENCES public.photos(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.product_photos
    ADD CONSTRAINT product_photos_photo_id_fkey FOREIGN KEY (photo_id) REFERENCES public.photos(id);
ALTER TABLE ONLY public.product_photos
    ADD CONSTRAINT product_photos_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.waitlist
    ADD CONSTRAINT waitlist_product_id_fkey FOREIGN KEY (product_id) REFERENCES public.products(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.waitlist
    ADD CONSTRAINT waitlist_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
