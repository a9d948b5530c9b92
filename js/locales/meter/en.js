export default {
  "setting.meter": "Show the chance of winning",
  "setting.meter.off": "Off",
  "setting.meter.on": "On",
  "setting.meter.note": "For games with rivals. Like the coach, it counts as help.",
  "setup.meter": "Winning chances (counts as help)",
  "setting.aim": "The coach plays",
  "setting.aim.win": "For the win",
  "setting.aim.points": "For points",
  meter: "Chance of winning",
  "meter.row": "To win",
  "meter.about":
    "See each player's chance of first place after every roll. Like the coach, it counts as help: everyone who plays on this device gets a mark.",
  "meter.says.exact": "{percent} to win",
  "meter.says.estimate": "about {percent} to win",
  "meter.says.below": "under 1% to win",
  "meter.says.above": "over 99% to win",
  "meter.exact": "These are exact, if everyone plays for the win. A shared first place is split.",
  "meter.estimated":
    "These are estimates, if everyone plays for the win. Near the end they become exact and lose their ≈.",
  "meter.solving": "The chances will show once your house rules are solved.",
  "meter.failed": "The chance of winning isn't available. See why",
  "meter.unavailable.no_coach": "Challenges and daily games are played without help, so no chances are shown.",
  "meter.unavailable.host": "The host hasn't allowed the coach at this table, so no chances are shown.",
  "meter.unavailable.alone": "There is no rival to beat in this game, so no chances are shown.",
  "meter.unavailable.shared_dice":
    "Everyone gets the same dice in this game, so the chances would be wrong, and aren't shown.",
  "refused.no_meter": "This game shows no chance of winning.",
};
