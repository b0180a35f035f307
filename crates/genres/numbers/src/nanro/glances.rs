//! Short suppositions that players make without a pencil. Each is followed by one rule and breaks another.

use enpitsu_core::prelude::*;

use super::{CONNECTED, COUNT, NEIGHBOURS, NO_BLOCK, NOT_EMPTY};

const ROOM: &[&str] = &[COUNT.id, NOT_EMPTY.id];

pub(super) const ALL: &[Glance] = &[
    Glance::new("no-number-left", phrase!("nanro-no-number-left"), &[], &[COUNT.id, NEIGHBOURS.id]),
    Glance::new("room-cuts-off", phrase!("nanro-room-cuts-off"), ROOM, &[CONNECTED.id]),
    Glance::new("room-meets-twin", phrase!("nanro-room-meets-twin"), ROOM, &[COUNT.id, NEIGHBOURS.id]),
    Glance::new("twins-starve-room", phrase!("nanro-twins-starve-room"), &[NEIGHBOURS.id], ROOM),
    Glance::new("twins-cut-off", phrase!("nanro-twins-cut-off"), &[NEIGHBOURS.id], &[CONNECTED.id]),
    Glance::new("blocks-starve-room", phrase!("nanro-blocks-starve-room"), &[NO_BLOCK.id], ROOM),
    Glance::new("blocks-cut-off", phrase!("nanro-blocks-cut-off"), &[NO_BLOCK.id], &[CONNECTED.id]),
    Glance::new("bad-way-out", phrase!("nanro-bad-way-out"), &[CONNECTED.id], &[NO_BLOCK.id, NEIGHBOURS.id, COUNT.id]),
];
