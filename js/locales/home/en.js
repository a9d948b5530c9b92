export default {
  "home.forYou": "Waiting for you",
  "home.howToPlay": "How to play",
  "home.short": "Just 6 rounds",
  places: "Progress, history and friends",
  "place.progress": "Progress",
  "place.history": "History",
  "place.friends": "Friends",
  "practice.analyse": "Analyse a position of your own",
  "coach.marks": "Hints mark your game as helped.",
  "coach.settings": "Settings",
  "rules.full": "Full game",
  "rules.short": "Short game",
  "rules.short.short": "6 rounds, with boxes that are easy to fill: about five minutes for four.",
  "rules.short.about":
    "Six boxes that are easy to spot and seldom pay 0, with no bonus to count. It suits a child, or a table with five minutes to spare, and has statistics of its own.",
};
