//! Each propagator against its naive twin on small random instances, with its reasons checked.

mod arithmetic;
mod connectivity;
mod cycle;
mod forest;
mod harness;
mod knapsack;
mod large_regions;
mod network;
mod reach;
mod region_size;
mod rings;
mod runs;
mod sight;
mod subsets;
mod table;
