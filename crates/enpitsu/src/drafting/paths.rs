//! Random paths and networks.
