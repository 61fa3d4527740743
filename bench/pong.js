// The floor: the least that a discord.js bot can do.
import { Client, Events, GatewayIntentBits } from "discord.js";

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
  allowedMentions: { parse: [] },
});
client.on(Events.InteractionCreate, (interaction) => interaction.reply("pong"));
client.once(Events.ClientReady, () => console.log("The floor is running as pong"));
await client.login(process.env.DISCORD_TOKEN);
