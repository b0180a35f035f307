//! Lines that may cross themselves.
