//! Other crates' types and derives, each behind its feature.
