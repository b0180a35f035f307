## The question

task-opening = 次の{ $genre }を解いてください。
task-rules = ルール:
task-notes = 補足: { $notes }
task-places = 盤面は{ $rows }行{ $cols }列です。r2c3は、左上を1として2行目3列目のマスです。特に書かれていなければ、隣り合う、つながるとはタテヨコのことです。
task-closing = 返答の最後に、答えだけをコードブロックに書いてください。{ $form }

## Reading the board

task-grid = {"["}grid]は各マスの内容で、`.` はヒントのないマスです。
task-grid-under-margin = {"["}grid]は各マスの内容で、`.` はヒントのないマスです。最初の行と列は、ヒントを書く枠外です。
task-grid-in-margin = {"["}grid]は各マスの内容で、`.` はヒントのないマスです。最初と最後の行と列は、ヒントを書く枠外です。
task-rooms = {"["}rooms]で同じ記号のマスがひとつの部屋です。記号にそれ以外の意味はありません。
task-room-numbers = {"["}room-numbers]の数字は、そのマスを含む部屋全体の数字です。
task-points = {"["}points]は外枠を含む各交点の内容で、`.` はヒントのない交点です。
task-walls = {"["}walls]は最初からある境界線を、その両側のマスで示します。
task-edge-clues = {"["}clues]は「場所=内容」の並びです。r2c3-r2c4は2マスの間の辺、r2c3n、s、w、eはマスの上下左右の辺、r2c3nw、ne、sw、seはマスの角です。
task-lines = {"["}rows]は上から各行の、[columns]は左から各列のヒントです。
task-cages = {"["}cages]で同じ記号のマスがひとつの枠で、[cage-sums]の数字はその枠の合計です。
task-outside = {"["}outside]は各辺の外のヒントを左または上から並べたもので、`.` はヒントなしです。
task-token = { $name }: { $tokens }

## The form of the answer

task-grid-form = 枠外は除き、{ $cols }個の記号を空白で区切って{ $rows }行書きます。{ $tokens }。{ $has_blocks ->
    [yes] 黒マスなど、何も入らないマスは `#` です。
   *[no] {""}
}
task-shade = 塗るマスは `#`、ほかは `.` です
task-bulb = 照明は `*`、ほかの白マスは `.` です
task-star = 星は `*`、ほかは `.` です
task-tent = テントは `A`、ほかは `.` です
task-stone = 最初からあるものも含め、黒丸は `*`、白丸は `o` です
task-slash = { $may_be_empty ->
    [yes] 斜線は `\` か `/`、斜線のないマスは `.` です
   *[no] 各マスの斜線を `\` か `/` で書きます
}
task-bar = タテの線は `|`、ヨコの線は `-` です
task-triangle = 三角形は黒い側を `◣`、`◢`、`◥`、`◤` で、白いままのマスは `.` です
task-order = 碁石は1からの順番、碁石のない点は `.` です
task-symbol = 各マスの数字や文字を書きます
task-number = 最初からある数字も含めて各マスの数字を書き{ $may_be_empty ->
    [yes] 、空のままのマスは `.` です
   *[no] ます
}
task-inside = 輪の内側のマスは `#`、外側は `.` です
task-regions = 同じ領域のマスには同じ、違う領域には違う記号（1、2、3など）を書きます
task-bridges = つながる2つの島と橋の本数を、r1c1-r1c4=2のように1行ずつ書きます。
task-paths = 輪や線を1行に1本ずつ、r1c1-r1c2-r2c2のように通るマスの順に書きます。輪は最後に最初のマスをもう一度書きます。向きはどちらでもよく、枠の外の部分は省きます。{ $has_shading ->
    [yes] 黒マスは最後の行に `shaded: r3c1, r4c5` のように書きます。
   *[no] {""}
}
task-names = 塗るピースの名前を、カンマで区切って1行に書きます。
task-numbers = { $count }個の数をすべて、桁を埋めて読む順に、カンマで区切って1行に書きます。
