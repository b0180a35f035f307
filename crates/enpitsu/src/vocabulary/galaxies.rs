//! Regions with a centre of symmetry.
