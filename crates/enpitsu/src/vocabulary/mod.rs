//! Named constraints, out of which genres state their rules. One file a concept.

pub(crate) mod arithmetic;
pub(crate) mod beams;
pub(crate) mod connectivity;
mod counts;
pub(crate) mod crossings;
pub(crate) mod crowding;
pub(crate) mod forest;
pub(crate) mod galaxies;
pub(crate) mod graph;
pub(crate) mod islands;
pub(crate) mod knapsack;
pub(crate) mod large_regions;
pub(crate) mod loops;
pub(crate) mod numbers;
pub(crate) mod paths;
pub(crate) mod region_size;
pub(crate) mod shading;
pub(crate) mod sight;
pub(crate) mod subsets;
pub(crate) mod table;
pub(crate) mod tiling;
pub(crate) mod words;
