//! Constraints with their own reasoning, one to a file. They know no rule, and any rule may be stated with them.

pub mod arithmetic;
pub mod connectivity;
pub mod cycle;
pub mod findings;
pub mod forest;
pub mod graph;
pub mod knapsack;
pub mod ladder;
pub mod large_regions;
pub mod reach;
pub mod region_size;
pub mod rings;
pub mod runs;
pub mod sight;
pub mod subsets;
pub mod table;
