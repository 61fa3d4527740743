CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`guild` text NOT NULL,
	`version` integer NOT NULL,
	`game` integer,
	`steps` text NOT NULL,
	`house` text NOT NULL,
	`table_dice` integer NOT NULL,
	`beacon` integer NOT NULL,
	`rolls` integer NOT NULL,
	`hash` text NOT NULL,
	`next_key` text
);
--> statement-breakpoint
CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`system` text NOT NULL,
	`format` integer NOT NULL,
	`seats` text NOT NULL,
	`started_at` integer NOT NULL,
	`ending` text,
	`final` integer NOT NULL,
	`due` integer,
	`state` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `games_channel` ON `games` (`channel`);--> statement-breakpoint
CREATE INDEX `games_due` ON `games` (`due`) WHERE due is not null;--> statement-breakpoint
CREATE TABLE `journal` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`game` integer,
	`interaction` text NOT NULL,
	`at` integer NOT NULL,
	`user` text NOT NULL,
	`side` text,
	`command` text NOT NULL,
	`audience` text NOT NULL,
	`moment` text NOT NULL,
	`roll` integer,
	`segment` text NOT NULL,
	`table_dice` text,
	`undo` text,
	`undoes` integer,
	`facts` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `journal_channel` ON `journal` (`channel`);--> statement-breakpoint
CREATE INDEX `journal_undoes` ON `journal` (`undoes`) WHERE undoes is not null;--> statement-breakpoint
CREATE TABLE `notes` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`origin` text NOT NULL,
	`nonce` text NOT NULL,
	`tries` integer NOT NULL,
	`due` integer NOT NULL,
	`message` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `outbox_channel` ON `outbox` (`channel`);--> statement-breakpoint
CREATE TABLE `rolls` (
	`holder` text NOT NULL,
	`segment` text NOT NULL,
	`number` integer NOT NULL,
	`channel` text NOT NULL,
	`interaction` text NOT NULL,
	`beacon` text NOT NULL,
	`round` integer,
	`key` text NOT NULL,
	`next_pledge` text NOT NULL,
	`dice` text NOT NULL,
	`purpose` text NOT NULL,
	`label` text,
	`label_salt` text,
	`label_digest` text NOT NULL,
	`seal` text NOT NULL,
	`seal_salt` text NOT NULL,
	`hash` text NOT NULL,
	`game` integer,
	`user` text NOT NULL,
	`side` text,
	`keeper` text,
	`void` integer NOT NULL,
	PRIMARY KEY(`holder`, `segment`, `number`)
);
--> statement-breakpoint
CREATE INDEX `rolls_sealed` ON `rolls` (`game`) WHERE keeper is not null;--> statement-breakpoint
CREATE TABLE `seen` (
	`interaction` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `snapshots` (
	`entry` integer PRIMARY KEY NOT NULL,
	`game` integer NOT NULL,
	`format` integer NOT NULL,
	`ending` text,
	`state` blob NOT NULL,
	`former_house` text
);
--> statement-breakpoint
CREATE INDEX `snapshots_game` ON `snapshots` (`game`);--> statement-breakpoint
CREATE TABLE `waiting` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`round` integer,
	`key` text,
	`salt` text NOT NULL,
	`action` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `waiting_channel` ON `waiting` (`channel`);