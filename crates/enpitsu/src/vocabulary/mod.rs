//! Named constraints, out of which genres state their rules. One file a concept.

pub(crate) mod connectivity;
mod counts;
pub(crate) mod forest;
pub(crate) mod graph;
pub(crate) mod islands;
pub(crate) mod large_regions;
pub(crate) mod loops;
pub(crate) mod numbers;
pub(crate) mod region_size;
pub(crate) mod shading;
pub(crate) mod subsets;
pub(crate) mod tiling;
