/** Whether there is room for everyone's sheets side by side. The shell then sets the class "roomy". */
export const roomy = matchMedia("(min-width: 900px) and (min-height: 600px)");
