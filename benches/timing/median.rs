//! The median, which every benchmark reports.

/// Leaves `figures` sorted.
pub fn median(figures: &mut [f64]) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
