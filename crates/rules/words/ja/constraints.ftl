### Remarks on the kind of deduction that a propagator made.

part-cut-off = 一部がほかから切り離される
only-way-left = つながる道がひとつしかない
too-little-room = 広さが足りない
too-little-room-otherwise = ほかの道では広さが足りない

group-too-large = つなげると大きくなりすぎる
group-too-small = マスが足りないまま閉じ込められる
group-must-grow = ほかに伸びる先がない
group-complete = すでに完成している

closes-too-early = 途中で輪を閉じられない
loop-complete = 輪が完成している

too-few-in-view = 見えるマスが足りない
too-few-elsewhere = ほかの方向だけでは足りない
too-many-in-view = 見えるマスが多すぎる
too-many-further = これ以上見えると多すぎる
