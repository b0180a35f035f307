//! Genres with a text format of their own.

register! {}
