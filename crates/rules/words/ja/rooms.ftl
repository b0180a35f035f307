two-numbers-in-room = { $first }と{ $second }は同じ部屋にあるが、部屋の数字はひとつまで
