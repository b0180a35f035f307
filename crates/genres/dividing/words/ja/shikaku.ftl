shikaku-notes = `?` と0は、面積が自由な四角を表す。

shikaku-area = 数字は、その四角の面積を表す。
    .name = 数字の面積
shikaku-wrong-area = { $cell }の{ $area }の領域が{ cells }になっている
