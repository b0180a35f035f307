//! Plain checks of paths and networks.
