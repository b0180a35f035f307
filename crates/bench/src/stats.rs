//! Summaries of measurements, and the tables that show them. Of no measurements, a summary is not a number.

pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let index = ((sorted.len() as f64 * share) as usize).min(sorted.len().saturating_sub(1));
    sorted.get(index).copied().unwrap_or(f64::NAN)
}

pub fn median(values: &[f64]) -> f64 {
    quantile(values, 0.5)
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    mean(&values.iter().map(|value| value.ln()).collect::<Vec<_>>()).exp()
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    let (mean_a, mean_b) = (mean(a), mean(b));
    a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum()
}

/// Of the least-squares line.
pub fn slope(across: &[f64], up: &[f64]) -> f64 {
    covariance(across, up) / covariance(across, across)
}

/// Spearman's, with ties at their mean rank.
pub fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |own: &f64| values.iter().map(|other| f64::from(own.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let (a, b) = (ranks(a), ranks(b));
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}

/// A number with two or three digits that count, or a dash.
pub fn figure(value: f64) -> String {
    match value {
        _ if value.is_nan() => "-".into(),
        ..1.0 => format!("{value:.2}"),
        ..10.0 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}

pub fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { "-".into() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}

/// Starts a Markdown table whose columns after the first hold numbers.
pub fn heading(columns: &[&str]) {
    println!("| {} |\n| --- |{}", columns.join(" | "), " ---: |".repeat(columns.len() - 1));
}

pub fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

#[test]
fn summaries() {
    let values = [8.0, 1.0, 27.0];
    assert_eq!([median(&values), quantile(&values, 1.0), mean(&values)], [8.0, 27.0, 12.0]);
    assert_eq!([geometric_mean(&values), 0.123, 123.4, median(&[])].map(figure), ["6.0", "0.12", "123", "-"]);
    assert_eq!([slope(&values, &[17.0, 3.0, 55.0]), rank_correlation(&values, &[5.0, 9.0, 0.0])], [2.0, -1.0]);
}
