//! Plain checks of shading within rooms.
