"""What people write around their dice, in the page's languages. Each is a regular expression with no group."""

RULES = r"(?:rules?\b|regeln?\b|規則|规则|ルール)"
PLAYER = r"(?:player|spieler|玩家|プレイヤー)"
JOKER = r"(?:joker|鬼牌|百搭|ジョーカー)"
EDITED = r"(?:edited|bearbeitet|已編輯|已编辑|編集済み?)"
ROUND = (
    r"(?:(?:round|turn|runde|zug|ラウンド)\s?\d\d?\b|\d\d?ラウンド目?"
    r"|第\s?[\d一二三四五六七八九十]{1,3}\s?(?:回合|[輪轮]|ラウンド))"
)
NOTHING_HELD = (
    r"(?<![a-z])(?:(?:re)?roll(?:s|ed)? all|(?:keep|kept|hold|held) (?:none|nothing)|alle neu|nichts (?:be)?halten)"
    r"(?![a-z])|都?不保?留|全部?重[骰擲掷摇]|キープなし|全部振り直し"
)
# None of these may be a likely name, which would be dropped with them.
FILLER = (
    r"(?<![a-z])(?:keeps?|kept|holds?|held|(?:re)?roll(?:s|ed)?|then|scores?|in|scratch|strike|cross out"
    r"|(?:be)?halten?|(?:be)?hält|wurf|würfle|(?:ge)?würfelt|streichen?|gestrichen)(?![a-z])"
    r"|保留|重[骰擲掷摇]|放[棄弃]|[劃划]掉|キープ|残し|振り直し|振る|記入|[留擲掷骰填=→➡⇒]"
)
