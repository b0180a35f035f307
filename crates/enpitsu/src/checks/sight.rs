//! Plain checks of lines of sight.
