line-off-ice = The line does not branch or stop, and crosses itself only on ice.
loop-cannot-cross = the loop cannot branch, cross or stop at { $cell }
ice = On ice the line runs straight on. There it may cross itself.
line-turns-on-ice = the line does not run straight across the ice at { $cell }
line-slides = the line runs straight across the ice at { $cell }
in-reach = Every piece of the line needs a way to the rest of it.
pieces-in-reach = every piece of the line needs a way to the rest
