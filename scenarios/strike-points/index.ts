import type { Scenario } from "../../src/rules/battle/combat.ts";

const attackers = [
  ["1st Armoured", "armoured"],
  ["2nd Armoured", "armoured"],
  ["3rd Grenadiers", "reinforced"],
  ["4th Grenadiers", "reinforced"],
  ["5th Rifles", "infantry"],
  ["6th Rifles", "infantry"],
  ["7th Rifles", "infantry"],
  ["8th Rifles", "infantry"],
  ["9th Rifles", "infantry"],
];

export const ptresk: Scenario = {
  name: "The battle of Ptresk",
  briefing:
    "The Andar Battalion holds Ptresk in the centre, and Major Tza holds Dork on the far left. Nine battalions attack seven, wherever the dice bring them on. The other battalions and the sectors are ours.",
  sides: [
    { id: "defenders", name: "Defenders" },
    { id: "attackers", name: "Attackers" },
  ],
  turnLimit: 30,
  units: [
    { name: "Andar Battalion", side: "defenders", battalion: "infantry", sector: "centre" },
    { name: "Tza's Battalion", side: "defenders", battalion: "infantry", sector: "far-left" },
    { name: "Mill Guard", side: "defenders", battalion: "reinforced", sector: "left" },
    { name: "Ridge Guard", side: "defenders", battalion: "reinforced", sector: "right" },
    { name: "Ford Guard", side: "defenders", battalion: "reinforced", sector: "far-right" },
    { name: "Town Armour", side: "defenders", battalion: "armoured", sector: "centre" },
    { name: "Reserve Armour", side: "defenders", battalion: "armoured", sector: "centre", distance: 10 },
    ...attackers.map(([name, battalion]) => ({ name, side: "attackers", battalion, distance: 30 })),
  ],
};
