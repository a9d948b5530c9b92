/** Whether there is room for everyone's sheets side by side. css/game/board.css follows the class that this sets. */
export const roomy = matchMedia("(min-width: 900px) and (min-height: 600px)");
