export default {
  "home.forYou": "等你來玩",
  "home.howToPlay": "規則與教學",
  "home.short": "只要 6 回合",
  places: "成長、紀錄與好友",
  "place.progress": "我的成長",
  "place.history": "遊戲紀錄",
  "place.friends": "好友",
  "practice.analyse": "自己擺一個局面來分析",
  "coach.marks": "看過提示，這一局會加上註記。",
  "coach.settings": "設定",
  "rules.full": "完整局",
  "rules.short": "快速局",
  "rules.short.short": "6 回合，每一格都好填，四個人大約五分鐘。",
  "rules.short.about":
    "只有六格，好認又很少拿 0 分，也不用算獎勵分。適合小朋友，或是只有五分鐘的時候；成績會另外統計。",
};
