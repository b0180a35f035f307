//! Genres of paths and networks.

register! {}
